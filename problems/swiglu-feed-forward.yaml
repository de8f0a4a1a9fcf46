title: A SwiGLU feed-forward block
difficulty: easy
topic: Neural Networks
collection: Layers and Autograd
order: 1106
related: [gelu-and-silu, linear-layer]
statement: |
  Write the `torch.nn.Module` `SwiGLU(width, hidden)`, the feed-forward block of many language
  models. It holds three `torch.nn.Linear` layers with no biases. `gate` and `up` each map `width`
  features to `hidden`, and `down` maps `hidden` back to `width`. The judge loads its own values
  into their weights.

  `forward(x)` acts on the last axis of `x`, and returns a tensor of the same shape:

  $$y = \text{down}(\text{silu}(\text{gate}(x)) \cdot \text{up}(x)) .$$

  The product is entry by entry, and $\text{silu}(z) = z / (1 + e^{-z})$. You may use PyTorch's own
  SiLU. There is no residual connection, normalisation or dropout.

  The gradients must be finite even where a
  gate's value is as low as $-200$ or as high as $200$.
constraints:
  - '`width` is from 1 to 3, and `hidden` is from 1 to 4.'
  - '`x` has 1 to 3 axes, and the last has length `width`.'
  - The entries of `gate(x)` are from $-200$ to $200$, and those of the output and the gradients are from $-50$ to $50$.
  - The module trains all the parameters that are named above, and no others.
    Gradients reach its input.
function: SwiGLU
parameters:
  width: int
  hidden: int
  W_gate: tensor
  W_up: tensor
  W_down: tensor
  x: tensor
module:
  init: [width, hidden]
  weights: {gate.weight: W_gate, up.weight: W_up, down.weight: W_down}
gradients: [x, gate.weight, up.weight, down.weight]
starter: |
  import torch


  class SwiGLU(torch.nn.Module):
      """A feed-forward block in which one projection gates another."""

      def __init__(self, width, hidden):
          super().__init__()
          # self.gate.weight and self.up.weight: (hidden, width)
          # self.down.weight: (width, hidden)

      def forward(self, x):
          ...
teaching:
  background: |
    A plain feed-forward block has one projection and an activation. A gated block has two
    projections, and one decides how much of the other gets through. With three matrices in place of
    two, `hidden` is often cut to two thirds to keep the size the same.
  approach: |
    Assign three linear layers to attributes, and the module finds their weights. They act on the
    last axis, so no reshaping is needed.
  steps: |
    1. Create the three layers without biases.
    2. Apply SiLU to the gate's projection only.
    3. Multiply by the other projection, and project down.
  pitfalls: |
    - `nn.Linear` has a bias unless you turn it off.
    - A sigmoid alone gives the older GLU. SiLU also multiplies by its input.
    - A sigmoid written with `exp` overflows, and its gradient is then NaN even though its value is
      right.
  complexity: |
    For $r$ rows, width $d$ and $h$ hidden units, time is $O(rdh)$. There are $3dh$ weights.
generate: {cases: 16}
examples:
  - input: {width: 1, hidden: 1, W_gate: [[1.0]], W_up: [[3.0]], W_down: [[0.5]], x: [1.0]}
    output: {'output': [1.096588], 'x.grad': [2.488094], 'gate.weight.grad': [[1.391506]], 'up.weight.grad': [[0.365529]], 'down.weight.grad': [[2.193176]]}
    reasoning: |
      The gate gives $\text{silu}(1) = 0.7311$ and the other projection gives 3. Their product is
      2.1932, and the last layer halves it.
hidden:
  - label: an input of zeros
    input:
      width: 2
      hidden: 1
      W_gate: [[1.0, -1.0]]
      W_up: [[0.5, 2.0]]
      W_down: [[1.0], [-1.5]]
      x: [[0.0, 0.0]]
    output: {'output': [[0.0, 0.0]], 'x.grad': [[0.0, 0.0]], 'gate.weight.grad': [[0.0, 0.0]], 'up.weight.grad': [[0.0, 0.0]], 'down.weight.grad': [[0.0], [0.0]]}
  - label: a gate far below zero
    input:
      width: 1
      hidden: 2
      W_gate: [[-100.0], [0.5]]
      W_up: [[0.5], [1.0]]
      W_down: [[1.0, -0.7]]
      x: [[2.0]]
    output: {'output': [[-1.023482]], 'x.grad': [[-1.16111]], 'gate.weight.grad': [[0.0], [-2.597477]], 'up.weight.grad': [[0.0], [-1.023482]], 'down.weight.grad': [[0.0, 1.462117]]}
  - label: a gate far above zero
    input:
      width: 1
      hidden: 2
      W_gate: [[10.0], [0.1]]
      W_up: [[0.001], [0.05]]
      W_down: [[0.002, 0.1]]
      x: [[20.0]]
    output: {'output': [[0.184159]], 'x.grad': [[0.020516]], 'gate.weight.grad': [[0.0008], [2.181569]], 'up.weight.grad': [[8.0], [3.523188]], 'down.weight.grad': [[4.0, 1.761594]]}
  - label: square weights
    input:
      width: 2
      hidden: 2
      W_gate: [[1.0, -0.5], [0.2, 0.8]]
      W_up: [[0.3, 1.0], [-1.0, 0.4]]
      W_down: [[0.6, -0.9], [1.0, 0.1]]
      x: [[1.0, 2.0], [-1.5, 0.5]]
    output: {'output': [[0.27804, -0.030893], [-0.088094, -0.004029]], 'x.grad': [[2.654543, -1.032558], [0.137911, 0.530781]], 'gate.weight.grad': [[1.30459, 2.624948], [-0.20411, 0.493324]], 'up.weight.grad': [[-0.48177, 0.16059], [-1.32844, -2.606252]], 'down.weight.grad': [[0.005391, -0.346073], [0.012824, -0.255271]]}
  - label: the parameters that are trained, and a gradient for the input
    script: |
      model, x = SwiGLU(2, 3), torch.randn(2, 2, requires_grad=True)
      model(x).sum().backward()
      trained = sum(p.numel() for p in model.parameters() if p.grad is not None)
      {"trained": trained, "the input gets a gradient": x.grad is not None}
    output: {'trained': 18, 'the input gets a gradient': true}
    seed: 0
  - label: 'a 2-D input and a narrow block'
    input: {width: 1, hidden: 1, W_gate: [[-0.01]], W_up: [[-0.1]], W_down: [[0.3]], x: [[0.87]]}
    output: {'output': [[0.000113]], 'x.grad': [[0.000259]], 'gate.weight.grad': [[-0.011255]], 'up.weight.grad': [[-0.00113]], 'down.weight.grad': [[0.000377]]}
    generated: true
  - label: 'a 1-D input and a narrow block'
    input: {width: 1, hidden: 1, W_gate: [[-0.28]], W_up: [[-0.66]], W_down: [[0.62]], x: [1.06]}
    output: {'output': [0.054886], 'x.grad': [0.094742], 'gate.weight.grad': [[-0.162646]], 'up.weight.grad': [[-0.083161]], 'down.weight.grad': [[0.088526]]}
    generated: true
  - label: 'a 2-D input and a wide block'
    input:
      width: 1
      hidden: 2
      W_gate: [[0.25], [-0.87]]
      W_up: [[-0.97], [0.67]]
      W_down: [[-0.48, -0.53]]
      x: [[1.49], [-0.09]]
    output: {'output': [[0.300318], [0.001766]], 'x.grad': [[0.318077], [-0.021469]], 'gate.weight.grad': [[0.705997], [0.002188]], 'up.weight.grad': [[-0.157992], [0.220925]], 'down.weight.grad': [[-0.319276, -0.279282]]}
    generated: true
  - label: 'a 1-D input and a wide block'
    input:
      width: 1
      hidden: 3
      W_gate: [[0.44], [-0.04], [-0.82]]
      W_up: [[-0.96], [0.1], [-0.42]]
      W_down: [[0.98, -0.88, 0.04]]
      x: [-0.42]
    output: {'output': [-0.031411], 'x.grad': [0.141123], 'gate.weight.grad': [[-0.067731], [-0.007892], [-0.001982]], 'up.weight.grad': [[0.034528], [0.003131], [-0.003386]], 'down.weight.grad': [[-0.033823, -0.000356, 0.035556]]}
    generated: true
  - label: 'a 3-D input and a narrow block'
    input:
      width: 3
      hidden: 3
      W_gate: [[0.68, 0.55, -0.5], [-0.9, -0.69, -0.26], [0.74, -0.24, -0.8]]
      W_up: [[-0.5, 0.46, -0.18], [-0.64, 0.73, -0.22], [0.52, -0.86, 0.24]]
      W_down: [[-0.11, -0.74, 0.94], [-0.99, 0.55, 0.92], [-0.67, -0.67, -0.37]]
      x: [[[-0.9, 1.13, 0.38]], [[-0.95, 1.41, -0.91]]]
    output: {'output': [[[0.393197, 0.394627, -0.060079]], [[0.100843, -0.180423, -0.495386]]], 'x.grad': [[[-0.263459, 0.397873, -0.004744]], [[1.020881, -0.160365, -1.1923]]], 'gate.weight.grad': [[-0.415588, 0.644678, -0.566236], [-0.088104, 0.151475, -0.209393], [-1.01916, 1.516322, -0.998426]], 'up.weight.grad': [[-0.228845, 0.333467, -0.181866], [-0.015815, 0.022356, -0.00841], [0.192724, -0.194918, -0.365404]], 'down.weight.grad': [[-0.552366, -0.157937, 0.123117], [-0.355821, -0.099052, 0.036268], [0.167865, 0.050902, -0.083926]]}
    generated: true
  - label: 'a 2-D input and a narrow block'
    input:
      width: 3
      hidden: 1
      W_gate: [[-0.93, -0.71, 0.17]]
      W_up: [[0.93, 0.47, -0.36]]
      W_down: [[-0.96], [-0.02], [-0.6]]
      x: [[1.12, 1.23, 0.12], [-1.22, 0.19, 0.6]]
    output: {'output': [[0.374837, 0.007809, 0.234273], [1.001265, 0.02086, 0.625791]], 'x.grad': [[0.076695, 0.015688, -0.047954], [1.500385, 0.988024, -0.398897]], 'gate.weight.grad': [[1.275641, -0.063654, -0.562876]], 'up.weight.grad': [[-0.600242, 0.344312, 0.41501]], 'down.weight.grad': [[0.642092], [0.470776], [-0.133369]]}
    generated: true
  - label: 'a 2-D input and a narrow block'
    input:
      width: 2
      hidden: 2
      W_gate: [[-0.86, 0.07], [-0.27, -0.88]]
      W_up: [[0.01, -0.93], [-0.13, -0.86]]
      W_down: [[-0.82, -0.15], [0.65, -0.75]]
      x: [[-0.83, 0.38]]
    output: {'output': [[0.146975, -0.126416]], 'x.grad': [[-0.143057, 0.15605]], 'gate.weight.grad': [[-0.118076, 0.054059], [-0.044887, 0.02055]], 'up.weight.grad': [[0.195064, -0.089306], [-0.024015, 0.010995]], 'down.weight.grad': [[-0.181325, 0.011407], [-0.09797, 0.006163]]}
    generated: true
  - label: 'a 2-D input and a wide block'
    input:
      width: 1
      hidden: 3
      W_gate: [[-0.61], [-0.91], [-0.73]]
      W_up: [[0.62], [0.01], [-0.2]]
      W_down: [[-0.94, -0.03, -0.22]]
      x: [[0.22]]
    output: {'output': [[0.007318]], 'x.grad': [[0.064192]], 'gate.weight.grad': [[-0.012217], [-6e-06], [0.000895]], 'up.weight.grad': [[0.012947], [0.000595], [0.003575]], 'down.weight.grad': [[-0.008539, -0.000198, 0.00325]]}
    generated: true
  - label: 'a 2-D input and a wide block'
    input:
      width: 2
      hidden: 3
      W_gate: [[-0.63, 0.35], [-0.32, -0.07], [0.21, -0.33]]
      W_up: [[0.87, 0.4], [0.46, -0.66], [0.89, 0.9]]
      W_down: [[-0.15, -0.66, -0.9], [-0.74, 0.74, 0.98]]
      x: [[-1.31, 0.57]]
    output: {'output': [[0.143487, 0.460157]], 'x.grad': [[-0.665802, 0.062237]], 'gate.weight.grad': [[-0.614035, 0.267175], [-0.228586, 0.099461], [-0.087596, 0.038114]], 'up.weight.grad': [[0.543196, -0.236352], [0.076752, -0.033396], [-0.086831, 0.037781]], 'down.weight.grad': [[-0.687565, -0.220418, 0.116804], [-0.371493, -0.119092, 0.063109]]}
    generated: true
  - label: 'a 2-D input and a narrow block'
    input:
      width: 3
      hidden: 1
      W_gate: [[0.16, -0.59, 0.63]]
      W_up: [[0.65, 0.31, -0.68]]
      W_down: [[0.04], [-0.34], [-0.5]]
      x: [[1.36, 1.49, -1.37], [1.08, 0.31, -0.36]]
    output: {'output': [[-0.024832, 0.211069, 0.310396], [-0.004359, 0.037049, 0.054484]], 'x.grad': [[-0.012462, -0.001542, 0.00777], [-0.000166, -0.01093, 0.013159]], 'gate.weight.grad': [[0.008604, -0.004794, 0.003187]], 'up.weight.grad': [[-0.028467, -0.027465, 0.025573]], 'down.weight.grad': [[-0.512915], [-0.264189], [0.227431]]}
    generated: true
  - label: 'a 2-D input and a wide block'
    input:
      width: 2
      hidden: 4
      W_gate: [[-0.63, 0.02], [0.26, 0.59], [-0.81, -0.39], [-0.82, 0.62]]
      W_up: [[0.39, -0.92], [0.96, 0.93], [0.31, 0.23], [-0.69, -0.97]]
      W_down: [[0.06, -0.88, -0.62, -0.52], [-0.94, -0.07, -0.12, 0.68]]
      x: [[0.06, 0.42]]
    output: {'output': [[-0.024411, -0.04392]], 'x.grad': [[-0.222117, -0.214423]], 'gate.weight.grad': [[0.004734, 0.033139], [-0.015554, -0.108881], [-0.001868, -0.013075], [0.002485, 0.017397]], 'up.weight.grad': [[0.000389, 0.002725], [-0.008202, -0.057416], [0.003902, 0.027315], [-0.001069, -0.00748]], 'down.weight.grad': [[0.005258, 0.066757, -0.01094, -0.052379], [0.002841, 0.036069, -0.005911, -0.028301]]}
    generated: true
  - label: 'a 3-D input and a wide block'
    input:
      width: 2
      hidden: 3
      W_gate: [[-0.24, 0.99], [-0.03, 0.29], [-0.08, 0.73]]
      W_up: [[-0.54, -1.0], [0.25, 0.96], [-0.26, -0.32]]
      W_down: [[-0.58, 0.15, -0.6], [0.03, 0.64, 0.36]]
      x: [[[0.89, -1.24]], [[1.26, 0.96]]]
    output: {'output': [[[0.170676, 0.074631]], [[0.577324, -0.002861]]], 'x.grad': [[[-0.129841, -0.298379]], [[0.017313, -0.55857]]], 'gate.weight.grad': [[-0.339103, -0.284359], [-0.804512, -0.326196], [0.062075, 0.057529]], 'up.weight.grad': [[0.25185, -0.106352], [-0.1871, 0.006086], [0.044324, -0.17401]], 'down.weight.grad': [[0.081, 0.081964, 0.058151], [0.577768, -0.083168, 0.219582]]}
    generated: true
  - label: 'a 3-D input and a wide block'
    input:
      width: 2
      hidden: 3
      W_gate: [[0.33, 0.74], [0.28, -0.63], [-0.86, 0.69]]
      W_up: [[0.49, -0.94], [-0.75, 0.37], [1.0, 0.99]]
      W_down: [[0.67, -0.83, 0.59], [0.78, -0.48, -0.1]]
      x: [[[-0.19, -1.08]]]
    output: {'output': [[[0.08409, -0.159889]]], 'x.grad': [[[0.316924, -0.170524]]], 'gate.weight.grad': [[-0.022374, -0.127176], [-0.042262, -0.240224], [0.028815, 0.163791]], 'up.weight.grad': [[0.053074, 0.301683], [0.084621, 0.481001], [0.021241, 0.12074]], 'down.weight.grad': [[-0.235997, -0.105114, 0.262652], [-0.12751, -0.056793, 0.141911]]}
    generated: true
  - label: 'a 2-D input and a wide block'
    input:
      width: 1
      hidden: 2
      W_gate: [[-0.42], [-0.85]]
      W_up: [[-0.1], [-0.07]]
      W_down: [[0.75, -0.21]]
      x: [[1.23], [-0.71]]
    output: {'output': [[0.01289], [0.005043]], 'x.grad': [[0.019367], [-0.007895]], 'gate.weight.grad': [[-0.041893], [0.00445]], 'up.weight.grad': [[-0.227314], [0.101667]], 'down.weight.grad': [[0.030308, 0.033889]]}
    generated: true
  - label: 'a 3-D input and a narrow block'
    input: {width: 1, hidden: 1, W_gate: [[0.83]], W_up: [[-0.52]], W_down: [[-0.89]], x: [[[0.91]]]}
    output: {'output': [[[0.216409]]], 'x.grad': [[[0.533043]]], 'gate.weight.grad': [[0.323687]], 'up.weight.grad': [[-0.416171]], 'down.weight.grad': [[-0.243156]]}
    generated: true
  - label: 'a 2-D input and a wide block'
    input:
      width: 2
      hidden: 4
      W_gate: [[-0.17, -0.11], [-0.18, 0.32], [-0.48, 0.27], [-0.98, -0.4]]
      W_up: [[-0.33, -0.72], [0.49, -0.38], [0.58, 0.91], [-0.49, 0.79]]
      W_down: [[0.62, 0.33, -0.95, -0.09], [0.25, -0.41, -0.55, -0.38]]
      x: [[-0.73, 0.86], [-0.46, -0.23]]
    output: {'output': [[-0.206725, -0.093393], [0.047881, 0.021303]], 'x.grad': [[0.176294, -0.504479], [0.116118, 0.133074]], 'gate.weight.grad': [[0.148052, -0.106092], [0.046428, -0.04026], [0.372829, -0.239231], [0.146064, -0.182661]], 'up.weight.grad': [[0.004406, 0.016047], [-0.019898, 0.022484], [0.303329, -0.419472], [-0.01794, -0.088483]], 'down.weight.grad': [[-0.012851, -0.166801, 0.151248, 0.221705], [-0.020161, -0.089635, 0.112914, 0.108309]]}
    generated: true
