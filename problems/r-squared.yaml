title: Coefficient of determination
difficulty: easy
topic: Model Evaluation
collection: Metrics
order: 402
related: [normal-equation, ridge-regression, k-fold-split]
statement: |
  Score the predictions $\hat y_i$ in `y_pred` against the targets $y_i$ in `y_true`. With $\bar y$
  for the mean of the targets,

  $$R^2 = 1 - \frac{\sum_i (y_i - \hat y_i)^2}{\sum_i (y_i - \bar y)^2} .$$

  The score is negative when the predictions are worse than $\bar y$. Do not clip it.

  If all the targets are equal, as they are when there is only one, the denominator is 0. Then
  return 1.0 if every prediction equals its target exactly, and 0.0 otherwise. Targets that differ,
  however slightly, follow the formula: use no epsilon and no tolerance.

  Return one float. Rounding is optional.
constraints:
  - '`y_true` and `y_pred` are lists of integers or floats, of equal length from 1 to 1,000.'
  - Where all the targets are equal, they are whole numbers, so their mean has no rounding error.
  - No number is over $2 \times 10^9$ in size.
function: r_squared
parameters:
  y_true: list
  y_pred: list
forbid: [sklearn, torchmetrics]
starter: |
  def r_squared(y_true, y_pred):
      """Return the coefficient of determination of the predictions."""
      ...
teaching:
  background: |
    A squared error has units, so its size alone says little. $R^2$ compares it with the error of
    the best constant prediction, the mean. A perfect model scores 1, and the mean scores 0. Despite
    the name, it need not be the square of anything.
  approach: |
    Compute two sums of squares: of the targets about the predictions, and of the targets about
    their own mean. Settle the case of a zero denominator before you divide.
  steps: |
    1. Find the mean of the targets.
    2. Add up the squared residuals, and the squared deviations from the mean.
    3. If the second sum is 0, let the first decide between 1.0 and 0.0.
    4. Otherwise, subtract their ratio from 1.
  pitfalls: |
    - The arguments cannot be swapped: the denominator comes from the targets alone.
    - The squared correlation agrees with $R^2$ for a least-squares fit with an intercept, on its
      own training data, but not in general.
    - The variance of the residuals overlooks a constant offset in the predictions.
    - An epsilon in the denominator spoils the score when the targets are small.
  complexity: |
    Time is $O(n)$, in two passes. Extra memory is $O(1)$.
generate: {cases: 22, seed: 2}
examples:
  - input: {y_true: [1, 2, 3, 6], y_pred: [2, 2, 4, 5]}
    output: 0.7857
    reasoning: |
      The squared residuals add up to $1 + 0 + 1 + 1 = 3$. The mean is 3, and the squared deviations
      add up to $4 + 1 + 0 + 9 = 14$. So $R^2 = 1 - 3/14$.
  - input: {y_true: [5, 5], y_pred: [5, 6]}
    output: 0.0
    reasoning: |
      The targets are equal, and one prediction misses, so the score is 0.
hidden:
  - label: perfect predictions
    input: {y_true: [1.5, -2, 4], y_pred: [1.5, -2, 4]}
    output: 1.0
  - label: the mean as the prediction
    input: {y_true: [1, 2, 6], y_pred: [3, 3, 3]}
    output: 0.0
  - label: reversed predictions
    input: {y_true: [1, 2, 3], y_pred: [3, 2, 1]}
    output: -3.0
  - label: predictions with a constant error
    input: {y_true: [2, 4, 7, 9], y_pred: [3, 5, 8, 10]}
    output: 0.8620689655
  - label: constant targets, hit
    input: {y_true: [3, 3, 3, 3], y_pred: [3, 3, 3, 3]}
    output: 1.0
  - label: constant targets, with errors that cancel
    input: {y_true: [-2, -2, -2, -2], y_pred: [-1, -3, -2, -2]}
    output: 0.0
  - label: constant targets, barely missed
    input: {y_true: [0, 0], y_pred: [0, 1e-9]}
    output: 0.0
  - label: one sample, hit
    input: {y_true: [7], y_pred: [7]}
    output: 1.0
  - label: one sample, missed
    input: {y_true: [7], y_pred: [4]}
    output: 0.0
  - label: tiny targets
    input: {y_true: [1e-9, 3e-9, 8e-9], y_pred: [2e-9, 3e-9, 6e-9]}
    output: 0.8076923077
  - label: targets away from zero
    input: {y_true: [1000001, 1000002, 1000006], y_pred: [1000002, 1000002, 1000004]}
    output: 0.6428571429
  - label: constant predictions
    input: {y_true: [-1.5, 0.5, 2.5, 4], y_pred: [0, 0, 0, 0]}
    output: -0.44
  - label: integer targets far from zero that differ little
    input:
      y_true: [1000000001, 1000000002, 1000000003]
      y_pred: [1000000001, 1000000003, 1000000003]
    output: 0.5
  - label: fractional targets far from zero that differ little
    input:
      y_true: [1000000001.5, 1000000002.0, 1000000004.0]
      y_pred: [1000000001.0, 1000000002.5, 1000000003.0]
    output: 0.5714285714
  - label: targets that are all tiny
    input: {y_true: [1e-14, 4e-14, 7e-14], y_pred: [2e-14, 4e-14, 5e-14]}
    output: 0.7222222222
  - label: integer inputs
    input: {y_true: [-7, -7], y_pred: [-7, -7]}
    output: 1.0
    generated: true
  - label: integer inputs
    input: {y_true: [-4, -1, 7], y_pred: [-6, -2, 6]}
    output: 0.9072164948
    generated: true
  - label: fractional inputs
    input: {y_true: [5.1, 7.65, 2.61, 1.27], y_pred: [4.42, 7.43, 1.04, 0.15]}
    output: 0.8224010765
    generated: true
  - label: integer inputs
    input: {y_true: [9, -4, -5, 7, -6, 0, 2, -2], y_pred: [16, -16, -1, 15, -13, -8, 14, -13]}
    output: -2.0296684119
    generated: true
  - label: fractional inputs
    input:
      y_true: [-5.68, 6.69, 0.98, 5.8, -2.96, 4.06, 8.61]
      y_pred: [-5.15, 9.22, -2.76, 6.84, -1.6, 4.14, 6.48]
    output: 0.8317217372
    generated: true
  - label: integer inputs
    input: {y_true: [2, -6, 8, -4, 4, 3, 1, -1, 9], y_pred: [2, -7, 11, -2, 7, 4, 1, 1, 9]}
    output: 0.859688196
    generated: true
  - label: integer inputs
    input: {y_true: [-5, 9, 7, 2, 8, -1, 3, -6], y_pred: [-17, -3, 2, 0, 12, 0, 9, -9]}
    output: -0.627482555
    generated: true
  - label: fractional inputs
    input: {y_true: [-0.3, 5.2, -6.0, -5.1], y_pred: [-4.4, 4.0, -6.5, -3.5]}
    output: 0.7351942663
    generated: true
  - label: fractional inputs
    input: {y_true: [-2.0, -3.7, 6.7, 4.0, -5.9, -1.4], y_pred: [16.1, -10.7, 1.9, 5.8, -2.3, -0.5]}
    output: -2.6399586494
    generated: true
  - label: fractional inputs
    input:
      y_true: [-6.1, -3.2, 1.4, 7.4, -2.4, 4.3, -3.9, 8.9, 5.8]
      y_pred: [-4.6, -1.0, 0.7, 9.8, -0.8, 3.9, -5.0, 10.3, 5.2]
    output: 0.9183553448
    generated: true
  - label: fractional inputs
    input:
      y_true: [7.68, 1.84, 6.67, 3.25, -2.85, -4.37, 9.39, 1.37, 4.12]
      y_pred: [7.47, 1.64, 7.26, 3.76, -1.9, -4.37, 9.93, 1.39, 4.31]
    output: 0.9886928867
    generated: true
  - label: fractional inputs
    input:
      y_true: [-1.85, 0.08, -5.95, -0.87, 0.72, 8.95, 4.73]
      y_pred: [-0.52, 1.55, -5.25, 0.68, 1.97, 9.76, 7.31]
    output: 0.8860531156
    generated: true
  - label: 'targets far from zero that differ little'
    input:
      y_true: [100000007.2, 99999999.7, 99999998.4, 100000005.3]
      y_pred: [100000009.2, 99999999.9, 99999996.9, 100000004.8]
    output: 0.8799779775
    generated: true
  - label: 'fractions'
    input:
      y_true: [-4.29, -5.95, 1.09, -1.71, -2.77, 3.14]
      y_pred: [-4.18, -6.62, 2.67, -1.7, -2.75, 4.38]
    output: 0.9212852568
    generated: true
  - label: 'integer targets with fractional predictions'
    input: {y_true: [9, 4, 3, -5], y_pred: [7.8, 4.9, 3.2, -4.8]}
    output: 0.9768734491
    generated: true
  - label: 'integers'
    input: {y_true: [8, -6, 5, 7, 6, 4, -4], y_pred: [12, -12, 12, 3, 6, 10, 2]}
    output: -0.0224111283
    generated: true
  - label: 'constant targets'
    input: {y_true: [0, 0], y_pred: [1, 2]}
    output: 0.0
    generated: true
  - label: 'integers'
    input: {y_true: [-6, -3], y_pred: [0, -8]}
    output: -12.5555555556
    generated: true
  - label: 'constant targets'
    input: {y_true: [-5, -5, -5], y_pred: [-6, -6, -7]}
    output: 0.0
    generated: true
  - label: 'constant targets'
    input: {y_true: [2, 2, 2, 2], y_pred: [2, 2, 2, 2]}
    output: 1.0
    generated: true
  - label: 'fractions'
    input:
      y_true: [-1.72, 1.98, 4.27, 8.84, 0.1, -6.38]
      y_pred: [-2.98, 1.83, 5.09, 6.84, -1.39, -6.04]
    output: 0.936440992
    generated: true
  - label: 'integer targets with fractional predictions'
    input: {y_true: [7, 2, 6, -6, -1, -2], y_pred: [12.1, 5.0, -1.5, -10.4, -4.2, 5.3]}
    output: -0.4044354839
    generated: true
