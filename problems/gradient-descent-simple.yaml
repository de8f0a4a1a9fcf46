title: Gradient descent for simple linear regression
difficulty: hard
topic: Linear Regression
collection: Machine Learning 1
order: 106
related:
  - gradient-descent-matrix
  - rbf-kernel-matrix
  - polynomial-kernel
  - hinge-loss
  - linear-decision-boundary
  - gradient-boosting-residual-step
statement: |
  Fit the line $\hat y = w x + b$ to $n$ points by batch gradient descent on the mean squared error

  $$L(w, b) = \frac{1}{n} \sum_{i=1}^{n} \bigl(y_i - (w x_i + b)\bigr)^2 .$$

  Its gradients are

  $$\frac{\partial L}{\partial w} = -\frac{2}{n} \sum_{i=1}^{n} x_i \bigl(y_i - (w x_i + b)\bigr)$$

  $$\frac{\partial L}{\partial b} = -\frac{2}{n} \sum_{i=1}^{n} \bigl(y_i - (w x_i + b)\bigr) .$$

  Start from the given `w` and `b`. One step takes both gradients at the same `w` and `b`, and then
  subtracts `learning_rate` times its gradient from each. Take exactly `iterations` steps, even if
  the line has not settled by then, or settled long before.

  Return the tuple `(w, b)`, each rounded to 4 decimals. Round only at the end.
constraints:
  - '`X` and `y` are lists of numbers of equal length, from 1 to 1,000.'
  - '`w` and `b` are floats.'
  - '`learning_rate > 0`, and `iterations >= 1`. Points times iterations is at most 100,000.'
function: gradient_descent
parameters:
  X: list
  y: list
  w: float
  b: float
  learning_rate: float
  iterations: int
forbid: [sklearn, torch.optim]
starter: |
  def gradient_descent(X, y, w, b, learning_rate, iterations):
      """Return (w, b) after `iterations` steps, rounded to 4 decimals."""
      ...
teaching:
  background: |
    The loss is a bowl over the plane of $(w, b)$. Its gradient points straight uphill, so a small
    step the other way lowers it. A line has a closed-form fit, but the same loop trains models
    that have none, and two parameters are few enough to follow by hand.
  approach: |
    Both gradients are averages of the residuals $r_i = y_i - (w x_i + b)$: weighted by $x_i$ for
    the slope, and unweighted for the intercept. Work out the residuals once in each step, and both
    gradients come from the same line. The 2 comes from differentiating the square.
  steps: |
    1. Compute each point's residual with the current `w` and `b`.
    2. Form the two gradients, each with its factor $-2/n$.
    3. Update `w` and `b` together.
    4. Repeat `iterations` times, then round.
  pitfalls: |
    - Many texts halve the loss, which turns $2/n$ into $1/n$. This problem does not.
    - Updating `w` before the gradient of `b` is taken gives a different method.
    - A slip in the step's size still reaches the same line in the end, so test with a few steps.
    - If the numbers grow without bound, the sign is flipped or the rate is too large for the data.
  complexity: |
    Time is $O(n)$ for each step. Extra memory is $O(n)$, or $O(1)$ with two running sums.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [1, 2, 3], y: [2, 4, 6], w: 0.0, b: 0.0, learning_rate: 0.1, iterations: 100}
    output: [1.9715, 0.0647]
    reasoning: |
      The points lie on $y = 2x$. The first step has residuals 2, 4 and 6, so the gradients are
      $-56/3$ and $-8$, and the line moves to $w = 1.8667$, $b = 0.8$. Later steps trade intercept
      for slope, and after 100 the line is near $(2, 0)$ but not on it.
  - input: {X: [0, 1, 2, 4], y: [1, 0, -2, -3], w: 0.5, b: -1.0, learning_rate: 0.04, iterations: 2}
    output: [-0.1064, -1.0798]
    reasoning: |
      The start is not zero. The first residuals are 2, 0.5, -2 and -4, so the gradients are 9.75
      and 1.75, and the line moves to $w = 0.11$, $b = -1.07$. The second step starts there.
hidden:
  - label: one step from zero
    input: {X: [1, 2, 3], y: [3, 5, 8], w: 0.0, b: 0.0, learning_rate: 0.01, iterations: 1}
    output: [0.2467, 0.1067]
  - label: one step from another start
    input: {X: [-2, 0.5, 3], y: [1, -1, 2.5], w: 1.5, b: -0.7, learning_rate: 0.07, iterations: 1}
    output: [0.8548, -0.5903]
  - label: one point
    input: {X: [2], y: [7], w: 0.3, b: 0.2, learning_rate: 0.03, iterations: 5}
    output: [2.3632, 1.2316]
  - label: one point, at the origin of x
    input: {X: [0], y: [-4.2], w: 1.25, b: 0.0, learning_rate: 0.1, iterations: 7}
    output: [1.25, -3.3192]
  - label: small fractions
    input: {X: [0.1, 0.25, 0.7], y: [0.3, 0.45, 0.2], w: 0.0, b: 0.0, learning_rate: 0.3, iterations: 12}
    output: [-0.0216, 0.3192]
  - label: negative points and a negative start
    input: {X: [-3, -2, -1], y: [-1, -4, -9], w: -1.0, b: -2.0, learning_rate: 0.02, iterations: 30}
    output: [-0.1776, -3.9754]
  - label: every x the same
    input: {X: [2, 2, 2], y: [1, 3, 8], w: 0.4, b: -0.3, learning_rate: 0.01, iterations: 15}
    output: [1.5118, 0.2559]
  - label: repeated values of x
    input: {X: [1, 1, 3, 3, 5], y: [2, 4, 5, 7, 9], w: 0.0, b: 1.0, learning_rate: 0.015, iterations: 40}
    output: [1.5114, 1.4614]
  - label: large targets
    input: {X: [1, 2, 4], y: [2510, 4980, 10030], w: 0.0, b: 0.0, learning_rate: 0.02, iterations: 25}
    output: [2288.9878, 626.4316]
  - label: very many tiny steps
    input: {X: [1, 2, 3], y: [2, 3, 5], w: 0.0, b: 0.0, learning_rate: 1e-6, iterations: 5000}
    output: [0.0746, 0.0324]
  - label: tiny steps on one point
    input: {X: [1], y: [1], w: 0.0, b: 0.0, learning_rate: 1.7e-8, iterations: 10000}
    output: [0.0003, 0.0003]
  - label: a rate that overshoots on each step
    input: {X: [1, 2, 3], y: [1, 3, 2], w: 0.0, b: 0.0, learning_rate: 0.17, iterations: 9}
    output: [0.9619, 0.6674]
  - label: a start at the best line
    input: {X: [1, 2, 3], y: [3, 5, 7], w: 2.0, b: 1.0, learning_rate: 0.05, iterations: 10}
    output: [2.0, 1.0]
  - label: a run long enough to converge
    input: {X: [-1, 0, 1, 3], y: [0.5, 1, 2.5, 4], w: -3.0, b: 5.0, learning_rate: 0.1, iterations: 2000}
    output: [0.9143, 1.3143]
  - label: fractional x with integer y
    input:
      X: [0.5, -1.25, 2.5]
      y: [2, -1, 4]
      w: 0.5
      b: 0.0
      learning_rate: 0.05
      iterations: 2
    output: [0.9663, 0.2453]
  - label: fractional inputs
    input:
      X: [-1.7, 0.46, 0.05, 1.86]
      y: [-1.33, 2.64, 4.09, 6.32]
      w: -0.3
      b: 1.0
      learning_rate: 0.001
      iterations: 30
    output: [-0.0611, 1.1143]
    generated: true
  - label: integer inputs
    input: {X: [3, 2], y: [-5, -1], w: 0.4, b: 0.3, learning_rate: 0.003, iterations: 29}
    output: [-0.7741, -0.1051]
    generated: true
  - label: fractional inputs
    input:
      X: [1.44, 1.63, -3.41, -3.88, 3.54]
      y: [-0.7, 0.12, -0.82, -2.1, 0.49]
      w: 0.6
      b: -1.4
      learning_rate: 0.003
      iterations: 35
    output: [0.3026, -1.238]
    generated: true
  - label: fractional inputs
    input:
      X: [-2.6, -3.4, -0.4, 4.3, 3.2]
      y: [5.4, 6.6, -0.7, -11.3, -8.2]
      w: -1.1
      b: 1.7
      learning_rate: 0.01
      iterations: 19
    output: [-2.351, 0.7802]
    generated: true
  - label: fractional inputs
    input:
      X: [3.57, 1.87, 0.77, 3.56, 2.98, -1.76]
      y: [-0.95, 0.12, -0.53, -0.05, -1.35, 3.33]
      w: -1.0
      b: 0.9
      learning_rate: 0.02
      iterations: 19
    output: [-0.6213, 1.12]
    generated: true
  - label: fractional inputs
    input:
      X: [-2.7, 1.3, 4.7]
      y: [-8.0, -2.5, 4.8]
      w: -1.2
      b: 1.5
      learning_rate: 0.03
      iterations: 36
    output: [1.6264, -2.9895]
    generated: true
  - label: integer inputs
    input:
      X: [3, -3, 1, 4, -2, -3, 0]
      y: [-5, 0, -3, -6, -1, -2, -4]
      w: 0.3
      b: -1.8
      learning_rate: 0.003
      iterations: 4
    output: [0.144, -1.8285]
    generated: true
  - label: fractional inputs
    input:
      X: [2.3, -3.2, -1.8, 5.0, -2.1]
      y: [2.7, -12.7, -9.1, 11.2, -8.1]
      w: -1.6
      b: -1.1
      learning_rate: 0.001
      iterations: 19
    output: [-0.23, -1.177]
    generated: true
  - label: fractional inputs
    input:
      X: [3.8, -3.94, 0.53, 4.08, -3.27, 0.99, 1.55, -3.63, -0.59]
      y: [-6.1, -0.95, -3.39, -6.57, -0.37, -3.16, -6.34, -0.22, -3.9]
      w: -0.5
      b: 1.0
      learning_rate: 0.001
      iterations: 20
    output: [-0.5724, 0.8244]
    generated: true
  - label: fractional inputs
    input: {X: [0.2, 0.4], y: [-4.2, -2.1], w: -1.9, b: -0.0, learning_rate: 0.001, iterations: 17}
    output: [-1.9216, -0.0862]
    generated: true
  - label: fractional inputs
    input:
      X: [0.07, 3.7, -2.29, 3.24, 0.28, 1.53, -2.32, 0.02, -2.72]
      y: [0.36, 9.67, -3.55, 8.18, 1.98, 6.19, -2.82, 0.85, -4.92]
      w: -1.7
      b: -1.9
      learning_rate: 0.003
      iterations: 40
    output: [1.1033, -1.1146]
    generated: true
  - label: fractional inputs
    input:
      X: [-2.7, -3.9, -0.6, -1.5, 3.3, 2.2, 1.4, 1.0, 2.0]
      y: [-0.6, -1.5, 1.9, 1.8, 6.2, 4.1, 4.0, 3.0, 2.7]
      w: 1.4
      b: -1.9
      learning_rate: 0.001
      iterations: 34
    output: [1.2873, -1.6288]
    generated: true
  - label: 'integer points'
    input:
      X: [0, 3, 5, 5, -3]
      y: [-3, -6, 8, 1, -2]
      w: 1.5
      b: -0.5
      learning_rate: 0.01
      iterations: 19
    output: [0.6184, -0.945]
    generated: true
  - label: 'fractional points'
    input: {X: [0.64, -1.39], y: [-8.51, 2.22], w: -1.9, b: -0.6, learning_rate: 0.03, iterations: 26}
    output: [-4.1449, -3.6716]
    generated: true
  - label: 'integer x with fractional y'
    input: {X: [-1, 2, -4], y: [1.9, -7.8, 6.1], w: -1.0, b: -1.1, learning_rate: 0.003, iterations: 18}
    output: [-1.6204, -1.1176]
    generated: true
  - label: 'integer points'
    input:
      X: [2, -4, 2, 4, -3, 0]
      y: [6, 3, 0, -4, 6, -8]
      w: 0.9
      b: -1.4
      learning_rate: 0.03
      iterations: 9
    output: [-0.6754, -0.5617]
    generated: true
  - label: 'fractional x with integer y'
    input: {X: [1.1, 3.0, 2.6], y: [8, 9, 7], w: 1.1, b: -0.6, learning_rate: 0.003, iterations: 18}
    output: [2.1206, -0.0963]
    generated: true
  - label: 'integer points'
    input:
      X: [-4, 3, 5, 4, -3]
      y: [1, 4, 8, 6, -3]
      w: 1.0
      b: -0.9
      learning_rate: 0.003
      iterations: 23
    output: [1.1088, -0.5091]
    generated: true
  - label: 'integer x with fractional y'
    input:
      X: [5, 4, -1, 1, 5]
      y: [-0.4, 8.4, 4.0, 5.4, -2.5]
      w: 1.1
      b: 0.0
      learning_rate: 0.001
      iterations: 18
    output: [0.7873, 0.0125]
    generated: true
  - label: 'fractional x with integer y'
    input:
      X: [-2.2, 4.3, -0.4, 4.3, 2.5, 1.4, 2.5]
      y: [-7, -1, 5, 7, 0, -7, 7]
      w: 1.3
      b: 1.2
      learning_rate: 0.03
      iterations: 20
    output: [0.8637, -0.2443]
    generated: true
  - label: 'fractional points'
    input:
      X: [0.75, 0.58, -0.6, 0.33]
      y: [3.87, -4.31, 6.23, 5.96]
      w: -0.8
      b: 0.5
      learning_rate: 0.01
      iterations: 9
    output: [-0.8447, 0.9413]
    generated: true
  - label: 'integer x with fractional y'
    input:
      X: [2, 5, 3, -2, 3, 1]
      y: [8.6, 1.1, -3.3, -7.5, 3.9, 6.7]
      w: -1.3
      b: -1.5
      learning_rate: 0.003
      iterations: 2
    output: [-1.0437, -1.4336]
    generated: true
