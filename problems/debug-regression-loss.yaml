title: A regression loss that broadcasts to a square
difficulty: easy
topic: Debugging
collection: Find the Bug
order: 3001
related: [ridge-regression]
statement: |
  > I gave my loss function a model that fits the data perfectly, with no penalty, and the loss
  > wasn't zero. It seems to prefer a model that predicts the mean for everyone. Nothing raises an
  > error, and on one row with one feature and a weight of 1 it's right. Could you look?

  The starter has three bugs. Fix them, so that `regression_loss(X, y, weights, w, b, l2)` returns
  this one number:

  $$\frac{\sum_i \text{weights}_i \, (\hat y_i - y_i)^2}{\sum_i \text{weights}_i} + \text{l2} \sum_j w_j^2 ,$$

  where $\hat y_i$ is the prediction for row $i$. `X` has the shape $(n, d)$, and `y` and `weights`
  have the shape $(n,)$. The model's `w` is a column, of shape $(d, 1)$.
constraints:
  - $1 \le n \le 6$ and $1 \le d \le 4$. Values are within 10 of zero, and may be integers.
  - '`l2` and the `weights` are not negative. The sum of the `weights` is positive, but may be tiny.'
function: regression_loss
parameters: {X: ndarray, y: ndarray, weights: ndarray, w: ndarray, b: float, l2: float}
starter: |
  import numpy as np


  def predict(X, w, b):
      return X @ w + b


  def penalty(w):
      return np.sum(w.T * w)


  def regression_loss(X, y, weights, w, b, l2):
      errors = predict(X, w, b) - y
      fit = np.mean(weights * errors**2)
      return fit + l2 * penalty(w)
all_or_nothing: true
bugs:
  - code: |
      predict(X, w, b) - y
    fix: |
      predict(X, w, b).ravel() - y
    hint: |
      Every prediction is compared with every target. Print the shape of the errors.
  - code: |
      np.mean(weights * errors**2)
    fix: |
      np.sum(weights * errors**2) / np.sum(weights)
    hint: |
      Doubling all the weights should change nothing, but it doubles your fit. What is a weighted
      mean divided by?
  - code: |
      np.sum(w.T * w)
    fix: |
      np.sum(w * w)
    hint: |
      Your penalty lets coefficients of opposite signs cancel. How many products does it add up?
teaching:
  background: |
    Broadcasting lines shapes up from the right, so a column of shape $(n, 1)$ and a vector of shape
    $(n,)$ combine to $(n, n)$. A mean or a sum then hides the extra axis.
  approach: |
    Write the shape of each intermediate value beside it, and then print the real ones. Use an input
    whose sizes all differ and exceed 1.
  pitfalls: |
    - Making `y` a column moves the square to the product with `weights`.
    - A loss can fall steadily during training and still be the wrong loss.
ruled_out:
  mixed: The loss is one number, so no input is a buffer for another.
generate: {cases: 17}
examples:
  - input: {X: [[1], [3]], y: [2, 6], weights: [1, 1], w: [[2]], b: 0, l2: 0}
    output: 0.0
    reasoning: The predictions are 2 and 6, which are the targets. The starter returns 8.
  - input: {X: [[1, 0], [0, 1]], y: [0, -1], weights: [3, 1], w: [[1], [-1]], b: 0, l2: 0.5}
    output: 1.75
    reasoning: The errors are 1 and 0, so their weighted mean is $3/4$. The penalty is $0.5 (1 + 1)$.
hidden:
  - label: one row and one feature
    input: {X: [[1.5]], y: [1], weights: [1], w: [[2]], b: 0.5, l2: 0.1}
    output: 6.65
  - label: tiny weights
    input: {X: [[1], [2], [4]], y: [0.5, 1, 0], weights: [1e-20, 3e-20, 2e-20], w: [[0.7]], b: 1, l2: 0}
    output: 6.0333333333
  - label: a row that does not count
    input: {X: [[1, 2], [9, 9], [0, 1]], y: [1, -9, 2], weights: [2, 0, 1], w: [[0.5], [1]], b: -1, l2: 1}
    output: 2.75
  - label: 'integers'
    input: {X: [[-2], [2]], y: [0, -1], weights: [2, 2], w: [[2]], b: -0.4, l2: 1.0}
    output: 24.26
    generated: true
  - label: 'fractions'
    input: {X: [[-0.8]], y: [-3.3], weights: [3.4], w: [[1.4]], b: -1.0, l2: 0.0}
    output: 1.3924
    generated: true
  - label: 'integers'
    input: {X: [[2, 0], [0, 1]], y: [4, 0], weights: [3, 2], w: [[1], [0]], b: 0.2, l2: 0.1}
    output: 2.06
    generated: true
  - label: 'fractions'
    input:
      X: [[1.3, -0.1, -2.5], [-2.9, 0.3, -1.3]]
      y: [4.9, -4.4]
      weights: [2.6, 2.1]
      w: [[1.1], [1.3], [-1.0]]
      b: 1.8
      l2: 0.0
    output: 10.1410638298
    generated: true
  - label: 'integers'
    input:
      X: [[2, 3, 1], [3, -3, 0], [3, 1, 2], [-2, 0, -2], [0, 0, -3]]
      y: [-3, -2, 4, 3, -3]
      weights: [3, 1, 3, 1, 1]
      w: [[1], [-1], [-1]]
      b: 1.9
      l2: 0.0
    output: 22.2322222222
    generated: true
  - label: 'integers'
    input:
      X: [[2], [-3], [-2], [1], [3]]
      y: [2, -2, -5, 0, -3]
      weights: [4, 4, 3, 1, 3]
      w: [[1]]
      b: 0.9
      l2: 1.0
    output: 14.0233333333
    generated: true
  - label: 'integers'
    input:
      X: [[1, -3], [0, -1], [-3, 0]]
      y: [-5, -1, -4]
      weights: [1, 2, 3]
      w: [[-2], [-1]]
      b: 0.5
      l2: 0.0
    output: 64.25
    generated: true
  - label: 'integers'
    input:
      X: [[-2, 1, -2], [-2, 3, -2]]
      y: [1, 0]
      weights: [2, 2]
      w: [[-1], [1], [-2]]
      b: -1.1
      l2: 0.0
    output: 43.21
    generated: true
  - label: 'integers'
    input:
      X: [[-2, 2, -3], [0, 2, -3], [0, 1, -3], [-1, 1, 0]]
      y: [2, -3, -3, -4]
      weights: [3, 4, 3, 3]
      w: [[0], [1], [-2]]
      b: -0.8
      l2: 1.0
    output: 66.8553846154
    generated: true
  - label: 'integers'
    input:
      X: [[0], [-3], [0], [0], [-1]]
      y: [3, -5, 0, -4, 5]
      weights: [3, 2, 2, 1, 2]
      w: [[0]]
      b: 1.3
      l2: 0.1
    output: 14.69
    generated: true
  - label: 'integers'
    input:
      X: [[0, 1, -2, 0], [1, 2, -2, -1], [-2, 2, 1, -3], [3, 3, 1, 1]]
      y: [-3, -5, 0, -4]
      weights: [2, 2, 1, 2]
      w: [[0], [1], [0], [1]]
      b: -0.0
      l2: 1.0
    output: 35.2857142857
    generated: true
  - label: 'integers'
    input:
      X: [[-2, -3, -1], [-1, 2, 1], [1, 0, 1], [-2, 0, -2]]
      y: [4, -4, 3, -4]
      weights: [3, 2, 2, 4]
      w: [[-2], [-2], [2]]
      b: 0.0
      l2: 0.0
    output: 14.7272727273
    generated: true
  - label: 'fractions'
    input:
      X: [[0.9, 1.0, 2.2], [0.8, -1.9, -2.6], [2.1, 1.5, -2.8]]
      y: [-3.7, 1.8, 5.0]
      weights: [4.0, 3.5, 1.3]
      w: [[1.2], [1.6], [-1.0]]
      b: -0.2
      l2: 0.1
    output: 9.5094909091
    generated: true
  - label: 'integers'
    input: {X: [[1, -1]], y: [-4], weights: [2], w: [[0], [1]], b: -0.4, l2: 0.0}
    output: 6.76
    generated: true
  - label: 'fractions'
    input: {X: [[-2.1], [2.9]], y: [-4.8, 3.8], weights: [3.0, 3.6], w: [[2.0]], b: -1.0, l2: 0.1}
    output: 1.0181818182
    generated: true
  - label: 'integers'
    input:
      X: [[-1, -2, -3, 2], [1, -2, -2, -1], [2, 1, 3, 1]]
      y: [-5, -3, 1]
      weights: [1, 1, 3]
      w: [[1], [0], [0], [1]]
      b: 1.9
      l2: 0.1
    output: 26.61
    generated: true
  - label: 'integers'
    input:
      X: [[3, -1, 2, 1], [1, -2, -3, -1], [1, -1, 0, -1], [2, 3, -1, 3], [-3, 2, 2, -2]]
      y: [2, 1, 5, -3, 0]
      weights: [4, 3, 2, 1, 4]
      w: [[0], [2], [-1], [1]]
      b: 1.3
      l2: 0.1
    output: 26.6328571429
    generated: true
