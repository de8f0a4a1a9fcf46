title: Polynomial kernel
difficulty: medium
topic: Kernels
collection: Machine Learning 1
order: 103
related: [rbf-kernel-matrix, linear-decision-boundary, gradient-descent-simple]
statement: |
  `X` holds $n$ points and `Y` holds $m$ points, one in each row, with $d$ features each. Compute
  the polynomial kernel of every row $x_i$ of `X` with every row $y_j$ of `Y`:

  $$K_{ij} = (\gamma \, x_i \cdot y_j + c)^p ,$$

  where $p$ is `degree`, $\gamma$ is `gamma` and $c$ is `coef0`. If `gamma` is `None`, use
  $\gamma = 1/d$. Any other value, 0 included, is used as it is.

  Return $K$ as an $n \times m$ array or list of lists, even when $n$ or $m$ is 1. Rounding to 4
  decimals is optional.
constraints:
  - '`X` is an $n \times d$ array and `Y` is an $m \times d$ array. Either may hold integers.'
  - $1 \le n, m \le 50$ and $1 \le d \le 10$.
  - '`degree` is an integer from 1 to 6.'
  - '`gamma` is `None` or a float from 0 to 10, and `coef0` is a float from -10 to 10.'
  - No entry of `X`, `Y` or $K$ is over $10^6$ in size.
function: polynomial_kernel
parameters:
  X: ndarray
  Y: ndarray
  degree: int
  gamma: float
  coef0: float
forbid: [sklearn]
starter: |
  import numpy as np


  def polynomial_kernel(X, Y, degree, gamma, coef0):
      """Return the n-by-m kernel matrix of the rows of X with the rows of Y."""
      ...
teaching:
  background: |
    A linear model can draw a curved boundary if it is given products of features. For $\gamma > 0$
    and $c > 0$, this kernel is the dot product of two points' weighted monomials up to degree $p$,
    found without listing them. With $c = 0$, only those of degree exactly $p$ are left.
  approach: |
    The matrix product $X Y^T$ holds every dot product of a row of `X` with a row of `Y`. The rest
    of the formula works on one entry at a time.
  steps: |
    1. If `gamma` is `None`, set it from the number of features.
    2. Form the $n \times m$ matrix of dot products.
    3. Multiply by `gamma`, and then add `coef0`.
    4. Raise each entry to the power `degree`.
  pitfalls: |
    - `gamma` scales only the dot product, but the power covers `coef0` too.
    - `if not gamma` is true for 0 as well as for `None`.
    - $d$ is the number of columns. `len(X)` is the number of rows.
    - The base may be negative, and an odd degree keeps its sign.
  complexity: |
    Time is $O(nmd)$, and the answer takes $O(nm)$ memory, whatever the degree.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [[1, 2], [0, -1]], Y: [[2, 1], [1, 0], [-2, 3]], degree: 2, gamma: 0.5, coef0: 1.0}
    output: [[9.0, 2.25, 9.0], [0.25, 1.0, 0.25]]
    reasoning: |
      The dot products are 4, 1, 4 for the first row of `X`, and -1, 0, -3 for the second. Halving
      them and adding 1 gives 3, 1.5, 3 and 0.5, 1, -0.5. Each is then squared.
  - input: {X: [[1, 2, 3]], Y: [[1, 1, 2]], degree: 3, gamma: null, coef0: -1.0}
    output: [[8.0]]
    reasoning: |
      There are 3 features, so $\gamma = 1/3$. The dot product is 9, and $(9/3 - 1)^3 = 8$. The
      answer is still a matrix.
hidden:
  - label: the plain dot product
    input: {X: [[1, 2], [3, 4]], Y: [[5, 6], [-7, 8]], degree: 1, gamma: 1.0, coef0: 0.0}
    output: [[17.0, 9.0], [39.0, 11.0]]
  - label: a negative base with an odd degree
    input: {X: [[1.5, -2.0]], Y: [[-1.0, 2.0], [0.5, 0.2]], degree: 3, gamma: 0.7, coef0: -0.4}
    output: [[-76.765625, -0.003723875]]
  - label: a negative base with an even degree
    input: {X: [[1.5, -2.0], [0.3, 0.1]], Y: [[-1.0, 2.0]], degree: 4, gamma: 0.7, coef0: -0.4}
    output: [[326.25390625], [0.04879681]]
  - label: the default gamma, with all sizes different
    input: {X: [[1, 0, 2, -1], [3, 1, 0, 2]], Y: [[1, 1, 1, 1], [0, 2, -3, 1], [2, 0, 0, 5]], degree: 2, gamma: null, coef0: 1.0}
    output: [[2.25, 0.5625, 0.0625], [6.25, 4.0, 25.0]]
  - label: one feature
    input: {X: [[2], [-1], [0]], Y: [[3], [1]], degree: 3, gamma: null, coef0: 0.5}
    output: [[274.625, 15.625], [-15.625, -0.125], [0.125, 0.125]]
  - label: a gamma of zero
    input: {X: [[1, 2], [3, -1]], Y: [[2, 2]], degree: 3, gamma: 0.0, coef0: 1.5}
    output: [[3.375], [3.375]]
  - label: zero and orthogonal vectors
    input: {X: [[0, 0], [1, 2]], Y: [[-2, 1], [4, -2]], degree: 5, gamma: 2.0, coef0: 2.0}
    output: [[32.0, 32.0], [32.0, 32.0]]
  - label: the highest degree
    input: {X: [[2.1, 1.3], [-0.7, 1.9]], Y: [[2.2, 1.7], [0.4, -1.1]], degree: 6, gamma: 1.1, coef0: 1.3}
    output: [[468535.6279894925, 0.0761177481], [993.7971694146, 4.9848664259]]
  - label: integers in X with fractions in Y
    input: {X: [[1, 2], [0, -1]], Y: [[0.5, 0.75]], degree: 2, gamma: 1.0, coef0: 1.0}
    output: [[9.0], [0.0625]]
  - label: fractions in X with integers in Y
    input: {X: [[0.5, 0.75]], Y: [[1, 2], [0, -1]], degree: 3, gamma: null, coef0: 1.0}
    output: [[8.0, 0.244140625]]
  - label: fractional inputs
    input:
      X: [[-0.98, -0.02]]
      Y: [[-0.11, -0.48], [-1.16, -0.05], [1.57, -0.44], [0.43, 1.07]]
      degree: 4
      gamma: 0.1
      coef0: 2.0
    output: [[16.3790008262, 19.9636127831, 11.6382154433, 14.6294065211]]
    generated: true
  - label: integer inputs
    input: {X: [[-1]], Y: [[1], [1]], degree: 3, gamma: 0.1, coef0: 1.0}
    output: [[0.729, 0.729]]
    generated: true
  - label: fractional inputs
    input: {X: [[-0.52, 0.42], [0.5, -1.74]], Y: [[1.64, -0.12]], degree: 2, gamma: 0.0, coef0: 2.0}
    output: [[4.0], [4.0]]
    generated: true
  - label: fractional inputs
    input: {X: [[0.9, -0.1]], Y: [[-1.7, -0.4]], degree: 3, gamma: null, coef0: -0.3}
    output: [[-1.141166125]]
    generated: true
  - label: fractional inputs
    input:
      X: [[1.18, 1.77, 0.96], [1.69, -1.88, -0.14], [1.77, 0.6, 1.6]]
      Y: [[-0.51, 1.47, -0.48]]
      degree: 1
      gamma: 0.0
      coef0: -1.5
    output: [[-1.5], [-1.5], [-1.5]]
    generated: true
  - label: fractional inputs
    input: {X: [[-1.9], [-1.4], [0.3]], Y: [[-0.7], [-1.9], [-0.0]], degree: 2, gamma: 0.8, coef0: 1.0}
    output: [[4.260096, 15.116544, 1.0], [3.182656, 9.784384, 1.0], [0.692224, 0.295936, 1.0]]
    generated: true
  - label: integer inputs
    input:
      X: [[1, -2, 0], [-1, -2, 0], [-2, 0, -2], [-2, 0, 1]]
      Y: [[2, 1, 0]]
      degree: 1
      gamma: 0.8
      coef0: -1.5
    output: [[-1.5], [-4.7], [-4.7], [-4.7]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-1.5, 0.8], [-1.7, -1.0], [2.0, -1.2], [0.6, -0.2]]
      Y: [[-0.4, 0.3], [1.6, -0.4], [-0.1, 1.0], [0.8, 0.1]]
      degree: 4
      gamma: 0.8
      coef0: 2.0
    output: [[50.9736596931, 0.0009595126, 58.02782976, 1.4855124419], [28.1792804291, 0.0004299817, 3.1858537308, 0.4791740662], [1.3206238659, 597.4668975145, 0.59969536, 102.7761242767], [9.59512576, 64.3239930102, 10.3122164777, 31.4432039158]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.93, -1.26, 0.71, -0.65], [-0.15, 0.42, -0.66, 1.75], [0.8, 0.91, -1.32, 1.78]]
      Y: [[-1.37, -1.05, -1.56, 0.03], [1.7, 0.36, 1.1, -0.47], [0.98, -1.59, -0.84, 0.7], [0.9, -0.31, -1.65, -0.93]]
      degree: 2
      gamma: 0.8
      coef0: 0.0
    output: [[1.382976, 0.5752919104, 0.0010549504, 0.6572669184], [0.4587081984, 1.7472609856, 0.5954900224, 0.4133975616], [0.0023892544, 0.23116864, 1.8320163904, 0.59043856]]
    generated: true
  - label: fractional inputs
    input: {X: [[0.3], [-1.2], [1.3], [1.3]], Y: [[-1.9], [-0.0]], degree: 1, gamma: 0.0, coef0: 2.0}
    output: [[2.0, 2.0], [2.0, 2.0], [2.0, 2.0], [2.0, 2.0]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.19, 1.42, -1.24, 1.22], [-0.1, 0.46, -1.26, -0.21], [-1.43, 0.15, 1.56, 0.54], [0.38, -0.42, -0.19, 0.96]]
      Y: [[0.49, 1.33, -1.75, -1.86], [1.52, 0.4, 1.11, -0.69]]
      degree: 2
      gamma: 1.5
      coef0: -0.3
    output: [[5.0375558025, 10.29447225], [19.69229376, 4.5477695025], [44.26773156, 2.05033761], [9.2309630625, 0.9911198025]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-1.4, -2.0, -0.5, -0.9], [1.2, 0.8, 0.4, 0.2], [0.6, -1.4, -0.2, -1.4]]
      Y: [[-1.8, 1.3, -1.7, 0.7], [-0.7, -0.4, 1.4, -1.9]]
      degree: 1
      gamma: 1.5
      coef0: -0.3
    output: [[-0.09, 3.885], [-2.79, -1.77], [-5.61, 3.48]]
    generated: true
  - label: 'integers'
    input:
      X: [[0, 1, 2], [1, 1, 0], [0, 1, 0], [0, 0, -1]]
      Y: [[0, 1, -1]]
      degree: 2
      gamma: null
      coef0: 2.0
    output: [[2.7777777778], [5.4444444444], [5.4444444444], [5.4444444444]]
    generated: true
  - label: 'fractions'
    input: {X: [[-1.89]], Y: [[-1.15], [-1.43], [0.27]], degree: 3, gamma: 0.0, coef0: -1.5}
    output: [[-3.375, -3.375, -3.375]]
    generated: true
  - label: 'integers in X with fractions in Y'
    input: {X: [[2, 0], [0, 0], [2, 0]], Y: [[-1.2, 0.9], [0.2, 0.2]], degree: 4, gamma: null, coef0: 0.0}
    output: [[2.0736, 0.0016], [0.0, 0.0], [2.0736, 0.0016]]
    generated: true
  - label: 'integers'
    input:
      X: [[-2, 1, 1], [0, 2, -1], [-1, 1, 0], [-2, 1, -1]]
      Y: [[-1, 0, 1], [1, 0, 1], [2, 0, -1]]
      degree: 2
      gamma: 1.5
      coef0: 2.0
    output: [[42.25, 0.25, 30.25], [0.25, 0.25, 12.25], [12.25, 0.25, 1.0], [12.25, 6.25, 6.25]]
    generated: true
  - label: 'fractions in X with integers in Y'
    input:
      X: [[1.1, 1.9], [0.9, 1.5], [1.1, -0.6]]
      Y: [[0, 1], [2, -1], [-2, 1], [-1, -1]]
      degree: 2
      gamma: 0.0
      coef0: -1.5
    output: [[2.25, 2.25, 2.25, 2.25], [2.25, 2.25, 2.25, 2.25], [2.25, 2.25, 2.25, 2.25]]
    generated: true
  - label: 'integers'
    input: {X: [[1, 0, 0]], Y: [[2, 2, 1]], degree: 4, gamma: null, coef0: -1.5}
    output: [[0.4822530864]]
    generated: true
  - label: 'integers in X with fractions in Y'
    input:
      X: [[-1, -1, -2], [1, -2, -2], [-1, 0, 0], [-1, 1, 0]]
      Y: [[-0.3, -0.4, -0.5], [0.6, 0.0, 0.0], [0.1, -1.8, 1.3]]
      degree: 1
      gamma: 0.0
      coef0: -0.3
    output: [[-0.3, -0.3, -0.3], [-0.3, -0.3, -0.3], [-0.3, -0.3, -0.3], [-0.3, -0.3, -0.3]]
    generated: true
  - label: 'fractions in X with integers in Y'
    input:
      X: [[-0.5, -1.8, 2.0, -1.2], [1.5, -0.3, 0.0, 0.4]]
      Y: [[1, 0, -2, -1], [-1, -1, 0, -1], [-2, -1, 1, -1], [-2, 0, 0, -1]]
      degree: 3
      gamma: 0.1
      coef0: 0.6
    output: [[0.019683, 0.857375, 1.728, 0.551368], [0.357911, 0.085184, 0.024389, 0.017576]]
    generated: true
  - label: 'fractions'
    input:
      X: [[0.04, -0.96], [-0.49, 1.38]]
      Y: [[-0.5, 0.82], [-1.83, -0.25], [-0.97, 1.15], [1.41, -0.99]]
      degree: 1
      gamma: null
      coef0: -0.3
    output: [[-0.7036, -0.2166, -0.8714, 0.2034], [0.3883, -0.02415, 0.73115, -1.32855]]
    generated: true
  - label: 'integers in X with fractions in Y'
    input:
      X: [[0, 1, -1], [-1, -2, 1], [1, 0, 1], [-1, -2, 0]]
      Y: [[1.5, -1.4, -0.1], [1.8, 0.2, 0.4]]
      degree: 4
      gamma: 1.0
      coef0: 2.0
    output: [[0.2401, 10.4976], [104.8576, 0.0016], [133.6336, 311.1696], [118.5921, 0.0016]]
    generated: true
