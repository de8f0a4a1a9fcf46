title: A LoRA linear layer that merges
difficulty: medium
topic: Fine-tuning
collection: Fine-tuning and Alignment
order: 1602
related: [low-rank-approximation, sft-loss]
statement: |
  Low-rank adaptation (LoRA) freezes a linear layer, and learns a small update to its weight. Write
  the module `LoRALinear(base, rank, alpha)`, where `base` is a `torch.nn.Linear` with weight $W$ of
  shape (out, in) and a bias $b$ that may be `None`.

  - Keep the layer as `self.base`, and freeze its parameters, so that they do not require gradients.
  - Make two trainable parameters. `self.A` has shape (rank, in), and starts with random values of
    your choice. `self.B` has shape (out, rank), and starts at zero.
  - With the scale $s$ equal to `alpha / rank`, `forward(x)` returns $x (W + s B A)^T + b$.
  - `merge()` adds $s B A$ to `self.base.weight`, so that `forward` needs only the base layer.
    `unmerge()` subtracts it again. Neither changes $A$, $B$ or what `forward` returns, and the
    base stays frozen.
  - A new layer is not merged. Merging a merged layer does nothing, and neither does unmerging one
    that is not merged.

  Each case builds your layer, inspects it, and loads its own $A$ and $B$. It checks the output and
  the gradients, calls the methods named in `actions`, and then checks the base weight and the
  output again.
constraints:
  - 'The input and output sizes are from 1 to 4, and `rank` is from 1 to 3.'
  - >-
    `x` has 1 to 3 axes, and the last has the input size. All tensors are float32, with entries from -2
    to 2.
  - '`alpha` is from 0.5 to 4. `actions` has at most 4 entries.'
function: LoRALinear
parameters:
  W: tensor
  b: tensor
  A: tensor
  B: tensor
  alpha: float
  x: tensor
  actions: list
forbid: [peft, loralib]
parts: {trainable: parameters, A starts nonzero: parameters, B starts at zero: parameters}
script: |
  base = torch.nn.Linear(W.shape[1], W.shape[0], bias=b is not None)
  base.load_state_dict({"weight": W} if b is None else {"weight": W, "bias": b})
  layer = LoRALinear(base, len(A), alpha)
  result = {
      "trainable": sorted(name for name, p in layer.named_parameters() if p.requires_grad),
      "A starts nonzero": bool(layer.A.any()),
      "B starts at zero": not layer.B.any(),
  }
  layer.load_state_dict(layer.state_dict() | {"A": A, "B": B})
  y = layer(x.requires_grad_())
  (y * torch.arange(y.numel()).cos().reshape(y.shape)).sum().backward()
  result |= {"output": y, "A.grad": layer.A.grad, "B.grad": layer.B.grad, "x.grad": x.grad}
  for action in actions:
      getattr(layer, action)()
  result | {"final weight": layer.base.weight, "final output": layer(x)}
starter: |
  import torch


  class LoRALinear(torch.nn.Module):
      """Holds self.base, self.A of shape (rank, in) and self.B of shape (out, rank)."""

      def __init__(self, base, rank, alpha):
          super().__init__()

      def forward(self, x):
          """Map x of shape (..., in) to shape (..., out)."""
          ...

      def merge(self):
          """Fold the update into self.base.weight, unless it is there already."""
          ...

      def unmerge(self):
          """Take the update out of self.base.weight, if it is there."""
          ...
teaching:
  background: |
    A full update of a $d \times d$ weight has $d^2$ numbers to train, and a rank-$r$ update has
    $2dr$. Once merged, the adapted layer costs no more to run than the original.
  approach: |
    Send the input through $A$ and then $B$, beside the base layer. A flag records whether the
    update is in the weight already. As $B$ starts at zero, training starts from the pretrained
    function.
  steps: |
    1. Freeze the base layer, and register both matrices as parameters.
    2. In `forward`, add the scaled low-rank path unless the layer is merged.
    3. In `merge` and `unmerge`, check the flag, change the weight under `torch.no_grad()`, and set
       the flag.
  pitfalls: |
    - If both matrices start at zero, neither ever gets a gradient.
    - Running the base layer under `no_grad` also cuts the gradient to earlier layers.
    - The bias has to be frozen too.
    - A merged layer that still takes the low-rank path applies the update twice.
  complexity: |
    For each input row, the low-rank path takes $O(r(m + n))$ time, beside $O(mn)$ for an
    $m \times n$ weight. Merging takes $O(rmn)$.
generate: {cases: 15}
examples:
  - input: {W: [[1.0, 0.0]], b: [0.5], A: [[1.0, 2.0]], B: [[0.5]], alpha: 2, x: [[1.0, 1.0]], actions: [merge]}
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[4.5]], 'A.grad': [[1.0, 1.0]], 'B.grad': [[6.0]], 'x.grad': [[2.0, 2.0]], 'final weight': [[2.0, 2.0]], 'final output': [[4.5]]}
    reasoning: |
      The scale is 2, so the update is $(1, 2)$ and the merged weight is $(2, 2)$. The output is
      $2 + 2 + 0.5$, both before and after merging.
hidden:
  - label: merging twice
    input: {W: [[1.0, -1.0], [0.5, 2.0]], b: [0.1, 0.2], A: [[1.0, 0.5], [-1.0, 0.3]], B: [[0.2, 0.7], [-0.4, 1.0]], alpha: 1, x: [[1.0, 2.0]], actions: [merge, merge]}
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[-0.84, 4.1]], 'A.grad': [[-0.00806, -0.016121], [0.620151, 1.240302]], 'B.grad': [[1.0, -0.2], [0.540302, -0.10806]], 'x.grad': [[0.64194, 0.26262]], 'final weight': [[0.75, -0.845], [-0.2, 2.05]], 'final output': [[-0.84, 4.1]]}
  - label: unmerging a new layer
    input: {W: [[0.5]], b: null, A: [[1.5]], B: [[-1.0]], alpha: 0.5, x: [2.0], actions: [unmerge]}
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [-0.5], 'A.grad': [[-1.0]], 'B.grad': [[1.5]], 'x.grad': [-0.25], 'final weight': [[0.5]], 'final output': [-0.5]}
  - label: merging and unmerging
    input: {W: [[1.0], [-0.5]], b: [0.0, 1.0], A: [[0.5], [1.0]], B: [[1.0, 0.5], [0.3, -1.0]], alpha: 3, x: [[1.5]], actions: [merge, unmerge]}
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[3.75, -1.6625]], 'A.grad': [[2.614704], [-0.09068]], 'B.grad': [[1.125, 2.25], [0.60784, 1.21568]], 'x.grad': [[1.540963]], 'final weight': [[1.0], [-0.5]], 'final output': [[3.75, -1.6625]]}
  - label: unmerging twice
    input: {W: [[1.0, 0.5]], b: null, A: [[0.5, -1.0]], B: [[1.5]], alpha: 1.5, x: [1.0, -1.0], actions: [merge, unmerge, unmerge]}
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [3.875], 'A.grad': [[2.25, -2.25]], 'B.grad': [[2.25]], 'x.grad': [2.125, -1.75], 'final weight': [[1.0, 0.5]], 'final output': [3.875]}
  - label: merging again after unmerging
    input: {W: [[1.0, 0.5]], b: [1.0], A: [[0.5, -1.0]], B: [[0.5]], alpha: 4, x: [[[1.0, 0.5]], [[0.0, 1.0]]], actions: [merge, unmerge, merge]}
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[[2.25]], [[-0.5]]], 'A.grad': [[2.0, 2.080605]], 'B.grad': [[-2.161209]], 'x.grad': [[[2.0, -1.5]], [[1.080605, -0.810454]]], 'final weight': [[2.0, -1.5]], 'final output': [[[2.25]], [[-0.5]]]}
  - label: an update that is still zero
    input: {W: [[1.0, 0.5]], b: [1.0], A: [[0.5, -1.0]], B: [[0.0]], alpha: 2, x: [[1.0, 2.0]], actions: []}
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[3.0]], 'A.grad': [[0.0, 0.0]], 'B.grad': [[-3.0]], 'x.grad': [[1.0, 0.5]], 'final weight': [[1.0, 0.5]], 'final output': [[3.0]]}
  - label: the base stays frozen through merging and unmerging
    script: |
      layer, unfrozen = LoRALinear(torch.nn.Linear(3, 2), 1, 2.0), []
      for action in layer.merge, layer.unmerge:
          action()
          unfrozen.append([name for name, p in layer.base.named_parameters() if p.requires_grad])
      unfrozen
    output: [[], []]
    seed: 0
  - label: the layer that was given is kept, and passes gradients on when merged
    script: |
      base = torch.nn.Linear(2, 1)
      base.load_state_dict({"weight": torch.tensor([[0.5, -2.0]]), "bias": torch.ones(1)})
      layer, x = LoRALinear(base, 1, 2.0), torch.ones(2, requires_grad=True)
      layer.merge()
      layer(x).sum().backward()
      {"keeps the layer": layer.base is base, "x.grad": x.grad}
    output: {'keeps the layer': true, 'x.grad': [0.5, -2.0]}
    seed: 0
  - label: 'a layer with a bias that ends merged'
    input:
      W: [[-0.0, -0.2]]
      b: [0.5]
      A: [[0.9, -1.2], [-1.4, 1.0]]
      B: [[-0.2, 0.8]]
      x: [-1.5, -0.2]
      alpha: 1.0
      actions: ['unmerge', 'unmerge', 'merge', 'merge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [1.411], 'A.grad': [[0.15, 0.02], [-0.6, -0.08]], 'B.grad': [[-0.555, 0.95]], 'x.grad': [-0.65, 0.32], 'final weight': [[-0.65, 0.32]], 'final output': [1.411]}
    generated: true
  - label: 'a layer with a bias that ends unmerged'
    input: {W: [[0.7]], b: [0.5], A: [[-0.6]], B: [[0.3]], x: [[0.3]], alpha: 4.0, actions: ['unmerge']}
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[0.494]], 'A.grad': [[0.36]], 'B.grad': [[-0.72]], 'x.grad': [[-0.02]], 'final weight': [[0.7]], 'final output': [[0.494]]}
    generated: true
  - label: 'a layer with a bias that ends unmerged'
    input:
      W: [[0.3, 1.2], [-0.1, 0.2]]
      b: [-0.9, 0.7]
      A: [[0.1, 0.1], [-0.3, 1.1]]
      B: [[-0.8, -1.0], [1.3, -0.3]]
      x: [[[-1.5, 0.8]], [[-1.0, 1.4]]]
      alpha: 0.5
      actions: ['unmerge', 'unmerge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[[-0.7085, 0.8875]], [[0.012, 0.955]]], 'A.grad': [[0.275121, -0.353447], [0.257498, 0.017182]], 'B.grad': [[-0.021661, 0.141072], [-0.019355, -0.275746]], 'x.grad': [[[0.330686, 0.986045]], [[-0.103182, -0.525112]]], 'final weight': [[0.3, 1.2], [-0.1, 0.2]], 'final output': [[[-0.7085, 0.8875]], [[0.012, 0.955]]]}
    generated: true
  - label: 'a layer with a bias that ends merged'
    input:
      W: [[-1.0, -1.3], [-0.3, 1.3], [0.9, 0.8]]
      b: [-0.8, 0.1, -0.7]
      A: [[-1.0, -1.2]]
      B: [[-0.9], [1.3], [1.0]]
      x: [[[0.9, 0.9], [-0.9, -0.6]], [[0.4, 0.7], [1.1, 1.1]]]
      alpha: 0.5
      actions: ['merge', 'merge', 'merge', 'merge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[[-1.979, -0.287, -0.16], [0.151, 0.643, -1.18]], [[-1.552, 0.084, -0.4], [-2.241, -0.373, -0.04]]], 'A.grad': [[-0.574811, -0.53051]], 'B.grad': [[-1.284732], [-0.516493], [0.726607]], 'x.grad': [[[-1.229746, -0.562272], [1.278922, 0.469232]], [[-1.302501, -0.3668], [1.30001, 0.257027]]], 'final weight': [[-0.55, -0.76], [-0.95, 0.52], [0.4, 0.2]], 'final output': [[[-1.979, -0.287, -0.16], [0.151, 0.643, -1.18]], [[-1.552, 0.084, -0.4], [-2.241, -0.373, -0.04]]]}
    generated: true
  - label: 'a layer with a bias that ends merged'
    input:
      W: [[0.8, -0.8, -1.3], [-1.0, -0.4, 1.1], [-0.4, -1.2, -0.8]]
      b: [0.7, -0.3, -1.0]
      A: [[1.1, -0.3, 0.8], [-1.3, 0.4, -0.2], [-1.1, 1.4, -1.5]]
      B: [[0.8, 1.4, -1.0], [-1.0, -0.6, -0.9], [1.1, 0.4, -1.0]]
      x: [[[1.4, -0.9, 1.4], [-0.4, -1.4, -0.3]]]
      alpha: 1.0
      actions: ['merge', 'merge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[[1.986667, 1.185333, 0.779667], [2.186666, 0.733667, 1.344]]], 'A.grad': [[-0.115587, -0.021631, -0.109798], [0.541746, 0.138017, 0.512402], [-0.672006, -0.283114, -0.628853]], 'B.grad': [[1.062466, -0.8266, -1.280236], [0.584344, -0.447405, -0.649361], [-0.431021, 0.343131, 0.578534]], 'x.grad': [[[0.351856, -0.875082, 0.048872], [-0.281344, 1.182462, -0.201249]]], 'final weight': [[0.853333, -1.16, -0.68], [-0.776667, -0.8, 1.323333], [0.196667, -1.723333, -0.033333]], 'final output': [[[1.986667, 1.185333, 0.779667], [2.186666, 0.733667, 1.344]]]}
    generated: true
  - label: 'a layer with a bias that ends unmerged'
    input:
      W: [[-1.5], [0.5], [-0.1], [0.8]]
      b: [-0.4, 0.8, -0.7, 0.9]
      A: [[0.7], [-0.3]]
      B: [[0.1, 0.5], [-0.9, 0.2], [0.9, -0.7], [0.9, 0.6]]
      x: [1.0]
      alpha: 2.0
      actions: []
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [-1.98, 0.61, 0.04, 2.15], 'A.grad': [[-1.651798], [0.305368]], 'B.grad': [[0.7, -0.3], [0.378212, -0.162091], [-0.291303, 0.124844], [-0.692995, 0.296998]], 'x.grad': [-3.228097], 'final weight': [[-1.5], [0.5], [-0.1], [0.8]], 'final output': [-1.98, 0.61, 0.04, 2.15]}
    generated: true
  - label: 'a layer with a bias that ends unmerged'
    input:
      W: [[1.0, -1.2, 0.2], [1.2, -0.9, -1.2]]
      b: [-0.2, -0.8]
      A: [[0.2, -1.3, 0.2], [1.3, 0.4, 0.2]]
      B: [[-1.3, 0.3], [-1.4, -0.8]]
      x: [[[0.2, -1.1, -0.2]]]
      alpha: 4.0
      actions: []
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[[-2.57, -2.982]]], 'A.grad': [[-0.822569, 4.524131, 0.822569], [-0.052897, 0.290932, 0.052897]], 'B.grad': [[2.86, -0.44], [1.545265, -0.237733]], 'x.grad': [[[0.481965, 3.554635, -1.323829]]], 'final weight': [[1.0, -1.2, 0.2], [1.2, -0.9, -1.2]], 'final output': [[[-2.57, -2.982]]]}
    generated: true
  - label: 'a layer with a bias that ends merged'
    input:
      W: [[-0.9, -1.4], [-1.1, 0.9], [0.0, -0.3]]
      b: [-1.4, -0.0, -0.3]
      A: [[0.2, 1.2], [-0.3, -0.0]]
      B: [[0.8, 0.6], [0.1, -0.1], [1.2, 0.7]]
      x: [0.5, -1.2]
      alpha: 0.5
      actions: ['merge', 'merge', 'merge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [-0.4605, -1.65975, -0.36825], 'A.grad': [[0.044332, -0.106396], [0.031833, -0.0764]], 'B.grad': [[-0.335, -0.0375], [-0.181001, -0.020261], [0.139409, 0.015606]], 'x.grad': [-1.4957, -0.682488], 'final weight': [[-0.905, -1.16], [-1.0875, 0.93], [0.0075, 0.06]], 'final output': [-0.4605, -1.65975, -0.36825]}
    generated: true
  - label: 'a layer with a bias that ends merged'
    input:
      W: [[-0.9, 0.5, -0.5, -0.1], [0.3, -0.5, 1.3, 0.6], [0.7, -1.0, 1.3, 1.4]]
      b: [-0.2, -1.0, -1.3]
      A: [[-1.1, 1.1, 1.5, -1.3], [0.6, 0.9, 1.2, 1.3]]
      B: [[-0.9, -0.8], [0.9, 1.2], [0.8, 1.2]]
      x: [-0.3, -0.5, -1.4, 0.6]
      alpha: 0.5
      actions: ['merge', 'merge', 'merge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [1.4635, -3.4565, -3.069], 'A.grad': [[0.055998, 0.093331, 0.261326, -0.111997], [0.048826, 0.081377, 0.227855, -0.097652]], 'B.grad': [[-0.775, -0.3825], [-0.418734, -0.206666], [0.322514, 0.159176]], 'x.grad': [-0.921537, 0.29419, -0.813894, -0.327344], 'final weight': [[-0.7725, 0.0725, -1.0775, -0.0675], [0.2325, 0.0175, 1.9975, 0.6975], [0.66, -0.51, 1.96, 1.53]], 'final output': [1.4635, -3.4565, -3.069]}
    generated: true
  - label: 'a layer with a bias that ends unmerged'
    input:
      W: [[-0.1], [-0.0], [-0.7], [0.9]]
      b: [-1.4, -0.0, -1.3, 1.4]
      A: [[0.7], [-0.4]]
      B: [[-0.2, -1.1], [-0.4, -0.2], [1.0, -0.7], [-1.0, -0.6]]
      x: [[[-0.4]]]
      alpha: 2.5
      actions: ['unmerge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[[-1.51, 0.1, -1.51, 1.27]]], 'A.grad': [[-0.078862], [0.161381]], 'B.grad': [[-0.35, 0.2], [-0.189106, 0.10806], [0.145651, -0.083229], [0.346497, -0.197999]], 'x.grad': [[[-0.4003]]], 'final weight': [[-0.1], [0.0], [-0.7], [0.9]], 'final output': [[[-1.51, 0.1, -1.51, 1.27]]]}
    generated: true
  - label: 'a layer with a bias that ends unmerged'
    input:
      W: [[0.9, -0.1, 0.3, -0.9], [-0.2, -1.1, 0.1, 1.2], [0.4, 0.3, -0.3, -0.1], [0.7, 0.5, 0.4, 1.0]]
      b: [-1.3, -1.4, 1.1, 0.3]
      A: [[0.8, -0.5, 0.3, -0.9], [-0.8, -0.6, -1.5, -1.2]]
      B: [[0.5, -0.3], [0.2, 1.3], [-1.3, -0.7], [0.8, 0.0]]
      x: [[[-1.4, 0.2, -1.2, -1.2]]]
      alpha: 2.0
      actions: ['merge', 'merge', 'unmerge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[[-3.382, 2.512, -1.238, -2.66]]], 'A.grad': [[-0.49988, 0.071411, -0.428469, -0.428469], [-0.971174, 0.138739, -0.832435, -0.832435]], 'B.grad': [[-0.5, 4.24], [-0.270151, 2.290882], [0.208073, -1.764463], [0.494996, -4.197568]], 'x.grad': [[[-0.336825, -1.908919, -0.850549, -2.353802]]], 'final weight': [[0.9, -0.1, 0.3, -0.9], [-0.2, -1.1, 0.1, 1.2], [0.4, 0.3, -0.3, -0.1], [0.7, 0.5, 0.4, 1.0]], 'final output': [[[-3.382, 2.512, -1.238, -2.66]]]}
    generated: true
  - label: 'a layer with a bias that ends merged'
    input:
      W: [[-0.4, 1.5, -0.1, 0.4], [-0.1, 1.1, -0.8, -1.5], [0.4, 1.4, -0.4, -0.5]]
      b: [-0.9, 0.2, -0.9]
      A: [[0.0, 1.0, 0.5, 0.9], [-1.2, 1.3, 1.0, 0.5], [-0.8, 1.5, -0.2, -0.2]]
      B: [[0.5, 1.4, 0.1], [1.1, 0.2, 1.4], [1.2, 0.2, 0.0]]
      x: [[[-1.2, 0.3, 0.5, -0.1]], [[0.3, 0.1, 0.4, -1.3]]]
      alpha: 1.0
      actions: ['merge', 'merge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[[1.125, 1.341333, -0.774]], [[-1.796, 1.601, -0.53]]], 'A.grad': [[-0.325343, 0.030375, -0.017322, 0.358732], [-0.715931, 0.093817, 0.042807, 0.585166], [-0.443979, 0.051839, 0.007524, 0.410896]], 'B.grad': [[0.440431, 0.918399, 0.413634], [0.272403, 0.515213, 0.219925], [-0.146071, -0.361658, -0.175982]], 'x.grad': [[[-1.418801, 2.755684, 0.151225, 0.156484]], [[1.429247, -3.237783, -0.056208, 0.00483]]], 'final weight': [[-0.986667, 2.323333, 0.443333, 0.776667], [-0.553333, 2.253334, -0.643333, -1.23], [0.32, 1.886667, -0.133333, -0.106667]], 'final output': [[[1.125, 1.341334, -0.774]], [[-1.796, 1.601, -0.53]]]}
    generated: true
  - label: 'a layer with a bias that ends merged'
    input:
      W: [[0.5, 1.1, 0.4], [-0.9, -1.3, 1.0], [0.7, -1.4, -1.1]]
      b: [0.6, 1.5, 1.5]
      A: [[1.0, -1.2, 0.9], [1.2, -0.7, -0.1], [-0.2, -1.1, 1.1]]
      B: [[-0.4, -0.8, 1.2], [0.1, 1.4, 0.5], [1.2, 0.4, 0.5]]
      x: [[[-0.5, 0.3, 0.4]]]
      alpha: 2.0
      actions: ['merge', 'unmerge', 'merge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[[1.594667, 1.203333, -0.266667]]], 'A.grad': [[0.281782, -0.169069, -0.225426], [0.070012, -0.042007, -0.056009], [-0.420693, 0.252416, 0.336554]], 'B.grad': [[-0.333333, -0.566667, 0.14], [-0.180101, -0.306171, 0.075642], [0.138716, 0.235817, -0.058261]], 'x.grad': [[[-1.177444, 0.828982, 1.830382]]], 'final weight': [[-0.566667, 0.913333, 1.093333], [0.22, -2.4, 1.333333], [1.753333, -2.913333, -0.04]], 'final output': [[[1.594667, 1.203333, -0.266667]]]}
    generated: true
  - label: 'a layer with a bias that ends merged'
    input:
      W: [[0.7], [0.5]]
      b: [-0.6, 0.6]
      A: [[-0.3], [0.8]]
      B: [[-1.1, -0.8], [1.2, -0.4]]
      x: [[[-0.7], [0.9]], [[0.4], [-1.1]]]
      alpha: 4.0
      actions: ['merge', 'merge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[[-0.656, 1.202], [-0.528, -0.174]], [[-0.568, 0.256], [-0.688, 1.546]]], 'A.grad': [[0.498711], [5.415509]], 'B.grad': [[1.435306, -3.827483], [1.19102, -3.176052]], 'x.grad': [[[-0.38466], [0.818102]], [[-0.296241], [-0.571542]]], 'final weight': [[0.08], [-0.86]], 'final output': [[[-0.656, 1.202], [-0.528, -0.174]], [[-0.568, 0.256], [-0.688, 1.546]]]}
    generated: true
  - label: 'a layer with a bias that ends unmerged'
    input:
      W: [[1.2, -0.8]]
      b: [-1.3]
      A: [[0.9, -1.1], [0.6, -0.4], [-1.1, -0.1]]
      B: [[-0.4, -0.3, -0.5]]
      x: [[[1.3, -0.9]]]
      alpha: 2.0
      actions: ['merge', 'unmerge']
    output: {'trainable': ['A', 'B'], 'A starts nonzero': true, 'B starts at zero': true, 'output': [[[0.622667]]], 'A.grad': [[-0.346667, 0.24], [-0.26, 0.18], [-0.433333, 0.3]], 'B.grad': [[1.44, 0.76, -0.893333]], 'x.grad': [[[1.206667, -0.393333]]], 'final weight': [[1.2, -0.8]], 'final output': [[[0.622667]]]}
    generated: true
