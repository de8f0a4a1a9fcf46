title: Average many random trees
difficulty: medium
topic: Ensembles
collection: 'Project: Random Forest'
project: random-forest
order: 3904
related: [bootstrap-confidence-interval]
statement: |
  Write the class `Forest(X, y, n_trees, max_depth, n_features, rng)`. `X` has $n$ rows and $d$
  columns, and `rng` is a `np.random.RandomState`. Make the trees one after another, and finish each
  before you draw anything for the next:

  1. Draw its *sample*, `rng.randint(n, size=n)`. These are indices of rows, and may repeat.
  2. Call your `grow_tree` on those rows, repeats included. Each time that it calls `pick`, draw
     `rng.permutation(d)`, and give the first `n_features` entries as a list, in the order drawn. Draw
     this even if `n_features` is $d$.

  Nothing else is drawn. The attribute `trees` is the list of the roots, and `samples` is the list of
  their samples, each an array just as it was drawn.

  `predict(X)` returns a NumPy array with the mean of the trees' predictions for each row.
constraints:
  - '`n_trees` is at least 1, and `n_features` is from 1 to $d$. The rest is as in the earlier steps.'
function: Forest
also: [predict_tree]
parameters: {X: ndarray, y: ndarray, n_trees: int, max_depth: int, n_features: int, seed: int}
forbid: [sklearn]
script: |
  forest = Forest(X, y, n_trees, max_depth, n_features, np.random.RandomState(seed))
  each = [predict_tree(tree, X) for tree in forest.trees]
  {"samples": forest.samples, "each tree": each, "forest": forest.predict(X)}
starter: |
  class Forest:
      def __init__(self, X, y, n_trees, max_depth, n_features, rng):
          self.trees, self.samples = [], []

      def predict(self, X):
          """Return the mean of the trees' predictions for each row."""
          ...
teaching:
  background: |
    Averaging removes only the part of the error that the trees do not share. Giving each tree its
    own rows, and each node its own columns, makes them share less.
  approach: |
    Write `pick` as a closure over `rng`, and hand the same one to every tree.
  pitfalls: |
    - Drawing all the samples first uses the same random numbers for other things.
    - A row that is drawn twice counts twice in every mean.
generate: {cases: 14}
examples:
  - input: {X: [[1], [2], [4]], y: [0, 2, 10], n_trees: 2, max_depth: 1, n_features: 1, seed: 0}
    output: {samples: [[0, 1, 0], [1, 1, 2]], each tree: [[0, 2, 2], [2, 2, 10]], forest: [1, 2, 6]}
    reasoning: |
      The first tree never sees row 2, and cuts at 1.5. The second never sees row 0, and cuts at 3.
hidden:
  - {label: one row, input: {X: [[1, 2]], y: [3], n_trees: 2, max_depth: 2, n_features: 1, seed: 1}, output: {'samples': [[0], [0]], 'each tree': [[3.0], [3.0]], 'forest': [3.0]}}
  - {label: trees of depth zero, input: {X: [[1, 0], [2, 1], [3, 5]], y: [1, 2, 9], n_trees: 3, max_depth: 0, n_features: 2, seed: 2}, output: {'samples': [[0, 1, 0], [2, 2, 0], [2, 1, 1]], 'each tree': [[1.3333333333, 1.3333333333, 1.3333333333], [6.3333333333, 6.3333333333, 6.3333333333], [4.3333333333, 4.3333333333, 4.3333333333]], 'forest': [4.0, 4.0, 4.0]}}
  - {label: values very close together, input: {X: [[1e-20], [2e-20], [5e-20], [1.1e-19], [2.3e-19], [4.7e-19]], y: [1, 2, 4, 9, 8, 15], n_trees: 2, max_depth: 2, n_features: 1, seed: 6}, output: {'samples': [[2, 1, 3, 4, 2, 5], [2, 0, 1, 1, 3, 5]], 'each tree': [[2.0, 2.0, 4.0, 8.5, 8.5, 15.0], [1.6666666667, 1.6666666667, 4.0, 9.0, 9.0, 15.0]], 'forest': [1.8333333333, 1.8333333333, 4.0, 8.75, 8.75, 15.0]}}
  - {label: close values far from zero, input: {X: [[99.000001], [99.000002], [99.000005], [99.000011]], y: [1, 5, 2, 9], n_trees: 2, max_depth: 2, n_features: 1, seed: 7}, output: {'samples': [[3, 0, 1, 2], [3, 3, 3, 3]], 'each tree': [[1.0, 3.5, 3.5, 9.0], [9.0, 9.0, 9.0, 9.0]], 'forest': [5.0, 6.25, 6.25, 9.0]}}
  - {label: every column offered, input: {X: [[0.13, 4.7], [1.9, 3.1], [2.4, 0.2], [7.7, 0.9]], y: [1, 5, 2, 9], n_trees: 4, max_depth: 2, n_features: 2, seed: 3}, output: {'samples': [[2, 0, 1, 3], [0, 1, 1, 3], [1, 1, 2, 1], [0, 0, 0, 1]], 'each tree': [[1.0, 3.5, 3.5, 9.0], [1.0, 5.0, 9.0, 9.0], [5.0, 5.0, 2.0, 2.0], [1.0, 5.0, 5.0, 5.0]], 'forest': [2.0, 4.625, 4.875, 6.25]}}
  - label: new rows, and two forests from one source
    script: |
      rng, X = np.random.RandomState(4), np.array([[0, 5], [1, 3], [2, 4], [3, 0]])
      forests = [Forest(X, np.array([1, 2, 4, 8]), n, 3, 1, rng) for n in (1, 3)]
      results = [forest.predict(np.array([[9, 9], [-1, 1]])) for forest in forests]
      [results, [isinstance(r, np.ndarray) for r in results], rng.random_sample()]
    output: [[[8.0, 2.0], [2.0, 4.6666666667]], [true, true], 0.6041319382]
  - label: the samples are arrays
    script: |
      forest = Forest(np.array([[0], [1]]), np.array([1, 2]), 2, 1, 1, np.random.RandomState(0))
      [isinstance(sample, np.ndarray) for sample in forest.samples]
    output: [true, true]
  - label: deep trees
    script: |
      X = np.arange(40)[:, None]
      Forest(X, np.arange(40) % 2, 1, 20, 1, np.random.RandomState(0)).predict(X)
    output: [0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 0.0, 1.0]
  - label: several calls of predict, one with no rows
    script: |
      X = np.array([[0], [1], [2], [3]])
      forest = Forest(X, np.array([1, 2, 4, 8]), 2, 2, 1, np.random.RandomState(1))
      [forest.predict(rows) for rows in (X, X[::-1], X[:0], X[:1])]
    output: [[1.5, 2.0, 2.0, 8.0], [8.0, 2.0, 2.0, 1.5], [], [1.5]]
  - label: 'several columns'
    input:
      X: [[-2, 1, -2], [4, 4, 4], [3, 0, -2], [4, -3, 3]]
      y: [-1, 6, 5, 2]
      n_trees: 1
      max_depth: 3
      n_features: 1
      seed: 40
    output: {'samples': [[2, 3, 3, 1]], 'each tree': [[5.0, 6.0, 5.0, 2.0]], 'forest': [5.0, 6.0, 5.0, 2.0]}
    generated: true
  - label: 'one column'
    input: {X: [[-2], [2], [-1]], y: [-4, 0, -5], n_trees: 3, max_depth: 1, n_features: 1, seed: 81}
    output: {'samples': [[1, 0, 2], [1, 1, 1], [2, 1, 1]], 'each tree': [[-4.5, 0.0, -4.5], [0.0, 0.0, 0.0], [-5.0, 0.0, -5.0]], 'forest': [-3.1666666667, 0.0, -3.1666666667]}
    generated: true
  - label: 'several columns'
    input:
      X: [[5, -1, 2], [4, -2, -3], [4, 1, 5], [0, 0, 4]]
      y: [4, 7, 2, -3]
      n_trees: 3
      max_depth: 2
      n_features: 3
      seed: 1
    output: {'samples': [[1, 3, 0, 0], [0, 0, 1, 0], [2, 0, 2, 1]], 'each tree': [[4.0, 7.0, 7.0, -3.0], [4.0, 7.0, 4.0, 4.0], [4.0, 7.0, 2.0, 4.0]], 'forest': [4.0, 7.0, 4.3333333333, 1.6666666667]}
    generated: true
  - label: 'several columns'
    input:
      X: [[-2, 3], [4, -1], [-2, -2], [-3, 3]]
      y: [0, 6, -4, -3]
      n_trees: 2
      max_depth: 1
      n_features: 1
      seed: 33
    output: {'samples': [[0, 3, 0, 2], [1, 1, 3, 2]], 'each tree': [[-1.0, -4.0, -4.0, -1.0], [-3.5, 6.0, -3.5, -3.5]], 'forest': [-2.25, 1.0, -3.75, -2.25]}
    generated: true
  - label: 'several columns'
    input:
      X: [[2, 5], [-3, 4], [0, -3], [-1, -2], [2, 4], [0, 3], [5, -2]]
      y: [-1.9, -5.3, -1.8, 2.3, 4.1, -2.7, 7.4]
      n_trees: 1
      max_depth: 3
      n_features: 2
      seed: 16
    output: {'samples': [[1, 6, 1, 5, 1, 3, 4]], 'each tree': [[4.1, -5.3, 2.3, 2.3, 4.1, -2.7, 7.4]], 'forest': [4.1, -5.3, 2.3, 2.3, 4.1, -2.7, 7.4]}
    generated: true
  - label: 'one column'
    input:
      X: [[4], [1], [-3], [-3], [-1], [4], [2]]
      y: [6, -1, -1, -1, -2, 4, 3]
      n_trees: 1
      max_depth: 3
      n_features: 1
      seed: 84
    output: {'samples': [[2, 1, 1, 0, 5, 4, 6]], 'each tree': [[5.0, -1.0, -1.0, -1.0, -2.0, 5.0, 3.0]], 'forest': [5.0, -1.0, -1.0, -1.0, -2.0, 5.0, 3.0]}
    generated: true
  - label: 'one column'
    input:
      X: [[3], [-3], [-2], [5], [-2]]
      y: [4, 0, -4, 2, -3]
      n_trees: 1
      max_depth: 1
      n_features: 1
      seed: 7
    output: {'samples': [[4, 1, 3, 3, 4]], 'each tree': [[2.0, -2.0, -2.0, 2.0, -2.0]], 'forest': [2.0, -2.0, -2.0, 2.0, -2.0]}
    generated: true
  - label: 'several columns'
    input:
      X: [[3, -1], [0, -3], [-2, -1], [0, 5]]
      y: [2.2, -3.8, -2.1, -0.9]
      n_trees: 3
      max_depth: 1
      n_features: 2
      seed: 11
    output: {'samples': [[1, 3, 0, 3], [3, 1, 0, 1], [2, 0, 1, 0]], 'each tree': [[2.2, -1.8666666667, -1.8666666667, -1.8666666667], [0.65, -3.8, 0.65, 0.65], [2.2, -2.95, -2.95, -2.95]], 'forest': [1.6833333333, -2.8722222222, -1.3888888889, -1.3888888889]}
    generated: true
  - label: 'several columns'
    input:
      X: [[2, 1, -1], [-1, -3, 2], [5, 4, -2], [2, 5, -3], [3, -1, 4], [3, -1, -1]]
      y: [-1.6, -3.9, 8.0, 5.9, -0.5, 4.5]
      n_trees: 3
      max_depth: 1
      n_features: 2
      seed: 26
    output: {'samples': [[5, 0, 1, 3, 5, 2], [2, 5, 1, 3, 5, 1], [0, 5, 2, 3, 0, 2]], 'each tree': [[4.26, -3.9, 4.26, 4.26, 4.26, 4.26], [5.725, -3.9, 5.725, 5.725, 5.725, 5.725], [0.4333333333, 0.4333333333, 7.3, 7.3, 0.4333333333, 0.4333333333]], 'forest': [3.4727777778, -2.4555555556, 5.7616666667, 5.7616666667, 3.4727777778, 3.4727777778]}
    generated: true
  - label: 'one column'
    input:
      X: [[3], [4], [-3], [0], [4], [4], [1]]
      y: [-0.7, 3.9, -6.4, 3.6, 6.0, 2.9, 0.4]
      n_trees: 1
      max_depth: 3
      n_features: 1
      seed: 48
    output: {'samples': [[0, 3, 1, 4, 3, 0, 0]], 'each tree': [[-0.7, 4.95, 3.6, 3.6, 4.95, 4.95, 3.6]], 'forest': [-0.7, 4.95, 3.6, 3.6, 4.95, 4.95, 3.6]}
    generated: true
  - label: 'several columns'
    input:
      X: [[4, 4, 5], [0, -1, 5], [4, -1, -2], [4, 1, -1], [-2, 5, -3], [3, 4, -1]]
      y: [6.7, -3.5, 0.3, 7.0, -1.2, 5.2]
      n_trees: 2
      max_depth: 2
      n_features: 3
      seed: 25
    output: {'samples': [[4, 2, 5, 4, 2, 5], [4, 5, 1, 3, 0, 3]], 'each tree': [[5.2, 5.2, 0.3, 5.2, -1.2, 5.2], [6.9, -3.5, 6.9, 6.9, -1.2, 5.2]], 'forest': [6.05, 0.85, 3.6, 6.05, -1.2, 5.2]}
    generated: true
  - label: 'several columns'
    input:
      X: [[5, 2], [-1, 3], [-3, 2], [4, 1], [4, 0], [5, -3]]
      y: [8.8, -2.1, -4.3, 1.7, 4.6, 2.6]
      n_trees: 3
      max_depth: 3
      n_features: 2
      seed: 87
    output: {'samples': [[5, 3, 3, 3, 0, 1], [2, 0, 3, 3, 0, 3], [3, 2, 3, 1, 3, 0]], 'each tree': [[8.8, -2.1, 1.7, 1.7, 1.7, 2.6], [8.8, -4.3, -4.3, 1.7, 1.7, 8.8], [8.8, -2.1, -4.3, 1.7, 1.7, 8.8]], 'forest': [8.8, -2.8333333333, -2.3, 1.7, 1.7, 6.7333333333]}
    generated: true
  - label: 'several columns'
    input:
      X: [[-1, 0], [-1, 0], [-1, -1], [-2, 5], [0, 1]]
      y: [-1.5, 1.7, -0.1, -5.9, -1.8]
      n_trees: 1
      max_depth: 1
      n_features: 2
      seed: 57
    output: {'samples': [[0, 2, 0, 0, 1]], 'each tree': [[-0.7, -0.7, -0.1, -0.7, -0.7]], 'forest': [-0.7, -0.7, -0.1, -0.7, -0.7]}
    generated: true
  - label: 'several columns'
    input:
      X: [[5, 0, 1], [1, 1, -2], [4, 1, 4]]
      y: [4, 4, 2]
      n_trees: 2
      max_depth: 2
      n_features: 2
      seed: 46
    output: {'samples': [[1, 1, 0], [2, 1, 0]], 'each tree': [[4.0, 4.0, 4.0], [4.0, 4.0, 2.0]], 'forest': [4.0, 4.0, 3.0]}
    generated: true
