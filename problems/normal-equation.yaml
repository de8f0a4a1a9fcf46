title: Least squares by the normal equation
difficulty: easy
topic: Linear Regression
collection: Regression and Classification
order: 301
related: [gradient-descent-matrix, ridge-regression, r-squared]
statement: |
  Fit the model $\hat y = b + w_1 x_1 + \dots + w_d x_d$ by least squares. `X` is an $n \times d$
  array with a row for each sample, and `y` is a 1-D array of the $n$ targets.

  `X` holds no column for the intercept. Let $A$ be `X` with a column of ones put in front. The
  coefficients $\theta = (b, w_1, \dots, w_d)$ with the least sum of squared errors solve the
  *normal equation*

  $$A^T A \, \theta = A^T y .$$

  Return $\theta$ as a flat list or 1-D array of $d + 1$ numbers, with the intercept first.
  Rounding is optional.
constraints:
  - $1 \le d \le 5$ and $d + 1 \le n \le 100$.
  - '`X` and `y` hold integers or floats.'
  - The columns of $A$ are linearly independent, so there is exactly one solution.
  - No entry is over $10^4$ in size, and the equations are far enough from singular for floats to give 4 decimals.
function: normal_equation
parameters:
  X: ndarray
  y: ndarray
forbid: [sklearn, statsmodels]
starter: |
  import numpy as np


  def normal_equation(X, y):
      """Return the intercept, followed by a weight for each column of X."""
      ...
teaching:
  background: |
    The squared error $\lVert A\theta - y \rVert^2$ is a bowl, and its gradient is
    $2 A^T (A\theta - y)$. Setting that to zero gives the normal equation. The name comes from
    geometry: at the best fit, the residuals are normal (perpendicular) to every column of $A$.
  approach: |
    An intercept is the weight of a feature that is always 1. Once that column is there, the fit is
    one square linear system, with no learning rate and no loop.
  steps: |
    1. Put a column of ones in front of `X`.
    2. Form the matrix $A^T A$ and the vector $A^T y$.
    3. Solve the system for $\theta$.
  pitfalls: |
    - Without the ones, the fit is forced through the origin.
    - In NumPy, `*`, `/` and `**` work entry by entry. None is a matrix product or an inverse.
    - Correlated features must be fitted together, not one at a time.
    - Forming $A^T A$ squares the condition number. For nearly dependent columns, a QR or SVD
      solver such as `np.linalg.lstsq` keeps more digits.
  complexity: |
    Time is $O(n d^2)$ to form the system and $O(d^3)$ to solve it. Memory is $O(n d)$.
ruled_out:
  tiny: Beside the column of ones, a tiny column would make the equations nearly singular.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [[0], [1], [2]], y: [1, 2, 6]}
    output: [0.5, 2.5]
    reasoning: |
      The normal equation reads $3b + 3w = 9$ and $3b + 5w = 14$. Subtracting gives $w = 2.5$, and
      then $b = 0.5$.
  - input: {X: [[0, 0], [1, 0], [0, 1], [2, 1]], y: [4, 6, 1, 5]}
    output: [4.0, 2.0, -3.0]
    reasoning: |
      All four points lie on the plane $y = 4 + 2 x_1 - 3 x_2$, so it has no error at all.
hidden:
  - label: a line through two points
    input: {X: [[2], [5]], y: [1, 3]}
    output: [-0.3333333333, 0.6666666667]
  - label: as many samples as coefficients
    input: {X: [[1, 2], [3, 1], [0, -2]], y: [4, -1, 2]}
    output: [4.0, -2.0, 1.0]
  - label: integers whose coefficients are fractions
    input: {X: [[1, 4], [2, 1], [3, 5], [5, 2], [7, 7]], y: [3, 1, 8, 2, 9]}
    output: [-1.0851926978, 0.1511156187, 1.3529411765]
  - label: constant targets
    input: {X: [[1, 0.5], [-2, 1.5], [4, 3], [0, -1]], y: [7, 7, 7, 7]}
    output: [7.0, 0.0, 0.0]
  - label: a line through the origin
    input: {X: [[1], [2], [4]], y: [-1.5, -3, -6]}
    output: [0.0, -1.5]
  - label: repeated rows with different targets
    input: {X: [[1], [1], [3], [3], [3]], y: [0, 2, 3, 4, 9]}
    output: [-1.1666666667, 2.1666666667]
  - label: strongly correlated features
    input: {X: [[1, 1.2], [2, 1.9], [3, 3.3], [4, 3.8], [5, 5.1]], y: [2.1, 2.4, 5.2, 4.4, 7.3]}
    output: [-0.0639263804, -2.7947239264, 4.1595092025]
  - label: small features
    input: {X: [[0.001], [0.002], [0.004], [0.007]], y: [1, 3, 4, 9]}
    output: [-0.1666666667, 1261.9047619048]
  - label: features of different sizes, far from zero
    input: {X: [[120, 2], [85, 1], [200, 4], [150, 2], [60, 1]], y: [310, 220, 540, 365, 180]}
    output: [38.0717639168, 1.5331991952, 48.1723675386]
  - label: the most features
    input:
      X: [[1, 0, 2, -1, 3], [0, 2, 1, 1, -2], [3, 1, 0, 2, 1], [-1, 4, 2, 0, 0], [2, -2, 1, 3, 2],
          [0, 0, -3, 1, 4], [4, 1, 1, -2, -1], [1, 3, -1, 0, 2]]
      y: [5, -2, 7, 1, 3, 0, 6, 4]
    output: [-2.8824568138, 2.1947975808, 1.1077952493, 0.872961605, 0.2170539801, 1.2949356359]
  - label: fractional inputs
    input: {X: [[-2.8, 3.6], [0.7, -0.2], [-1.9, 0.9], [4.9, -0.1]], y: [5.7, 3.9, 1.8, 4.7]}
    output: [2.7186238973, 0.5020741851, 1.1365803915]
    generated: true
  - label: integer inputs
    input: {X: [[0], [-2], [4]], y: [-2, -6, 4]}
    output: [-2.4285714286, 1.6428571429]
    generated: true
  - label: fractional inputs
    input:
      X: [[5.2, 0.7], [1.8, 2.1], [5.1, 0.7], [1.5, -2.1], [3.2, 1.4]]
      y: [4.8, 3.4, 5.6, 4.9, 5.4]
    output: [3.8590568562, 0.3313043478, -0.2718561873]
    generated: true
  - label: integer inputs
    input: {X: [[3, 1], [-3, -4], [1, -1], [6, -3], [1, 0], [4, 4]], y: [-7, -12, -9, -21, -7, 2]}
    output: [-5.0119904077, -1.2880695444, 2.8237410072]
    generated: true
  - label: fractional inputs
    input:
      X: [[5.42, 3.4, 5.22], [-3.71, 0.66, 5.43], [2.49, 5.01, -2.87], [0.69, -1.53, 1.44], [1.74, -3.87, -1.83], [-1.21, 5.16, 3.66], [-2.4, 3.97, -2.61]]
      y: [-15.51, -15.94, 4.84, 3.1, 18.45, -17.16, -0.53]
    output: [3.6422711022, 0.7364359217, -2.037048981, -2.89048664]
    generated: true
  - label: fractional inputs
    input: {X: [[-3.6], [-2.5], [1.9], [5.7], [3.3], [-0.8]], y: [10.9, 9.0, -4.5, -17.1, -8.5, 2.9]}
    output: [0.7910554748, -3.0115832121]
    generated: true
  - label: fractional inputs
    input:
      X: [[2.5, -3.3, 1.4], [-0.3, -3.4, 1.1], [-3.6, 0.3, -3.3], [-3.1, 0.2, 4.3], [-2.8, -1.8, 2.3], [5.5, 1.8, -0.0]]
      y: [17.3, 9.0, -21.0, -0.5, 0.3, 9.9]
    output: [-1.6102404684, 2.9130865591, -2.5181898228, 2.4641761579]
    generated: true
  - label: fractional inputs
    input:
      X: [[-2.7, 3.0], [-3.1, -1.5], [6.0, -1.9], [2.4, 0.6], [0.5, 0.9], [-2.1, 4.3]]
      y: [-3.0, 6.2, -15.7, -12.2, -6.9, -6.0]
    output: [-4.2816660903, -2.5176275402, -1.7393288737]
    generated: true
  - label: fractional inputs
    input:
      X: [[-2.6, 4.7, -3.9, 1.0], [5.0, -3.2, 1.5, 2.2], [-3.6, -0.2, 3.0, 0.5], [3.3, -2.4, -1.6, -2.9], [1.1, 5.2, 1.9, 3.7], [-0.2, 3.5, -3.0, -1.1], [2.7, 3.3, 0.2, -3.1], [-1.3, -1.9, -1.2, 4.1]]
      y: [2.6, -20.1, 8.4, -7.6, 4.3, 4.2, 11.3, -16.0]
    output: [-1.2537989865, -1.5366975283, 2.4043402268, 2.0616256212, -2.5809458179]
    generated: true
  - label: fractional inputs
    input: {X: [[1.8], [-1.9], [4.1], [4.2], [2.5], [-2.4]], y: [-1.5, 0.5, -0.9, -1.2, -0.5, -3.1]}
    output: [-1.2184723274, 0.0735944535]
    generated: true
  - label: fractional inputs
    input:
      X: [[1.1, 1.9, -2.2, 1.1], [2.3, 3.9, -3.1, -1.0], [-3.1, 4.1, 2.9, -3.6], [5.8, 5.6, 2.5, 2.2], [-2.4, -3.8, 1.3, -3.4], [-2.1, -1.6, -3.7, 0.6], [0.4, 4.4, 1.2, 2.4], [1.0, 2.6, 0.6, -1.2], [6.0, 6.0, 4.4, 3.1]]
      y: [-3.3, 1.4, 3.2, -20.0, 18.6, 10.7, -12.1, 1.8, -30.0]
    output: [2.5070532113, -0.8470108066, -1.6554801974, -1.4953715853, -2.8341994978]
    generated: true
  - label: fractional inputs
    input:
      X: [[1.29, -0.5, -0.18, 5.97], [0.83, 2.43, 0.6, 4.64], [-1.72, -3.98, 2.24, 5.78], [-0.32, -0.6, -1.9, 1.76], [-2.0, 1.14, 4.19, 2.81], [3.98, -3.13, 5.19, 4.2], [2.62, -1.77, 5.89, 0.24], [0.44, 2.61, 5.71, 1.39]]
      y: [16.21, 15.73, 13.83, -2.68, 13.49, 33.39, 21.94, 21.63]
    output: [-0.7970651834, 2.5258107352, 0.4780864223, 2.8546980476, 2.4912267022]
    generated: true
  - label: 'integers'
    input:
      X: [[0, 3, 5], [4, 3, 2], [0, 3, 0], [1, 1, -1], [-4, 0, 3], [0, -2, 1], [1, 1, 3]]
      y: [-3, 0, 9, -3, -8, 5, -3]
    output: [1.5291891892, 0.4810810811, 0.2813513514, -1.322972973]
    generated: true
  - label: 'fractions'
    input:
      X: [[-3.27], [0.38], [-1.86], [-2.57], [1.69], [2.09]]
      y: [6.6, 5.16, 3.14, 0.47, -3.03, 7.09]
    output: [3.1135145726, -0.2115572215]
    generated: true
  - label: 'integer features with fractional targets'
    input: {X: [[5, 1], [2, 2], [5, 1], [2, -2], [3, 1]], y: [0.9, -1.9, 6.5, -4.8, -6.3]}
    output: [-9.7354166667, 2.4697916667, 0.3635416667]
    generated: true
  - label: 'integers'
    input:
      X: [[-4, 3, 3], [1, 5, -1], [-2, 4, 1], [-3, 3, -3], [5, -1, 1], [5, 4, 1], [3, 6, 0]]
      y: [-4, 0, 0, 8, 2, -2, 4]
    output: [2.8831882319, 0.0025226902, -0.352548758, -1.8668804413]
    generated: true
  - label: 'fractional features with integer targets'
    input:
      X: [[1.1, -0.8], [-1.1, 2.0], [2.5, 0.2], [-2.3, -1.6], [1.3, 4.0], [5.5, -1.3], [-3.1, 2.5]]
      y: [-5, -5, 3, -4, -5, 6, 6]
    output: [-0.7452495373, 0.4757349581, -0.1277239151]
    generated: true
  - label: 'integers'
    input: {X: [[3, 1, 2], [-4, -2, -3], [3, 0, 3], [1, 0, -2]], y: [4, 1, 8, -5]}
    output: [2.9473684211, -1.5263157895, -0.7894736842, 3.2105263158]
    generated: true
  - label: 'integer features with fractional targets'
    input:
      X: [[1, 5, 6], [-1, 3, 2], [4, 6, 0], [4, 1, 6], [1, 0, 0], [0, 2, 1], [1, 1, -3], [4, 4, 2]]
      y: [4.3, -8.6, 4.5, 1.7, 2.7, -3.2, 6.6, 6.0]
    output: [-0.5833594309, 1.8473696764, -0.0136944822, -0.4925015296]
    generated: true
  - label: 'fractional features with integer targets'
    input:
      X: [[-0.2, -3.5, 5.9, -2.1], [4.6, 0.3, 1.0, 2.1], [5.7, 4.5, 1.3, -2.8], [-2.7, -2.3, -0.4, 0.8], [-0.6, -3.8, -2.3, 3.1], [-1.7, -3.6, 1.8, 2.0]]
      y: [-7, 3, -3, -1, 2, -3]
    output: [-1.7576831389, 0.5161843156, -0.0096851639, -0.5798041572, 0.988636708]
    generated: true
  - label: 'fractions'
    input:
      X: [[4.28, -2.53], [2.42, 3.71], [-3.92, -1.99], [-0.24, 3.05], [-3.57, 0.38], [-1.42, 3.87], [4.52, -1.48]]
      y: [-7.48, 8.16, -0.64, 8.52, -1.86, -4.26, -7.94]
    output: [-1.8137339263, -0.246625995, 1.5382541504]
    generated: true
  - label: 'integer features with fractional targets'
    input:
      X: [[5, 5, 0], [4, -4, 4], [6, -4, -4], [6, 2, 3], [4, 3, -4], [-2, -1, 6], [5, 3, -2], [-4, -4, 6]]
      y: [-5.8, 6.4, 8.4, 8.7, -5.2, -8.5, -7.0, 8.1]
    output: [-3.9591262702, 1.2958077079, -1.6588229818, 0.630402797]
    generated: true
