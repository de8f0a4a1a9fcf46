title: Layer normalisation
difficulty: medium
topic: Neural Networks
collection: Neural Networks
order: 804
related: [inverted-dropout, scaled-dot-product-attention]
statement: |
  The *last* axis of `x` holds $d$ features. Any axes before it count examples, or positions in a
  sequence. Normalise each vector of $d$ features by itself, with its own mean and variance:

  $$\mu = \frac{1}{d} \sum_{j=1}^{d} x_j, \qquad \sigma^2 = \frac{1}{d} \sum_{j=1}^{d} (x_j - \mu)^2 .$$

  Then scale each feature by its entry of `gamma`, and shift it by its entry of `beta`:

  $$y_j = \gamma_j \frac{x_j - \mu}{\sqrt{\sigma^2 + \epsilon}} + \beta_j .$$

  The variance divides by $d$, not $d - 1$, and `epsilon` goes under the root. A vector whose
  features are all equal therefore becomes `beta`.

  Return an array or nested lists with the shape of `x`. Rounding is optional.
constraints:
  - '`x` is a NumPy array with 1, 2 or 3 dimensions, each of length 1 to 16.'
  - '`gamma` and `beta` are NumPy arrays of length $d$.'
  - All three hold integers or floats, none larger than 1,000 in magnitude.
  - '`1e-6 <= epsilon <= 1`.'
function: layer_norm
parameters:
  x: ndarray
  gamma: ndarray
  beta: ndarray
  epsilon: float
forbid: [torch.layer_norm, torch.nn.LayerNorm]
starter: |
  import numpy as np


  def layer_norm(x, gamma, beta, epsilon):
      """Return x normalised over its last axis, scaled by gamma and shifted by beta."""
      ...
teaching:
  background: |
    Normalising keeps activations at a steady scale from layer to layer. Batch normalisation takes
    its statistics across the examples. Layer normalisation takes them across one example's
    features, so it works for a batch of one, and is the same in training and at test time. The
    learned $\gamma$ and $\beta$ let the network choose each feature's scale and offset.
  approach: |
    Reduce over the last axis, and keep it with length 1, so that the statistics broadcast back
    over the features. `gamma` and `beta` line up with the last axis as they are.
  steps: |
    1. Take the mean and the variance of each feature vector.
    2. Subtract the mean, and divide by the root of the variance plus epsilon.
    3. Multiply by `gamma`, and then add `beta`.
  pitfalls: |
    - Axis 0 gives batch normalisation. Axis 1 is the last only when there are two dimensions.
    - `statistics.variance` and `ddof=1` divide by $d - 1$.
    - $\sigma + \epsilon$ is not $\sqrt{\sigma^2 + \epsilon}$. The gap shows when the variance is small.
  complexity: |
    Time and memory are linear in the number of entries of `x`.
generate: {cases: 22, seed: 2}
examples:
  - input: {x: [[1, 2, 3], [10, 20, 30]], gamma: [1, 1, 1], beta: [0, 0, 0], epsilon: 1e-6}
    output: [[-1.2247, 0.0, 1.2247], [-1.2247, 0.0, 1.2247]]
    reasoning: |
      The first row has mean 2 and variance $2/3$, and $1 / \sqrt{2/3} = 1.2247$. The second row is
      ten times the first, and normalises to the same values.
  - input: {x: [0, 1], gamma: [2, 4], beta: [1, -3], epsilon: 0.75}
    output: [0.0, -1.0]
    reasoning: |
      The mean is 0.5 and the variance 0.25, so the divisor is $\sqrt{0.25 + 0.75} = 1$. That gives
      $(-0.5, 0.5)$, which is scaled to $(-1, 2)$ and shifted to $(0, -1)$.
hidden:
  - label: equal features
    input: {x: [[4, 4, 4], [0, 0, 0]], gamma: [2, 3, 4], beta: [0.5, -1.0, 2.0], epsilon: 1e-5}
    output: [[0.5, -1.0, 2.0], [0.5, -1.0, 2.0]]
  - label: a single feature
    input: {x: [[3.5], [-2.0]], gamma: [1.5], beta: [0.25], epsilon: 1e-5}
    output: [[0.25], [0.25]]
  - label: a batch of one
    input: {x: [[0.5, -1.5, 4.0]], gamma: [1.0, 0.5, 2.0], beta: [0.1, 0.2, 0.3], epsilon: 1e-5}
    output: [[-0.1199704597, -0.3499261491, 2.9396455159]]
  - label: a variance about the size of epsilon
    input: {x: [[0.001, 0.004, -0.003]], gamma: [1, 1, 1], beta: [0, 0, 0], epsilon: 1e-5}
    output: [[0.0780868809, 0.7808688094, -0.8589556904]]
  - label: a square of integers
    input: {x: [[1, 5, 2], [0, -3, 9], [7, 7, 4]], gamma: [1, 2, 3], beta: [3, 0, -1], epsilon: 0.01}
    output: [[2.0211120898, 2.7408861487, -2.1746654923], [2.6078431373, -1.9607843137, 3.1176470588], [3.7053456159, 1.4106912317, -5.2320736952]]
  - label: a cube of integers
    input: {x: [[[1, 4], [2, -2]], [[0, 1], [9, 3]]], gamma: [2, 1], beta: [0, 1], epsilon: 1.0}
    output: [[[-1.6641005887, 1.8320502943], [1.788854382, 0.105572809]], [[-0.894427191, 1.4472135955], [1.8973665961, 0.0513167019]]]
  - label: a zero and a negative in gamma
    input: {x: [2.0, -1.0, 0.5, 6.0], gamma: [0, -2, 1, 3], beta: [7, 1, 0, -2], epsilon: 0.001}
    output: [7.0, 3.2053689588, -0.527370838, 2.7463375417]
  - label: rows at different offsets and scales
    input:
      x: [[998.5, 999.0, 1000.0], [-900.0, 20.0, 450.0], [0.02, 0.05, 0.01]]
      gamma: [1.2, 0.8, 1.0]
      beta: [0.0, -0.5, 0.5]
      epsilon: 1e-6
    output: [[-1.2828523118, -0.7138087186, 1.8363044915], [-1.612483712, -0.2679538858, 1.5536787839], [-0.4698661969, 0.5963544595, -0.4788879102]]
  - label: only gamma has fractions
    input: {x: [[1, 4, 2]], gamma: [0.5, 1.5, -0.25], beta: [1, 0, 2], epsilon: 0.01}
    output: [[0.4671873846, 1.9980473079, 2.0666015769]]
  - label: a tiny spread around a large mean
    input:
      x: [999.9991, 999.9997, 999.9993]
      gamma: [900, 700, -800]
      beta: [0, 0, 0]
      epsilon: 1e-6
    output: [-232.8646417562, 226.3961796204, 51.747698146]
  - label: integer and fractional inputs together
    input:
      x: [[[-4, 0, -1], [3, 5, -7]], [[-8, 6, -1], [5, -9, -1]]]
      gamma: [0.9, -1.1, 1.8]
      beta: [1.6, -1.9, -1.9]
      epsilon: 1e-05
    output: [[[0.364470487, -2.9786368764, -1.1939831355], [2.0572003742, -2.8779008005, -4.4146020583]], [[0.4977297845, -3.2472191523, -1.9], [2.6462285896, -0.493403785, -1.6907542821]]]
    generated: true
  - label: integer and fractional inputs together
    input: {x: [-3, -6], gamma: [1.2, 1.4], beta: [-1.0, -1.2], epsilon: 1e-05}
    output: [0.1999973333, -2.5999968889]
    generated: true
  - label: fractional inputs
    input:
      x: [[[-0.037, 0.042, -0.003], [0.008, 0.011, 0.041]], [[-0.003, 0.005, -0.031], [0.022, 0.004, 0.005]]]
      gamma: [-0.4, 1.4, -1.1]
      beta: [-1.4, 1.7, -0.4]
      epsilon: 1e-05
    output: [[[-0.9365503975, 3.4799745795, -0.2759349515], [-1.0848645611, 0.872769473, -1.9165892995]], [[-1.5692576873, 3.0032841926, 1.0894676487], [-1.927644853, 0.6974747793, 0.2633249581]]]
    generated: true
  - label: integer and fractional inputs together
    input:
      x: [[4, 0, -7], [-9, 1, -4], [9, -8, 0]]
      gamma: [-0.6, 1.1, 1.3]
      beta: [-1.0, 1.8, -1.9]
      epsilon: 0.1
    output: [[-1.658321227, 2.0413844499, -3.6116351901], [-0.2673477468, 3.1431957975, -1.9], [-1.7480487379, 0.4813243403, -1.9623373948]]
    generated: true
  - label: fractional inputs
    input:
      x: [[[3.0, 4.4, 2.4, 4.2], [-4.7, -0.3, 4.4, 1.5], [4.0, -3.9, -0.3, -2.5]]]
      gamma: [0.2, 0.3, -1.9, -1.1]
      beta: [-0.9, 1.7, 1.1, -1.4]
      epsilon: 1e-05
    output: [[[-1.0203849807, 2.025039448, 3.6160460973, -2.3269643517], [-1.1983905375, 1.6522878075, -1.3030283638, -1.8248657145], [-0.5871471977, 1.376272635, 0.8615961266, -0.7282866303]]]
    generated: true
  - label: fractional inputs
    input: {x: [[-4.6, -3.5], [0.9, 4.7]], gamma: [0.9, -0.7], beta: [-1.9, -0.0], epsilon: 0.001}
    output: [[-2.7985160748, -0.698845836], [-2.7998753722, -0.6999030672]]
    generated: true
  - label: fractional inputs
    input:
      x: [[1.5, -4.3, 0.4, -1.3], [-4.4, 0.1, -4.6, -0.7]]
      gamma: [-1.7, -1.6, -0.3, 1.3]
      beta: [-1.5, -1.1, 0.5, 1.8]
      epsilon: 0.5
    output: [[-3.2920737391, 1.247410113, 0.3272045333, 1.5880810315], [0.0212870585, -2.8897494806, 0.7953086643, 2.788836588]]
    generated: true
  - label: fractional inputs
    input:
      x: [[-3.7, 2.0, -4.1], [-2.5, 5.0, -2.9], [1.4, -0.4, -0.5]]
      gamma: [-0.0, -1.2, 1.3]
      beta: [-1.6, -1.1, -1.9]
      epsilon: 0.1
    output: [[-1.6, -2.7833303017, -2.9045297351], [-1.6, -2.7889570778, -2.8861388999], [-1.6, -0.3676826782, -2.8333456062]]
    generated: true
  - label: fractional inputs
    input:
      x: [[[-2.3, -3.1, 1.8, -1.6, -0.4], [1.0, -1.7, 4.4, 2.0, 2.3]], [[-3.3, 4.5, 4.5, -0.8, -3.3], [-4.5, -3.7, 3.7, 4.9, -4.4]]]
      gamma: [0.8, 1.2, 1.5, 1.7, -1.2]
      beta: [-1.1, 1.2, 1.6, 1.1, 1.6]
      epsilon: 0.5
    output: [[[-1.6106359404, -0.0852446976, 3.9692642152, 0.6586028311, 1.1326382918], [-1.3275929725, -0.6776420235, 3.5914385098, 1.4224233778, 1.201712298]], [[-1.9037749109, 2.5921736716, 3.3402170895, 0.5715513017, 2.8056623663], [-1.7965187919, 0.3811197987, 3.188345218, 3.3801578018, 2.6165409395]]]
    generated: true
  - label: fractional inputs
    input: {x: [[0.8, -2.9], [3.1, 3.2]], gamma: [0.6, -1.4], beta: [0.1, -0.7], epsilon: 0.001}
    output: [[0.699912364, 0.699795516], [-0.4070925528, -1.8832159566]]
    generated: true
  - label: fractional inputs
    input:
      x: [[[0.036, 0.028, -0.005, 0.036, -0.031]], [[0.03, -0.002, 0.011, -0.031, -0.005]]]
      gamma: [-1.4, 0.2, 1.6, 0.5, 0.4]
      beta: [-0.4, -0.2, 1.0, 0.6, 0.5]
      epsilon: 1e-05
    output: [[[-1.6116704087, -0.0865924248, -0.062449915, 1.0327394317, -0.1535857623]], [[-2.4282015182, -0.2256235372, 1.8199531891, -0.1785613214, 0.3896216861]]]
    generated: true
  - label: fractional inputs
    input:
      x: [[0.003, -0.015, -0.012, 0.05, -0.002], [0.014, -0.004, 0.036, -0.027, -0.05], [0.012, 0.048, -0.013, -0.016, -0.029]]
      gamma: [0.3, -1.2, 0.1, 1.3, 0.7]
      beta: [1.2, -1.7, 1.7, 1.3, 0.6]
      epsilon: 0.001
    output: [[1.1862988285, -1.0971484561, 1.6573741333, 2.7908904344, 0.4792267109], [1.3386992811, -1.7604234492, 1.796585968, 0.6811173993, -0.1017359666], [1.2833633972, -3.0683095545, 1.6679003011, 0.789279417, 0.1070061164]]
    generated: true
  - label: 'fractions'
    input: {x: [[-1.8], [4.1]], gamma: [2.7], beta: [1.7], epsilon: 1e-05}
    output: [[1.7], [1.7]]
    generated: true
  - label: 'only beta has fractions'
    input: {x: [[[-1]]], gamma: [-2], beta: [-2.1], epsilon: 0.001}
    output: [[[-2.1]]]
    generated: true
  - label: 'only x has fractions'
    input:
      x: [[[7.5, -0.5, 1.5, 1.9, 7.4], [-0.6, 0.9, -5.5, 3.9, 0.7]]]
      gamma: [0, -1, 2, -2, -2]
      beta: [3, -1, -3, 2, -2]
      epsilon: 0.5
    output: [[[3.0, 0.2104366131, -4.2283248389, 2.9898151615, -4.2896929037], [3.0, -1.3240202177, -6.4180956298, -0.554041716, -2.5209736834]]]
    generated: true
  - label: 'integers'
    input:
      x: [[[-9, 3, 3], [0, 8, -4]], [[-6, 6, 0], [-8, 4, -6]], [[8, -4, 0], [7, 6, -1]]]
      gamma: [1, 3, -1]
      beta: [-1, 0, 0]
      epsilon: 0.001
    output: [[[-2.4141914658, 2.1212871987, -0.7070957329], [-1.267255873, 4.0088380948, 1.0690234919]], [[-2.2247193567, 3.67415807, 0.0], [-1.8889847584, 4.1909281466, 0.5079912905]], [[0.3362793649, -3.2070704758, 0.267255873], [-0.157106041, 1.6857879179, 1.4048232649]]]
    generated: true
  - label: 'a small spread around a large mean'
    input:
      x: [[[990.001, 989.982, 989.979], [990.01, 990.015, 989.992], [989.967, 989.974, 990.003]]]
      gamma: [1.8, 2.7, -1.4]
      beta: [-2.5, 0.9, -1.6]
      epsilon: 0.1
    output: [[[-2.4222448513, 0.854484791, -1.563124252], [-2.4753462569, 0.9796505547, -1.5395245788], [-2.5814878612, 0.8374628042, -1.6958061417]]]
    generated: true
  - label: 'integers'
    input: {x: [3, 0, 1], gamma: [-3, -2, -3], beta: [1, 0, 1], epsilon: 1e-05}
    output: [-3.0089057429, 2.1380830629, 1.8017811486]
    generated: true
  - label: 'a small spread around a large mean'
    input:
      x: [[[989.998, 990.043], [990.046, 989.982], [990.022, 990.006]], [[990.03, 990.045], [989.986, 990.028], [990.0, 990.048]]]
      gamma: [0.3, -0.4]
      beta: [-0.6, -0.7]
      epsilon: 0.5
    output: [[[-0.6095411126, -0.7127214834], [-0.5864374308, -0.6819165744], [-0.5966061047, -0.6954748062]], [[-0.6031818015, -0.7042424021], [-0.6089056189, -0.7118741586], [-0.6101764777, -0.7135686369]]]
    generated: true
  - label: 'a small spread around a large mean'
    input:
      x: [[[989.97, 989.961, 990.042], [989.995, 989.99, 990.027]], [[990.042, 990.036, 990.022], [989.998, 990.01, 989.964]], [[990.022, 990.039, 990.032], [990.031, 990.046, 990.012]]]
      gamma: [2.4, 2.2, 2.2]
      beta: [-2.0, 1.9, -0.6]
      epsilon: 0.5
    output: [[[-2.0711828906, 1.8067843099, -0.4415333269], [-2.0305388093, 1.8564539201, -0.5284600116]], [[-1.9705864233, 1.908296137, -0.6352585823], [-1.9751192831, 1.9601283991, -0.6829357229]], [[-2.0305455264, 1.9248889475, -0.5968888816], [-1.9954753923, 1.9508075742, -0.6549551313]]]
    generated: true
  - label: 'only beta has fractions'
    input: {x: [[[0, -4]], [[-2, 6]], [[0, 6]]], gamma: [-1, 1], beta: [-2.8, -1.9], epsilon: 1e-05}
    output: [[[-3.79999875, -2.89999875]], [[-1.8000003125, -0.9000003125]], [[-1.8000005556, -0.9000005556]]]
    generated: true
  - label: 'only x has fractions'
    input:
      x: [[[4.8, -8.7, 5.8], [8.6, -8.7, -8.7], [9.0, 1.8, 3.3]], [[5.7, 3.4, -8.4], [-5.0, -3.6, 8.2], [6.6, 2.8, -4.8]]]
      gamma: [-3, -3, 3]
      beta: [-2, 2, 3]
      epsilon: 0.1
    output: [[[-3.8882644403, 6.2297123462, 5.3414479059], [-6.2394547503, 4.1197273751, 0.8802726249], [-6.1376769292, 4.7905263011, 1.6528493719]], [[-4.6517613491, 0.4639187307, -1.1878426183], [0.462618033, 3.7541936674, 7.2168117004], [-5.2000196986, 1.1999950754, -1.0000246232]]]
    generated: true
