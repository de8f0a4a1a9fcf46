title: Linear regression by gradient descent
difficulty: medium
topic: Linear Regression
collection: Regression and Classification
order: 302
related: [gradient-descent-simple]
statement: |
  Fit the coefficients $\theta$ of a linear model by batch gradient descent. `X` is an $m \times n$
  array with a row for each sample. It already holds any bias column, so add none. `y` is a 1-D
  array of the $m$ targets.

  The loss is half the mean squared error,

  $$J(\theta) = \frac{1}{2m} \lVert X\theta - y \rVert^2 ,$$

  so one step is

  $$\theta \leftarrow \theta - \frac{\alpha}{m} X^T (X\theta - y) .$$

  Start with $\theta$ at zeros, and take exactly `iterations` steps.

  Return $\theta$ as a 1-D array of length $n$, rounded to 4 decimals. Round only at the end.
constraints:
  - '`1 <= m <= 1000` and `1 <= n <= 50`. `X` and `y` may hold integers.'
  - '`alpha > 0`, and `iterations >= 1`. `m * n * iterations` is at most 100,000.'
function: linear_regression_gradient_descent
parameters:
  X: ndarray
  y: ndarray
  alpha: float
  iterations: int
forbid: [sklearn, torch.optim]
starter: |
  import numpy as np


  def linear_regression_gradient_descent(X, y, alpha, iterations):
      """Return theta as a 1-D array, rounded to 4 decimals."""
      ...
teaching:
  background: |
    The normal equation $X^T X \theta = X^T y$ gives the best $\theta$ at once, but forming and
    solving it costs $O(mn^2 + n^3)$, and it has no single solution when $X^T X$ is singular: when
    columns repeat, or there are more features than samples. Gradient descent costs $O(mn)$ for a
    step and inverts nothing. Prefer it when features are many or the matrix is singular. From a
    start at zero it then tends to the solution of least norm.
  approach: |
    $X\theta - y$ holds every sample's error. Multiplying by $X^T$ sums, for each feature, those
    errors weighted by that feature, so one product gives the whole gradient.

    The rate decides how the run goes. Too small, and $\theta$ is still far from the best when the
    steps run out. Above $2/\lambda$, where $\lambda$ is the largest eigenvalue of $X^T X / m$, each
    step overshoots by more than the last, and $\theta$ grows to infinity. Features on similar
    scales allow one rate to suit them all.
  steps: |
    1. Make a vector of $n$ floating-point zeros.
    2. Compute the errors $X\theta - y$.
    3. Subtract $\alpha / m$ times $X^T$ times the errors.
    4. Repeat `iterations` times, then round.
  pitfalls: |
    - The half in this loss cancels the 2 of the square, so the factor is $1/m$ and not $2/m$.
    - A column of shape `(m, 1)` minus a vector of shape `(m,)` is an $m \times m$ matrix. If you
      keep $\theta$ as a column, use `y.reshape(-1, 1)`, and flatten the result.
    - Zeros made in the type of an integer `X` cannot hold fractions.
  complexity: |
    Time is $O(mn)$ for each step. Extra memory is $O(m + n)$.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [[1, 1], [1, 2], [1, 3]], y: [1, 2, 3], alpha: 0.01, iterations: 1000}
    output: [0.1107, 0.9513]
    reasoning: |
      The first column is the bias. The best fit is $\theta = (0, 1)$, but at this small rate 1,000
      steps only come near it.
  - input: {X: [[1, 2, 0], [1, 0, 1], [1, -1, 3], [1, 1, 1]], y: [3, 1, -2, 2], alpha: 0.2, iterations: 5}
    output: [0.573, 1.2178, -0.2906]
    reasoning: |
      With three features and $\theta = 0$, the errors are $-y$ and $X^T y = (4, 10, -3)$. The first
      step therefore reaches $0.2 / 4$ of that, $(0.2, 0.5, -0.15)$, and four more follow.
hidden:
  - label: one step, in integers
    input: {X: [[1, 1], [1, 2], [1, 4]], y: [2, 3, 7], alpha: 0.01, iterations: 1}
    output: [0.04, 0.12]
  - label: one step, with fractions
    input: {X: [[0.5, -1.5, 2], [1, 0.25, -3]], y: [-1.2, 3.4], alpha: 0.08, iterations: 1}
    output: [0.112, 0.106, -0.504]
  - label: one sample
    input: {X: [[1, 3]], y: [5], alpha: 0.03, iterations: 6}
    output: [0.4412, 1.3235]
  - label: one feature
    input: {X: [[2], [4], [-1]], y: [3, 9, -2], alpha: 0.02, iterations: 8}
    output: [1.4683]
  - label: one sample with one feature
    input: {X: [[1.5]], y: [-2.0], alpha: 0.1, iterations: 4}
    output: [-0.8523]
  - label: fractions and no bias column
    input: {X: [[0.2, -0.7], [-0.4, 0.1], [0.9, 0.3]], y: [-0.5, 0.25, 0.8], alpha: 0.5, iterations: 10}
    output: [0.4002, 0.6446]
  - label: every sample the same
    input: {X: [[1, 2], [1, 2], [1, 2]], y: [1, 4, 6], alpha: 0.02, iterations: 14}
    output: [0.5656, 1.1311]
  - label: a repeated column
    input: {X: [[1, 3, 3], [1, -1, -1], [1, 2, 2], [1, 0, 0]], y: [7, -2, 4, 1], alpha: 0.03, iterations: 20}
    output: [0.3551, 1.0493, 1.0493]
  - label: more features than samples
    input: {X: [[1, 0, 2, -1, 3], [1, 4, -2, 0, 1]], y: [3, -5], alpha: 0.02, iterations: 11}
    output: [-0.046, -0.85, 0.7581, -0.1665, 0.2871]
  - label: large targets
    input: {X: [[1, 1], [1, 2], [1, 5]], y: [4100, 6950, 15200], alpha: 0.03, iterations: 17}
    output: [872.8194, 2899.9582]
  - label: very many tiny steps
    input: {X: [[1, 1], [1, 2], [1, 3]], y: [2, 3, 5], alpha: 2e-6, iterations: 4000}
    output: [0.0261, 0.06]
  - label: tiny steps on one number
    input: {X: [[1]], y: [1], alpha: 3.3e-8, iterations: 10000}
    output: [0.0003]
  - label: a rate that overshoots on each step
    input: {X: [[1, 1], [1, 2], [1, 3]], y: [1, 3, 2], alpha: 0.33, iterations: 9}
    output: [0.611, 0.8475]
  - label: a run long enough to converge
    input: {X: [[1, -1], [1, 0], [1, 1], [1, 3]], y: [0.5, 1, 2.5, 4], alpha: 0.2, iterations: 1500}
    output: [1.3143, 0.9143]
  - label: fractional samples with integer targets
    input:
      X: [[0.5, -1.25], [2.5, 0.75], [1.5, 1.0]]
      y: [2, -1, 4]
      alpha: 0.05
      iterations: 2
    output: [0.1385, 0.0209]
  - label: integer inputs
    input:
      X: [[-1, 0, 0, 1, 2, -2], [-3, 2, 0, 2, -3, 0], [1, -2, 3, 2, -3, -3]]
      y: [7, -2, -5]
      alpha: 0.03
      iterations: 3
    output: [-0.1817, 0.1297, -0.3049, -0.0864, 0.7962, -0.0761]
    generated: true
  - label: integer inputs
    input:
      X: [[-2], [2], [1], [1], [-1], [1], [1], [0]]
      y: [-5, -1, -2, 4, 8, 7, 1, -1]
      alpha: 0.01
      iterations: 4
    output: [0.0488]
    generated: true
  - label: fractional inputs
    input:
      X: [[1, 2.5, -0.16, 0.49, 0.63, 2.45], [1, 0.3, -1.85, 1.3, 0.25, 0.3], [1, 2.17, -1.61, -2.09, 2.56, -0.66]]
      y: [4.44, -5.45, 7.32]
      alpha: 0.002
      iterations: 21
    output: [0.0684, 0.3085, -0.012, -0.2581, 0.2441, 0.0533]
    generated: true
  - label: integer inputs
    input: {X: [[1, 0, -2], [1, 0, -1], [1, -3, 0]], y: [4, 5, -4], alpha: 0.002, iterations: 18}
    output: [0.0588, 0.1379, -0.1507]
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.85, 1.14, 2.05], [0.91, 0.18, 2.04], [1.66, -1.51, -2.69], [-2.06, -0.77, 2.21], [-0.72, -2.39, -1.5], [1.39, -0.55, -1.91]]
      y: [-1.77, 4.19, -6.85, 1.89, -0.88, -5.88]
      alpha: 0.002
      iterations: 15
    output: [-0.0805, 0.0589, 0.1852]
    generated: true
  - label: integer inputs
    input:
      X: [[0, -1, -3, 1, 0, 2], [-1, 2, -1, 2, 1, -1], [0, 1, -2, 0, 2, -1], [2, 1, 2, -1, -2, 2], [2, 0, -2, -2, 1, -1], [3, 1, -2, 1, -1, 3], [2, 0, 1, 1, 2, 3], [-3, -1, 1, -1, 1, -2]]
      y: [0, -6, 3, -3, -5, 0, -6, -5]
      alpha: 0.002
      iterations: 14
    output: [-0.023, -0.0239, -0.0243, 0.0004, -0.0552, -0.0196]
    generated: true
  - label: fractional inputs
    input:
      X: [[1, -2.6], [1, -0.8], [1, 0.0], [1, -0.4]]
      y: [-6.5, -1.2, 5.2, -6.0]
      alpha: 0.005
      iterations: 39
    output: [-0.3043, 0.8021]
    generated: true
  - label: fractional inputs
    input:
      X: [[1, 1.2, -2.5], [1, 3.0, -1.7], [1, -0.2, -0.3]]
      y: [-4.9, 5.3, -6.6]
      alpha: 0.005
      iterations: 3
    output: [-0.031, 0.0563, 0.0262]
    generated: true
  - label: fractional inputs
    input:
      X: [[1, -1.9, 1.1, -1.0, -0.2, 0.6], [1, 2.6, 1.2, 1.4, -2.0, 2.7], [1, -0.5, -2.0, -2.7, -2.2, 2.2], [1, -2.6, 1.1, 1.7, 2.3, 2.5], [1, -1.7, 1.8, 2.3, 1.6, 2.5]]
      y: [-2.5, -7.3, 3.3, -7.9, -1.4]
      alpha: 0.03
      iterations: 33
    output: [-0.5195, -0.2768, -1.0938, -0.7536, -0.0434, -0.8419]
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.1], [-2.9], [-0.2], [-0.1], [-1.3], [1.9]]
      y: [-7.4, -0.2, -6.8, 7.2, 3.9, -2.2]
      alpha: 0.03
      iterations: 10
    output: [-0.27]
    generated: true
  - label: fractional inputs
    input:
      X: [[1, 2.1, -1.9, 1.8, -0.1, 0.7], [1, -0.3, -2.1, 0.2, 2.3, 0.8], [1, -0.6, -0.3, 1.4, 0.9, 0.7], [1, -2.6, -2.8, 2.3, 0.6, 1.7], [1, 0.5, -1.8, -1.6, -1.2, -3.0]]
      y: [2.5, -1.5, 0.8, 6.9, -6.7]
      alpha: 0.01
      iterations: 22
    output: [-0.0611, -0.3763, -0.0763, 0.8151, 0.0769, 0.8461]
    generated: true
  - label: fractional inputs
    input:
      X: [[0.17, -0.9, -0.71], [2.98, -0.1, 0.86], [-0.24, 2.19, -1.63], [-2.99, 0.75, 2.87], [-0.79, -0.96, -1.74]]
      y: [-4.81, 0.22, 5.11, 2.9, 4.77]
      alpha: 0.002
      iterations: 3
    output: [-0.0165, 0.0157, -0.0056]
    generated: true
  - label: 'integer samples and targets'
    input:
      X: [[-1, 1, 3], [1, 0, -1], [-1, 0, 0], [-3, -1, 1]]
      y: [5, 3, -3, -2]
      alpha: 0.03
      iterations: 10
    output: [0.4525, 0.4176, 0.5915]
    generated: true
  - label: 'fractional samples and targets'
    input:
      X: [[-2.56], [-1.72], [0.41], [2.2], [1.05]]
      y: [-0.99, -5.71, 1.74, 4.59, 0.42]
      alpha: 0.005
      iterations: 28
    output: [0.5388]
    generated: true
  - label: 'integer samples with fractional targets'
    input:
      X: [[-2, 2, 0, 0, 1], [0, 0, -2, 1, 0], [-1, 2, -2, -2, 3], [-3, 2, -2, 3, -3], [2, -1, 1, 3, -1]]
      y: [6.5, 0.8, -1.8, 4.5, 4.6]
      alpha: 0.002
      iterations: 13
    output: [-0.074, 0.0678, -0.0087, 0.1526, -0.0778]
    generated: true
  - label: 'integer samples and targets'
    input:
      X: [[1, 0, 1], [-2, -1, 1], [0, 0, 1], [3, 2, -1], [0, 1, -2], [1, -1, -3]]
      y: [4, -5, -2, -4, 1, 8]
      alpha: 0.03
      iterations: 16
    output: [0.3863, -0.8132, -1.0735]
    generated: true
  - label: 'fractional samples with integer targets'
    input:
      X: [[0.4, 2.5, 1.7, 2.9, 1.4, 2.2], [-0.9, -0.4, 2.3, -0.4, 0.5, 2.0]]
      y: [4, -5]
      alpha: 0.03
      iterations: 8
    output: [0.4825, 0.7785, -0.5719, 0.8757, 0.126, -0.322]
    generated: true
  - label: 'integer samples and targets'
    input: {X: [[1, 0, 0]], y: [-8], alpha: 0.03, iterations: 30}
    output: [-4.7919, 0.0, 0.0]
    generated: true
  - label: 'integer samples with fractional targets'
    input:
      X: [[3, 0, 3, 3, -1], [0, 2, 3, -1, 2], [3, 0, 0, -1, -1]]
      y: [3.5, 0.1, 2.4]
      alpha: 0.03
      iterations: 17
    output: [0.6952, -0.0171, 0.2574, 0.1542, -0.2488]
    generated: true
  - label: 'fractional samples with integer targets'
    input:
      X: [[-0.7, -0.7, -2.7, 2.9, -1.9, 2.2], [0.0, 0.6, 2.8, 2.1, 0.2, -2.3], [-2.0, -0.8, -0.1, -0.9, -2.9, -2.0], [-1.6, -2.8, 0.5, 0.6, -2.2, 0.9], [-0.2, 0.6, -0.9, -2.1, -2.3, 2.5]]
      y: [-1, -6, 3, -2, 5]
      alpha: 0.01
      iterations: 2
    output: [-0.0117, 0.0136, -0.0769, -0.1172, -0.0579, 0.0622]
    generated: true
  - label: 'fractional samples and targets'
    input:
      X: [[1.97, -2.12], [1.62, -2.95], [-0.75, 1.23], [-0.37, -1.45], [2.11, -1.49]]
      y: [2.26, -4.79, -7.32, 4.6, -6.65]
      alpha: 0.002
      iterations: 9
    output: [-0.0476, 0.0115]
    generated: true
  - label: 'integer samples with fractional targets'
    input:
      X: [[2, 2, -1], [-3, 2, 3], [-3, 3, 1], [2, 1, -3], [-1, 3, 2]]
      y: [4.3, -7.7, 2.9, -4.4, 2.5]
      alpha: 0.03
      iterations: 20
    output: [0.5254, 0.3837, -0.0023]
    generated: true
