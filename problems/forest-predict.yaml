title: Predict with a tree
difficulty: easy
topic: Decision Trees
collection: 'Project: Random Forest'
project: random-forest
order: 3903
related: [decision-tree-classifier]
statement: |
  Write `predict_tree(tree, X)`, where `tree` is a root as your `grow_tree` returns it. Each row of
  the array `X` starts at the root. It goes left where its value in the node's column is at most the
  node's threshold, and right otherwise, until it reaches a leaf.

  Return a NumPy array of floats, of shape `(len(X),)`, with the value of each row's leaf. Do not
  change the tree or `X`.
constraints:
  - '`X` holds integers or floats, and may have no rows. The tree may be a single leaf.'
function: predict_tree
also: [grow_tree]
parameters: {X: ndarray, y: ndarray, max_depth: int, new: ndarray}
forbid: [sklearn]
script: |
  tree = grow_tree(X, y, max_depth, lambda: list(range(X.shape[1])))
  {"training rows": predict_tree(tree, X), "new rows": predict_tree(tree, new)}
starter: |
  def predict_tree(tree, X):
      """Return an array with the value of the leaf that each row reaches."""
      ...
teaching:
  background: |
    A tree cuts the space into boxes, and is constant in each. It never predicts outside the range of
    its training targets, however far away a row lies.
  approach: |
    Walk down once for each row, or send all the rows down together with a mask at each node.
  pitfalls: |
    - A leaf's value may be 0, and so may a column or a threshold. Test for the key.
    - An array shaped like an integer `X` cannot hold a mean.
generate: {cases: 16}
examples:
  - input: {X: [[1], [2], [4]], y: [0, 3, 10], max_depth: 1, new: [[3], [3.5], [-9]]}
    output: {training rows: [1.5, 1.5, 10], new rows: [1.5, 10, 1.5]}
    meant: true
    reasoning: |
      The tree cuts at 3, and its leaves hold 1.5 and 10. A value of exactly 3 goes left.
hidden:
  - {label: a single leaf, input: {X: [[1], [2]], y: [1, 2], max_depth: 0, new: [[0], [5], [1]]}, output: {'training rows': [1.5, 1.5], 'new rows': [1.5, 1.5, 1.5]}}
  - {label: zeros in the tree, input: {X: [[-1], [1]], y: [0, 2.5], max_depth: 2, new: [[0], [1], [-4]]}, output: {'training rows': [0.0, 2.5], 'new rows': [0.0, 2.5, 0.0]}}
  - {label: a hair either side of a threshold, input: {X: [[-1], [1]], y: [3, 7], max_depth: 1, new: [[1e-12], [-1e-12]]}, output: {'training rows': [3.0, 7.0], 'new rows': [7.0, 3.0]}}
  - label: the result is an array, even for no rows
    script: |
      tree = {"feature": 1, "threshold": 0.5, "left": {"value": 1.0}, "right": {"value": 2.0}}
      X = np.array([[0, 1], [1, 0]])
      results = [predict_tree(tree, X), predict_tree(tree, X[:0])]
      [[[isinstance(r, np.ndarray), np.shape(r), r] for r in results], tree, X]
    output: [[[true, [2], [2.0, 1.0]], [true, [0], []]], {'feature': 1, 'threshold': 0.5, 'left': {'value': 1.0}, 'right': {'value': 2.0}}, [[0, 1], [1, 0]]]
  - {label: a hair either side of a threshold far from zero, input: {X: [[70], [80]], y: [3, 7], max_depth: 1, new: [[75.000001], [74.999999]]}, output: {'training rows': [3.0, 7.0], 'new rows': [7.0, 3.0]}}
  - label: the greatest depth
    script: |
      tree = {"value": 0.5}
      for level in range(1, 21):
          tree = {"feature": 0, "threshold": level - 0.5, "left": tree, "right": {"value": level + 0.5}}
      predict_tree(tree, np.array([[0], [20], [1], [9]]))
    output: [0.5, 20.5, 1.5, 9.5]
  - label: 'one split'
    input:
      X: [[4, 1, 0], [-2, 2, -3], [-3, -3, 5]]
      y: [7.5, -3.0, -5.3]
      max_depth: 1
      new: [[-2, 4, 4], [4, 3, 0], [-2, 4, -3]]
    output: {'training rows': [7.5, -4.15, -4.15], 'new rows': [-4.15, 7.5, -4.15]}
    generated: true
  - label: 'one split'
    input:
      X: [[1], [1], [0], [-3], [-1], [3], [3], [5]]
      y: [1, 1, -2, -7, -5, 3, 2, 4]
      max_depth: 1
      new: [[2]]
    output: {'training rows': [2.2, 2.2, -4.6666666667, -4.6666666667, -4.6666666667, 2.2, 2.2, 2.2], 'new rows': [2.2]}
    generated: true
  - label: 'several levels'
    input:
      X: [[-1, 5, 3], [-3, -2, -1], [-3, 1, -3]]
      y: [-1, -1, 0]
      max_depth: 2
      new: [[4, -2, -3], [4, 1, 5], [0, 0, 4]]
    output: {'training rows': [-1.0, -1.0, 0.0], 'new rows': [0.0, -1.0, -1.0]}
    generated: true
  - label: 'one split'
    input:
      X: [[-2, 1], [0, -3], [1, 1]]
      y: [-4.7, -1.7, 3.9]
      max_depth: 1
      new: [[4, -1], [-2, -2], [-3, 3], [5, 1]]
    output: {'training rows': [-3.2, -3.2, 3.9], 'new rows': [3.9, -3.2, -3.2, 3.9]}
    generated: true
  - label: 'several levels'
    input:
      X: [[3, -1], [-2, -1], [4, -1], [-1, -3], [-3, 0], [0, -1]]
      y: [1.3, 1.7, 4.3, 0.4, -5.4, 3.5]
      max_depth: 3
      new: [[-3, 4], [0, -3], [-1, -2], [2, 4], [0, 3]]
    output: {'training rows': [2.1666666667, 2.1666666667, 4.3, 0.4, -5.4, 2.1666666667], 'new rows': [-5.4, 0.4, 0.4, 2.1666666667, 2.1666666667]}
    generated: true
  - label: 'one split'
    input:
      X: [[-2, 3, 2], [-2, 2, 3], [1, 4, -2], [0, 1, -2], [-3, 0, 2], [4, 0, 5], [5, -3, 2], [0, 3, 1]]
      y: [-1, -5, 4, 0, -6, 5, 3, -2]
      max_depth: 1
      new: [[1, -3, -3], [-1, 4, 2], [2, -3, 1], [4, 0, 3]]
    output: {'training rows': [-2.8, -2.8, 4.0, -2.8, -2.8, 4.0, 4.0, -2.8], 'new rows': [4.0, -2.8, 4.0, 4.0]}
    generated: true
  - label: 'several levels'
    input: {X: [[-3], [5], [0], [-3]], y: [-3.5, 1.6, -3.3, -3.6], max_depth: 4, new: [[-2]]}
    output: {'training rows': [-3.55, 1.6, -3.3, -3.55], 'new rows': [-3.55]}
    generated: true
  - label: 'several levels'
    input: {X: [[3, -3], [4, 4], [4, 3]], y: [4, 7, 3], max_depth: 4, new: [[0, -3], [-2, -1]]}
    output: {'training rows': [4.0, 7.0, 3.0], 'new rows': [4.0, 4.0]}
    generated: true
  - label: 'several levels'
    input:
      X: [[3, -1, -1], [0, -3, -2], [-1, 5, -2], [3, -2, 1], [0, 0, 3]]
      y: [5.2, 3.3, -1.8, 1.7, -3.7]
      max_depth: 3
      new: [[-1, -1, -3], [2, 5, 4], [-2, 2, 5]]
    output: {'training rows': [5.2, 3.3, -1.8, 1.7, -3.7], 'new rows': [5.2, -3.7, -1.8]}
    generated: true
  - label: 'several levels'
    input:
      X: [[0], [2], [-3], [3], [-1], [2]]
      y: [-1, 5, -5, 0, -3, 1]
      max_depth: 4
      new: [[-3], [0], [4], [4]]
    output: {'training rows': [-1.0, 3.0, -5.0, 0.0, -3.0, 3.0], 'new rows': [-5.0, -1.0, 0.0, 0.0]}
    generated: true
  - label: 'several levels'
    input:
      X: [[-1, -3, 5], [-2, -3, -3], [0, 0, -3], [4, 2, 4], [0, 5, 0]]
      y: [-1, -1, 0, 2, 4]
      max_depth: 4
      new: [[5, 0, -1], [5, 4, -1], [-2, 4, 1], [-1, -2, 5]]
    output: {'training rows': [-1.0, -1.0, 0.0, 2.0, 4.0], 'new rows': [0.0, 2.0, 4.0, -1.0]}
    generated: true
  - label: 'several levels'
    input:
      X: [[0, 5], [-3, -1], [4, 2], [-1, 2], [0, -3]]
      y: [-3.4, -1.5, 2.7, -1.8, 2.7]
      max_depth: 3
      new: [[3, -3], [2, 4]]
    output: {'training rows': [-3.4, -1.5, 2.7, -1.8, 2.7], 'new rows': [2.7, -3.4]}
    generated: true
  - label: 'several levels'
    input:
      X: [[1, -3], [3, -1], [-3, 1], [-1, -2]]
      y: [4, 5, 1, 1]
      max_depth: 2
      new: [[-1, 0], [-1, -1]]
    output: {'training rows': [4.0, 5.0, 1.0, 1.0], 'new rows': [1.0, 1.0]}
    generated: true
  - label: 'several levels'
    input:
      X: [[1, 2, 5], [-1, -1, 5]]
      y: [-2, 0]
      max_depth: 2
      new: [[1, 1, -2], [4, 1, 4], [3, 3, -2]]
    output: {'training rows': [-2.0, 0.0], 'new rows': [-2.0, -2.0, -2.0]}
    generated: true
  - label: 'one split'
    input: {X: [[2], [0], [-2]], y: [2, -1, -3], max_depth: 1, new: [[0], [-3]]}
    output: {'training rows': [2.0, -2.0, -2.0], 'new rows': [-2.0, -2.0]}
    generated: true
  - label: 'several levels'
    input:
      X: [[2, -1], [1, -3], [0, 1], [-3, -1]]
      y: [1.7, 1.8, 1.6, 0.9]
      max_depth: 4
      new: [[3, 0], [4, -3], [3, 1]]
    output: {'training rows': [1.7, 1.8, 1.6, 0.9], 'new rows': [1.7, 1.7, 1.7]}
    generated: true
