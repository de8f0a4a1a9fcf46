title: The split that removes the most error
difficulty: medium
topic: Decision Trees
collection: 'Project: Random Forest'
project: random-forest
order: 3901
related: [best-split]
statement: |
  A regression tree predicts the mean target of a group of rows. The group's *error* is the sum of
  its targets' squared distances from that mean. Write `find_split(X, y, features)`, where row $i$ of
  the array `X` has the target `y[i]`, and `features` lists the columns that may be used.

  A column's thresholds are the midpoints between neighbours among its sorted, distinct values. Rows
  whose value is at most the threshold go left, and the others go right. A split's *gain* is the error
  of all the rows, less the errors of its two sides.

  Return the tuple `(feature, threshold, gain)` for the split of highest gain, where `feature` is a
  column's index in `X`. Gains within $10^{-6}$ of the highest are tied with it. Among those, take the
  column that is listed first in `features`, and then the lowest threshold.

  Return `None` if no split gains more than $10^{-6}$. Do not change the arguments.
constraints:
  - '`X` has 1 to 300 rows and 1 to 5 columns. `X` and `y` hold integers or floats from -100 to 100.'
  - '`features` is a list of different indices, in any order, and may be empty.'
function: find_split
parameters: {X: ndarray, y: ndarray, features: list}
forbid: [sklearn]
ruled_out:
  offset: The constraints keep every value within 100.
starter: |
  import numpy as np


  def find_split(X, y, features):
      """Return (feature, threshold, gain), or None if no split helps."""
      ...
teaching:
  background: |
    A group of $n$ targets with the sum $s$ has the error $\sum y^2 - s^2 / n$. The squares cancel in
    a gain, so it depends only on the sums and sizes of the two sides.
  approach: |
    List each candidate with its gain, in the order of the tie rule. Then take the first that is
    close enough to the best. Sorting a column and keeping running sums makes it faster.
  pitfalls: |
    - Adding the two sides' variances forgets their sizes.
    - Two columns that divide the rows alike can give gains that differ in the last digit.
equivalent_mutants:
  - line: 'left = X[:, feature] > low'
    reason: The gain is the same with the two sides swapped.
  - line: 'if all(gain < 1e-6 for gain in gains):'
    reason: Rounding decides whether a gain is exactly 1e-6, so no fair case has one.
generate: {cases: 10}
examples:
  - input: {X: [[1, 5], [2, 3], [4, 4]], y: [0, 2, 10], features: [1, 0]}
    output: [0, 3, 54]
    reasoning: |
      The mean is 4, so the error is $16 + 4 + 36 = 56$. Cutting column 0 at 3 leaves the targets 0
      and 2 on the left, with an error of 2, and 10 alone on the right. Column 1 gains 24 at best.
hidden:
  - {label: one row, input: {X: [[1, 2]], y: [3], features: [0, 1]}, output: null}
  - {label: no features, input: {X: [[1], [2]], y: [3, 4], features: []}, output: null}
  - {label: equal targets, input: {X: [[1], [2], [3]], y: [0.1, 0.1, 0.1], features: [0]}, output: null}
  - {label: the useful column is not offered, input: {X: [[1, 7], [2, 7]], y: [0, 5], features: [1]}, output: null}
  - {label: no single split helps, input: {X: [[0, 0], [0, 1], [1, 0], [1, 1]], y: [0, 1, 1, 0], features: [0, 1]}, output: null}
  - {label: tied thresholds, input: {X: [[3], [2], [1], [0]], y: [0.7, 0.1, 0.1, 0.7], features: [0]}, output: [0, 0.5, 0.12]}
  - {label: tied columns, input: {X: [[1, 4, 1], [2, 3, 3], [3, 2, 2], [4, 1, 4]], y: [0.1, 0.7, 0.2, 9.3], features: [1, 2, 0]}, output: [1, 1.5, 60.3008333333]}
  - {label: a later split is better by less than the tolerance, input: {X: [[0], [1], [2]], y: [1, 0, 1.0000003], features: [0]}, output: [0, 0.5, 0.1666665667]}
  - {label: a later split is better by a little more than the tolerance, input: {X: [[0], [1], [2]], y: [1, 0, 1.00001], features: [0]}, output: [0, 1.5, 0.1666733334]}
  - {label: three gains that each rise by less than the tolerance, input: {X: [[0, 1, 1], [1, 0, 1], [1, 1, 0], [1, 1, 1]], y: [1, 1.00000105, 1.0000021, 0], features: [0, 1, 2]}, output: [1, 0.5, 0.0833335083]}
  - {label: a gain below the tolerance, input: {X: [[0], [1]], y: [0, 0.001], features: [0]}, output: null}
  - {label: a gain just above the tolerance, input: {X: [[0], [1]], y: [0, 0.002], features: [0]}, output: [0, 0.5, 2e-06]}
  - {label: values very close together, input: {X: [[1e-20], [3e-20], [2e-20]], y: [1, 8, 2], features: [0]}, output: [0, 0.0, 28.1666666667]}
  - {label: fractional values, input: {X: [[0.3, -1.5], [2.1, 0.4], [1.2, 0.9]], y: [4, 1, 0], features: [0, 1]}, output: [0, 0.75, 8.1666666667]}
  - label: the arguments stay as they are
    script: |
      X, y, features = np.array([[3, 1], [1, 2], [2, 0]]), np.array([5.0, 1, 2]), [1, 0]
      [find_split(X, y, features), X, y, features]
    output: [[0, 2.5, 8.1666666667], [[3, 1], [1, 2], [2, 0]], [5.0, 1.0, 2.0], [1, 0]]
  - label: the feature can index a column
    script: |
      X = np.array([[0.5, 1.5], [0.5, 2.5]])
      X[:, find_split(X, np.array([1.5, 4]), [0, 1])[0]]
    output: [1.5, 2.5]
  - {label: large gains that differ very little, input: {X: [[0], [1], [2]], y: [90, 0, 90.000001], features: [0]}, output: [0, 1.5, 1350.00006]}
  - {label: close values far from zero, input: {X: [[99.000001], [99.000003], [99.000002]], y: [1, 8, 2], features: [0]}, output: [0, 99.0000025, 28.1666666667]}
  - label: the most rows and columns
    script: |
      X = np.random.RandomState(0).randint(0, [3, 3, 3, 3, 100], (300, 5))
      find_split(X, X[:, 0] + 9.5 * (X[:, 4] > 90), [0, 1, 2, 3, 4])
    output: [4, 90.5, 1784.3090437788]
  - {label: a gain a quarter above the tolerance, input: {X: [[0], [1]], y: [0, 0.0016], features: [0]}, output: [0, 0.5, 1.28e-06]}
  - label: 'every column offered'
    input: {X: [[4], [4], [4]], y: [6, 1, 0], features: [0]}
    output: null
    generated: true
  - label: 'every column offered'
    input: {X: [[2], [-1], [1], [1], [0], [-3], [-1], [3]], y: [4, 2, 1, 0, 3, -3, 2, 6], features: [0]}
    output: [0, -2.0, 27.1607142857]
    generated: true
  - label: 'every column offered'
    input: {X: [[-3, 4], [1, 5], [0, 0]], y: [-3, 1, -1], features: [1, 0]}
    output: [1, 4.5, 6.0]
    generated: true
  - label: 'some columns offered'
    input: {X: [[3, 4, -1], [-2, -2, -3], [3, 5, 1]], y: [0.8, -1.7, 1.2], features: [2]}
    output: [2, -2.0, 4.86]
    generated: true
  - label: 'every column offered'
    input:
      X: [[0, -3, -1], [-2, 2, 4], [0, 3, 5], [-2, 0, -3], [0, 3, 1], [-1, 3, -1]]
      y: [-2.9, -1.1, -3.0, -6.0, 3.0, -3.3]
      features: [1, 0, 2]
    output: [2, 0.0, 20.535]
    generated: true
  - label: 'every column offered'
    input:
      X: [[-3], [-3], [-1], [4], [2], [2], [-3], [1]]
      y: [-1, -1, -2, 4, 3, 0, -3, 3]
      features: [0]
    output: [0, 0.0, 36.125]
    generated: true
  - label: 'every column offered'
    input: {X: [[5, -2], [2, -3], [5, 0], [-3, -2]], y: [4, 0, 5, -7], features: [0, 1]}
    output: [0, -0.5, 75.0]
    generated: true
  - label: 'some columns offered'
    input: {X: [[-3, -2, -1], [0, 5, 0], [3, -3, 4]], y: [-3, 0, 1], features: [0, 2]}
    output: [0, -1.5, 8.1666666667]
    generated: true
  - label: 'some columns offered'
    input:
      X: [[-3, 2, 5], [4, -2, 2], [5, -3, 3], [-1, 4, 3], [-1, -1, 0]]
      y: [-6.1, 4.1, 8.4, -0.3, 1.2]
      features: [0, 2]
    output: [0, 1.5, 76.4803333333]
    generated: true
  - label: 'every column offered'
    input: {X: [[-3], [0], [4], [4], [1], [-1]], y: [-2.8, -1.4, 2.0, 7.6, 5.0, -4.6], features: [0]}
    output: [0, 0.5, 91.26]
    generated: true
