title: Ridge regression
difficulty: medium
topic: Linear Regression
collection: Regression and Classification
order: 303
related: [normal-equation, gradient-descent-matrix, k-fold-split]
statement: |
  Fit a linear model whose weights are pulled towards zero. `X` is an $n \times d$ array with a row
  $x_i$ for each sample and no column for the intercept. `y` is a 1-D array of the $n$ targets.
  Find the intercept $b$ and the weights $w$ that minimise

  $$J(b, w) = \sum_{i=1}^{n} (y_i - b - w \cdot x_i)^2 + \alpha \sum_{j=1}^{d} w_j^2 .$$

  The errors are summed, not averaged. The intercept is **not** penalised. Do not rescale the
  features. With $\alpha = 0$ this is ordinary least squares.

  Return $(b, w_1, \dots, w_d)$ as a flat list or 1-D array, with the intercept first. Rounding is
  optional.
constraints:
  - $1 \le n \le 100$ and $1 \le d \le 5$. There may be more features than samples.
  - '`X` and `y` hold integers or floats, and `alpha >= 0`.'
  - If `alpha` is 0, the columns of `X` and a column of ones are linearly independent. So there is
    always exactly one minimum.
  - No entry is over $10^4$ in size, and the equations are far enough from singular for floats to give 4 decimals.
function: ridge_regression
parameters:
  X: ndarray
  y: ndarray
  alpha: float
forbid: [sklearn, statsmodels]
starter: |
  import numpy as np


  def ridge_regression(X, y, alpha):
      """Return the intercept, followed by a weight for each column of X."""
      ...
teaching:
  background: |
    When features are nearly dependent, least squares gives large weights that cancel each other
    and swing with the noise. A penalty on their size accepts a little bias for less variance. The
    intercept is left free, so that adding a constant to every target only shifts the predictions.
  approach: |
    Setting $\partial J / \partial b$ to zero gives $b = \bar y - w \cdot \bar x$. Put that back
    into $J$, and what remains is a problem in the centred data $X_c$ and $y_c$, solved by

    $$(X_c^T X_c + \alpha I) \, w = X_c^T y_c .$$

    Another route adds a column of ones, and puts a zero in its place on the diagonal of $I$.
  steps: |
    1. Subtract each column's mean from `X`, and the mean of `y` from `y`.
    2. Add $\alpha$ to the diagonal of $X_c^T X_c$.
    3. Solve for $w$.
    4. Recover $b$ from the means.
  pitfalls: |
    - A column of ones with a full identity matrix shrinks the intercept too.
    - Adding a number to a matrix adds it to every entry, not just to the diagonal.
    - Texts that average the errors have $n\alpha$ where this problem has $\alpha$.
    - Writing a fraction into an integer array drops the fraction.
  complexity: |
    Time is $O(n d^2 + d^3)$, and memory is $O(n d + d^2)$.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [[1], [2], [3]], y: [2, 4, 6], alpha: 3.0}
    output: [2.4, 0.8]
    reasoning: |
      The means are 2 and 4. Centred, $x$ is $(-1, 0, 1)$ and $y$ is $(-2, 0, 2)$, so
      $w = 4 / (2 + 3) = 0.8$, down from the least-squares slope of 2. Then
      $b = 4 - 0.8 \cdot 2 = 2.4$.
  - input: {X: [[0, 0], [2, 2]], y: [1, 7], alpha: 1.0}
    output: [1.6, 1.2, 1.2]
    reasoning: |
      The two features are the same, so least squares has no single answer. The penalty shares the
      weight equally: $3 w_1 + 2 w_2 = 6$ and $2 w_1 + 3 w_2 = 6$ give 1.2 each, and
      $b = 4 - 2.4 = 1.6$.
hidden:
  - label: no penalty
    input: {X: [[1, 3], [2, 1], [4, 4], [5, 0]], y: [2, 3, 9, 4], alpha: 0.0}
    output: [-2.3241758242, 1.3956043956, 1.3186813187]
  - label: a huge penalty
    input: {X: [[1, 2], [3, -1], [4, 6]], y: [50, 62, 71], alpha: 1e6}
    output: [60.9998283366, 3.19997e-05, 3.69989e-05]
  - label: one sample
    input: {X: [[3, -2]], y: [5], alpha: 0.5}
    output: [5.0, 0.0, 0.0]
  - label: more features than samples
    input: {X: [[1, 0, 2, -1, 3], [2, 1, 0, 4, 1], [0, 3, 1, 1, -2]], y: [4, -1, 2], alpha: 0.7}
    output: [2.5870527501, -0.2322521659, -0.0061324384, 0.2949145361, -0.7655513062, 0.0687948086]
  - label: a constant feature
    input: {X: [[1, 0.5], [1, 1.5], [1, 4], [1, -2]], y: [3.2, 4.1, 8, -0.5], alpha: 2.0}
    output: [2.4341463415, 0.0, 1.2658536585]
  - label: one feature that is twice another
    input: {X: [[1, 2], [2, 4], [4, 8], [5, 10]], y: [1, 4, 6, 9], alpha: 0.01}
    output: [-0.398920216, 0.3599280144, 0.7198560288]
  - label: integer data with a penalty below 1
    input: {X: [[0, 1], [1, 1], [1, 0], [2, 3]], y: [1, 3, 0, 7], alpha: 0.25}
    output: [-0.5797413793, 1.0344827586, 1.8362068966]
  - label: targets far from zero
    input: {X: [[-1], [0], [2], [3]], y: [1001, 1003, 1004, 1009], alpha: 4.0}
    output: [1003.0357142857, 1.2142857143]
  - label: constant targets
    input: {X: [[1.5], [2.5], [-4]], y: [-6, -6, -6], alpha: 3.0}
    output: [-6.0, 0.0]
  - label: features of very different sizes
    input: {X: [[100, 0.1], [250, 0.4], [180, 0.2], [90, 0.5]], y: [12, 31, 19, 17], alpha: 0.1}
    output: [2.3815294693, 0.0953794612, 8.6155134694]
  - label: integer features with fractional targets
    input: {X: [[1], [2], [4]], y: [0.5, 1.75, 2.25], alpha: 0.5}
    output: [0.3709677419, 0.4838709677]
  - label: integer inputs
    input: {X: [[-1, 1], [1, 3], [4, -2], [-3, 5], [1, 4], [-3, 1]], y: [6, 5, 19, -3, 5, 3], alpha: 0.3}
    output: [9.2627521685, 1.542616384, -1.5861580523]
    generated: true
  - label: integer inputs
    input: {X: [[0], [-1]], y: [7, 6], alpha: 0.05}
    output: [6.9545454545, 0.9090909091]
    generated: true
  - label: fractional inputs
    input:
      X: [[-1.83, 5.24], [1.27, 2.23], [2.45, 5.18], [1.22, 1.96], [-1.27, 3.45], [1.87, 1.95]]
      y: [8.44, 0.54, 4.21, -1.76, 3.0, -2.87]
      alpha: 7.5
    output: [-2.1478690471, -0.7217685905, 1.3555710022]
    generated: true
  - label: integer inputs
    input: {X: [[3, 1], [-2, -3], [2, 0], [6, -2]], y: [5, 7, 6, 8], alpha: 40.0}
    output: [6.2740524781, 0.0447035957, -0.1253644315]
    generated: true
  - label: fractional inputs
    input:
      X: [[4.2, 5.5, 3.7], [5.3, -2.7, 1.2], [5.5, 2.8, 5.1], [-2.0, 1.2, -0.8], [1.9, 2.2, -2.9], [-1.0, -0.5, 5.2], [3.9, -1.6, 4.2]]
      y: [-23.0, -26.5, -30.7, -0.2, -5.5, -20.4, -27.7]
      alpha: 40.0
    output: [-12.3953607048, -1.4517544815, 0.4117968625, -1.543480487]
    generated: true
  - label: fractional inputs
    input: {X: [[-2.7], [-1.7], [2.3], [5.7], [3.6]], y: [-7.3, -7.7, -10.5, -17.3, -13.9], alpha: 7.5}
    output: [-9.8925583959, -1.0051677806]
    generated: true
  - label: fractional inputs
    input: {X: [[2.9, -2.3, 1.8], [0.3, -2.5, 1.6], [-2.7, 0.9, -2.4]], y: [-9.8, -2.6, -4.8], alpha: 2.0}
    output: [-6.5796947289, -1.4673613033, -0.7093400293, 0.5063387243]
    generated: true
  - label: fractional inputs
    input:
      X: [[-1.9, 3.3], [-2.2, -0.8], [6.0, -1.1], [2.8, 1.1]]
      y: [-5.5, -5.9, -7.8, -6.8]
      alpha: 1.5
    output: [-6.3071843504, -0.221285029, 0.1075108151]
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.6, -1.3, 3.1, 0.0], [1.2, 2.4, 0.0, 5.4], [3.3, 3.6, -1.5, 5.5], [5.6, 0.8, -1.5, -2.5], [-1.8, 4.8, 5.9, -2.4], [3.2, 4.1, 5.0, 5.3]]
      y: [15.0, 11.4, 3.7, -14.0, 5.4, 14.1]
      alpha: 2.0
    output: [5.570686351, -1.6927851274, -1.5835771923, 1.7094724896, 2.179341059]
    generated: true
  - label: fractional inputs
    input: {X: [[2.2], [-1.1], [4.3], [4.4], [2.9]], y: [-4.4, 3.3, -5.1, -9.5, -3.6], alpha: 7.5}
    output: [-0.3145833333, -1.3958333333]
    generated: true
  - label: fractional inputs
    input:
      X: [[4.71, 4.03, 1.07, 4.7], [-1.29, 4.24, 1.28, 2.53], [-1.32, 1.02, -1.72, 1.85], [5.01, 2.71, 2.36, 0.57], [1.08, 3.65, 2.85, 2.61], [4.49, -2.43, -2.68, 4.92], [2.4, 4.0, -0.06, 2.32], [-1.24, -0.9, -0.35, -2.96]]
      y: [2.16, 16.23, 14.46, -3.67, 9.81, -1.55, 7.49, 10.47]
      alpha: 1.5
    output: [8.8918419409, -2.5796577126, 0.8061285109, -0.3607828164, 0.4718175733]
    generated: true
  - label: fractional inputs
    input:
      X: [[1.76, 0.15, 0.43, 5.97], [1.34, 2.79, 1.14, 4.78], [-0.95, -2.99, 2.62, 5.8], [0.31, 0.06, -1.11, 2.19]]
      y: [12.03, 12.33, 19.38, 4.33]
      alpha: 0.3
    output: [4.2290907731, -0.7332230266, -0.1029027866, 2.2802294399, 1.3839534635]
    generated: true
  - label: 'integers'
    input:
      X: [[3, 1, 1], [1, 0, -3], [0, 3, 0], [-1, 1, 2], [1, 3, 0], [1, 6, 0], [-2, 4, 0]]
      y: [3, 12, 18, 14, 10, 7, 3]
      alpha: 7.5
    output: [11.3366632453, -0.5984695277, -0.5867352297, -0.2063596915]
    generated: true
  - label: 'fractions'
    input: {X: [[2.61], [-2.67]], y: [-8.2, -0.59], alpha: 0.3}
    output: [-4.4373276589, -1.4109219619]
    generated: true
  - label: 'integer features with fractional targets'
    input:
      X: [[2, -1], [3, 2], [2, 1], [5, -1], [-2, 5], [1, -3]]
      y: [17.6, 4.7, 7.8, 8.6, 17.4, 4.6]
      alpha: 2.0
    output: [11.5486709098, -0.9000374392, 0.4361287907]
    generated: true
  - label: 'integers'
    input:
      X: [[1, -2, 4], [-2, 5, -1], [1, 5, 5], [1, 3, 6], [1, -1, 2], [1, 5, 3], [0, 3, -1], [-2, 6, 6]]
      y: [-8, 11, 11, 6, 18, -1, -4, 15]
      alpha: 0.05
    output: [3.2057256484, -2.7722153172, 0.1589842415, 0.8879495139]
    generated: true
  - label: 'fractional features with integer targets'
    input:
      X: [[0.9, 5.0], [0.9, 2.3], [4.5, -1.6], [-1.7, 5.3], [5.9, -1.9], [2.9, -0.7]]
      y: [14, 20, 12, 16, 13, 1]
      alpha: 40.0
    output: [12.4240684449, -0.1766191673, 0.4550340681]
    generated: true
  - label: 'integers'
    input: {X: [[2, 2, -3]], y: [10], alpha: 1.5}
    output: [10.0, 0.0, 0.0, 0.0]
    generated: true
  - label: 'integer features with fractional targets'
    input:
      X: [[1, 0, 4], [3, -1, 2], [5, 2, -3], [4, -1, -2], [5, 2, 2], [2, 3, 5], [0, -3, 2], [6, 6, 5]]
      y: [-4.1, -1.5, -5.4, 16.1, -8.8, -7.3, -0.8, 5.6]
      alpha: 40.0
    output: [-0.9748216084, 0.3729128299, -0.256787615, -0.4028573193]
    generated: true
  - label: 'fractional features with integer targets'
    input:
      X: [[4.8, 0.9, 1.5, 2.4], [5.7, 4.6, 1.8, -1.9], [-1.8, -1.4, 0.3, 1.4], [0.1, -2.8, -1.5, 3.4]]
      y: [2, -7, 20, -3]
      alpha: 1.5
    output: [7.4621378146, -3.6383938795, 0.0002256896, 5.2436382412, 0.5957322977]
    generated: true
  - label: 'fractions'
    input: {X: [[4.61, 1.33], [4.48, -0.31], [2.65, -2.74]], y: [5.77, -1.45, 1.95], alpha: 1.5}
    output: [6.3691914281, -0.9403147165, 1.0455113444]
    generated: true
  - label: 'integer features with fractional targets'
    input:
      X: [[2, 5, -1], [-2, 1, 3], [5, -2, 1], [6, 2, 2], [1, 5, 0], [-2, 1, -1], [2, 2, -2]]
      y: [7.2, 14.9, 0.2, -1.0, -6.5, 13.7, 11.7]
      alpha: 7.5
    output: [10.7044001848, -1.6132321897, -1.0118938301, -0.6027506979]
    generated: true
