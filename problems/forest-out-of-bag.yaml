title: Test error without a test set
difficulty: medium
topic: Ensembles
collection: 'Project: Random Forest'
project: random-forest
order: 3905
related: [k-fold-split]
statement: |
  A row is *out of bag* for a tree if its index is not in that tree's sample. Such trees can judge the
  row fairly. Write `out_of_bag(forest, X, y)`, for one of your `Forest` objects and the data that it
  was grown on.

  A row's out-of-bag prediction is the mean prediction of the trees for which it is out of bag, or
  `None` if there is no such tree.

  Return the tuple `(predictions, error)`. `predictions` is a list with an entry for each row. `error`
  is the mean squared difference between prediction and target, over the rows that have a prediction.
  It is `None` if no row has one. Do not change the arguments.
constraints:
  - Two rows may be equal. Only a row's index decides whether it is out of bag.
function: out_of_bag
also: [Forest]
parameters: {X: ndarray, y: ndarray, n_trees: int, max_depth: int, seed: int}
forbid: [sklearn]
ruled_out:
  offset: The constraints of the first step keep every value within 100.
script: |
  forest = Forest(X, y, n_trees, max_depth, 1, np.random.RandomState(seed))
  predictions, error = out_of_bag(forest, X, y)
  {"samples": forest.samples, "predictions": predictions, "error": error}
starter: |
  def out_of_bag(forest, X, y):
      """Return (predictions, error), from the trees that never saw each row."""
      ...
teaching:
  background: |
    A sample misses a given row with probability $(1 - 1/n)^n$, which is about 37%. So each row has a
    smaller forest of its own that never saw it, and cross-validation comes for free.
  approach: |
    Keep a sum and a count for each row. Go through the trees, and add to the rows that each missed.
  pitfalls: |
    - Average the predictions before you square. The mean of the trees' own errors is larger.
    - A prediction of 0 is still a prediction.
generate: {cases: 13}
examples:
  - input: {X: [[1], [2], [4]], y: [0, 2, 10], n_trees: 2, max_depth: 1, seed: 0}
    output: {samples: [[0, 1, 0], [1, 1, 2]], predictions: [2, null, 2], error: 34}
    reasoning: |
      Row 0 is judged by the second tree, and row 2 by the first. Both trees saw row 1. The error is
      $(2^2 + 8^2) / 2$.
hidden:
  - {label: no row is ever left out, input: {X: [[1]], y: [3], n_trees: 3, max_depth: 1, seed: 1}, output: {'samples': [[0], [0], [0]], 'predictions': [null], 'error': null}}
  - {label: predictions of zero, input: {X: [[1], [2], [3], [9]], y: [0, 0, 0, 5], n_trees: 6, max_depth: 2, seed: 2}, output: {'samples': [[0, 3, 1, 0], [2, 3, 2, 3], [0, 3, 2, 1], [3, 3, 1, 3], [3, 3, 2, 0], [0, 0, 1, 3]], 'predictions': [0.0, 0.0, 0.0, null], 'error': 0.0}}
  - {label: an error of zero, input: {X: [[1], [2], [3]], y: [0, 0, 0], n_trees: 2, max_depth: 2, seed: 0}, output: {'samples': [[0, 1, 0], [1, 1, 2]], 'predictions': [0.0, null, 0.0], 'error': 0.0}}
  - {label: values very close together, input: {X: [[1e-20], [2e-20], [5e-20], [1.1e-19], [2.3e-19], [4.7e-19]], y: [1, 2, 4, 9, 8, 15], n_trees: 4, max_depth: 2, seed: 6}, output: {'samples': [[2, 1, 3, 4, 2, 5], [2, 0, 1, 1, 3, 5], [1, 2, 1, 4, 4, 1], [0, 2, 4, 4, 3, 2]], 'predictions': [2.0, 1.0, null, 4.0, 9.0, 8.0], 'error': 15.4}}
  - {label: equal rows, input: {X: [[1], [1], [4], [4]], y: [1, 1, 6, 7], n_trees: 5, max_depth: 1, seed: 3}, output: {'samples': [[2, 0, 1, 3], [0, 0, 0, 1], [1, 3, 2, 3], [1, 1, 2, 1], [3, 2, 0, 0]], 'predictions': [1.0, 1.0, 1.0, 3.5], 'error': 9.3125}}
  - {label: some samples hold every row, input: {X: [[0.5], [1.7]], y: [1, 4], n_trees: 8, max_depth: 1, seed: 4}, output: {'samples': [[0, 0], [1, 1], [1, 0], [1, 0], [0, 1], [0, 0], [1, 1], [0, 1]], 'predictions': [4.0, 1.0], 'error': 9.0}}
  - label: the arguments stay as they are
    script: |
      X, y = np.array([[3], [1], [2], [7]]), np.array([5.0, 1, 2, 4])
      forest = Forest(X, y, 4, 2, 1, np.random.RandomState(5))
      [out_of_bag(forest, X, y), out_of_bag(forest, X, y), X, y]
    output: [[[2.0, 2.0, null, 5.0], 3.6666666667], [[2.0, 2.0, null, 5.0], 3.6666666667], [[3], [1], [2], [7]], [5.0, 1.0, 2.0, 4.0]]
  - {label: many trees for each row, input: {X: [[0], [1], [3], [7]], y: [1, 9, 2, 5], n_trees: 16, max_depth: 1, seed: 8}, output: {'samples': [[3, 0, 1, 1], [1, 2, 0, 3], [0, 3, 0, 1], [1, 0, 1, 3], [2, 3, 0, 1], [1, 1, 3, 1], [2, 3, 2, 2], [2, 1, 0, 1], [3, 0, 1, 1], [3, 3, 2, 1], [2, 2, 2, 1], [1, 1, 2, 1], [3, 3, 0, 3], [3, 3, 2, 3], [0, 1, 1, 0], [0, 0, 3, 3]], 'predictions': [6.6666666667, 1.5, 6.25, 4.9166666667], 'error': 26.6076388889}}
  - label: 'several trees'
    input: {X: [[4], [4], [3]], y: [0.8, 0.2, 5.7], n_trees: 3, max_depth: 1, seed: 63}
    output: {'samples': [[0, 0, 2], [0, 1, 0], [2, 2, 2]], 'predictions': [5.7, 3.25, 0.6], 'error': 19.7741666667}
    generated: true
  - label: 'one tree'
    input: {X: [[1], [1]], y: [1.9, 1.6], n_trees: 1, max_depth: 2, seed: 21}
    output: {'samples': [[1, 1]], 'predictions': [1.6, null], 'error': 0.09}
    generated: true
  - label: 'several trees'
    input: {X: [[-2], [-3], [4]], y: [-2, -5, 6], n_trees: 3, max_depth: 3, seed: 60}
    output: {'samples': [[1, 1, 2], [2, 0, 1], [1, 2, 1]], 'predictions': [-5.0, null, null], 'error': 9.0}
    generated: true
  - label: 'one tree'
    input: {X: [[4, -1], [-2, -2], [-3, 3]], y: [6, 0, -5], n_trees: 1, max_depth: 3, seed: 50}
    output: {'samples': [[0, 0, 1]], 'predictions': [null, null, 0.0], 'error': 25.0}
    generated: true
  - label: 'several trees'
    input:
      X: [[5, -3], [4, 0], [-3, -1], [-2, 2], [4, 0], [3, 5]]
      y: [5.6, 0.1, -5.3, -3.8, 7.3, 5.1]
      n_trees: 3
      max_depth: 3
      seed: 94
    output: {'samples': [[3, 2, 0, 5, 3, 2], [0, 3, 0, 0, 0, 2], [4, 1, 0, 2, 0, 3]], 'predictions': [null, 5.35, null, null, 5.35, 4.65], 'error': 10.5225}
    generated: true
  - label: 'several trees'
    input:
      X: [[-3], [-1], [4], [2], [2], [-3]]
      y: [-3, -3, 7, 5, 2, -6]
      n_trees: 4
      max_depth: 2
      seed: 4
    output: {'samples': [[2, 5, 1, 0, 0, 2], [1, 2, 4, 5, 1, 0], [4, 2, 4, 2, 4, 3], [0, 5, 5, 1, 5, 0]], 'predictions': [2.75, 2.75, -3.0, 2.0, 2.0, 2.75], 'error': 41.9479166667}
    generated: true
  - label: 'several trees'
    input: {X: [[-2], [5], [-2], [2]], y: [1.3, 2.7, -5.3, 1.3], n_trees: 4, max_depth: 3, seed: 6}
    output: {'samples': [[2, 1, 3, 0], [2, 1, 3, 2], [0, 2, 1, 1], [3, 1, 1, 2]], 'predictions': [-5.3, null, null, 2.7], 'error': 22.76}
    generated: true
  - label: 'several trees'
    input: {X: [[-3, -2], [-1, 0], [5, 0]], y: [-2, -1, 5], n_trees: 4, max_depth: 1, seed: 24}
    output: {'samples': [[2, 0, 1], [1, 0, 0], [2, 1, 2], [1, 1, 0]], 'predictions': [-1.0, null, -1.0], 'error': 18.5}
    generated: true
  - label: 'several trees'
    input:
      X: [[-3, 2], [5, 4], [-2, 2], [5, -3], [3, -1]]
      y: [1, 4, -5, 1, 0]
      n_trees: 3
      max_depth: 1
      seed: 23
    output: {'samples': [[3, 0, 1, 0, 4], [2, 1, 3, 3, 4], [2, 3, 0, 4, 0]], 'predictions': [-5.0, -1.3333333333, 0.6666666667, null, null], 'error': 32.1851851852}
    generated: true
  - label: 'several trees'
    input:
      X: [[-3], [0], [4], [4], [1], [-1]]
      y: [-2.8, -1.4, 2.0, 7.6, 5.0, -4.6]
      n_trees: 4
      max_depth: 2
      seed: 73
    output: {'samples': [[2, 2, 0, 0, 3, 1], [2, 1, 4, 5, 4, 3], [1, 5, 3, 2, 4, 4], [3, 5, 1, 0, 3, 1]], 'predictions': [-4.6, null, 7.6, null, -1.4, -1.4], 'error': 21.45}
    generated: true
  - label: 'several trees'
    input:
      X: [[0, -1], [5, 4], [-1, -2], [4, 1], [-1, -2]]
      y: [0.8, 4.2, -1.4, 5.9, 0.2]
      n_trees: 4
      max_depth: 3
      seed: 75
    output: {'samples': [[0, 0, 3, 1, 0], [2, 1, 0, 3, 3], [4, 4, 0, 0, 0], [4, 4, 2, 1, 3]], 'predictions': [-0.3333333333, 0.8, 0.5, 0.8, -0.3], 'error': 8.5428888889}
    generated: true
  - label: 'several trees'
    input:
      X: [[-1, 3], [-3, 2], [4, 1], [4, 0], [5, -3]]
      y: [2.8, -4.1, 2.7, 1.7, 5.6]
      n_trees: 5
      max_depth: 3
      seed: 44
    output: {'samples': [[4, 3, 1, 3, 3], [2, 0, 1, 3, 3], [4, 1, 1, 0, 4], [2, 4, 1, 2, 0], [2, 2, 2, 0, 3]], 'predictions': [-4.1, 2.7, 3.65, 4.15, 1.7], 'error': 23.193}
    generated: true
  - label: 'several trees'
    input:
      X: [[-1, 0], [-1, -1], [-2, 5], [0, 1]]
      y: [-1.5, 1.7, -1.1, -3.9]
      n_trees: 2
      max_depth: 3
      seed: 29
    output: {'samples': [[1, 3, 0, 1], [1, 1, 0, 1]], 'predictions': [null, null, -1.5, 0.9], 'error': 11.6}
    generated: true
