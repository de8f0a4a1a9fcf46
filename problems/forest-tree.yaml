title: Grow a tree
difficulty: medium
topic: Decision Trees
collection: 'Project: Random Forest'
project: random-forest
order: 3902
related: [decision-tree-classifier]
statement: |
  Write `grow_tree(X, y, max_depth, pick)`, which applies your `find_split` again and again. `pick`
  is a function of no arguments that returns a list of columns. It may give another list each time,
  which is how the trees of a forest will come to differ.

  The root has depth 0, and holds all the rows. For each node:

  1. If its depth is `max_depth`, or it holds only one row, it is a leaf, and `pick` is not called.
  2. Otherwise call `pick` exactly once, even if the targets are all equal, and give `find_split` the
     node's rows and those columns. If that returns `None`, the node is a leaf.
  3. Otherwise, rows whose value is at most the threshold go left, and the others right. Grow the
     whole left subtree first, and then the right one.

  Return the root. A leaf is the dict `{"value": mean of its targets}`. Any other node is a dict with
  exactly the keys `"feature"`, `"threshold"`, `"left"` and `"right"`, of which the last two are nodes.
constraints:
  - '`X` and `y` are as in the first step, and may repeat rows. `max_depth` is from 0 to 20.'
  - '`pick` may return an empty list.'
function: grow_tree
parameters: {X: ndarray, y: ndarray, max_depth: int, offers: list}
forbid: [sklearn]
script: |
  given = []
  def pick():
      given.append(offers[len(given) % len(offers)])
      return list(given[-1])
  {"tree": grow_tree(X, y, max_depth, pick), "calls": len(given)}
starter: |
  def grow_tree(X, y, max_depth, pick):
      """Return the root of the tree, as nested dicts."""
      ...
teaching:
  background: |
    Each split is the best one for now, and is never revised. Grown deep, such a tree fits its own
    rows perfectly, noise included. The forest will keep the depth and average the noise away.
  approach: |
    Recurse on the two sides with a boolean mask, and with one less depth to spend.
  pitfalls: |
    - Each node asks for its own columns. One call for the whole tree is a different method.
    - A call too many shifts the columns of every later node.
equivalent_mutants:
  - line: 'right = X[:, feature] >= threshold'
    reason: A threshold lies between two of the node's values, so it equals none.
generate: {cases: 12}
examples:
  - input: {X: [[1, 5], [2, 3], [4, 4]], y: [0, 2, 10], max_depth: 2, offers: [[0], [1]]}
    output:
      tree: {feature: 0, threshold: 3, left: {feature: 1, threshold: 4, left: {value: 2}, right: {value: 0}}, right: {value: 10}}
      calls: 2
    reasoning: |
      The root is offered column 0, and its left child column 1. The right child has one row, so it
      is a leaf without a call.
hidden:
  - {label: depth zero, input: {X: [[1], [2]], y: [1, 2], max_depth: 0, offers: [[0]]}, output: {'tree': {'value': 1.5}, 'calls': 0}}
  - {label: one row, input: {X: [[1]], y: [2.5], max_depth: 3, offers: [[0]]}, output: {'tree': {'value': 2.5}, 'calls': 0}}
  - {label: a side with equal targets, input: {X: [[0, 1], [1, 0], [5, 3], [6, 2]], y: [1, 1, 8, 9], max_depth: 3, offers: [[0], [0], [1]]}, output: {'tree': {'feature': 0, 'threshold': 3.0, 'left': {'value': 1.0}, 'right': {'feature': 1, 'threshold': 2.5, 'left': {'value': 9.0}, 'right': {'value': 8.0}}}, 'calls': 3}}
  - {label: values very close together, input: {X: [[1e-20], [2e-20], [5e-20], [1.1e-19], [2.3e-19], [4.7e-19]], y: [1, 2, 4, 9, 8, 15], max_depth: 2, offers: [[0]]}, output: {'tree': {'feature': 0, 'threshold': 0.0, 'left': {'feature': 0, 'threshold': 0.0, 'left': {'value': 1.5}, 'right': {'value': 4.0}}, 'right': {'feature': 0, 'threshold': 0.0, 'left': {'value': 8.5}, 'right': {'value': 15.0}}}, 'calls': 3}}
  - {label: repeated rows, input: {X: [[1], [1], [1], [4], [4]], y: [1, 1, 2, 7, 7], max_depth: 5, offers: [[0]]}, output: {'tree': {'feature': 0, 'threshold': 2.5, 'left': {'value': 1.3333333333}, 'right': {'value': 7.0}}, 'calls': 3}}
  - {label: offered a column that cannot split, input: {X: [[1, 7], [2, 7]], y: [0, 5], max_depth: 2, offers: [[1], [0]]}, output: {'tree': {'value': 2.5}, 'calls': 1}}
  - {label: columns offered out of order, input: {X: [[0.5, 1.2], [1.5, 3.1]], y: [0, 5], max_depth: 1, offers: [[1, 0]]}, output: {'tree': {'feature': 1, 'threshold': 2.15, 'left': {'value': 0.0}, 'right': {'value': 5.0}}, 'calls': 1}}
  - label: a full tree of three levels
    input:
      X: [[0, 10, 20], [1, 11, 21], [2, 12, 22], [3, 13, 23], [4, 14, 24], [5, 15, 25], [6, 16, 26], [7, 17, 27]]
      y: [0, 1, 4, 5, 20, 21, 24, 25]
      max_depth: 3
      offers: [[0], [1], [2], [2], [0]]
    output: {'tree': {'feature': 0, 'threshold': 3.5, 'left': {'feature': 1, 'threshold': 11.5, 'left': {'feature': 2, 'threshold': 20.5, 'left': {'value': 0.0}, 'right': {'value': 1.0}}, 'right': {'feature': 2, 'threshold': 22.5, 'left': {'value': 4.0}, 'right': {'value': 5.0}}}, 'right': {'feature': 0, 'threshold': 5.5, 'left': {'feature': 0, 'threshold': 4.5, 'left': {'value': 20.0}, 'right': {'value': 21.0}}, 'right': {'feature': 1, 'threshold': 16.5, 'left': {'value': 24.0}, 'right': {'value': 25.0}}}}, 'calls': 7}
  - label: a node's feature can index a column
    script: |
      X = np.array([[0.5, 1.5], [0.5, 2.5]])
      X[:, grow_tree(X, np.array([1.5, 4]), 1, lambda: [0, 1])["feature"]]
    output: [1.5, 2.5]
  - {label: offered no columns, input: {X: [[1], [2], [6], [7]], y: [0, 1, 8, 9], max_depth: 2, offers: [[0], []]}, output: {'tree': {'feature': 0, 'threshold': 4.0, 'left': {'value': 0.5}, 'right': {'feature': 0, 'threshold': 6.5, 'left': {'value': 8.0}, 'right': {'value': 9.0}}}, 'calls': 3}}
  - label: the greatest depth
    script: |
      node, thresholds = grow_tree(np.arange(23)[:, None], np.arange(23) % 2, 20, lambda: [0]), []
      while "right" in node:
          thresholds.append(node["threshold"])
          node = node["right"]
      [thresholds, node]
    output: [[0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5, 10.5, 11.5, 12.5, 13.5, 14.5, 15.5, 16.5, 17.5, 18.5, 19.5], {'value': 0.3333333333}]
  - label: close values far from zero
    script: |
      tree = grow_tree(np.array([[99.000001], [99.000002]]), np.array([1, 8]), 1, lambda: [0])
      [(tree["threshold"] - 99) * 1e6, tree["left"], tree["right"]]
    output: [1.4999999962, {'value': 1.0}, {'value': 8.0}]
  - {label: a very small gain, input: {X: [[0], [1]], y: [0, 0.002], max_depth: 1, offers: [[0]]}, output: {'tree': {'feature': 0, 'threshold': 0.5, 'left': {'value': 0.0}, 'right': {'value': 0.002}}, 'calls': 1}}
  - label: 'a depth of at most 1'
    input:
      X: [[0, -2, 4], [-3, 3, 3], [-3, 4, 1]]
      y: [0.7, -6.2, -4.5]
      max_depth: 1
      offers: [[1], [1, 2]]
    output: {'tree': {'feature': 1, 'threshold': 0.5, 'left': {'value': 0.7}, 'right': {'value': -5.35}}, 'calls': 1}
    generated: true
  - label: 'a depth of at most 1'
    input:
      X: [[1], [1], [0], [-3], [-1], [3], [3], [5]]
      y: [1, 1, -2, -7, -5, 3, 2, 4]
      max_depth: 1
      offers: [[0]]
    output: {'tree': {'feature': 0, 'threshold': 0.5, 'left': {'value': -4.6666666667}, 'right': {'value': 2.2}}, 'calls': 1}
    generated: true
  - label: 'a depth of at most 3'
    input: {X: [[-2, -3, 4], [1, 5, 0], [0, 4, 5]], y: [-3, 4, -2], max_depth: 3, offers: [[2, 1]]}
    output: {'tree': {'feature': 2, 'threshold': 2.0, 'left': {'value': 4.0}, 'right': {'feature': 2, 'threshold': 4.5, 'left': {'value': -3.0}, 'right': {'value': -2.0}}}, 'calls': 2}
    generated: true
  - label: 'a depth of at most 1'
    input: {X: [[5, 1], [-3, 0], [5, 5]], y: [3, -6, 2], max_depth: 1, offers: [[1, 0], [0], [1]]}
    output: {'tree': {'feature': 1, 'threshold': 0.5, 'left': {'value': -6.0}, 'right': {'value': 2.5}}, 'calls': 1}
    generated: true
  - label: 'a depth of at most 3'
    input:
      X: [[-1, -2], [2, 4], [0, 3], [5, -2], [0, -3], [0, 3]]
      y: [-4, 5, -1, 7, -3, 1]
      max_depth: 3
      offers: [[1], [0]]
    output: {'tree': {'feature': 1, 'threshold': 3.5, 'left': {'feature': 0, 'threshold': 2.5, 'left': {'feature': 1, 'threshold': 0.5, 'left': {'value': -3.5}, 'right': {'value': 0.0}}, 'right': {'value': 7.0}}, 'right': {'value': 5.0}}, 'calls': 3}
    generated: true
  - label: 'a depth of at most 1'
    input:
      X: [[4, 2, 2], [-3, 1, 4], [0, 3, 5], [5, -2, 0], [5, 1, -2], [3, 2, -2], [2, 3, 1], [4, -2, 0]]
      y: [1, -7, 3, 8, 8, 3, 5, 2]
      max_depth: 1
      offers: [[0, 2], [2]]
    output: {'tree': {'feature': 0, 'threshold': -1.5, 'left': {'value': -7.0}, 'right': {'value': 4.2857142857}}, 'calls': 1}
    generated: true
  - label: 'a depth of at most 2'
    input: {X: [[-3], [-2], [3], [3]], y: [-5.1, -1.6, -0.5, 3.5], max_depth: 2, offers: [[0], [0], [0]]}
    output: {'tree': {'feature': 0, 'threshold': 0.5, 'left': {'feature': 0, 'threshold': -2.5, 'left': {'value': -5.1}, 'right': {'value': -1.6}}, 'right': {'value': 1.5}}, 'calls': 3}
    generated: true
  - label: 'a depth of at most 2'
    input: {X: [[-2, -1], [0, 5], [0, 3]], y: [-2.3, -0.4, -0.0], max_depth: 2, offers: [[0]]}
    output: {'tree': {'feature': 0, 'threshold': -1.0, 'left': {'value': -2.3}, 'right': {'value': -0.2}}, 'calls': 2}
    generated: true
  - label: 'a depth of at most 2'
    input:
      X: [[-2, 2, 5], [-3, 3, -1], [4, 3, -1], [-1, 0, -3], [-2, -1, 5]]
      y: [0.2, -3.9, 6.0, -4.2, -3.7]
      max_depth: 2
      offers: [[0], [0, 1, 2]]
    output: {'tree': {'feature': 0, 'threshold': 1.5, 'left': {'feature': 2, 'threshold': 2.0, 'left': {'value': -4.05}, 'right': {'value': -1.75}}, 'right': {'value': 6.0}}, 'calls': 2}
    generated: true
  - label: 'a depth of at most 2'
    input:
      X: [[1], [-1], [-3], [5], [4], [2]]
      y: [-1.0, 2.6, 1.0, 1.4, 6.9, 2.8]
      max_depth: 2
      offers: [[0], [0]]
    output: {'tree': {'feature': 0, 'threshold': 1.5, 'left': {'feature': 0, 'threshold': 0.0, 'left': {'value': 1.8}, 'right': {'value': -1.0}}, 'right': {'feature': 0, 'threshold': 4.5, 'left': {'value': 4.85}, 'right': {'value': 1.4}}}, 'calls': 3}
    generated: true
  - label: 'a depth of at most 2'
    input:
      X: [[4, 1, -1], [-2, 5, -3], [3, 4, -1], [-3, 5, -2], [-3, -3, 0]]
      y: [4.8, 0.2, 1.6, -2.3, -5.4]
      max_depth: 2
      offers: [[2, 0, 1], [1, 0, 2]]
    output: {'tree': {'feature': 0, 'threshold': -2.5, 'left': {'feature': 1, 'threshold': 1.0, 'left': {'value': -5.4}, 'right': {'value': -2.3}}, 'right': {'feature': 0, 'threshold': 3.5, 'left': {'value': 0.9}, 'right': {'value': 4.8}}}, 'calls': 3}
    generated: true
  - label: 'a depth of at most 3'
    input:
      X: [[0, 5], [-3, -1], [4, 2], [-1, 2], [0, -3]]
      y: [-3.4, -1.5, 2.7, -1.8, 2.7]
      max_depth: 3
      offers: [[0, 1], [1], [1, 0]]
    output: {'tree': {'feature': 1, 'threshold': 3.5, 'left': {'feature': 1, 'threshold': -2.0, 'left': {'value': 2.7}, 'right': {'feature': 0, 'threshold': 1.5, 'left': {'value': -1.65}, 'right': {'value': 2.7}}}, 'right': {'value': -3.4}}, 'calls': 3}
    generated: true
