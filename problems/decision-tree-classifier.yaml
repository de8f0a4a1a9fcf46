title: Grow a decision tree and predict
difficulty: hard
topic: Decision Trees
collection: Classical Models
order: 1005
related: [best-split, information-gain]
statement: |
  Grow a classification tree on `X_train` and `y_train`, and return the label that it predicts for
  each row of `X_test`, as a list or array of integers.

  The root has depth 0, and holds all the training rows. A node is a leaf if its depth is
  `max_depth`, if its labels are all the same, or if its rows are all identical. A leaf predicts its
  most common label, and the smallest one among ties.

  Every other node is split, even if no split lowers the impurity:

  - A feature's candidate thresholds are the midpoints between its neighbouring distinct values *in
    that node*. A training or test row goes left if its value is at most the threshold, and right
    otherwise.
  - The Gini impurity of a side is 1 minus the sum of the squared fractions of its labels. The cost
    of a split is the sum, over both sides, of the side's number of rows times its impurity.
  - Take the split of lowest cost. Costs within $10^{-9}$ of each other are tied. Among ties, take
    the lowest feature index, and then the lowest threshold.
constraints:
  - '`X_train` has 1 to 14 rows, and `X_test` has 1 to 10. Both have the same 1 to 3 columns.'
  - >-
    Entries are integers or floats from $-10^8$ to $10^8$. All are multiples of 0.25, so midpoints
    are exact.
  - 'Labels are integers from -9 to 9, and `max_depth` is from 0 to 5.'
function: tree_predict
parameters:
  X_train: ndarray
  y_train: ndarray
  X_test: ndarray
  max_depth: int
forbid: [sklearn]
equivalent_mutants:
  - line: 'if depth == 0 or len(labels) == 0 or best is None:'
    reason: Splitting a pure node only makes more leaves with the same label.
  - line: 'left = X[:, feature] < threshold'
    reason: A midpoint never equals a value in its node.
starter: |
  import numpy as np


  def tree_predict(X_train, y_train, X_test, max_depth):
      """Grow the tree, and return the predicted label of each test row."""
      ...
teaching:
  background: |
    CART grows a tree greedily, one best split at a time. A split that gains nothing can still open
    the way to good ones, as it does when the label is the XOR of two features.
  approach: |
    Write one function that finds a node's best split, and a recursive one that builds the tree from
    it. To predict, follow the comparisons from the root to a leaf.
  steps: |
    1. If a stopping rule holds, return the majority label.
    2. Try the features and thresholds in ascending order, and keep a split only if it is clearly
       better.
    3. Grow both sides one level deeper, and then walk each test row down the tree.
  pitfalls: |
    - Equal costs can differ in their last digits as floats. Use a tolerance or fractions.
    - A training value used as the threshold splits the training rows alike, but not the test rows.
    - Without the weights, a split that peels off one row looks too good.
  complexity: |
    Trying every threshold afresh takes $O(dn^2)$ time for each level. Sorting and running counts
    bring that down to $O(dn \log n)$.
ruled_out:
  tiny: Every entry is a multiple of 0.25.
generate: {cases: 32}
examples:
  - input: {X_train: [[1], [2], [4], [6]], y_train: [0, 0, 1, 0], X_test: [[3], [4], [7]], max_depth: 2}
    output: [0, 1, 0]
    reasoning: |
      At the root, the thresholds 1.5, 3 and 5 cost $4/3$, 1 and $4/3$, so 3 wins. Its left side is
      pure, and its right side splits at 5. The test value 3 equals the first threshold, so it goes
      left.
hidden:
  - label: a tied vote at depth zero
    input: {X_train: [[1], [2], [3], [4]], y_train: [5, -2, 5, -2], X_test: [[1], [4]], max_depth: 0}
    output: [-2, -2]
  - label: identical rows with different labels
    input: {X_train: [[1, 2], [1, 2], [1, 2]], y_train: [3, 7, 7], X_test: [[0, 0]], max_depth: 3}
    output: [7]
  - label: a first split that gains nothing
    input: {X_train: [[0, 0], [0, 1], [1, 0], [1, 1]], y_train: [0, 1, 1, 0], X_test: [[0, 0], [0, 1], [1, 0], [1, 1]], max_depth: 2}
    output: [0, 1, 1, 0]
  - label: two features split equally well
    input: {X_train: [[0, 9], [2, 5]], y_train: [1, 2], X_test: [[0, 5], [2, 9]], max_depth: 1}
    output: [1, 2]
  - label: two thresholds split equally well
    input: {X_train: [[0], [2], [4]], y_train: [1, 2, 3], X_test: [[0], [2], [4]], max_depth: 1}
    output: [1, 2, 2]
  - label: float test rows for integer training rows
    input: {X_train: [[0], [1]], y_train: [4, 6], X_test: [[0.75], [0.25], [-20.0]], max_depth: 1}
    output: [6, 4, 4]
  - label: close values far from zero
    input: {X_train: [[99999990.25], [99999990.75], [99999991.5], [99999993.0]], y_train: [1, 2, 2, 0], X_test: [[99999990.0], [99999991.0], [99999992.0], [99999992.5]], max_depth: 2}
    output: [1, 2, 2, 0]
  - label: a chain that reaches the deepest level
    input: {X_train: [[0], [1], [2], [3], [4], [5], [6]], y_train: [0, 1, 0, 1, 0, 1, 0], X_test: [[0], [1], [2], [3], [4], [5], [6]], max_depth: 5}
    output: [0, 1, 0, 1, 0, 0, 0]
  - label: equal costs that differ as floats
    input: {X_train: [[0], [1], [2], [3], [4], [5], [6], [7], [8]], y_train: [0, 2, 0, 2, 2, 0, 2, 2, 2], X_test: [[0], [1], [2], [3], [4], [5], [6], [7], [8]], max_depth: 1}
    output: [0, 2, 2, 2, 2, 2, 2, 2, 2]
  - label: equal costs that differ as floats
    input: {X_train: [[0], [1], [2], [3], [4], [5], [6], [7], [8]], y_train: [2, 0, 2, 0, 0, 0, 0, 0, 2], X_test: [[0], [1], [2], [3], [4], [5], [6], [7], [8]], max_depth: 1}
    output: [2, 0, 0, 0, 0, 0, 0, 0, 0]
  - label: equal costs that differ as floats
    input: {X_train: [[0], [1], [2], [3], [4], [5], [6], [7], [8], [9]], y_train: [0, 2, 2, 1, 1, 1, 0, 2, 2, 1], X_test: [[0], [1], [2], [3], [4], [5], [6], [7], [8], [9]], max_depth: 1}
    output: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - label: 'a deep tree on one feature'
    input:
      X_train: [[-2], [-6], [6], [-8], [4]]
      y_train: [6, 3, 5, 6, 3]
      X_test: [[-1], [-3], [1], [-4], [-4], [-4], [4], [-4], [2], [-1]]
      max_depth: 3
    output: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
    generated: true
  - label: 'a deep tree on one feature'
    input: {X_train: [[-4], [4]], y_train: [-3, -8], X_test: [[4], [1]], max_depth: 4}
    output: [-8, -8]
    generated: true
  - label: 'a deep tree on several features'
    input:
      X_train: [[0, 4, -1], [-1, 3, 4], [4, 3, 2], [-2, -1, -2], [4, 2, -4], [-3, -2, -4], [0, -4, 0], [3, 2, 2]]
      y_train: [-7, 9, -7, 9, 9, 6, 6, 6]
      X_test: [[2, 0, 2], [4, 2, 1], [4, 2, -1], [1, -4, 0], [-2, 1, 4], [-3, -1, 0], [0, -3, -3], [3, 3, -3], [1, -3, 2], [-2, -4, 0]]
      max_depth: 3
    output: [6, 6, 6, 6, 9, 9, 6, -7, 6, 6]
    generated: true
  - label: 'a deep tree on one feature'
    input:
      X_train: [[-6.0], [3.0], [6.0], [0.0], [-6.0], [-1.5], [6.0], [6.0]]
      y_train: [-7, 8, 8, -5, 8, -5, -7, -5]
      X_test: [[0], [-1], [-2], [0], [0]]
      max_depth: 5
    output: [-5, -5, -5, -5, -5]
    generated: true
  - label: 'a shallow tree on one feature'
    input:
      X_train: [[6], [2], [2], [-8], [0], [6], [-2], [4], [8], [8], [-6], [-2], [8], [0]]
      y_train: [-5, -5, -9, -9, -5, -9, -9, -9, -5, -5, -5, -5, -9, -9]
      X_test: [[-1], [1], [3], [-1], [4], [4], [-4], [1], [-1], [2]]
      max_depth: 2
    output: [-9, -9, -9, -9, -9, -9, -5, -9, -9, -9]
    generated: true
  - label: 'a shallow tree on several features'
    input:
      X_train: [[1.5, -6.0], [6.0, -1.5], [-6.0, -4.5], [3.0, 3.0], [-4.5, -1.5], [-4.5, 6.0], [3.0, -6.0], [-4.5, -1.5], [-6.0, 3.0], [-6.0, -1.5], [-6.0, 6.0]]
      y_train: [-6, 8, 8, 8, 8, -6, 8, -6, -6, 8, -6]
      X_test: [[-3, -4], [-1, 3], [4, 2]]
      max_depth: 2
    output: [8, -6, 8]
    generated: true
  - label: 'a shallow tree on several features'
    input:
      X_train: [[4, -1], [2, -4], [3, 3], [3, 2], [3, -1], [2, -3], [3, -1], [-4, 0]]
      y_train: [-5, -7, -2, -5, -5, -8, -2, -7]
      X_test: [[2, -3], [-4, 1], [-1, -3], [3, 4], [-1, -2], [-3, 4]]
      max_depth: 0
    output: [-5, -5, -5, -5, -5, -5]
    generated: true
  - label: 'a deep tree on several features'
    input:
      X_train: [[8, 6], [-6, 2], [8, -8], [4, -4], [6, 4], [-4, -4], [-2, -8], [-6, -4], [8, -6], [4, -6], [0, -2], [-2, 4], [-6, 0], [-2, 4]]
      y_train: [-9, 1, -9, 1, 1, -9, -9, -9, -9, -9, 1, -9, 1, -9]
      X_test: [[-1, -1], [1, -4], [-3, -2], [4, -4], [4, -3], [3, 4], [-1, 2], [-3, 2], [-1, -3], [-2, -2]]
      max_depth: 4
    output: [-9, 1, -9, 1, 1, 1, -9, -9, -9, -9]
    generated: true
  - label: 'a shallow tree on several features'
    input:
      X_train: [[6, 0], [-4, -8], [8, 6], [2, -6], [-2, 2], [-8, 4], [-4, 2], [4, 4], [0, 0], [6, -4], [0, 2], [-4, 6], [-2, 6], [4, -8]]
      y_train: [5, -3, -3, 5, 5, 5, -3, 5, -3, -3, 5, -3, 5, 5]
      X_test: [[1.5, -0.75]]
      max_depth: 0
    output: [5]
    generated: true
  - label: 'a deep tree on several features'
    input:
      X_train: [[-4, -6, 6], [0, -4, -6], [8, -8, 4], [6, -4, -8], [8, -6, -8], [-8, -2, -2], [-8, 6, 2], [6, -2, 8], [-2, 0, 6], [-8, -6, 6], [0, 4, 8], [-6, 0, 2], [-2, 8, 0], [-8, -6, -6]]
      y_train: [-3, 6, -3, 6, 6, 9, 9, 6, -3, 6, -3, 9, -4, 6]
      X_test: [[0, 1, -3], [0, 1, -4], [2, -3, -2], [-1, -3, -4], [-4, 3, 3], [-2, 4, -1], [3, 4, -1], [-2, 2, 2], [-3, 2, 2], [-1, -4, 0]]
      max_depth: 4
    output: [-4, 6, -4, 6, 9, -4, -4, -4, -4, -4]
    generated: true
  - label: 'a deep tree on several features'
    input:
      X_train: [[1.5, 4.5, 0.0], [4.5, -1.5, 6.0], [-6.0, -3.0, 4.5], [1.5, -3.0, 1.5], [-1.5, -6.0, -1.5], [-4.5, 6.0, 1.5], [3.0, -4.5, -6.0], [-6.0, 6.0, -1.5], [-4.5, 3.0, 4.5], [-4.5, 3.0, -3.0], [6.0, 1.5, 6.0], [-3.0, -6.0, 6.0], [-3.0, 6.0, -4.5], [3.0, 3.0, 4.5]]
      y_train: [3, 3, -5, -9, -9, -9, 3, 3, 3, -9, -9, -5, -5, 3]
      X_test: [[3.0, 3.0, -1.5], [-3.0, 1.5, 1.5], [-3.0, 3.0, -3.0], [-0.75, 1.5, -3.0], [1.5, -0.75, -2.25]]
      max_depth: 4
    output: [3, -9, -9, -9, -9]
    generated: true
  - label: 'a shallow tree on several features'
    input:
      X_train: [[-3.0, -4.5, 6.0], [-1.5, 0.0, -6.0], [3.0, -3.0, -6.0], [0.0, -3.0, -4.5], [0.0, 4.5, 3.0], [-3.0, 0.0, 1.5], [-1.5, 4.5, 6.0], [3.0, 1.5, 3.0], [1.5, -4.5, 1.5]]
      y_train: [-4, -4, -4, 9, 9, 9, -2, 9, -5]
      X_test: [[-2, 0, -1], [-2, 4, 1], [0, 1, 3], [0, 0, 2], [-2, 3, 4]]
      max_depth: 1
    output: [9, 9, 9, 9, 9]
    generated: true
  - label: 'a shallow tree on several features'
    input:
      X_train: [[0.0, -4.5, 4.5], [0.0, 4.5, 3.0], [3.0, -4.5, 0.0], [-1.5, 1.5, 1.5]]
      y_train: [9, -1, 9, 9]
      X_test: [[-1.5, 3.0, 0.0], [-1.5, -3.0, -2.25], [-2.25, 0.75, -3.0], [-2.25, 0.0, -0.75], [1.5, 1.5, 2.25], [-2.25, -2.25, 0.75], [-1.5, -2.25, 2.25], [3.0, -0.75, 0.0], [2.25, -0.75, 2.25], [0.0, 3.0, 0.0]]
      max_depth: 0
    output: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9]
    generated: true
  - label: 'a deep tree on several features'
    input:
      X_train: [[-6.0, -3.0, 1.5], [-1.5, -4.5, 1.5], [4.5, 1.5, 0.0], [3.0, 0.0, 1.5], [-1.5, -1.5, 1.5], [1.5, -1.5, 0.0], [6.0, 3.0, -1.5]]
      y_train: [-9, -9, -2, -2, -9, -2, -2]
      X_test: [[3, 2, -3]]
      max_depth: 3
    output: [-2]
    generated: true
  - label: 'a deep tree on several features'
    input:
      X_train: [[4, 0], [-2, -2], [-8, 0], [0, 2], [-4, 0], [-8, -2], [0, -8], [-4, -8], [6, 6], [0, -2], [0, 2], [0, 4]]
      y_train: [-9, 5, 5, -9, -9, 5, 5, -9, -9, -9, -9, 5]
      X_test: [[-2, 0], [0, 1], [3, 3], [-3, -2], [3, -4], [3, 3], [-4, 3], [-3, 3]]
      max_depth: 4
    output: [-9, -9, -9, -9, -9, -9, -9, -9]
    generated: true
  - label: 'a deep tree on several features'
    input:
      X_train: [[-6, -8], [-2, 4], [4, 0], [8, 2], [4, -4], [8, -8], [-4, -2], [-4, 8], [8, -2], [2, 8], [-6, -6], [0, 4], [-6, 8], [6, -4]]
      y_train: [-1, 8, -1, 8, 8, -1, -1, -1, 8, 8, -1, 8, 8, 8]
      X_test: [[-1, -1], [4, 1], [-4, 0], [-3, 0], [-1, 4], [4, 4], [-2, 0]]
      max_depth: 5
    output: [8, -1, -1, -1, 8, 8, -1]
    generated: true
  - label: 'a shallow tree on several features'
    input:
      X_train: [[6, -4, 6], [0, 6, 0], [-2, 0, -6], [2, 8, -4], [-2, -4, -2], [-2, 2, 8]]
      y_train: [-3, 6, 6, 6, -3, -3]
      X_test: [[-4, 1, 2], [-1, 2, 4]]
      max_depth: 2
    output: [6, 6]
    generated: true
  - label: 'a shallow tree on several features'
    input:
      X_train: [[4, 0, -2], [0, -3, 0]]
      y_train: [3, 2]
      X_test: [[-2.25, 0.75, 0.0], [-3.0, -0.75, -2.25], [-0.75, -2.25, 3.0], [2.25, 1.5, -2.25], [-2.25, 1.5, -3.0], [-2.25, 1.5, 1.5], [2.25, 0.0, 3.0], [-1.5, 1.5, -0.75], [3.0, -2.25, -0.75], [1.5, -0.75, -1.5]]
      max_depth: 1
    output: [2, 2, 2, 3, 2, 2, 3, 2, 3, 2]
    generated: true
  - label: 'a shallow tree on several features'
    input:
      X_train: [[3.0, 3.0, -4.5], [-4.5, -3.0, 1.5], [4.5, 4.5, 3.0], [-1.5, -1.5, 1.5], [1.5, 1.5, 3.0]]
      y_train: [9, -4, -9, -4, 9]
      X_test: [[-1, -4, -1], [-3, -3, -1], [0, 0, 0], [0, -2, -3], [-4, 0, -1]]
      max_depth: 1
    output: [-4, -4, -4, -4, -4]
    generated: true
  - label: 'a deep tree on several features'
    input:
      X_train: [[8, -4, 8], [8, -2, -8], [-8, 2, 4], [-6, -4, -2], [-2, -8, 4], [4, 6, -8]]
      y_train: [9, -3, 9, -3, 9, 6]
      X_test: [[-2.25, -2.25, -3.0], [2.25, -1.5, 3.0], [0.75, 1.5, 2.25], [-1.5, -1.5, -3.0], [2.25, -0.75, -2.25], [-0.75, -0.75, -2.25], [-2.25, 3.0, 2.25]]
      max_depth: 4
    output: [-3, 9, 9, -3, -3, -3, 9]
    generated: true
  - label: 'a deep tree on one feature'
    input:
      X_train: [[-4.5], [-1.5], [0.0], [-6.0], [1.5]]
      y_train: [2, -6, 2, 2, -6]
      X_test: [[-4], [-4], [0], [0]]
      max_depth: 3
    output: [2, 2, 2, 2]
    generated: true
  - label: 'a deep tree on several features'
    input:
      X_train: [[-3, -2, 0], [-4, 3, 3], [-3, -4, 4], [-2, 3, 3], [0, 3, -3], [0, -2, 1], [0, -3, 4], [1, -4, -1], [1, 1, -3], [0, -3, -1], [-2, 3, 0], [0, 4, 0], [-1, -3, 3]]
      y_train: [-4, -4, -3, -3, -4, -4, -3, -3, -4, -3, -4, -3, -3]
      X_test: [[1, 4, -1], [2, -1, 0], [2, -3, 3], [1, 1, 0], [-2, 2, 1], [-1, 1, -4], [-4, 3, 1], [3, 3, -3], [-4, -3, 1], [2, 2, 4]]
      max_depth: 3
    output: [-3, -4, -3, -4, -4, -4, -4, -4, -3, -4]
    generated: true
  - label: 'a deep tree on one feature'
    input:
      X_train: [[0], [2], [-3], [-3], [-1], [4], [1], [-2], [4], [1], [4], [3], [4]]
      y_train: [6, 8, -1, 6, -1, -8, 6, 6, -8, 6, -1, -1, 6]
      X_test: [[-4], [4], [-2], [-3], [-1], [2], [4], [3], [2], [3]]
      max_depth: 4
    output: [-1, -8, 6, -1, -1, 8, -8, -1, 8, -1]
    generated: true
  - label: 'a deep tree on one feature'
    input:
      X_train: [[8], [-4], [4], [-2], [4], [-2], [-8]]
      y_train: [6, 9, -8, -8, -5, 9, -5]
      X_test: [[-0.75], [-3.0], [-3.0], [0.0], [3.0], [3.0], [-2.25], [3.0], [-3.0], [-3.0]]
      max_depth: 3
    output: [9, 9, 9, 9, -8, -8, 9, -8, 9, 9]
    generated: true
  - label: 'a shallow tree on several features'
    input:
      X_train: [[8, 2], [0, 2], [4, -4], [-2, -2], [6, -6], [-6, 4], [4, -8], [6, 2], [-8, 6], [0, -4], [2, -2], [8, -4], [-6, 4], [0, -8]]
      y_train: [-1, -1, -7, -1, -7, -1, -7, -1, -7, -1, -7, -1, -7, -7]
      X_test: [[3, 3], [1, -4], [1, -2], [0, -2], [3, 1], [4, -4], [4, -1], [-2, -1], [3, 4], [-3, 1]]
      max_depth: 2
    output: [-7, -7, -7, -7, -7, -7, -7, -7, -7, -7]
    generated: true
  - label: 'a shallow tree on several features'
    input:
      X_train: [[3.0, 3.0], [-6.0, -6.0], [-4.5, 4.5], [-1.5, 1.5], [-4.5, 4.5], [1.5, 6.0], [3.0, -1.5], [4.5, -3.0], [-1.5, 3.0], [3.0, 6.0], [-1.5, 6.0], [3.0, 0.0], [0.0, 6.0], [-1.5, 3.0]]
      y_train: [2, 7, -7, -7, -7, 2, 7, 2, 2, 2, 2, 2, 2, -7]
      X_test: [[0.75, -2.25], [3.0, 1.5]]
      max_depth: 1
    output: [2, 2]
    generated: true
  - label: 'a deep tree on several features'
    input:
      X_train: [[3.0, -3.0], [-4.5, 4.5], [-6.0, 6.0], [-1.5, -6.0], [-4.5, -3.0], [6.0, 3.0], [1.5, 6.0], [-4.5, 3.0], [-6.0, -1.5], [0.0, 3.0], [-4.5, 0.0], [6.0, -4.5], [4.5, 0.0], [-3.0, 0.0]]
      y_train: [3, -1, -3, -3, -1, 3, -1, -8, -1, -8, -3, -8, -8, 3]
      X_test: [[1, 4], [1, -3], [-4, -3], [3, 3], [0, 3], [0, 0], [-2, -2], [-2, 4], [0, 2], [-1, -1]]
      max_depth: 3
    output: [-8, -1, -1, 3, -8, -8, -1, -8, -8, -1]
    generated: true
  - label: 'a shallow tree on one feature'
    input:
      X_train: [[-4]]
      y_train: [-8]
      X_test: [[-4], [-4], [-2], [-1], [4], [3], [4], [2]]
      max_depth: 1
    output: [-8, -8, -8, -8, -8, -8, -8, -8]
    generated: true
  - label: 'a shallow tree on one feature'
    input:
      X_train: [[-8], [-6], [2]]
      y_train: [-9, -9, -9]
      X_test: [[2.25], [0.75], [-3.0], [3.0]]
      max_depth: 1
    output: [-9, -9, -9, -9]
    generated: true
  - label: 'a deep tree on several features'
    input:
      X_train: [[4, 1, 4], [3, 3, 0], [-3, 0, 2], [0, 4, 3], [-4, 2, 0], [1, 4, -1], [-3, -4, 1], [0, -1, -3], [1, -3, 1], [-1, 4, 0], [1, -4, 1], [4, 0, 4], [2, 2, -2], [-3, -4, 1]]
      y_train: [-4, -4, 7, 8, 8, 8, 8, 8, 8, 8, 8, 7, 7, 7]
      X_test: [[1, 4, 3], [0, 3, -3], [-4, 3, 2]]
      max_depth: 3
    output: [8, 8, 8]
    generated: true
  - label: 'a shallow tree on several features'
    input:
      X_train: [[-3, 2, 0], [1, -3, 4], [-2, -3, 0], [1, -4, -2], [4, -3, -4], [1, 0, 4], [-4, 2, -2], [0, 0, 2], [1, -1, -1], [3, 4, -2], [-2, 2, 4], [2, -1, -1], [-3, -3, 3], [0, 2, -3]]
      y_train: [2, 2, 3, 3, 2, 2, 3, 2, 2, 2, 3, 2, 3, 3]
      X_test: [[-2, -1, -2], [0, 0, -3], [0, 4, -3], [4, 0, 2], [-1, 2, 0], [4, 1, 3]]
      max_depth: 0
    output: [2, 2, 2, 2, 2, 2]
    generated: true
  - label: 'a shallow tree on one feature'
    input:
      X_train: [[-2], [0], [4], [2], [8], [0], [8], [-6], [4], [6], [4]]
      y_train: [7, -4, -4, 7, 7, 7, -4, -4, 7, -4, 7]
      X_test: [[4]]
      max_depth: 1
    output: [7]
    generated: true
