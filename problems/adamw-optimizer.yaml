title: AdamW as a PyTorch optimiser
difficulty: hard
topic: Optimisation
collection: Training
order: 1207
related: [adam, warmup-cosine-schedule, training-step]
statement: |
  Write `AdamW(params, lr, betas, eps, weight_decay)`, a subclass of `torch.optim.Optimizer`. Its
  `step()` updates each parameter $p$ in place from its gradient $g$, and leaves the gradient
  unchanged.

  Each parameter has its own step count $t$ and moments $m$ and $v$, which all start at zero. With
  $(\beta_1, \beta_2)$ for `betas`, a step adds 1 to $t$, and then sets, entry by entry:

  $$m \leftarrow \beta_1 m + (1 - \beta_1) g, \quad v \leftarrow \beta_2 v + (1 - \beta_2) g^2 ,$$

  $$M = m / (1 - \beta_1^t), \quad V = v / (1 - \beta_2^t) ,$$

  $$p \leftarrow (1 - \eta \lambda) p - \eta M / (\sqrt{V} + \epsilon) .$$

  Here $\eta$ is `lr`, $\lambda$ is `weight_decay` and $\epsilon$ is `eps`. A parameter whose `grad`
  is `None` is skipped: it does not decay, and its count and moments stay as they are.

  Follow PyTorch's conventions for optimisers:

  - `params` may be a list of groups, each of which can override the four settings. A scheduler may
    change a group's `"lr"` between steps.
  - A new optimiser that loads the `state_dict()` of an old one continues exactly where that
    stopped.

  The judge puts `weight` and `bias` in separate groups, and turns off decay for `bias`. Each entry
  of `steps` gives a learning rate and the two gradients. The judge moves to a new optimiser before
  the third step.
constraints:
  - There are 1 to 5 steps. Each parameter has 1 to 6 entries, and the script converts it to float64.
  - Starting values and gradients are from $-3$ to $3$.
  - '`lr` and `weight_decay` are from 0 to 1, each beta is from 0 to 0.999, and `eps` is from $10^{-8}$ to 0.1.'
function: AdamW
parameters:
  weight: tensor
  bias: tensor
  steps: list
  betas: list
  eps: float
  weight_decay: float
forbid: [torch.optim.AdamW, torch.optim.Adam, torch.optim.adamw, torch.optim.adam]
script: |
  params = {"weight": weight.double().requires_grad_(), "bias": bias.double().requires_grad_()}

  def make():
      groups = [{"params": [params["weight"]]}, {"params": [params["bias"]], "weight_decay": 0}]
      return AdamW(groups, steps[0]["lr"], tuple(betas), eps, weight_decay)

  optimizer = make()
  for number, step in enumerate(steps, 1):
      if number == 3:
          saved, optimizer = optimizer.state_dict(), make()
          optimizer.load_state_dict(saved)
      for group in optimizer.param_groups:
          group["lr"] = step["lr"]
      for name, p in params.items():
          p.grad = None if step[name] is None else torch.tensor(step[name], dtype=p.dtype)
      optimizer.step()
  grads = {f"{name}.grad": p.grad for name, p in params.items()}
  {"is an Optimizer": isinstance(optimizer, torch.optim.Optimizer), **params, **grads}
starter: |
  import torch


  class AdamW(torch.optim.Optimizer):
      """Adam with decoupled weight decay."""

      def __init__(self, params, lr, betas, eps, weight_decay):
          ...

      def step(self):
          ...
teaching:
  background: |
    If weight decay is added to the gradient, Adam rescales it along with the rest, so weights with
    large gradients hardly decay. AdamW shrinks the weights directly instead.
  approach: |
    Give the base class the settings as a dict of defaults, and it copies them into each group. Keep
    all that you remember in `self.state[p]`, which it saves and loads for you.
  steps: |
    1. Pass the parameters and the defaults to the base class.
    2. With gradients off, visit each parameter that has a gradient.
    3. Create its state on first use, and update the count and the moments.
    4. Decay the parameter, and subtract the corrected step.
  pitfalls: |
    - Settings kept on `self` miss both the groups and the scheduler.
    - One count for all parameters goes wrong once one is skipped.
    - The decay acts on the value from before the step, and is multiplied by the learning rate.
    - A gradient of zero is not a missing gradient.
  complexity: |
    A step takes $O(n)$ time for $n$ weights, and the state holds $2n$ numbers.
generate: {cases: 15}
examples:
  - input:
      weight: [2.0]
      bias: [2.0]
      steps: [{lr: 0.1, weight: [3.0], bias: [-0.5]}]
      betas: [0.9, 0.999]
      eps: 1e-8
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [1.8], 'bias': [2.1], 'weight.grad': [3.0], 'bias.grad': [-0.5]}
    reasoning: |
      On the first step $M = g$ and $V = g^2$, so each value moves by 0.1 against its gradient's
      sign. The weight first decays to $0.95 \cdot 2 = 1.9$, and the bias does not decay.
hidden:
  - label: a parameter that gets its first gradient late
    input:
      weight: [1.0, -2.0]
      bias: [0.5]
      steps: [{lr: 0.1, weight: null, bias: [1.0]}, {lr: 0.1, weight: [0.5, -1.0], bias: [2.0]}]
      betas: [0.9, 0.999]
      eps: 1e-8
      weight_decay: 0.2
    output: {'is an Optimizer': true, 'weight': [0.88, -1.86], 'bias': [0.303482], 'weight.grad': [0.5, -1.0], 'bias.grad': [2.0]}
  - label: gradients of zero
    input:
      weight: [1.5]
      bias: [1.0]
      steps: [{lr: 0.2, weight: [0.0], bias: [1.0]}, {lr: 0.2, weight: [0.0], bias: [0.0]}]
      betas: [0.8, 0.9]
      eps: 1e-8
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [1.215], 'bias': [0.670847], 'weight.grad': [0.0], 'bias.grad': [0.0]}
  - label: gradients small beside eps
    input:
      weight: [1.0]
      bias: [-1.0]
      steps: [{lr: 0.5, weight: [0.01], bias: [-0.02]}]
      betas: [0.9, 0.99]
      eps: 0.1
      weight_decay: 0
    output: {'is an Optimizer': true, 'weight': [0.954545], 'bias': [-0.916667], 'weight.grad': [0.01], 'bias.grad': [-0.02]}
  - label: betas of zero
    input:
      weight: [2, -1]
      bias: [3]
      steps: [{lr: 1, weight: [1, -2], bias: [3]}, {lr: 1, weight: [-1, 3], bias: [1]}]
      betas: [0, 0]
      eps: 0.01
      weight_decay: 1
    output: {'is an Optimizer': true, 'weight': [0.990099, -0.996678], 'bias': [1.013223], 'weight.grad': [-1.0, 3.0], 'bias.grad': [1.0]}
  - label: a warm-up from zero, continued by a new optimiser
    input:
      weight: [0.5]
      bias: [0.0]
      steps: [{lr: 0, weight: [2.0], bias: [1.0]}, {lr: 0.1, weight: [-1.0], bias: null}, {lr: 0.2, weight: [0.5], bias: [-3.0]}]
      betas: [0.9, 0.95]
      eps: 1e-8
      weight_decay: 0.1
    output: {'is an Optimizer': true, 'weight': [0.389463], 'bias': [0.097859], 'weight.grad': [0.5], 'bias.grad': [-3.0]}
  - label: 'a short run, with gradients that may be missing'
    input:
      weight: [[1.05, -1.99, -0.22]]
      bias: [0.89]
      steps: [{'lr': 0.1, 'weight': [[-0.2, -0.7, -1.7]], 'bias': [2.4]}]
      betas: [0.9, 0.95]
      eps: 0.01
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [[1.092738, -1.791908, -0.109585]], 'bias': [0.790415], 'weight.grad': [[-0.2, -0.7, -1.7]], 'bias.grad': [2.4]}
    generated: true
  - label: 'a short run, with gradients that may be missing'
    input:
      weight: [[1.44]]
      bias: [0.04]
      steps: [{'lr': 0.3, 'weight': [[2.1]], 'bias': null}, {'lr': 0.05, 'weight': [[0.5]], 'bias': null}]
      betas: [0.9, 0.95]
      eps: 0.01
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [[0.860877]], 'bias': [0.04], 'weight.grad': [[0.5]], 'bias.grad': null}
    generated: true
  - label: 'a resumed run, with gradients that may be missing'
    input:
      weight: [[0.88, 1.52, 0.86]]
      bias: [1.68]
      steps: [{'lr': 0.1, 'weight': [[-2.6, -2.9, 2.0]], 'bias': null}, {'lr': 0.05, 'weight': null, 'bias': [0.2]}, {'lr': 0.3, 'weight': [[0.8, -2.1, 0.8]], 'bias': [0.1]}, {'lr': 0.3, 'weight': null, 'bias': [-2.0]}, {'lr': 0.3, 'weight': null, 'bias': [1.9]}]
      betas: [0.9, 0.95]
      eps: 0.01
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [[0.92238, 1.605863, 0.339603]], 'bias': [1.508638], 'weight.grad': null, 'bias.grad': [1.9]}
    generated: true
  - label: 'a resumed run, with gradients that may be missing'
    input:
      weight: [[1.47, 1.84]]
      bias: [1.39]
      steps: [{'lr': 0.05, 'weight': null, 'bias': null}, {'lr': 0.3, 'weight': [[1.8, 1.6]], 'bias': null}, {'lr': 0.3, 'weight': [[1.7, 2.0]], 'bias': null}, {'lr': 0.05, 'weight': [[1.8, 1.8]], 'bias': null}]
      betas: [0.9, 0.95]
      eps: 0.01
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [[0.448074, 0.70947]], 'bias': [1.39], 'weight.grad': [[1.8, 1.8]], 'bias.grad': null}
    generated: true
  - label: 'a resumed run, with every gradient given'
    input:
      weight: [[-0.74, -0.08, 0.82], [-1.77, 1.9, -1.91]]
      bias: [1.0, 1.38]
      steps: [{'lr': 0.05, 'weight': [[2.4, -2.3, -0.2], [-1.5, 0.3, 0.4]], 'bias': [-1.7, -1.3]}, {'lr': 0.1, 'weight': [[1.8, -2.2, 0.7], [-2.2, -3.0, 2.2]], 'bias': [-1.7, 2.9]}, {'lr': 0.05, 'weight': [[2.8, 0.2, 1.1], [-1.8, 2.6, 1.1]], 'bias': [2.4, -1.2]}, {'lr': 0.1, 'weight': [[2.6, -1.4, -1.0], [1.9, 0.5, 0.6]], 'bias': [-2.6, -0.9]}]
      betas: [0.9, 0.95]
      eps: 0.01
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [[-0.915198, 0.181172, 0.648541], [-1.296894, 1.638719, -1.883135]], 'bias': [1.194782, 1.395896], 'weight.grad': [[2.6, -1.4, -1.0], [1.9, 0.5, 0.6]], 'bias.grad': [-2.6, -0.9]}
    generated: true
  - label: 'a short run, with every gradient given'
    input:
      weight: [[0.16, -1.62]]
      bias: [0.25, 0.8]
      steps: [{'lr': 0.05, 'weight': [[-0.2, 1.6]], 'bias': [1.6, -1.4]}]
      betas: [0.9, 0.999]
      eps: 0.01
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [[0.203619, -1.629189]], 'bias': [0.200311, 0.849645], 'weight.grad': [[-0.2, 1.6]], 'bias.grad': [1.6, -1.4]}
    generated: true
  - label: 'a short run, with every gradient given'
    input:
      weight: [[-0.3], [1.31]]
      bias: [-1.5, -1.11]
      steps: [{'lr': 0.3, 'weight': [[0.5], [2.5]], 'bias': [-2.5, -0.5]}]
      betas: [0.9, 0.999]
      eps: 1e-08
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [[-0.555], [0.8135]], 'bias': [-1.2, -0.81], 'weight.grad': [[0.5], [2.5]], 'bias.grad': [-2.5, -0.5]}
    generated: true
  - label: 'a short run, with every gradient given'
    input:
      weight: [[-0.37, 1.61]]
      bias: [-0.48, -1.55]
      steps: [{'lr': 0.3, 'weight': [[-2.2, 1.9]], 'bias': [-0.6, -2.8]}, {'lr': 0.1, 'weight': [[-0.0, -1.8]], 'bias': [-2.5, -1.6]}]
      betas: [0.9, 0.999]
      eps: 0.01
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [[0.051513, 1.019113]], 'bias': [-0.097408, -1.156379], 'weight.grad': [[0.0, -1.8]], 'bias.grad': [-2.5, -1.6]}
    generated: true
  - label: 'a short run, with gradients that may be missing'
    input:
      weight: [[-1.56, 0.03, 1.7], [0.36, 1.1, -0.47]]
      bias: [0.98, -1.59]
      steps: [{'lr': 0.05, 'weight': [[-3.0, 0.0, 2.4], [-2.5, 0.3, 0.7]], 'bias': null}, {'lr': 0.1, 'weight': null, 'bias': [2.7, -0.5]}]
      betas: [0.9, 0.999]
      eps: 1e-08
      weight_decay: 0.0
    output: {'is an Optimizer': true, 'weight': [[-1.51, 0.03, 1.65], [0.41, 1.05, -0.52]], 'bias': [0.88, -1.49], 'weight.grad': null, 'bias.grad': [2.7, -0.5]}
    generated: true
  - label: 'a short run, with every gradient given'
    input:
      weight: [[-0.95, -1.3]]
      bias: [-0.79, -0.55]
      steps: [{'lr': 0.1, 'weight': [[1.9, 0.9]], 'bias': [0.1, -1.0]}, {'lr': 0.05, 'weight': [[1.5, -0.8]], 'bias': [-2.2, -0.9]}]
      betas: [0.9, 0.95]
      eps: 0.01
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [[-1.026136, -1.300859]], 'bias': [-0.845921, -0.40165], 'weight.grad': [[1.5, -0.8]], 'bias.grad': [-2.2, -0.9]}
    generated: true
  - label: 'a resumed run, with gradients that may be missing'
    input:
      weight: [[0.25, -1.57, -1.57], [-0.84, -1.73, -1.93]]
      bias: [0.74, -1.15]
      steps: [{'lr': 0.3, 'weight': null, 'bias': [-0.1, 0.7]}, {'lr': 0.05, 'weight': null, 'bias': [-2.5, 1.9]}, {'lr': 0.3, 'weight': [[0.6, -0.6, -0.3], [1.4, 0.9, 0.7]], 'bias': [-2.6, -2.8]}, {'lr': 0.05, 'weight': [[1.7, -1.0, 0.5], [-1.8, -1.6, -1.2]], 'bias': null}, {'lr': 0.05, 'weight': [[-1.3, 3.0, 3.0], [2.0, 1.2, -1.1]], 'bias': null}]
      betas: [0.9, 0.95]
      eps: 1e-08
      weight_decay: 0.0
    output: {'is an Optimizer': true, 'weight': [[-0.106013, -1.236839, -1.317329], [-1.147076, -2.021192, -2.185904]], 'bias': [1.336676, -1.467481], 'weight.grad': [[-1.3, 3.0, 3.0], [2.0, 1.2, -1.1]], 'bias.grad': null}
    generated: true
  - label: 'a resumed run, with every gradient given'
    input:
      weight: [[-0.32, 0.38], [-0.09, -0.46]]
      bias: [-1.88, 0.91]
      steps: [{'lr': 0.05, 'weight': [[-0.1, 0.9], [-0.2, 2.2]], 'bias': [-3.0, 0.7]}, {'lr': 0.1, 'weight': [[-1.0, -1.7], [0.5, -1.8]], 'bias': [1.9, 1.1]}, {'lr': 0.05, 'weight': [[-2.6, 2.5], [0.1, -2.5]], 'bias': [2.7, -2.3]}, {'lr': 0.1, 'weight': [[0.2, 2.3], [0.3, 2.9]], 'bias': [0.3, 0.0]}]
      betas: [0.9, 0.999]
      eps: 0.01
      weight_decay: 0.5
    output: {'is an Optimizer': true, 'weight': [[-0.059632, 0.241171], [-0.154656, -0.433793]], 'bias': [-1.854561, 0.78653], 'weight.grad': [[0.2, 2.3], [0.3, 2.9]], 'bias.grad': [0.3, 0.0]}
    generated: true
  - label: 'a short run, with every gradient given'
    input:
      weight: [[1.18, -0.97], [1.4, -0.05]]
      bias: [1.02]
      steps: [{'lr': 0.05, 'weight': [[-1.9, -2.6], [2.1, 1.5]], 'bias': [-2.2]}, {'lr': 0.3, 'weight': [[-2.9, -1.3], [-2.1, 2.2]], 'bias': [1.8]}]
      betas: [0.9, 0.95]
      eps: 0.01
      weight_decay: 0.0
    output: {'is an Optimizer': true, 'weight': [[1.52395, -0.639779], [1.365952, -0.394432]], 'bias': [1.083879], 'weight.grad': [[-2.9, -1.3], [-2.1, 2.2]], 'bias.grad': [1.8]}
    generated: true
  - label: 'a resumed run, with gradients that may be missing'
    input:
      weight: [[0.38, -1.89, -0.9]]
      bias: [1.42]
      steps: [{'lr': 0.1, 'weight': [[1.0, -1.2, 1.1]], 'bias': [1.7]}, {'lr': 0.05, 'weight': null, 'bias': [-1.1]}, {'lr': 0.1, 'weight': [[0.8, 0.1, -2.0]], 'bias': [-1.3]}]
      betas: [0.9, 0.999]
      eps: 1e-08
      weight_decay: 0.0
    output: {'is an Optimizer': true, 'weight': [[0.181187, -1.729409, -0.967069]], 'bias': [1.336349], 'weight.grad': [[0.8, 0.1, -2.0]], 'bias.grad': [-1.3]}
    generated: true
  - label: 'a short run, with every gradient given'
    input:
      weight: [[1.74]]
      bias: [-1.17]
      steps: [{'lr': 0.05, 'weight': [[1.8]], 'bias': [1.2]}, {'lr': 0.1, 'weight': [[-1.0]], 'bias': [-1.3]}]
      betas: [0.9, 0.95]
      eps: 0.01
      weight_decay: 0.0
    output: {'is an Optimizer': true, 'weight': [[1.667866]], 'bias': [-1.210414], 'weight.grad': [[-1.0]], 'bias.grad': [-1.3]}
    generated: true
