title: Lasso by coordinate descent
difficulty: medium
topic: Linear Regression
collection: Classical Models
order: 1003
related: [ridge-regression, gradient-descent-matrix]
statement: |
  For `X` with $n$ rows and $d$ columns, the lasso looks for weights $w$ that minimise

  $$\frac{1}{2n} \|y - X w\|^2 + \alpha \sum_j |w_j| .$$

  There is no intercept, and the data are neither centred nor scaled. Start from $w = 0$, and make
  exactly `sweeps` sweeps. A sweep visits the columns from first to last, and sets each weight to
  its best value given the *latest* values of the others:

  1. Let $x$ be column $j$, and let $r$ be $y - X w$ computed with $w_j$ taken as 0.
  2. Let $\rho = x \cdot r / n$ and $z = x \cdot x / n$.
  3. Move $\rho$ towards zero by $\alpha$, stopping at zero, and divide by $z$ to get the new $w_j$.

  A column of zeros keeps the weight 0. Return the $d$ weights as an array or a list.
constraints:
  - '$n$ is from 1 to 8, and $d$ is from 1 to 4.'
  - >-
    `X` and `y` hold integers or floats from -20 to 20. Entries of `X` are 0, or at least 0.01 in
    magnitude.
  - '`alpha` is from 0 to 10, and `sweeps` is from 0 to 30.'
function: lasso
parameters:
  X: ndarray
  y: ndarray
  alpha: float
  sweeps: int
forbid: [sklearn]
starter: |
  import numpy as np


  def lasso(X, y, alpha, sweeps):
      """Return the weights after the given number of sweeps."""
      ...
teaching:
  background: |
    The absolute value has a corner at zero, so the lasso sets weak weights to exactly zero. It has
    no closed form, but the problem for one weight alone has.
  approach: |
    That one-weight solution is soft thresholding. Keep the residual up to date, so that each update
    costs one pass over a column.
  steps: |
    1. Start with zero weights, and a float copy of `y` as the residual.
    2. For each column, add its present contribution back to the residual.
    3. Soft-threshold, divide, and subtract the new contribution.
  pitfalls: |
    - Updating all weights from the same old residual is another method, which can diverge.
    - Without the factor $1/n$, the same `alpha` is a weaker penalty.
    - The division by $z$ can be left out only for columns whose mean square is 1.
  complexity: |
    Each sweep takes $O(nd)$ time, and $O(n + d)$ extra memory.
ruled_out:
  tiny: An entry of X is 0 or at least 0.01 in size.
generate: {cases: 18}
examples:
  - input: {X: [[1, 1], [1, 0]], y: [3, 2], alpha: 0.5, sweeps: 1}
    output: [2.0, 0.0]
    reasoning: |
      The first column has $\rho = 2.5$ and $z = 1$, so its weight is 2. That leaves the residual
      $(1, 0)$. The second column has $\rho = 0.5$, which the penalty shrinks to zero.
hidden:
  - label: no sweeps
    input: {X: [[1.5, 2]], y: [3], alpha: 0.1, sweeps: 0}
    output: [0.0, 0.0]
  - label: a column of zeros
    input: {X: [[0, 2], [0, -1], [0, 3]], y: [1, 2, -4], alpha: 0.25, sweeps: 2}
    output: [0.0, -0.8035714286]
  - label: a penalty that removes every weight
    input: {X: [[1, 2], [2, -1]], y: [1.5, -2], alpha: 10, sweeps: 3}
    output: [0.0, 0.0]
  - label: no penalty
    input: {X: [[1, 2], [3, 1], [0, 1]], y: [1, 2, 3], alpha: 0, sweeps: 30}
    output: [0.2, 1.0]
  - label: identical columns
    input: {X: [[1, 1], [2, 2], [-1, -1]], y: [2, 5, -1], alpha: 0.3, sweeps: 4}
    output: [2.0166666667, 0.0]
  - label: a weight that returns to zero
    input: {X: [[1, 2], [1, 1], [0, 1]], y: [4, 2, 2], alpha: 0.4, sweeps: 20}
    output: [0.0, 1.8]
  - label: a column whose entries add up to zero
    input: {X: [[1, 2], [-1, 1], [0, -3]], y: [4, -2, 1], alpha: 0.1, sweeps: 3}
    output: [2.85, 0.0]
  - label: slow progress on nearly equal columns
    input: {X: [[20, 19], [10, 11], [-15, -14]], y: [20, -20, 5], alpha: 0.5, sweeps: 30}
    output: [1.2668364301, -1.1729874647]
  - label: a column of small values
    input: {X: [[0.01, 2], [-0.02, 1]], y: [0.5, -0.7], alpha: 0.001, sweeps: 2}
    output: [34.0, 0.0596]
  - label: tiny steps that add up over many sweeps
    input: {X: [[10, 10], [0, 0.1]], y: [10, 0.009], alpha: 0, sweeps: 30}
    output: [0.9997393911, 0.0002695819]
  - label: 'float features and integer targets'
    input: {X: [[-0.0], [-0.3], [0.9]], y: [5, -7, -8], alpha: 0.7, sweeps: 6}
    output: [-3.3333333333]
    generated: true
  - label: 'integer features and float targets'
    input: {X: [[2]], y: [4.2], alpha: 2.0, sweeps: 4}
    output: [1.6]
    generated: true
  - label: 'float features and float targets'
    input:
      X: [[0.8, -2.6], [-2.9, 2.0], [-1.4, -1.6], [3.0, -0.2]]
      y: [6.1, -0.4, 2.5, -6.3]
      alpha: 2.0
      sweeps: 2
    output: [-0.7447375972, -1.2011349256]
    generated: true
  - label: 'integer features and float targets'
    input:
      X: [[0, -2, -3], [0, -1, 3], [-3, 0, -1], [2, 2, -1]]
      y: [8.0, -8.5, 2.5, -4.3]
      alpha: 0.3
      sweeps: 3
    output: [-0.6254894806, -1.1289842574, -2.2372763131]
    generated: true
  - label: 'integer features and float targets'
    input:
      X: [[2, -2, -3], [-2, -1, 2], [-1, -2, -2], [1, -1, -2], [2, -1, 2]]
      y: [-7.7, 2.1, -1.0, -6.6, 8.5]
      alpha: 0.0
      sweeps: 3
    output: [0.478080001, -0.4711632669, 2.6455114456]
    generated: true
  - label: 'float features and integer targets'
    input: {X: [[-3.0, 1.0, -0.2, 1.6], [-0.8, 1.6, -1.4, 1.8]], y: [4, -2], alpha: 1.0, sweeps: 8}
    output: [-1.0293212689, 0.0, 0.8852162913, 0.0]
    generated: true
  - label: 'float features and integer targets'
    input:
      X: [[-2.6, 0.2], [-0.8, -2.7], [0.0, -2.8], [-0.4, -2.6], [-2.5, -0.5], [2.0, -2.3]]
      y: [-5, 2, 8, 1, -2, 9]
      alpha: 0.0
      sweeps: 8
    output: [1.8407489651, -1.8153148232]
    generated: true
  - label: 'float features and integer targets'
    input:
      X: [[-1.8, -2.7, -2.2], [1.9, 0.0, -0.6], [-2.8, -0.1, -0.7], [0.4, 2.4, -0.6]]
      y: [0, 5, 4, 0]
      alpha: 0.7
      sweeps: 6
    output: [0.0, 0.0, -0.4958677686]
    generated: true
  - label: 'float features and integer targets'
    input:
      X: [[-1.9, 1.1, -1.0], [-0.2, 0.6, -1.0], [2.6, 1.2, 1.4], [-2.0, 2.7, 2.7], [-0.5, -2.0, -2.7], [-2.2, 2.2, 2.9], [-2.6, 1.1, 1.7], [2.3, 2.5, -1.8]]
      y: [-5, 5, 7, 5, 7, -2, -3, -8]
      alpha: 2.0
      sweeps: 0
    output: [0.0, 0.0, 0.0]
    generated: true
  - label: 'float features and integer targets'
    input: {X: [[-1.8, 1.9, 1.9, 0.9]], y: [-6], alpha: 1.0, sweeps: 7}
    output: [2.9272254711, -0.107725454, 0.0, 0.0]
    generated: true
  - label: 'float features and integer targets'
    input:
      X: [[-1.9, 0.1, 0.8, 1.8], [-2.4, -1.2, -2.5, 1.9], [1.2, -2.7, 2.9, 2.8], [0.9, 0.7, -2.1, -2.9], [0.2, -2.6, -1.9, -1.5], [-2.8, -0.2, -0.4, 2.1], [0.1, 0.8, -0.0, 1.0], [-0.3, -1.3, 3.0, 3.0]]
      y: [6, 4, -3, -5, -4, -8, 5, -2]
      alpha: 0.3
      sweeps: 6
    output: [0.1001361639, 1.312271371, -0.1960175625, 0.7761435837]
    generated: true
  - label: 'float features and integer targets'
    input:
      X: [[-0.7, 3.0, -0.1], [0.9, -0.2, 2.2], [-1.6, -3.0, 0.7], [2.9, -0.8, -1.0], [-1.7, 0.5, -1.8], [0.1, 1.9, 1.1], [1.8, -2.5, 2.5], [1.9, 1.0, -1.7]]
      y: [9, -1, -1, 3, 8, 1, 7, 1]
      alpha: 2.0
      sweeps: 0
    output: [0.0, 0.0, 0.0]
    generated: true
  - label: 'integer features and integer targets'
    input:
      X: [[1, 2, 1], [-2, -3, 2], [1, -3, -2], [1, 3, 3], [2, -2, 2]]
      y: [7, -4, -1, -1, -6]
      alpha: 0.3
      sweeps: 5
    output: [-0.0494607226, 1.2401740603, -0.9582862262]
    generated: true
  - label: 'float features and float targets'
    input: {X: [[-1.3, -2.6], [-0.3, -0.2]], y: [6.7, -1.9], alpha: 0.0, sweeps: 4}
    output: [-3.4819099827, -0.7444455382]
    generated: true
  - label: 'integer features and integer targets'
    input: {X: [[2], [-2], [-3], [2]], y: [-6, 4, -2, -7], alpha: 0.7, sweeps: 5}
    output: [-1.2]
    generated: true
  - label: 'float features and float targets'
    input:
      X: [[-0.5, -0.3, -0.5, 0.9], [-1.4, 0.8, -2.9, -1.2], [-1.0, -2.1, 1.5, -1.1], [1.7, 2.7, -1.5, 2.4], [1.8, 1.0, -2.8, -0.3], [0.8, -1.2, -1.7, -1.1]]
      y: [-4.4, 5.2, -2.7, -1.4, 2.6, 8.1]
      alpha: 0.3
      sweeps: 0
    output: [0.0, 0.0, 0.0, 0.0]
    generated: true
  - label: 'float features and float targets'
    input:
      X: [[-2.0, 1.2, 0.2], [-1.3, 2.5, -1.5], [1.9, -0.5, 2.2], [1.8, 0.8, 1.1], [1.3, -2.2, 0.3], [-2.2, 1.7, -1.8], [2.3, 0.2, 1.8]]
      y: [3.3, -3.0, -6.8, 3.9, -7.8, -1.6, 0.1]
      alpha: 0.7
      sweeps: 2
    output: [-0.2103198855, 0.6340699261, 0.0]
    generated: true
  - label: 'float features and float targets'
    input: {X: [[-1.6], [2.7], [0.8]], y: [-5.7, -3.7, 7.0], alpha: 0.05, sweeps: 4}
    output: [0.4366062917]
    generated: true
