title: One step of gradient boosting
difficulty: hard
topic: Ensembles
collection: Machine Learning 1
order: 105
related: [gradient-descent-simple]
statement: |
  A model predicts $F_i$ (`predictions`) for the targets $y_i$. Improve it by one step of gradient
  boosting: fit a regression stump, a tree with one split, to the residuals $r_i = y_i - F_i$.

  **Splits.** A split is a feature (a column of `X`, counted from 0) and a threshold. A feature's
  thresholds are the midpoints between its neighbouring *distinct* values in sorted order, so a
  constant feature has none. Samples at or below the threshold go left, and the rest go right. A
  side may hold a single sample.

  **The best split.** Each side predicts the mean of its own residuals, $\bar r_L$ or $\bar r_R$.
  Choose the split with the least total squared error

  $$E = \sum_{i \in L} (r_i - \bar r_L)^2 + \sum_{i \in R} (r_i - \bar r_R)^2 .$$

  Splits whose $E$ is within $10^{-9}$ of the least are tied. Of those, take the lowest feature, and
  then its lowest threshold. Always split, even if that lowers the error by nothing.

  **The update.** Add `learning_rate` times the mean residual of its side to each prediction.

  Return the tuple `(feature, threshold, new_predictions)`: an integer, a number, and a list or 1-D
  array in the samples' original order. Rounding the answer to 4 decimals is optional.
constraints:
  - '`X` is an $n \times d$ array, with $2 \le n \le 100$ and $1 \le d \le 5$.'
  - '`y` and `predictions` are 1-D arrays of length $n$. Any of the three arrays may hold integers.'
  - No number is over 1,000 in size, and `0 < learning_rate <= 1`.
  - At least one feature has two distinct values.
  - A split's $E$ either equals the least, in exact arithmetic, or exceeds it by at least $10^{-6}$.
function: boosting_step
parameters:
  X: ndarray
  y: ndarray
  predictions: ndarray
  learning_rate: float
forbid: [sklearn, xgboost, lightgbm]
starter: |
  import numpy as np


  def boosting_step(X, y, predictions, learning_rate):
      """Fit a stump to the residuals, and return (feature, threshold, new_predictions)."""
      ...
teaching:
  background: |
    The residual $y - F$ is the negative gradient of the loss $(y - F)^2 / 2$ with respect to
    $F$. Adding a small tree that imitates the residuals is thus a step of gradient descent on the
    predictions themselves. A boosted model is the sum of many such steps.
  approach: |
    A threshold matters only through the samples that it separates, so each feature has at most
    $n - 1$ splits to try. The constant with the least squared error on a side is that side's mean.
    Try the splits in the order of the tie rule, and keep the first of the best.
  steps: |
    1. Subtract the predictions from the targets.
    2. For each feature, sort its distinct values and take the midpoints.
    3. For each midpoint, find the two mean residuals and the error $E$.
    4. Pick the first split with the least error.
    5. Move each prediction by the learning rate times its side's mean.
  pitfalls: |
    - The stump is fitted to the residuals, and not to the targets.
    - Add the sides' sums of squares. Adding their variances gives a side of one sample as much say
      as a side of fifty.
    - Equal values of a feature cannot be separated.
    - With residuals in the hundreds, rounding can part two equal errors by more than $10^{-9}$.
      Fractions are exact.
    - An array made like an integer `y` or `predictions` drops the fractions stored in it.
  complexity: |
    Scoring each split afresh takes $O(d n^2)$ time. Sorting each feature once and keeping a running
    sum of the residuals takes $O(d n \log n)$.
generate: {cases: 24, seed: 2}
equivalent_mutants:
  - line: left = column > low
    reason: The two sides swap names, and each sample still gets the mean of its own side.
  - line: _, feature, threshold, left = next(split for split in splits if split[0] - least < 1e-9)
    reason: By the constraints, no error is exactly 1e-9 above the least.
examples:
  - input: {X: [[1], [2], [4], [6]], y: [2, 4, 9, 13], predictions: [5, 5, 6, 8], learning_rate: 0.1}
    output: [0, 3.0, [4.8, 4.8, 6.4, 8.4]]
    reasoning: |
      The residuals are -3, -1, 3 and 5. The thresholds 1.5, 3 and 5 give errors of $56/3$, 4 and
      $56/3$, so 3 wins. The sides' means are -2 and 4, and the predictions move by -0.2 and 0.4.
  - input: {X: [[1, 30], [2, 20], [3, 10]], y: [0, 4, 0], predictions: [0, 0, 0], learning_rate: 0.5}
    output: [0, 1.5, [0.0, 1.0, 1.0]]
    reasoning: |
      Each of the four splits leaves a residual of 0 on one side, and 4 and 0 on the other, so each
      has $E = 8$. The tie goes to feature 0 and its lower threshold, 1.5. The means are 0 and 2.
hidden:
  - label: two samples in falling order
    input: {X: [[3.0], [-1.0]], y: [1.5, -2.0], predictions: [0.2, 0.4], learning_rate: 1.0}
    output: [0, 1.0, [1.5, -2.0]]
  - label: a constant feature
    input: {X: [[7, 3], [7, 1], [7, 4], [7, 2]], y: [8, 1, 9, 3], predictions: [5, 5, 5, 5], learning_rate: 0.3}
    output: [1, 2.5, [6.05, 4.1, 6.05, 4.1]]
  - label: equal values that stay together
    input: {X: [[1], [2], [2], [2], [5]], y: [0, 1, 9, 10, 12], predictions: [1, 1, 1, 1, 1], learning_rate: 0.5}
    output: [0, 1.5, [0.5, 4.5, 4.5, 4.5, 4.5]]
  # Two thresholds tie. Here the errors are exact in floating point.
  - label: thresholds that tie
    input: {X: [[4], [1], [3], [2]], y: [1, 1, 7, 7], predictions: [1, 1, 1, 1], learning_rate: 0.2}
    output: [0, 1.5, [1.8, 1.0, 1.8, 1.8]]
  - label: features that tie
    input: {X: [[10, 4], [20, 3], [30, 2], [40, 1]], y: [2, 2, 2, 10], predictions: [1, 1, 1, 1], learning_rate: 0.25}
    output: [0, 35.0, [1.25, 1.25, 1.25, 3.25]]
  # The errors are equal fractions, and floats can make the later one a little lower.
  - label: a tie that rounding can break
    input: {X: [[1], [2], [3], [4], [5]], y: [4, 4, 3, 0, 4], predictions: [0, 0, 0, 0, 0], learning_rate: 0.5}
    output: [0, 2.5, [2.0, 2.0, 1.1666666667, 1.1666666667, 1.1666666667]]
  - label: another tie that rounding can break
    input: {X: [[1], [2], [3], [4], [5]], y: [4, 2, 4, 5, 5], predictions: [1, 1, 1, 1, 1], learning_rate: 0.3}
    output: [0, 2.5, [1.6, 1.6, 2.1, 2.1, 2.1]]
  - label: a model that is already perfect
    input: {X: [[5, 3, 1], [5, 9, 2], [5, 4, 3]], y: [2, -1, 6], predictions: [2, -1, 6], learning_rate: 0.5}
    output: [1, 3.5, [2.0, -1.0, 6.0]]
  - label: residuals that cancel on each side
    input: {X: [[0, 0], [0, 1], [1, 0], [1, 1]], y: [1, 3, 3, 1], predictions: [0, 0, 0, 0], learning_rate: 0.1}
    output: [0, 0.5, [0.2, 0.2, 0.2, 0.2]]
  - label: targets and residuals that follow different features
    input: {X: [[1, 5], [2, -3], [3, 6], [4, -2]], y: [11.5, 8.7, 31.2, 28.1], predictions: [10, 10, 30, 30], learning_rate: 0.4}
    output: [1, 1.5, [10.54, 9.36, 30.54, 29.36]]
  - label: sides of very different sizes
    input: {X: [[1], [2], [3], [4], [5], [6]], y: [0, 1, 0, 5, 4, 9], predictions: [0, 0, 0, 0, 0, 0], learning_rate: 0.7}
    output: [0, 3.5, [0.2333333333, 0.2333333333, 0.2333333333, 4.2, 4.2, 4.2]]
  # Small residuals, whose errors are close but not tied. The best split is the last.
  - label: errors that are close but not tied
    input: {X: [[-4.0], [-2.5], [-1.0], [-0.5]], y: [1.002, 0.999, 1.001, 1.012], predictions: [1.0, 1.0, 1.0, 1.0], learning_rate: 1.0}
    output: [0, -0.75, [1.0006666667, 1.0006666667, 1.0006666667, 1.012]]
  - label: only the predictions have fractions
    input: {X: [[1], [2], [4]], y: [3, 2, 9], predictions: [0.5, 1.25, 2.75], learning_rate: 0.5}
    output: [0, 3.0, [1.3125, 2.0625, 5.875]]
  - label: a feature whose values are all tiny
    input:
      {X: [[1, 1e-14], [2, 7e-14], [3, 2e-14], [4, 9e-14]], y: [1, 8, 2, 9.5], predictions: [0, 1, 0, 1], learning_rate: 0.5}
    output: [1, 0.0, [0.75, 4.875, 0.75, 4.875]]
  - label: integer inputs
    input: {X: [[0, 0], [2, 3], [-2, -3]], y: [63, 4, -9], predictions: [3, 4, -9], learning_rate: 0.1}
    output: [0, -1.0, [6.0, 7.0, -9.0]]
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[-2], [3], [2], [2], [-1], [1], [1], [1], [-2]]
      y: [-3.2, 8.2, 6.2, -1.6, 0.0, 3.2, 1.0, 6.0, 4.5]
      predictions: [1.4, 3.0, 3.6, 0.1, -1.3, 4.4, 0.0, 4.0, 3.7]
      learning_rate: 1.0
    output: [0, 2.5, [1.425, 8.2, 3.625, 0.125, -1.275, 4.425, 0.025, 4.025, 3.725]]
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[0.3, 1.1], [1.2, 3.4], [0.3, 0.9], [-1.7, 2.0]]
      y: [68, -52, -54, 63]
      predictions: [8, 8, 6, 3]
      learning_rate: 0.1
    output: [0, -0.7, [6.0, 6.0, 4.0, 9.0]]
    generated: true
  - label: integer inputs
    input:
      X: [[0, -2, -3], [1, -1, 4], [-3, 1, 0]]
      y: [-64, -66, 59]
      predictions: [-4, -6, -1]
      learning_rate: 0.3
    output: [0, -1.5, [-22.0, -24.0, 17.0]]
    generated: true
  - label: fractional inputs
    input:
      X: [[3.6, 2.2], [3.5, -2.8], [0.3, 3.6], [1.5, 3.3], [-2.2, 0.3], [-1.3, 0.8], [1.0, -2.9], [-1.5, -1.0]]
      y: [-1.6, 11.3, -1.9, -0.6, -0.1, -5.9, 2.8, -4.7]
      predictions: [-3.4, 3.0, -3.6, 1.2, -3.7, -5.0, 3.7, -2.9]
      learning_rate: 0.1
    output: [0, 2.5, [-2.895, 3.505, -3.6016666667, 1.1983333333, -3.7016666667, -5.0016666667, 3.6983333333, -2.9016666667]]
    generated: true
  - label: integer inputs
    input:
      X: [[2], [-3], [-2], [1], [4], [2], [-1], [-3], [0]]
      y: [0, -6, -1, 3, -1, -4, 2, -2, 4]
      predictions: [2, -1, 0, 2, -3, 1, 3, -2, 3]
      learning_rate: 0.3
    output: [0, 3.0, [1.55, -1.45, -0.45, 1.55, -2.4, 0.55, 2.55, -2.45, 2.55]]
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[-2.7, 2.7], [-2.3, 1.1], [3.4, -1.5], [-2.4, -0.1]]
      y: [-3, 3, 7, -5]
      predictions: [-4, -1, 3, -4]
      learning_rate: 0.5
    output: [0, -2.35, [-4.0, 1.0, 5.0, -4.0]]
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[3, 0], [-2, -1], [4, -3], [1, 0], [2, -1], [2, 0], [2, 3]]
      y: [-0.75, 2.15, -3.2, -3.34, 3.96, -6.02, 5.82]
      predictions: [3.08, 1.07, 0.4, -4.63, 2.02, -3.52, 3.6]
      learning_rate: 1.0
    output: [0, 2.5, [-0.635, 1.876, -3.315, -3.824, 2.826, -2.714, 4.406]]
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[-2, 2], [-1, 0], [1, -1], [4, 2], [2, -2]]
      y: [10.9, -7.4, 0.9, -2.7, -2.2]
      predictions: [4.5, -0.8, -3.3, -4.5, -3.7]
      learning_rate: 0.3
    output: [0, -1.5, [6.42, -0.7325, -3.2325, -4.4325, -3.6325]]
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[-2.9, 0.2], [0.4, -1.1], [2.7, -2.8], [0.4, -2.5], [3.7, 2.2], [-0.5, -0.1]]
      y: [0, -2, -1, -6, 4, 1]
      predictions: [1, -1, -2, 2, 0, 2]
      learning_rate: 0.05
    output: [0, 1.55, [0.8625, -1.1375, -1.875, 1.8625, 0.125, 1.8625]]
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[1, 1], [-2, 1], [1, 3], [-2, -1], [-2, 3], [2, -3], [4, 4]]
      y: [-1.83, -1.55, -0.62, 6.88, -3.63, -2.58, 3.72]
      predictions: [2.39, 1.5, 1.23, 3.32, -4.37, -4.64, 3.8]
      learning_rate: 0.05
    output: [1, 0.0, [2.3054, 1.4154, 1.1454, 3.4605, -4.4546, -4.4995, 3.7154]]
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[-0.6, -0.3, 4.0], [0.4, 1.5, 0.2], [3.1, -1.4, -3.0], [1.4, 3.8, -0.4], [-0.6, -1.5, 1.0], [-1.6, 0.6, 2.7], [1.8, 2.6, -2.4], [3.4, 2.7, 1.6]]
      y: [-2, 9, 6, -3, 0, -7, -6, 3]
      predictions: [-4, 5, 4, -4, -1, -4, -2, 1]
      learning_rate: 0.5
    output: [0, -1.1, [-3.4285714286, 5.5714285714, 4.5714285714, -3.4285714286, -0.4285714286, -5.5, -1.4285714286, 1.5714285714]]
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[-1, -1], [3, 1], [1, 1], [3, 2], [-2, 0]]
      y: [7.96, 3.12, 4.44, 0.69, -2.91]
      predictions: [4.54, -1.1, 2.19, 4.33, -4.57]
      learning_rate: 0.3
    output: [1, 1.5, [5.40625, -0.23375, 3.05625, 3.238, -3.70375]]
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[-1.2, 2.1], [1.6, -0.9], [1.8, -0.2], [2.4, -2.2]]
      y: [-2, 61, 62, 59]
      predictions: [-2, 1, 2, -1]
      learning_rate: 0.1
    output: [0, 0.2, [-2.0, 7.0, 8.0, 5.0]]
    generated: true
  - label: 'fractions'
    input:
      X: [[0.1, -0.8], [2.4, -1.9], [3.9, 3.5]]
      y: [-2.23, 6.71, -2.08]
      predictions: [5.0, 0.44, -3.75]
      learning_rate: 1.0
    output: [0, 1.25, [-2.23, 4.41, 0.22]]
    generated: true
  - label: 'only the predictions have fractions'
    input:
      X: [[3, 2, 4], [4, 1, -3], [-3, -1, 1], [1, -2, -1], [-3, -1, -1], [-3, 1, 4], [1, -2, -1]]
      y: [6, -8, -9, -6, -1, 7, -6]
      predictions: [-3.3, -0.8, -1.2, -0.2, 1.6, 4.2, -3.5]
      learning_rate: 0.1
    output: [2, 2.5, [-2.695, -1.318, -1.718, -0.718, 1.082, 4.805, -4.018]]
    generated: true
  - label: 'only the features have fractions'
    input:
      X: [[-2.9, 2.4, -1.9], [3.7, -2.7, 2.5], [2.8, -1.1, 1.2], [3.4, -0.3, 2.5], [-0.0, 2.1, 1.0], [3.7, -2.1, -0.4], [-2.7, 0.5, -1.2], [1.7, 2.5, 3.0]]
      y: [-8, -4, 2, 4, 4, -3, 1, 1]
      predictions: [-1, 3, 1, 0, -1, -3, -2, 4]
      learning_rate: 1.0
    output: [1, 2.25, [-6.0, 4.0, 2.0, 1.0, 0.0, -2.0, -1.0, -1.0]]
    generated: true
  - label: 'integers'
    input:
      X: [[2, 0, 2], [2, -2, 0], [1, -2, 1], [1, 2, 0], [4, 3, -1], [-1, 1, 2], [-2, 1, 1]]
      y: [8, 6, -1, 8, 6, 5, -2]
      predictions: [-1, -4, 5, -4, -2, 1, 1]
      learning_rate: 0.1
    output: [2, 0.5, [-0.9, -3.0, 5.1, -3.0, -1.0, 1.1, 1.1]]
    generated: true
  - label: 'splits that tie'
    input:
      X: [[1, 4, 1], [4, 2, 2], [-2, -2, -3], [3, 2, 0], [2, -1, 2], [-2, -1, 0]]
      y: [2, -1, 63, 2, -3, -59]
      predictions: [2, -1, 3, 2, -3, 1]
      learning_rate: 1.0
    output: [1, -1.5, [-10.0, -13.0, 63.0, -10.0, -15.0, -11.0]]
    generated: true
  - label: 'integers'
    input:
      X: [[2], [1], [1], [-3], [-1], [-3]]
      y: [4, 1, 8, -5, 4, 2]
      predictions: [2, -1, 2, 0, -1, -3]
      learning_rate: 0.05
    output: [0, -2.0, [2.1875, -0.8125, 2.1875, 0.0, -0.8125, -3.0]]
    generated: true
  - label: 'splits that tie'
    input:
      X: [[-1, 1, -2], [-1, -2, 3], [-3, -3, -1]]
      y: [60, 59, -1]
      predictions: [0, -1, -1]
      learning_rate: 0.1
    output: [0, -2.0, [6.0, 5.0, -1.0]]
    generated: true
  - label: 'splits that tie'
    input:
      X: [[1, -2, -2], [3, 0, 0], [2, 3, 3], [2, 0, 1]]
      y: [-4, 2, 64, -57]
      predictions: [-4, 2, 4, 3]
      learning_rate: 0.5
    output: [1, 1.5, [-14.0, -8.0, 34.0, -7.0]]
    generated: true
  - label: 'only the predictions have fractions'
    input: {X: [[-1], [0], [3]], y: [8, 9, 4], predictions: [-4.6, -3.0, -1.2], learning_rate: 1.0}
    output: [0, 1.5, [7.7, 9.3, 4.0]]
    generated: true
  - label: 'only the features have fractions'
    input:
      X: [[3.1, 3.0, -0.1], [2.4, -2.9, 2.7], [3.9, -2.9, -2.9], [4.0, 1.2, 1.8], [2.7, 1.8, -2.8], [-1.4, -0.9, 3.7], [3.1, 1.6, -1.4]]
      y: [-5, -8, -7, 8, 2, -2, 1]
      predictions: [-5, -5, 5, -3, 4, 5, 5]
      learning_rate: 0.5
    output: [0, 3.95, [-7.3333333333, -7.3333333333, 2.6666666667, 2.5, 1.6666666667, 2.6666666667, 2.6666666667]]
    generated: true
