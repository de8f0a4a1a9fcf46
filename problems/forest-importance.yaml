title: Find the features that matter
difficulty: medium
topic: Ensembles
collection: 'Project: Random Forest'
project: random-forest
order: 3906
related: [r-squared]
statement: |
  If shuffling a column does not hurt a tree, the tree did not need it. Write
  `importances(forest, X, y, rng)`, for one of your `Forest` objects, the data that it was grown on,
  and a `np.random.RandomState`.

  Go through the trees in order. Take a tree's $m$ out-of-bag rows, in rising order of index. If there
  are none, skip the tree and draw nothing. Otherwise, for each column from first to last, whether
  the tree uses it or not:

  1. Draw `order = rng.permutation(m)`.
  2. Among those $m$ rows, give row $i$ the value that row `order[i]` has in this column. The other
     columns and the targets keep their true values.
  3. The *rise* is the tree's mean squared error on the shuffled rows, less that on the true ones. It
     may be negative.

  Return a list or an array with each column's mean rise over the trees that were not skipped, or
  with zeros if all were. Do not change `forest`, `X` or `y`.
constraints:
  - '`X` has 1 to 5 columns, and holds integers or floats.'
function: importances
also: [Forest, out_of_bag, predict_tree]
parameters: {X: ndarray, y: ndarray, n_trees: int, max_depth: int, seed: int}
forbid: [sklearn]
limits: {seconds: 10}
ruled_out:
  offset: The constraints of the first step keep every value within 100.
script: |
  rng = np.random.RandomState(seed)
  importances(Forest(X, y, n_trees, max_depth, X.shape[1], rng), X, y, rng)
starter: |
  def importances(forest, X, y, rng):
      """Return how much shuffling each column raises the trees' out-of-bag error."""
      ...
demo: |
  def height(X):
      distance = np.hypot((X[:, 0] - 11.5) / 11.5, (X[:, 1] - 6) / 6)
      return 9 * np.exp(-(((distance - 0.62) / 0.28) ** 2))
  rng = np.random.RandomState(0)
  X = np.column_stack([rng.randint(24, size=300), rng.randint(13, size=300), rng.randint(7, size=300)])
  y = height(X) + rng.normal(0, 1.5, 300)
  forest = Forest(X, y, 20, 9, 2, rng)
  grid = np.array([[east, north, 3] for north in range(13) for east in range(24)])
  maps = [height(grid), predict_tree(forest.trees[0], grid), forest.predict(grid)]
  shades = np.array(list("   .:=*#@@"))
  print("An atoll, mapped from 300 noisy soundings\n")
  print(f"{'The truth':28}{'One of your trees':28}Your 20 trees")
  for lines in zip(*(shades[m.round().clip(0, 9).astype(int)].reshape(13, 24) for m in maps)):
      print("    ".join("".join(line) for line in lines))
  fresh = rng.randint([24, 13, 7], size=(500, 3))
  truth = height(fresh) + rng.normal(0, 1.5, 500)
  print("\nMean squared error")
  print(f"  on the training rows  {np.mean((forest.predict(X) - y) ** 2):5.2f}")
  print(f"  out of bag            {out_of_bag(forest, X, y)[1]:5.2f}")
  print(f"  on 500 new soundings  {np.mean((forest.predict(fresh) - truth) ** 2):5.2f}")
  print("\nImportance")
  for name, rise in zip(["east", "north", "day of the week"], importances(forest, X, y, rng)):
      print(f"  {name:21} {rise:5.2f} " + "=" * round(3 * rise))
teaching:
  background: |
    Shuffling keeps a column's values, and breaks their link with the target. On its training rows a
    tree also leans on columns of pure noise, so only rows that it never saw give a fair measure.
  approach: |
    Work out each tree's true error once. For each column, shuffle a fresh copy of its rows.
  pitfalls: |
    - Without a fresh copy, the earlier columns stay shuffled.
    - Two columns that say the same thing share their importance, and each looks weaker than it is.
generate: {cases: 14}
examples:
  - input: {X: [[0, 5], [1, 5], [2, 5], [7, 5], [8, 5], [9, 5]], y: [0, 0, 0, 6, 6, 6], n_trees: 1, max_depth: 1, seed: 12}
    output: [36.0, 0.0]
    reasoning: |
      The sample leaves out rows 0 and 4, and the tree cuts column 0 at 4.5, so it gets both right.
      The first shuffle swaps their values, and each is then wrong by 6. Column 1 is constant.
hidden:
  - {label: no row is ever left out, input: {X: [[1, 2, 3]], y: [3], n_trees: 2, max_depth: 1, seed: 1}, output: [0.0, 0.0, 0.0]}
  - {label: some samples hold every row, input: {X: [[0, 2], [1, 0], [5, 1], [6, 4]], y: [0, 1, 7, 9], n_trees: 25, max_depth: 2, seed: 2}, output: [2.4347826087, -2.4347826087]}
  - {label: values very close together, input: {X: [[1e-20], [2e-20], [5e-20], [1.1e-19], [2.3e-19], [4.7e-19]], y: [1, 2, 4, 9, 8, 15], n_trees: 4, max_depth: 2, seed: 6}, output: [26.75]}
  - {label: an unused column first, input: {X: [[1, 0.13], [1, 1.9], [1, 2.4], [1, 4.1], [1, 7.7], [1, 9.2]], y: [0, 1, 3, 4, 8, 9], n_trees: 5, max_depth: 2, seed: 3}, output: [0.0, 16.2]}
  - {label: trees of depth zero, input: {X: [[1], [2], [3]], y: [1, 2, 9], n_trees: 3, max_depth: 0, seed: 2}, output: [0.0]}
  - label: the arguments stay as they are
    script: |
      rng = np.random.RandomState(5)
      X, y = rng.randint(9, size=(14, 2)), rng.randint(9, size=14)
      forest = Forest(X, y, 3, 3, 1, rng)
      [importances(forest, X, y, rng), X, y, forest.samples, rng.random_sample()]
    output: [[2.1429398148, 1.2731481481], [[3, 6], [6, 0], [8, 4], [7, 0], [0, 7], [1, 5], [7, 0], [1, 4], [6, 2], [1, 2], [7, 0], [5, 0], [0, 4], [4, 3]], [2, 4, 6, 3, 3, 2, 1, 5, 7, 4, 3, 1, 7, 3], [[11, 11, 13, 1, 9, 5, 7, 0, 10, 9, 6, 0, 5, 2], [6, 11, 8, 0, 12, 12, 5, 2, 0, 7, 7, 6, 11, 0], [5, 11, 5, 9, 6, 4, 5, 2, 12, 11, 13, 8, 8, 1]], 0.7421301045]
  - label: some trees are a single leaf
    input: {X: [[0, 3], [1, 1], [2, 4], [3, 0], [4, 5], [5, 2]], y: [0, 0, 0, 0, 5, 7], n_trees: 16, max_depth: 2, seed: 4}
    output: [2.9166666667, 0.0]
  - {label: close values far from zero, input: {X: [[99.000001], [99.000002], [99.0000035], [99.0000057], [99.0000088], [99.0000131]], y: [1, 5, 2, 9, 0, 7], n_trees: 3, max_depth: 3, seed: 7}, output: [-5.5555555556]}
  - label: a skipped tree draws nothing
    script: |
      rng, X, y = np.random.RandomState(4), np.array([[0], [1], [5]]), np.array([0, 3, 7])
      [importances(Forest(X, y, 12, 2, 1, rng), X, y, rng), rng.random_sample()]
    output: [[0.0], 0.0397803618]
  - label: 'several columns'
    input:
      X: [[4, 4, 4], [3, 0, -2], [4, -3, 3], [3, -3, 4], [1, 0, -2], [2, -3, -3]]
      y: [5.2, -0.9, 7.0, 4.5, 4.8, 3.8]
      n_trees: 1
      max_depth: 2
      seed: 15
    output: [0.0, 0.0, 0.0]
    generated: true
  - label: 'one column'
    input: {X: [[1], [1], [0], [-3]], y: [5.0, 2.1, 2.4, -0.1], n_trees: 1, max_depth: 2, seed: 21}
    output: [0.0]
    generated: true
  - label: 'several columns'
    input:
      X: [[4, -2, -3], [4, 1, 5], [0, 0, 4], [5, 5, 4], [3, -1, 0], [-1, 5, 3], [-3, -2, -1]]
      y: [2.4, 0.2, 2.9, 4.8, 4.8, 2.0, -1.3]
      n_trees: 2
      max_depth: 2
      seed: 77
    output: [0.0, 0.0, 1.7233333333]
    generated: true
  - label: 'several columns'
    input:
      X: [[4, -1], [-2, -2], [-3, 3], [5, 1], [-3, 0], [5, 5], [2, 1]]
      y: [6.6, -3.9, 0.5, 1.2, -1.9, 3.1, 0.2]
      n_trees: 1
      max_depth: 3
      seed: 50
    output: [0.0, 0.0]
    generated: true
  - label: 'several columns'
    input:
      X: [[5, -3, 4], [0, -3, -1], [-2, 2, 4], [0, 3, 5], [-2, 0, -3], [0, 3, 1], [-1, 3, -1], [-2, -1, 4]]
      y: [2.1, 3.8, -6.0, 2.2, 1.7, -2.7, -3.7, -3.5]
      n_trees: 3
      max_depth: 3
      seed: 94
    output: [2.1, 0.0, -4.3733333333]
    generated: true
  - label: 'several columns'
    input:
      X: [[-1, 4], [2, 2], [-3, 1], [4, 0], [3, 5]]
      y: [-3.5, 2.4, -0.6, 2.1, 5.4]
      n_trees: 3
      max_depth: 1
      seed: 0
    output: [0.0, 0.0]
    generated: true
  - label: 'one column'
    input:
      X: [[-2], [5], [-2], [2], [-3], [5], [0], [-3], [-2]]
      y: [-3, 3, -2, -2, -2, 9, 1, -2, -6]
      n_trees: 4
      max_depth: 3
      seed: 6
    output: [3.4791666667]
    generated: true
  - label: 'several columns'
    input:
      X: [[-3, -2], [-1, 0], [5, 0], [3, -3], [4, 4], [4, 3], [4, 0]]
      y: [-6, -3, 1, 1, 3, 7, 3]
      n_trees: 4
      max_depth: 1
      seed: 24
    output: [0.0, 2.5]
    generated: true
  - label: 'several columns'
    input:
      X: [[-1, -3, 2], [5, 4, -2], [2, 5, -3], [3, -1, 4], [3, -1, -1], [0, -3, -2], [-1, 5, -2], [3, -2, 1], [0, 0, 3], [-2, 1, 0], [3, 1, 2]]
      y: [-3.4, 8.1, 5.0, -0.6, 2.0, -0.1, -4.8, 2.4, 3.3, -5.1, 3.8]
      n_trees: 3
      max_depth: 2
      seed: 17
    output: [-0.7940416667, 0.944, 0.6686666667]
    generated: true
  - label: 'several columns'
    input: {X: [[0, 4], [4, 1], [-1, -3], [5, 4]], y: [-3, 8, 1, 4], n_trees: 4, max_depth: 3, seed: 1}
    output: [0.0, 0.0]
    generated: true
  - label: 'several columns'
    input:
      X: [[0, -1, 5], [4, -1, -2], [4, 1, -1], [-2, 5, -3], [3, 4, -1], [-3, 5, -2], [-3, -3, 0], [0, -3, 4], [2, 4, 0], [5, 0, 1], [4, -3, -2]]
      y: [1, 3, 4, 1, 0, -5, -1, 0, -2, 6, 1]
      n_trees: 4
      max_depth: 2
      seed: 65
    output: [3.6337962963, 0.0, -0.1833333333]
    generated: true
  - label: 'several columns'
    input:
      X: [[-3, 2], [4, 1], [4, 0], [5, -3], [-1, 4], [2, -1], [2, 0], [-3, 0], [-2, 5], [2, 3], [-2, -3]]
      y: [-0.4, 5.3, 1.8, 8.9, -1.6, 1.5, 3.3, 0.8, -1.7, 5.1, -1.5]
      n_trees: 3
      max_depth: 1
      seed: 48
    output: [10.6733148148, -2.2470222222]
    generated: true
  - label: 'several columns'
    input:
      X: [[-1, 0], [-1, -1], [-2, 5], [0, 1], [-3, 3], [-1, -3], [1, -1], [-2, 1]]
      y: [1, 3, 0, -2, 0, -1, 3, -1]
      n_trees: 2
      max_depth: 3
      seed: 29
    output: [-6.5625, 3.4375]
    generated: true
  - label: 'several columns'
    input:
      X: [[1, 1, -2], [4, 1, 4], [3, 3, -2], [1, 0, 2], [2, 1, 2]]
      y: [-1.7, 5.3, 1.2, -2.9, -1.4]
      n_trees: 2
      max_depth: 2
      seed: 94
    output: [13.735, 0.0, 0.0]
    generated: true
