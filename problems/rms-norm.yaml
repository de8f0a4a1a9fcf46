title: RMSNorm
difficulty: easy
topic: Neural Networks
collection: Layers and Autograd
order: 1104
related: [layer-normalization, batch-norm-module]
statement: |
  Write the `torch.nn.Module` `RMSNorm(width, eps)`. Its one parameter, `weight`, has shape
  `(width,)`. The judge loads its own values into it.

  `forward(x)` treats each vector along the last axis of `x` on its own. With $d$ for `width`, $w$
  for `weight` and $\epsilon$ for `eps`, it finds the mean square and then rescales:

  $$m = \frac{1}{d} \sum_{j=1}^{d} x_j^2, \quad y_i = \frac{w_i x_i}{\sqrt{m + \epsilon}} .$$

  No mean is subtracted, and there is no bias. Return a tensor with the shape of `x`. The gradients
  must be finite for a vector of zeros.
constraints:
  - '`width` is from 1 to 6, and `eps` is from $10^{-6}$ to 1.'
  - '`x` has 1 to 3 axes and entries from $-1000$ to $1000$. Its last axis has length `width`.'
  - '`weight` has entries from $-2$ to $2$.'
  - For each vector, $m + \epsilon$ is at least 0.01.
  - The module trains all the parameters that are named above, and no others.
    Gradients reach its input.
function: RMSNorm
parameters:
  width: int
  eps: float
  weight: tensor
  x: tensor
module: {init: [width, eps], weights: [weight]}
gradients: [x, weight]
forbid: [torch.nn.RMSNorm, torch.nn.functional.rms_norm]
starter: |
  import torch


  class RMSNorm(torch.nn.Module):
      """Divide each vector by its root mean square, and scale each feature."""

      def __init__(self, width, eps):
          super().__init__()
          # self.weight: (width,)

      def forward(self, x):
          ...
teaching:
  background: |
    Layer normalisation centres each vector and then rescales it. RMSNorm keeps only the rescaling,
    which is cheaper and trains about as well. Many language models use it.
  approach: |
    Write the formula with tensor operations, and autograd supplies the gradients. Keep the reduced
    axis, so that each vector is divided by its own number.
  steps: |
    1. Take the mean of the squares along the last axis.
    2. Add `eps`, and divide `x` by the square root.
    3. Multiply by `weight`.
  pitfalls: |
    - `eps` goes inside the root. The root alone has an infinite slope at zero.
    - A variance subtracts the mean, so it is not the mean square.
    - Axis 1 is the last axis only for a matrix.
  complexity: |
    Time and memory are $O(n)$ for $n$ entries.
generate: {cases: 15}
examples:
  - input: {width: 2, eps: 0.5, weight: [1.0, 2.0], x: [[4.0, -1.0]]}
    output: {'output': [[1.333333, -0.666667]], 'x.grad': [[0.117082, 0.414264]], 'weight.grad': [1.333333, -0.180101]}
    reasoning: |
      The mean square is $(16 + 1) / 2 = 8.5$, so the divisor is $\sqrt{9} = 3$. The output is
      $4 / 3$ and $-2 / 3$.
hidden:
  - label: a vector of zeros
    input: {width: 3, eps: 0.04, weight: [1.0, -0.5, 2.0], x: [[0.0, 0.0, 0.0], [1.0, -2.0, 0.5]]}
    output: {'output': [[0.0, 0.0, 0.0], [0.747435, 0.747435, 0.747435]], 'x.grad': [[5.0, -1.350756, -4.161469], [-0.550664, -0.134304, 0.518684]], 'weight.grad': [-0.739955, 0.977112, 0.10601]}
  - label: one feature
    input: {width: 1, eps: 0.1, weight: [1.5], x: [[-2.0], [0.3]]}
    output: {'output': [[-1.481594], [1.032371]], 'x.grad': [[0.018068], [0.978583]], 'weight.grad': [-0.615868]}
  - label: equal entries
    input: {width: 4, eps: 1e-6, weight: [1.0, 0.5, -1.0, 2.0], x: [3.0, 3.0, 3.0, 3.0]}
    output: {'output': [1.0, 0.5, -1.0, 2.0], 'x.grad': [0.357807, 0.114524, 0.16319, -0.635521], 'weight.grad': [1.0, 0.540302, -0.416147, -0.989992]}
  - label: vectors of very different sizes
    input: {width: 2, eps: 1e-5, weight: [0.7, 1.3], x: [[1000.0, -999.0], [0.4, 0.3]]}
    output: {'output': [[0.70035, -1.299349], [0.791928, 1.103042]], 'x.grad': [[0.000701, 0.000702], [1.450422, -1.934274]], 'weight.grad': [0.529703, -1.380035]}
  - label: three axes of equal length
    input: {width: 2, eps: 1, weight: [1, -2], x: [[[1, 2], [3, -1]], [[0, 4], [-2, 5]]]}
    output: {'output': [[[0.534522, -2.13809], [1.224745, 0.816497]], [[0.0, -2.666667], [-0.508, -2.540002]]], 'x.grad': [[[0.623193, -0.400267], [0.159609, 0.698492]], [[-0.217881, -0.021012], [0.088872, 0.004546]]], 'weight.grad': [-0.462918, 2.317443]}
  - label: small entries and the smallest eps
    input: {width: 2, eps: 1e-6, weight: [2.0, -1.5], x: [0.12, -0.09]}
    output: {'output': [2.262641, 1.272736], 'x.grad': [3.121794, 4.159474], 'weight.grad': [1.131321, -0.458441]}
  - label: the parameters that are trained, and a gradient for the input
    script: |
      model, x = RMSNorm(3, 0.1), torch.randn(2, 3, requires_grad=True)
      model(x).sum().backward()
      trained = sum(p.numel() for p in model.parameters() if p.grad is not None)
      {"trained": trained, "the input gets a gradient": x.grad is not None}
    output: {'trained': 3, 'the input gets a gradient': true}
    seed: 0
  - label: 'a 3-D input with ordinary entries'
    input: {width: 2, eps: 0.01, weight: [-1.62, -1.89], x: [[[-0.03, -0.3], [0.91, 1.73]]]}
    output: {'output': [[[0.206389, 2.407866], [-1.063774, -2.359396]]], 'x.grad': [[[-6.471854, -0.258954], [-0.1718, 0.098732]]], 'weight.grad': [-0.400663, -1.924211]}
    generated: true
  - label: 'a 1-D input with ordinary entries'
    input: {width: 1, eps: 0.01, weight: [-1.32], x: [-0.83]}
    output: {'output': [1.310523], 'x.grad': [-0.022592], 'weight.grad': [-0.99282]}
    generated: true
  - label: 'a 3-D input with large entries'
    input: {width: 2, eps: 1e-06, weight: [-0.12, 0.2], x: [[[-51.89, 161.7], [211.2, 817.64]]]}
    output: {'output': [[[0.051854, 0.269316], [-0.042443, 0.273854]]], 'x.grad': [[[-0.000644, -0.000207], [0.000159, -4.1e-05]]], 'weight.grad': [-0.579307, -0.628009]}
    generated: true
  - label: 'a 2-D input with large entries'
    input: {width: 2, eps: 1e-06, weight: [-1.73, -0.39], x: [[-207.88, -690.06]]}
    output: {'output': [[0.705707, 0.528101]], 'x.grad': [[-0.002998, 0.000903]], 'weight.grad': [-0.407923, -0.731626]}
    generated: true
  - label: 'a 2-D input with large entries'
    input:
      width: 5
      eps: 1e-06
      weight: [-1.01, 0.18, 0.3, -1.95, -1.13]
      x: [[884.9, 479.8, 844.65, -941.99, -68.75], [886.71, 297.95, 801.8, -773.59, -61.86]]
    output: {'output': [[-1.234959, 0.119336, 0.350135, 2.538154, 0.107347], [-1.375313, 0.08236, 0.369391, 2.316563, 0.107346]], 'x.grad': [[-7.8e-05, 0.000849, 0.001085, 0.001265, 0.000918], [-0.000244, 0.000331, 0.000524, 0.000265, 0.001567]], 'weight.grad': [1.608994, 0.797536, 0.44259, 1.461443, 0.148649]}
    generated: true
  - label: 'a 1-D input with entries small beside eps'
    input:
      width: 5
      eps: 0.25
      weight: [0.94, -0.72, -1.91, -0.04, -1.21]
      x: [0.21, -0.37, -0.28, 0.07, 0.37]
    output: {'output': [0.343504, 0.463574, 0.930629, -0.004872, -0.779062], 'x.grad': [1.54407, -0.515442, 1.505357, 0.038354, 1.21479], 'weight.grad': [0.36543, -0.347875, 0.202763, -0.120591, -0.420851]}
    generated: true
  - label: 'a 1-D input with entries small beside eps'
    input: {width: 3, eps: 0.25, weight: [-0.54, -1.77, 0.03], x: [0.12, -0.34, 0.03]}
    output: {'output': [-0.119584, 1.110579, 0.001661], 'x.grad': [-1.061888, -1.579671, -0.039378], 'weight.grad': [0.221451, -0.33901, -0.023039]}
    generated: true
  - label: 'a 2-D input with ordinary entries'
    input: {width: 2, eps: 0.01, weight: [0.03, -0.4], x: [[-1.84, -2.74], [-2.18, 1.87]]}
    output: {'output': [[-0.023631, 0.469191], [-0.032163, -0.36786]], 'x.grad': [[0.0516, -0.034805], [0.093396, 0.109367]], 'weight.grad': [-0.34154, -1.544208]}
    generated: true
  - label: 'a 3-D input with ordinary entries'
    input:
      width: 4
      eps: 0.01
      weight: [1.49, 1.96, -1.75, 0.75]
      x: [[[-1.88, 1.06, -0.97, -0.22], [0.63, -1.0, 2.62, 1.2]], [[1.37, -1.98, 2.68, 2.71], [-0.46, -1.99, -2.69, -2.21]]]
    output: {'output': [[[-2.349206, 1.742364, 1.423596, -0.138376], [0.601518, -1.255965, -2.938061, 0.576719]], [[0.904706, -1.719974, -2.078612, 0.900806], [-0.3392, -1.930282, 2.32971, -0.820286]]], 'x.grad': [[[0.633664, 1.235387, 0.292962, -0.694762], [-0.421297, 0.034373, -0.233362, 0.748601]], [[-0.310263, -0.481931, 0.231807, -0.422197], [0.591377, 0.746653, -0.298967, -0.430301]]], 'weight.grad': [-2.120976, 0.204401, 0.771887, 1.598572]}
    generated: true
  - label: 'a 1-D input with entries small beside eps'
    input:
      width: 5
      eps: 0.25
      weight: [1.24, -1.86, -0.04, -1.7, 1.81]
      x: [-0.01, -0.39, -0.03, -0.01, -0.18]
    output: {'output': [-0.023141, 1.353773, 0.002239, 0.031726, -0.608022], 'x.grad': [2.321619, -1.583902, 0.053496, 3.148341, -2.073358], 'weight.grad': [-0.018662, -0.393251, 0.023299, 0.018476, 0.219574]}
    generated: true
  - label: 'a 3-D input with large entries'
    input:
      width: 4
      eps: 1e-06
      weight: [0.49, 1.33, -1.75, -1.86]
      x: [[[710.09, -620.2, 607.8, -48.47], [227.92, -627.65, -106.81, -716.41]], [[77.39, 780.76, 268.91, 190.87], [-207.68, -94.01, 477.83, 300.14]]]
    output: {'output': [[[0.619788, -1.469321, -1.894664, 0.16059], [0.226726, -1.694695, 0.379466, 2.705185]], [[0.089114, 2.440249, -1.105885, -0.834287], [-0.334426, -0.410899, -2.748027, -1.834621]]], 'x.grad': [[[0.000616, 0.001504, 0.001078, 0.003298], [-0.001067, 0.001914, -0.003216, -0.001537]], [[-2.7e-05, -0.001433, 0.003938, 0.000326], [0.001562, 0.004058, -0.001255, 0.00435]]], 'weight.grad': [0.360034, -2.910415, -0.974268, -1.758338]}
    generated: true
  - label: 'a 2-D input with ordinary entries'
    input:
      width: 4
      eps: 0.01
      weight: [0.5, 1.91, -0.53, -0.64]
      x: [[-0.71, 2.98, -0.1, 0.86], [-0.24, 2.19, -1.63, -2.99]]
    output: {'output': [[-0.222592, 3.568877, 0.033232, -0.345112], [-0.059101, 2.060098, 0.425475, 0.942457]], 'x.grad': [[0.455419, 0.051455, 0.158281, 0.225388], [-0.135608, 0.035488, -0.07844, 0.078227]], 'weight.grad': [-0.367923, 1.315521, -0.744715, -1.64403]}
    generated: true
  - label: 'a 2-D input with large entries'
    input: {width: 3, eps: 1e-06, weight: [0.94, -1.48, 0.13], x: [[-538.88, -705.68, -549.67]]}
    output: {'output': [[-0.840166, 1.732267, -0.11852]], 'x.grad': [[0.001631, -0.001232, -1.7e-05]], 'weight.grad': [-0.893794, -0.632397, 0.379397]}
    generated: true
  - label: 'a 3-D input with large entries'
    input: {width: 1, eps: 1e-06, weight: [0.63], x: [[[-488.45], [468.12]]]}
    output: {'output': [[[-0.63], [0.63]]], 'x.grad': [[[0.0], [0.0]]], 'weight.grad': [-0.459698]}
    generated: true
  - label: 'a 1-D input with large entries'
    input: {width: 2, eps: 1e-06, weight: [1.95, -1.93], x: [471.98, -683.97]}
    output: {'output': [1.566268, 2.246479], 'x.grad': [0.001418, 0.000979], 'weight.grad': [0.803215, -0.6289]}
    generated: true
