title: RBF kernel matrix
difficulty: hard
topic: Kernels
collection: Machine Learning 1
order: 104
related: [polynomial-kernel, gradient-descent-simple]
statement: |
  `X` holds $n$ points and `Y` holds $m$ points, one in each row, with $d$ features each. Compute
  the radial basis function (RBF) kernel of every row $x_i$ of `X` with every row $y_j$ of `Y`:

  $$K_{ij} = \exp\left(-\frac{\|x_i - y_j\|^2}{2 \sigma^2}\right),$$

  where $\|x_i - y_j\|^2$ is the sum of the squared differences of their features, and $\sigma$ is
  `sigma`. If `Y` is `None`, compare `X` with itself, so that $m = n$.

  The kernel depends only on differences. Your answer must stay right to 4 decimals when the points
  are close together but far from the origin, with coordinates such as 100000000.5.

  Return $K$ as an $n \times m$ array or list of lists, even when $n$ or $m$ is 1. Rounding to 4
  decimals is optional.
constraints:
  - '`X` is an $n \times d$ array. `Y` is an $m \times d$ array or `None`. Either may hold integers.'
  - $1 \le n, m \le 50$ and $1 \le d \le 10$.
  - No coordinate is over $2 \times 10^8$ in size.
  - '`sigma` is a float from 0.001 to 1,000.'
function: rbf_kernel_matrix
parameters:
  X: ndarray
  Y: ndarray
  sigma: float
forbid: [sklearn]
starter: |
  import numpy as np


  def rbf_kernel_matrix(X, Y, sigma):
      """Return the n-by-m RBF kernel matrix of the rows of X with those of Y (or X, if None)."""
      ...
teaching:
  background: |
    The RBF, or Gaussian, kernel measures likeness: 1 for equal points, falling towards 0 as they
    part, over a distance set by $\sigma$. Support vector machines and Gaussian processes see their
    data only through such a matrix. Some libraries take $\gamma = 1 / (2 \sigma^2)$ in its place.
  approach: |
    The work is in the table of squared distances. Give `X` the shape $(n, 1, d)$ and `Y` the shape
    $(1, m, d)$, and one subtraction broadcasts to every pair.
  steps: |
    1. If `Y` is `None`, use `X`.
    2. Subtract each row of `Y` from each row of `X`.
    3. Square the differences, and sum them over the features.
    4. Divide by $-2 \sigma^2$, and take the exponential of each entry.
  pitfalls: |
    - The shortcut $\|x\|^2 + \|y\|^2 - 2 x \cdot y$ is exact on paper. Near $10^8$ its terms are
      about $10^{16}$, where floats are 2 apart, and a small distance is lost. Subtract first:
      no one shift brings groups that lie far apart near the origin.
    - A norm is a distance, and the formula needs its square.
    - `/ 2 * sigma**2` multiplies by $\sigma^2$.
    - $K$ need not be symmetric, nor have ones on its diagonal, when `Y` differs from `X`.
  complexity: |
    Time is $O(nmd)$. Broadcasting takes $O(nmd)$ memory, and a loop over the features $O(nm)$.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [[0, 0], [1, 2]], Y: [[0, 0], [1, 0], [3, 2]], sigma: 2.0}
    output: [[1.0, 0.8825, 0.1969], [0.5353, 0.6065, 0.6065]]
    reasoning: |
      The squared distances are 0, 1, 13 from the first row of `X`, and 5, 4, 4 from the second.
      Each is divided by $2 \sigma^2 = 8$, so the first row is $e^0$, $e^{-1/8}$ and $e^{-13/8}$.
  - input: {X: [[100000000.5], [100000001.5]], Y: null, sigma: 1.0}
    output: [[1.0, 0.6065], [0.6065, 1.0]]
    reasoning: |
      `X` is compared with itself. Each point is at distance 0 from itself and 1 from the other,
      however far both are from the origin. That gives 1 and $e^{-1/2}$.
hidden:
  - label: one point against itself
    input: {X: [[3.5, -1.0]], Y: null, sigma: 0.7}
    output: [[1.0]]
  - label: one point against another
    input: {X: [[1, 2, 3]], Y: [[2, 0, 4]], sigma: 1.5}
    output: [[0.2635971381]]
  - label: one feature
    input: {X: [[-1], [0], [2], [3]], Y: [[1]], sigma: 3.0}
    output: [[0.8007374029], [0.9459594689], [0.9459594689], [0.8007374029]]
  - label: repeated points
    input: {X: [[1, 1], [2, -1], [1, 1]], Y: null, sigma: 1.2}
    output: [[1.0, 0.1762043089, 1.0], [0.1762043089, 1.0, 0.1762043089], [1.0, 0.1762043089, 1.0]]
  - label: square but not symmetric
    input: {X: [[0.0, 1.0], [2.0, 0.5]], Y: [[1.0, 1.5], [-1.0, 0.0]], sigma: 1.4}
    output: [[0.7269645599, 0.6003730412], [0.6003730412, 0.0944491318]]
  - label: the narrowest kernel
    input: {X: [[0.0], [0.001], [5.0]], Y: null, sigma: 0.001}
    output: [[1.0, 0.6065306597, 0.0], [0.6065306597, 1.0, 0.0], [0.0, 0.0, 1.0]]
  - label: the widest kernel
    input: {X: [[0, 0], [900, -400]], Y: [[10, 20], [-700, 1500]], sigma: 1000.0}
    output: [[0.9997500312, 0.2541069596], [0.6161591429, 0.0457300339]]
  - label: two sets far from the origin
    input: {X: [[100000000.5, -99999999.25], [100000001.25, -99999998.5]], Y: [[100000000.0, -99999999.0], [100000002.5, -100000000.0]], sigma: 1.5}
    output: [[0.9329119604, 0.362805323], [0.6684606296, 0.4286038462]]
  - label: one set far from the origin
    input: {X: [[150000000.25, 1.0], [150000001.0, 2.5], [149999999.5, 0.5]], Y: null, sigma: 2.0}
    output: [[1.0, 0.7035878743, 0.9034247135], [0.7035878743, 1.0, 0.4578333618], [0.9034247135, 0.4578333618, 1.0]]
  - label: integers in X with fractions in Y
    input: {X: [[0, 1], [2, -1]], Y: [[0.9, 0.5]], sigma: 1.5}
    output: [[0.7901317656], [0.4635278132]]
  - label: fractions in X with integers in Y
    input: {X: [[0.9, -0.5]], Y: [[0, 1], [2, -1]], sigma: 1.5}
    output: [[0.5066169924, 0.7229288692]]
  - label: groups far out on both sides of the origin
    input: {X: [[100000000.5], [100000001.5], [-100000000]], Y: null, sigma: 1.0}
    output: [[1.0, 0.6065306597, 0.0], [0.6065306597, 1.0, 0.0], [0.0, 0.0, 1.0]]
  - label: fractional inputs
    input: {X: [[-1.53, 1.04], [-0.11, -0.48], [-1.16, -0.05]], Y: null, sigma: 2.0}
    output: [[1.0, 0.5822531268, 0.8473639361], [0.5822531268, 1.0, 0.8513559204], [0.8473639361, 0.8513559204, 1.0]]
    generated: true
  - label: integer inputs
    input: {X: [[1], [1], [1]], Y: [[0], [0]], sigma: 0.9}
    output: [[0.5394075072, 0.5394075072], [0.5394075072, 0.5394075072], [0.5394075072, 0.5394075072]]
    generated: true
  - label: fractional inputs, with large values
    input:
      X: [[-149999999.03, -149999999.31], [-150000001.74, -149999998.97], [-149999999.64, -150000000.79], [-150000001.88, -149999998.54]]
      Y: [[-149999999.14, -149999998.32], [-150000000.42, -149999998.8], [-150000000.22, -149999998.26], [-149999998.48, -150000001.61]]
      sigma: 0.9
    output: [[0.5420109118, 0.2584094734, 0.2112545721, 0.0316771228], [0.0118711754, 0.335076942, 0.1759869021, 1.91641e-05], [0.019834972, 0.0596022663, 0.0156258736, 0.2877454539], [0.0094268096, 0.2572952848, 0.1738812456, 2.3676e-06]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-1.2, -0.8], [0.5, 0.9], [1.4, 1.5]]
      Y: [[0.7, 0.0], [-1.3, -0.1], [-1.6, 1.7]]
      sigma: 3.5
    output: [[0.8407428878, 0.9797986739, 0.7697937532], [0.965901055, 0.8410861182, 0.8137334294], [0.8941902358, 0.6689534409, 0.6914395213]]
    generated: true
  - label: fractional inputs
    input: {X: [[1.36, 1.1, -1.0]], Y: [[-1.55, -0.12, -1.01], [0.18, 0.3, -1.95]], sigma: 0.9}
    output: [[0.002141927, 0.1633816071]]
    generated: true
  - label: fractional inputs
    input: {X: [[0.9], [-0.3]], Y: [[-1.2]], sigma: 3.5}
    output: [[0.8352702114], [0.9674793243]]
    generated: true
  - label: fractional inputs, with large values
    input:
      X: [[99999998.29, 100000000.14, 99999999.46]]
      Y: [[99999998.15, 99999999.73, 99999998.28], [99999998.36, 99999999.7, 100000001.31]]
      sigma: 0.6
    output: [[0.1114049738, 0.0065442616]]
    generated: true
  - label: fractional inputs, with large values
    input:
      X: [[99999998.77, 99999998.18], [99999998.55, 100000001.25]]
      Y: [[100000000.57, 99999999.84], [99999999.81, 99999999.98], [99999998.77, 100000001.32], [99999998.36, 99999998.94]]
      sigma: 0.6
    output: [[0.0002418429, 0.0024732499, 1.1293e-06, 0.3549797902], [0.0002185551, 0.0117354759, 0.9286458997, 0.0005748572]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-1.45, 1.47, -1.97, 0.01], [1.59, -1.68, 0.22, 0.47], [-1.84, -0.48, 0.81, -0.19]]
      Y: null
      sigma: 0.9
    output: [[1.0, 3.311e-07, 0.0007198845], [3.311e-07, 1.0, 0.0001777845], [0.0007198845, 0.0001777845, 1.0]]
    generated: true
  - label: fractional inputs, with large values
    input: {X: [[99999998.82]], Y: null, sigma: 1.3}
    output: [[1.0]]
    generated: true
  - label: fractional inputs, with large values
    input:
      X: [[100000000.03, 100000000.35, 99999998.74, 100000000.05], [100000000.52, 100000001.17, 99999998.38, 99999999.21], [99999998.36, 100000001.24, 100000000.77, 99999998.17], [100000001.93, 100000001.86, 100000000.62, 100000000.46]]
      Y: [[100000001.33, 99999998.25, 99999998.14, 100000001.52]]
      sigma: 3.5
    output: [[0.7033691153], [0.5515918327], [0.2310034936], [0.4301960315]]
    generated: true
  - label: fractional inputs, with large values
    input:
      X: [[-150000001.43, -150000001.96, -150000000.5, -150000000.9], [-149999998.76, -149999999.24, -149999999.59, -149999999.77], [-149999999.35, -150000001.42, -150000000.24, -150000001.35]]
      Y: null
      sigma: 0.6
    output: [[1.0, 1e-10, 0.0011260629], [1e-10, 1.0, 1.4548e-05], [0.0011260629, 1.4548e-05, 1.0]]
    generated: true
  - label: 'points far from the origin'
    input: {X: [[100000000.9], [100000001.8], [100000001.1]], Y: [[99999999.5]], sigma: 1.3}
    output: [[0.5599646279], [0.2090694567], [0.4688856091]]
    generated: true
  - label: 'fractions'
    input: {X: [[-0.25]], Y: [[0.44], [1.47]], sigma: 0.9}
    output: [[0.7453593045, 0.1610286725]]
    generated: true
  - label: 'integers in X, and fractions in any Y'
    input:
      X: [[2, 0], [0, -1], [1, 0]]
      Y: [[1.0, 0.7], [-1.7, 1.0], [0.4, -0.8], [-1.9, 1.5]]
      sigma: 1.3
    output: [[0.6435031207, 0.0129565498, 0.3880016984, 0.0057091766], [0.3163558555, 0.130228909, 0.9425450168, 0.0540870895], [0.8650478859, 0.0860641163, 0.7438930621, 0.0426876275]]
    generated: true
  - label: 'integers'
    input:
      X: [[-1, 0, 0], [1, 0, 2], [2, -1, -1], [0, 1, -2]]
      Y: [[-1, 0, 0], [2, 1, 0], [2, 1, 1], [0, 0, 0]]
      sigma: 2.0
    output: [[1.0, 0.2865047969, 0.2528395958, 0.8824969026], [0.3678794412, 0.4723665527, 0.6872892788, 0.5352614285], [0.2528395958, 0.5352614285, 0.3678794412, 0.4723665527], [0.4723665527, 0.3678794412, 0.1969116752, 0.5352614285]]
    generated: true
  - label: 'points that may lie far out on either side'
    input:
      X: [[-99999998.1, -99999999.1, -99999998.5], [-99999998.9, -100000000.6, -100000000.3]]
      Y: [[99999999.0, 99999998.8, 100000000.6], [99999999.1, 99999998.9, 100000001.4], [100000001.4, 99999999.0, 99999999.5]]
      sigma: 1.3
    output: [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
    generated: true
  - label: 'integers'
    input: {X: [[2, 2, 1]], Y: [[1, -1, 0], [1, -1, -1]], sigma: 2.0}
    output: [[0.2528395958, 0.1737739435]]
    generated: true
  - label: 'points that may lie far out on either side'
    input:
      X: [[-99999998.1, -100000000.7], [100000000.9, 100000000.2], [-99999998.8, -99999998.2]]
      Y: [[-99999998.3, -99999999.7], [-100000001.8, -99999998.7], [-100000001.1, -100000001.8], [-99999998.7, -99999999.8]]
      sigma: 3.5
    output: [[0.9584393642, 0.4857598965, 0.6591957858, 0.9533672353], [0.0, 0.0, 0.0, 0.0], [0.9029926941, 0.6855382243, 0.4747827458, 0.9004163979]]
    generated: true
  - label: 'points that may lie far out on either side'
    input:
      X: [[100000001.7, 99999999.8, 99999999.6], [-99999998.9, -99999998.3, -99999998.6], [100000000.9, 99999999.9, 100000000.4], [99999998.5, 100000000.9, 100000001.6]]
      Y: [[-100000001.3, -99999998.7, -100000000.4], [99999998.3, 100000000.2, 100000000.0], [99999999.3, 99999998.6, 99999998.6], [100000001.7, 99999999.2, 100000000.2]]
      sigma: 1.3
    output: [[0.0, 0.0297539639, 0.0883865462, 0.8081417905], [0.0665328696, 0.0, 0.0, 0.0], [0.0, 0.125686507, 0.1090469929, 0.7074036473], [0.0, 0.4008366949, 0.0120684608, 0.0115104836]]
    generated: true
  - label: 'fractions'
    input: {X: [[-1.97, -1.2], [-0.5, 0.82]], Y: null, sigma: 1.3}
    output: [[1.0, 0.1577823919], [0.1577823919, 1.0]]
    generated: true
  - label: 'integers in X, and fractions in any Y'
    input: {X: [[-2, -2, 2], [0, 1, 1], [1, -2, -1], [-1, 2, 1]], Y: [[-1.8, 1.9, -1.3]], sigma: 1.3}
    output: [[0.000437809], [0.0630823912], [0.0010635384], [0.1724933749]]
    generated: true
