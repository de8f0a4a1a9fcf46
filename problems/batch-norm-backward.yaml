title: The backward pass of BatchNorm
difficulty: hard
topic: Autograd
collection: Layers and Autograd
order: 1109
related: [batch-norm-module, two-layer-backprop, numerical-gradient]
statement: |
  In training, batch normalisation treats each column of the $(n, d)$ matrix `x` on its own. With
  $\mu$ for the column's mean, and $v$ for its variance, which divides by $n$,

  $$z_i = \frac{x_i - \mu}{\sqrt{v + \epsilon}}, \quad y_i = \gamma z_i + \beta .$$

  `gamma` holds $\gamma$ for each column, and `eps` is $\epsilon$. The matrix `upstream` has the
  shape of `x`, and holds the gradient of some loss with respect to $y$.

  Without automatic differentiation, find the gradients of that loss with respect to $x$, $\gamma$
  and $\beta$. Remember that $\mu$ and $v$ depend on $x$. No gradient depends on the value of
  $\beta$, so it is not given. Do not average over the batch: `upstream` already holds any such
  factor.

  Return the tuple `(dx, dgamma, dbeta)`, with shapes $(n, d)$, $(d,)$ and $(d,)$.
constraints:
  - $n$ is from 1 to 6, and $d$ is from 1 to 4. Each array holds integers or floats.
  - The entries of `x` are from $-10^8$ to $10^8$. A column may be constant, or have close values far from zero.
  - The entries of `gamma` and `upstream` are from $-3$ to $3$, and `eps` is from $10^{-5}$ to 1.
function: batch_norm_backward
parameters:
  x: ndarray
  gamma: ndarray
  upstream: ndarray
  eps: float
forbid: [torch, jax, autograd, tensorflow]
starter: |
  import numpy as np


  def batch_norm_backward(x, gamma, upstream, eps):
      """Return the gradients (dx, dgamma, dbeta)."""
      ...
teaching:
  background: |
    Each input reaches the loss by three routes: through its own output, through the mean and
    through the variance. The last two tie all the rows of a batch together.
  approach: |
    Let $g$ be `upstream` times $\gamma$. The route through the mean subtracts the mean of $g$. The
    route through the variance subtracts $z$ times the mean of $gz$. What is left is divided by
    $\sqrt{v + \epsilon}$.
  steps: |
    1. Recompute $z$ as in the forward pass.
    2. Sum `upstream` down the columns for $\beta$, and its product with $z$ for $\gamma$.
    3. Combine the three routes for $x$.
  pitfalls: |
    - Each column of `dx` sums to zero, since shifting a column changes nothing. Use that as a
      check.
    - The variance divides by $n$, and `eps` is under the root.
    - The mean of the squares minus the square of the mean loses its digits far from zero.
  complexity: |
    Time and memory are $O(nd)$.
generate: {cases: 15}
examples:
  - input: {x: [[0], [2]], gamma: [2], upstream: [[1], [0]], eps: 1}
    output: [[[0.3536], [-0.3536]], [-0.7071], [1]]
    reasoning: |
      The mean and variance are both 1, so $z = (-0.7071, 0.7071)$. Then `dgamma` is $-0.7071$ and
      `dbeta` is 1. For two rows, $z_1 = h / \sqrt{h^2 + 1}$ with $h = (x_1 - x_2) / 2$. Its slope
      in $h$ is $2^{-1.5} = 0.3536$. Multiplying by $\gamma = 2$ and by $\pm 1 / 2$ gives `dx`.
hidden:
  - label: a single row
    input: {x: [[1.5, -2.0]], gamma: [1.0, 2.0], upstream: [[0.5, -1.0]], eps: 0.01}
    output: [[[0.0, 0.0]], [0.0, 0.0], [0.5, -1.0]]
  - label: a constant column
    input:
      x: [[0.1, 1.0], [0.1, 2.0], [0.1, 4.5]]
      gamma: [1.5, -1.0]
      upstream: [[1.0, 0.5], [-2.0, 1.0], [0.5, 0.0]]
      eps: 1e-5
    output: [[[553.3985905295, 0.1959696684], [-869.6263565463, -0.2743591036], [316.2277660168, 0.0783894351]], [0.0, -0.8492058159], [-0.5, 1.5]]
  - label: a scale of zero
    input:
      x: [[1.0, 3.0], [2.5, -1.0], [0.0, 0.5]]
      gamma: [0, 2]
      upstream: [[1, 2], [-1, 0], [3, 1]]
      eps: 0.1
    output: [[[0.0, -0.0281223705], [0.0, -0.1593600996], [0.0, 0.1874824701]], [-4.6513025471, 2.3810273704], [3, 3]]
  - label: close integers far from zero
    input:
      x: [[99999991], [99999992], [99999996], [99999994]]
      gamma: [1.5]
      upstream: [[1.0], [-0.5], [2.0], [0.3]]
      eps: 1e-5
    output: [[[0.7228771397], [-0.6659492116], [0.4183708405], [-0.4752987686]], [2.135095245], [2.8]]
  - label: a square matrix of integers
    input:
      x: [[1, 2, 0], [4, -1, 1], [2, 2, 5]]
      gamma: [1, -2, 3]
      upstream: [[1, 0, 2], [-1, 3, 1], [2, 1, -2]]
      eps: 1
    output: [[[-0.1903827259, 0.8981004187, 0.4695056752], [-0.5439506454, -0.6415002991, 0.024710825], [0.7343333712, -0.2566001196, -0.4942165002]], [-2.2936585546, -2.8867513459, -4.6209242773], [2, 4, 1]]
  - label: 'floats far from zero'
    input: {x: [[999999.72], [999998.8]], gamma: [-1.74], upstream: [[-0.07], [2.36]], eps: 1.0}
    output: [[[1.5852093646], [-1.5852093646]], [-1.0155106279], [2.29]]
    generated: true
  - label: 'floats near zero'
    input: {x: [[-2.48]], gamma: [-1.73], upstream: [[-2.79]], eps: 0.01}
    output: [[[0.0]], [0.0], [-2.79]]
    generated: true
  - label: 'mixed types near zero'
    input:
      x: [[1.06, 4.09], [-0.31, 0.51]]
      gamma: [-2, 1]
      upstream: [[0.25, 0.3], [-0.62, 2.17]]
      eps: 0.01
    output: [[[-0.0262246713, -0.0016226413], [0.0262246713, 0.0016226413]], [0.8608749903, -1.8670886768], [-0.37, 2.47]]
    generated: true
  - label: 'mixed types far from zero'
    input:
      x: [[999996.55, 999995.67, 999999.02], [1000004.18, 1000003.0, 1000002.65]]
      gamma: [-2, 0, -1]
      upstream: [[-1.96, -2.36, -1.71], [2.56, 1.97, 1.84]]
      eps: 0.5
    output: [[[0.0386919694, 0.0, 0.1200836113], [-0.0386919693, 0.0, -0.1200836112]], [4.444304182, 4.2515925323, 3.3078319813], [0.6, -0.39, 0.13]]
    generated: true
  - label: 'mixed types near zero'
    input:
      x: [[3, 3, -3], [-4, -3, -1], [4, -1, -4], [-3, 2, -1], [-3, 4, -1]]
      gamma: [1.57, -2.57, 0.71]
      upstream: [[0, -2, 3], [-3, 2, 3], [-2, -2, -1], [-2, 2, 1], [-2, 3, -2]]
      eps: 1.0
    output: [[[0.5281477566, 2.5341101962, 1.0025823008], [-0.2762398835, -1.5714314624, 0.9348402535], [-0.4379761884, 2.2509693921, -0.7248399067], [0.0930341577, -1.2175054574, 0.0541936379], [0.0930341577, -1.9961426685, -1.2667762855]], [3.0053542788, 1.0741723111, 0.6201736729], [-9, 3, 4]]
    generated: true
  - label: 'floats near zero'
    input:
      x: [[-3.54], [0.86], [4.66], [2.35], [-1.81]]
      gamma: [-2.87]
      upstream: [[-0.07], [-1.81], [2.24], [2.46], [0.24]]
      eps: 1e-05
    output: [[[-0.5396100331], [2.4903835354], [-0.3579308623], [-1.2661181945], [-0.3267244455]], [4.4355097086], [3.06]]
    generated: true
  - label: 'mixed types near zero'
    input:
      x: [[3.21, -4.06], [0.83, 4.1], [-2.85, -4.14]]
      gamma: [0, -2]
      upstream: [[0.31, -2.65], [0.39, 2.68], [0.78, 0.5]]
      eps: 1e-05
    output: [[[0.0, 0.8283074057], [0.0, -0.0080426767], [0.0, -0.820264729]], [-0.5982080502, 5.2775858931], [1.48, 0.53]]
    generated: true
  - label: 'floats near zero'
    input:
      x: [[-4.15, -2.53, 4.99], [-2.91, 1.42, -0.41]]
      gamma: [-0.28, -0.03, -1.85]
      upstream: [[1.98, -2.46, -1.59], [-2.88, -1.4, -0.55]]
      eps: 1.0
    output: [[[-0.4177071594, 0.0014656151, 0.0403035477], [0.4177071594, -0.0014656151, -0.0403035477]], [-2.5609267907, 0.9456865876, -0.9752587112], [-0.9, -3.86, -2.14]]
    generated: true
  - label: 'floats near zero'
    input:
      x: [[-1.62, -0.36, 1.05], [-1.66, 4.36, 2.0], [2.28, -3.31, 4.46], [4.51, -0.77, -3.32]]
      gamma: [-2.69, -2.21, 2.23]
      upstream: [[2.95, -2.62, 1.13], [1.74, 2.32, 2.51], [-1.77, -1.65, 1.76], [2.34, 1.64, 2.47]]
      eps: 1.0
    output: [[[-1.1277214822, 1.7959154411, -0.6256626724], [0.0328809505, -0.3540143585, 0.4530678039], [2.6993042841, 0.0945329772, 0.0158717333], [-1.6044637524, -1.5364340598, 0.1567231352]], [-2.0434876213, 5.178984402, -0.8001925961], [5.26, -0.31, 7.87]]
    generated: true
  - label: 'mixed types near zero'
    input:
      x: [[-2.94], [3.13], [3.24], [1.53], [-3.4]]
      gamma: [0.12]
      upstream: [[-1], [-2], [3], [3], [-3]]
      eps: 0.01
    output: [[[0.0257604142], [-0.1404443642], [0.0633257446], [0.0985392696], [-0.0471810642]], [7.2764802366], [0]]
    generated: true
  - label: 'mixed types near zero'
    input:
      x: [[-3.15, 0.12, 1.3, 2.93], [-4.06, -1.97, -4.09, 3.1], [1.93, -4.58, 4.82, 4.65], [1.54, 1.16, -3.43, -4.85]]
      gamma: [0, -3, -2, -2]
      upstream: [[-3, 0, 0, 2], [0, 1, 0, 1], [0, -1, 3, 3], [2, 1, -1, -2]]
      eps: 0.5
    output: [[[0.0, 0.7723967936, 0.5712770665, -0.1624894519], [0.0, -1.1786177787, -0.4133421413, 0.410548227], [0.0, 0.611141429, -0.4048844477, -0.2631154723], [0.0, -0.204920444, 0.2469495225, 0.0150566971]], [4.1646640912, 2.2060181177, 5.0167536028, 7.1040059184], [-1, 1, 2, 4]]
    generated: true
  - label: 'integers near zero'
    input:
      x: [[-4, -5, -1], [-2, 3, 2], [1, 1, 2], [-4, -1, -3]]
      gamma: [2, -3, 2]
      upstream: [[-3, 1, -1], [-1, 2, -3], [-3, 2, 0], [-2, 3, 3]]
      eps: 1e-05
    output: [[[-0.8606550517, 0.4926045088, -1.4403994724], [1.2399271649, 0.4056733468, -1.1261350297], [-0.4959714495, 0.1738600058, 1.7022889523], [0.1166993362, -1.0721378614, 0.8642455498]], [-0.6108464924, 1.3522460349, -6.5996559581], [-9, 8, -1]]
    generated: true
  - label: 'mixed types near zero'
    input:
      x: [[2, 4, 1], [-3, -4, 3], [2, -5, -4]]
      gamma: [1, 3, 3]
      upstream: [[2.01, -2.49, 1.76], [2.33, -1.43, -0.29], [-0.38, -2.16, 2.26]]
      eps: 0.5
    output: [[[0.4686691121, -0.0437981575, 0.8056052132], [0.0338891276, 0.3158000705, -0.6383588085], [-0.5025582397, -0.272001913, -0.1672464047]], [-2.0521749483, -0.8738291644, -2.6918564057], [3.96, -6.08, 3.73]]
    generated: true
  - label: 'mixed types near zero'
    input: {x: [[2.34, 1.58]], gamma: [-1, 1], upstream: [[-0.62, 1.67]], eps: 1e-05}
    output: [[[0.0, 0.0]], [0.0, 0.0], [-0.62, 1.67]]
    generated: true
  - label: 'mixed types near zero'
    input: {x: [[4], [-3]], gamma: [-3], upstream: [[1.83], [-2.12]], eps: 0.5}
    output: [[[-0.0650718392], [0.0650718392]], [3.8717744323], [-0.29]]
    generated: true
