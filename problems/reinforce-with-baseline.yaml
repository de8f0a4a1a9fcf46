title: REINFORCE with a baseline
difficulty: medium
topic: Reinforcement Learning
collection: Reinforcement Learning
order: 2105
related: [discounted-returns, generalised-advantage-estimation]
statement: |
  An agent has played one whole episode of $T$ steps. At step $t$, its policy was the softmax of
  `logits[t]`. It chose `actions[t]`, which had the probability $p_t$, and earned the reward $r_t$.
  Its critic predicted the return $V_t$, which is `values[t]`.

  With $\gamma$ for `gamma`, the return is $G_t = r_t + \gamma G_{t+1}$, where $G_T = 0$. The
  advantage is $A_t = G_t - V_t$, and is not normalised. Return the pair
  `(policy_loss, value_loss)`, as tensors with no dimensions:

  - `policy_loss` is the mean over the steps of $-A_t \ln p_t$. It treats $A_t$ as a constant, so
    it sends no gradient to `values`.
  - `value_loss` is the mean over the steps of $A_t^2$. It does send a gradient to `values`.
constraints:
  - '`logits` has the shape $(T, K)$, with $T$ from 1 to 5 and $K$ from 1 to 4.'
  - >-
    Logits are from $-200$ to 200, so a chosen action's probability may be too small for float32.
  - '`actions` is an int64 tensor and `values` is a float32 tensor, both of shape $(T,)$.'
  - >-
    `rewards` is a float32 or int64 tensor of shape $(T,)$. Rewards and values are from $-2$ to 2.
  - '`0 <= gamma <= 1`.'
function: reinforce_losses
parameters:
  logits: tensor
  actions: tensor
  rewards: tensor
  values: tensor
  gamma: float
outputs: [policy_loss, value_loss]
gradients: [logits, values]
starter: |
  import torch


  def reinforce_losses(logits, actions, rewards, values, gamma):
      """Return the policy's loss and the critic's loss."""
      ...
teaching:
  background: |
    The policy gradient makes an action more likely in proportion to the return that followed it.
    Subtracting a baseline that depends only on the state leaves the expected gradient as it is,
    and a good baseline lowers its variance.
  approach: |
    The policy's loss is only a device whose gradient is the policy gradient. The advantage is a
    weight in it, so detach it there and nowhere else.
  steps: |
    1. Compute the returns from the last step backwards.
    2. Pick each action's entry from the `log_softmax`.
    3. Weigh those by the detached advantages, and average.
    4. Average the squared advantages.
  pitfalls: |
    - Without `detach`, the policy's loss trains the critic the wrong way.
    - A gathered column of shape $(T, 1)$ broadcasts against $(T,)$ into a square.
    - The logarithm of a softmax can be infinite.
    - `zeros_like(rewards)` may hold integers.
  complexity: |
    Time and memory are $O(TK)$.
generate: {cases: 19}
examples:
  - input: {logits: [[0.0, 0.0], [0.0, 0.0]], actions: [0, 1], rewards: [1.0, 2.0], values: [1.0, 0.0], gamma: 0.5}
    output: {'policy_loss': 1.039721, 'value_loss': 2.5, 'logits.grad': [[-0.25, 0.25], [0.5, -0.5]], 'values.grad': [-1.0, -2.0]}
    reasoning: |
      Both returns are 2, so the advantages are 1 and 2. Each action had the probability 0.5, so
      the policy's loss is $1.5 \ln 2$. The critic's is $(1 + 4) / 2$.
hidden:
  - label: a very unlikely action
    input: {logits: [[60.0, -60.0], [0.5, 1.0]], actions: [1, 0], rewards: [0.25, 0.0], values: [0.125, 0.5], gamma: 1}
    output: {'policy_loss': 7.256481, 'value_loss': 0.132812, 'logits.grad': [[0.0625, -0.0625], [0.155615, -0.155615]], 'values.grad': [-0.125, 0.5]}
  - label: large equal logits
    input: {logits: [[200.0, 200.0, -200.0]], actions: [1], rewards: [0.5], values: [0.25], gamma: 0.9}
    output: {'policy_loss': 0.173287, 'value_loss': 0.0625, 'logits.grad': [[0.125, -0.125, 0.0]], 'values.grad': [-0.5]}
  - label: a perfect critic
    input: {logits: [[0.3, -0.7], [1.2, 0.4]], actions: [1, 1], rewards: [1, 1], values: [1.5, 1.0], gamma: 0.5}
    output: {'policy_loss': 0.0, 'value_loss': 0.0, 'logits.grad': [[0.0, 0.0], [0.0, 0.0]], 'values.grad': [0.0, 0.0]}
  - label: 'integer rewards'
    input:
      logits: [[-2.29], [1.57]]
      actions: [0, 0]
      rewards: [1, -2]
      values: [-1.89, 1.34]
      gamma: 0.99
    output: {'policy_loss': 0.0, 'value_loss': 5.99185, 'logits.grad': [[0.0], [0.0]], 'values.grad': [-0.91, 3.34]}
    generated: true
  - label: 'fractional rewards, one step'
    input: {logits: [[-0.83]], actions: [0], rewards: [0.94], values: [0.68], gamma: 0.9}
    output: {'policy_loss': 0.0, 'value_loss': 0.0676, 'logits.grad': [[0.0]], 'values.grad': [-0.52]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[2.5, -0.16], [0.49, 0.63]]
      actions: [1, 1]
      rewards: [0, -1]
      values: [0.87, 0.16]
      gamma: 1.0
    output: {'policy_loss': -2.913161, 'value_loss': 2.42125, 'logits.grad': [[-0.873874, 0.873874], [-0.269733, 0.269733]], 'values.grad': [1.87, 1.16]}
    generated: true
  - label: 'fractional rewards'
    input:
      logits: [[1.33, -0.13, -2.46], [-2.88, 0.3, -1.26]]
      actions: [0, 0]
      rewards: [0.08, -0.56]
      values: [1.12, 1.31]
      gamma: 0.9
    output: {'policy_loss': -3.358471, 'value_loss': 2.940418, 'logits.grad': [[0.156778, -0.142877, -0.013901], [0.903937, -0.746971, -0.156966]], 'values.grad': [1.544, 1.87]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[1.77, 2.65, 1.44], [2.53, -2.83, -0.21], [2.66, 0.89, 2.41], [-2.32, -0.19, -1.52], [0.26, 0.44, -2.92]]
      actions: [0, 1, 1, 0, 1]
      rewards: [-1, 1, -1, 0, -1]
      values: [-1.99, 1.49, -1.16, -1.14, 1.93]
      gamma: 0.5
    output: {'policy_loss': -0.972722, 'value_loss': 2.326466, 'logits.grad': [[-0.178476, 0.13748, 0.040996], [-0.208553, 0.22202, -0.013466], [-0.009235, 0.016427, -0.007192], [-0.117004, 0.092531, 0.024472], [-0.261747, 0.272632, -0.010885]], 'values.grad': [-0.471, 0.446, 0.036, -0.256, 1.172]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[1.57], [-2.78], [-2.13], [0.52], [2.79]]
      actions: [0, 0, 0, 0, 0]
      rewards: [1, 1, 0, 0, 1]
      values: [-1.23, 0.21, 1.22, -0.94, 1.21]
      gamma: 0.0
    output: {'policy_loss': 0.0, 'value_loss': 1.60262, 'logits.grad': [[0.0], [0.0], [0.0], [0.0], [0.0]], 'values.grad': [-0.892, -0.316, 0.488, -0.376, 0.084]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[0.91, -2.57], [0.22, -0.81], [-2.65, 0.04]]
      actions: [0, 0, 1]
      rewards: [0, -1, 0]
      values: [-1.76, 0.26, 1.79]
      gamma: 1.0
    output: {'policy_loss': -0.159718, 'value_loss': 1.789767, 'logits.grad': [[-0.007571, 0.007571], [0.110495, -0.110495], [-0.037928, 0.037928]], 'values.grad': [-0.506667, 0.84, 1.193333]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[-2.24, 1.23, -2.49], [-1.52, 2.99, -1.74]]
      actions: [2, 0]
      rewards: [0, 0]
      values: [-0.02, -1.23]
      gamma: 0.99
    output: {'policy_loss': 2.823462, 'value_loss': 0.75665, 'logits.grad': [[0.000295, 0.009476, -0.00977], [-0.608367, 0.603045, 0.005323]], 'values.grad': [-0.02, -1.23]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[-2.17, 2.2, -2.96], [0.02, 2.39, -2.52], [0.33, 0.7, -2.75], [-0.73, 1.22, -0.29]]
      actions: [2, 1, 0, 0]
      rewards: [-1, -2, 0, 2]
      values: [0.36, 1.1, -0.47, 0.98]
      gamma: 0.0
    output: {'policy_loss': -1.151441, 'value_loss': 3.180225, 'logits.grad': [[-0.004224, -0.333859, 0.338083], [-0.06581, 0.071001, -0.00519], [-0.070381, 0.068216, 0.002166], [-0.228386, 0.187062, 0.041324]], 'values.grad': [0.68, 1.55, -0.235, -0.51]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[-0.1], [-2.91], [-0.22], [-0.05], [-1.33]]
      actions: [0, 0, 0, 0, 0]
      rewards: [-1, 2, 2, -2, 1]
      values: [0.41, -0.47, -0.87, 0.7, -0.17]
      gamma: 0.9
    output: {'policy_loss': 0.0, 'value_loss': 4.204089, 'logits.grad': [[0.0], [0.0], [0.0], [0.0], [0.0]], 'values.grad': [-0.48324, -1.3516, -0.752, 0.72, -0.468]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[0.05, 0.52, -1.89, 0.07], [0.78, 1.76, -2.44, -1.18], [-2.46, 1.86, 1.16, -2.75], [2.89, 2.79, 0.92, 0.69]]
      actions: [1, 0, 0, 0]
      rewards: [-2, 2, 0, 1]
      values: [-0.69, 0.36, -1.22, -1.07]
      gamma: 0.9
    output: {'policy_loss': 3.994457, 'value_loss': 4.06694, 'logits.grad': [[0.080967, -0.175204, 0.011635, 0.082602], [-0.453213, 0.424412, 0.006364, 0.022437], [-0.525362, 0.348722, 0.17317, 0.00347], [-0.277372, 0.217277, 0.033488, 0.026607]], 'values.grad': [-0.6095, -1.225, -1.06, -1.035]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[-2.14, -2.93, -0.75], [-1.36, 1.86, 1.14], [0.61, 0.35, 0.97], [-2.13, -0.36, -2.03]]
      actions: [0, 0, 2, 0]
      rewards: [-2, 1, -1, 0]
      values: [1.37, -1.93, -1.76, 1.66]
      gamma: 1.0
    output: {'policy_loss': -0.382503, 'value_loss': 4.60375, 'logits.grad': [[0.688441, -0.069919, -0.618523], [-0.469873, 0.31604, 0.153833], [0.059294, 0.045719, -0.105012], [0.362969, -0.305466, -0.057503]], 'values.grad': [1.685, -0.965, -0.38, 0.83]}
    generated: true
  - label: 'fractional rewards'
    input:
      logits: [[0.91, 1.0, 2.22], [0.85, -1.88, -2.58], [2.07, 1.47, -2.82]]
      actions: [0, 2, 2]
      rewards: [1.99, 1.97, 1.34]
      values: [-1.66, 1.18, 1.55]
      gamma: 0.9
    output: {'policy_loss': 5.784538, 'value_loss': 15.462462, 'logits.grad': [[-1.795443, 0.409247, 1.386196], [0.606168, 0.039534, -0.645701], [-0.044978, -0.024684, 0.069662]], 'values.grad': [-4.338933, -1.330667, 0.14]}
    generated: true
  - label: 'integer rewards, one step'
    input: {logits: [[1.41, -1.25]], actions: [0], rewards: [1], values: [-0.79], gamma: 0.99}
    output: {'policy_loss': 0.121022, 'value_loss': 3.2041, 'logits.grad': [[-0.117022, 0.117022]], 'values.grad': [-3.58]}
    generated: true
  - label: 'fractional rewards'
    input:
      logits: [[-2.05], [2.92]]
      actions: [0, 0]
      rewards: [1.52, 0.73]
      values: [1.43, 2.0]
      gamma: 0.5
    output: {'policy_loss': 0.0, 'value_loss': 0.909962, 'logits.grad': [[0.0], [0.0]], 'values.grad': [-0.455, 1.27]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[-1.29, -1.64, -2.96, 2.12], [1.27, -1.57, -1.67, -1.22], [1.89, 1.0, 2.71, 0.61]]
      actions: [0, 1, 2]
      rewards: [-2, -1, 0]
      values: [0.52, -0.14, 0.39]
      gamma: 0.9
    output: {'policy_loss': -4.893856, 'value_loss': 4.196033, 'logits.grad': [[1.10455, -0.024981, -0.006673, -1.072896], [-0.240049, 0.272642, -0.01269, -0.019902], [-0.032835, -0.013484, 0.055448, -0.009129]], 'values.grad': [2.28, 0.573333, 0.26]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[2.76, -1.26, 1.6, 1.23], [0.97, -2.34, -2.84, -0.69], [1.48, -1.49, 0.01, -1.1], [2.08, 2.67, -0.59, 2.99], [-2.63, 1.88, 2.25, -2.09]]
      actions: [1, 2, 0, 0, 2]
      rewards: [0, 0, 1, 1, 0]
      values: [0.73, -0.37, 0.02, -0.65, -0.27]
      gamma: 1.0
    output: {'policy_loss': 3.747133, 'value_loss': 2.78912, 'logits.grad': [[0.164085, -0.251054, 0.051438, 0.03553], [0.379563, 0.01386, -0.465593, 0.07217], [-0.10418, 0.014971, 0.067097, 0.022112], [-0.268405, 0.111117, 0.004266, 0.153022], [0.00024, 0.021795, -0.022446, 0.000411]], 'values.grad': [-0.508, -0.948, -0.792, -0.66, -0.108]}
    generated: true
  - label: 'integer rewards'
    input:
      logits: [[-0.99], [-1.81]]
      actions: [0, 0]
      rewards: [-1, -1]
      values: [1.55, -1.22]
      gamma: 0.0
    output: {'policy_loss': 0.0, 'value_loss': 3.27545, 'logits.grad': [[0.0], [0.0]], 'values.grad': [2.55, -0.22]}
    generated: true
  - label: 'fractional rewards, one step'
    input: {logits: [[-0.64]], actions: [0], rewards: [0.34], values: [0.38], gamma: 0.0}
    output: {'policy_loss': 0.0, 'value_loss': 0.0016, 'logits.grad': [[0.0]], 'values.grad': [0.08]}
    generated: true
