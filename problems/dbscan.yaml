title: DBSCAN
difficulty: hard
topic: Clustering
collection: Trees, Neighbours and Clustering
order: 505
related: [k-means, knn-classifier]
statement: |
  Cluster the rows of `X` by density.

  - The *neighbours* of a point are all the rows at a Euclidean distance of at most `eps` from it.
    They include the point itself, and repeated rows each count.
  - A *core* point has at least `min_samples` neighbours.
  - Two core points are in the same cluster exactly when a chain of core points joins them, each a
    neighbour of the next. A core point with no other core neighbour makes a cluster too.
  - A *border* point is not core, but has a core neighbour. It joins that neighbour's cluster. If it
    has core neighbours in several clusters, any one of those clusters is right.
  - Every other point is *noise*.

  Return one integer label for each row, in order, as a list or a 1-D array. Label noise `-1`. Give
  each cluster its own integer, 0 or greater. Any such numbering is accepted, with or without gaps.
constraints:
  - '`X` is an $n \times d$ array of integers or floats, with `1 <= n <= 60` and `1 <= d <= 3`.'
  - '`eps > 0` and `1 <= min_samples <= 10`.'
  - A distance equals `eps` only where `eps` and all coordinates are whole numbers, so it is exact.
  - No coordinate is over 1,000 in size.
function: dbscan
parameters:
  X: ndarray
  eps: float
  min_samples: int
forbid: [sklearn]
starter: |
  import numpy as np


  def dbscan(X, eps, min_samples):
      """Return each point's cluster number, or -1 for noise."""
      ...
teaching:
  background: |
    DBSCAN treats a cluster as a connected region where points are dense. Unlike k-means, it needs
    no count of clusters, follows any shape, and may leave outliers out. Its weakness is that one
    `eps` must suit every cluster.
  approach: |
    Think of a graph with an edge between neighbours. The clusters are the connected components of
    its core points. A search from a core point labels whatever it reaches, but goes on only from
    core points, so a border point never joins two clusters together.
  steps: |
    1. Find every point's neighbours, and mark the core points.
    2. Label every point as noise for now.
    3. From a core point that has no cluster yet, start a new cluster and a stack.
    4. Pop a point and label its unlabelled neighbours. Push those that are core.
    5. When the stack is empty, go back to step 3.
  pitfalls: |
    - A point is its own neighbour, and a distance of exactly `eps` counts.
    - A point that looks like noise when first met may turn out to be a border point.
    - Searching on from a border point can merge clusters, or pull in noise.
    - If you compare squared distances, square `eps` too.
  complexity: |
    A full table of distances takes $O(n^2 d)$ time and at least $O(n^2)$ memory. A spatial index
    does much better when $d$ and the neighbourhoods are small.
checker: |
  import numpy as np

  def check(inputs, expected, actual):
      if type(actual) not in (list, tuple) or len(actual) != len(expected):
          return f"Return a list or a 1-D array of {len(expected)} labels."
      if not all(type(label) in (int, float) and label >= -1 and label % 1 == 0 for label in actual):
          return "Each label must be an integer: -1 for noise, or 0 and up for a cluster."
      for row, (wanted, label) in enumerate(zip(expected, actual)):
          if (wanted == -1) != (label == -1):
              return f"Row {row} should {'be' if wanted == -1 else 'not be'} noise."
      X = inputs["X"]
      near = np.linalg.norm(X[:, None] - X, axis=2) <= inputs["eps"]
      cores = np.flatnonzero(near.sum(axis=1) >= inputs["min_samples"])
      for i in cores:
          for j in cores:
              together = expected[i] == expected[j]
              if together != (actual[i] == actual[j]):
                  where = "the same cluster" if together else "different clusters"
                  return f"Rows {i} and {j} are core points of {where}."
      for row, label in enumerate(actual):
          if label != -1 and not any(near[row, i] and actual[i] == label for i in cores):
              return f"Row {row} is a border point, so it needs the label of a core neighbour."
      return True
ruled_out:
  offset: The constraints keep every coordinate within 1,000.
generate: {cases: 22, seed: 2}
equivalent_mutants:
  - line: core = near.sum(axis=0) >= min_samples
    reason: The table of neighbours is symmetric.
  - line: cluster, stack = labels.max() + 2, [start]
    reason: The clusters are numbered 1, 3, 5 and so on, and any numbering is right.
examples:
  - input: {X: [[0], [1], [2], [6], [10], [11], [12]], eps: 1.5, min_samples: 3}
    output: [0, 0, 0, -1, 1, 1, 1]
    reasoning: |
      Only 1 and 11 have three neighbours, counting themselves, so they are the core points. The
      points beside them are border points, and 6 is noise. `[1, 1, 1, -1, 0, 0, 0]` is right too.
  - input: {X: [[0], [1], [2], [5], [8], [9], [10]], eps: 3.5, min_samples: 4}
    output: [0, 0, 0, 0, 1, 1, 1]
    reasoning: |
      The core points are 2, with the neighbours 0, 1, 2 and 5, and 8, with 5, 8, 9 and 10. The point
      5 has only three neighbours, so it does not link them. It may join either cluster.
hidden:
  - label: one point that is a cluster
    input: {X: [[2.5, 1.0]], eps: 0.5, min_samples: 1}
    output: [0]
  - label: one point that is noise
    input: {X: [[2.5, 1.0]], eps: 0.5, min_samples: 2}
    output: [-1]
  - label: every point is core
    input: {X: [[0], [10], [1], [20], [11]], eps: 1.5, min_samples: 1}
    output: [0, 1, 0, 2, 1]
  - label: distances exactly at the radius
    input: {X: [[0, 0], [3, 4], [6, 8], [20, 0], [20, 5]], eps: 5, min_samples: 3}
    output: [0, 0, 0, -1, -1]
    meant: true
  - label: repeated rows
    input: {X: [[1, 1], [4, 4], [1, 1], [4, 4], [1, 1]], eps: 0.1, min_samples: 3}
    output: [0, -1, 0, -1, 0]
  - label: a shuffled chain whose ends come first
    input: {X: [[0], [8], [2], [6], [4], [1], [7], [3], [5]], eps: 1.2, min_samples: 3}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0]
  - label: a point near only to a border point
    input: {X: [[-1], [0], [0], [1], [4], [7]], eps: 3.5, min_samples: 4}
    output: [0, 0, 0, 0, 0, -1]
  - label: a point that borders several clusters
    input:
      X: [[0, 0], [4, 0], [6, 0], [6, 1], [7, 0], [-4, 0], [-6, 0], [-6, 1], [-7, 0],
          [0, 4], [0, 6], [1, 6], [0, 7]]
      eps: 4.2
      min_samples: 5
    output: [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]
  - label: a ring around a separate cluster
    input:
      X: [[3, 0], [2, 1], [1, 2], [0, 3], [-1, 2], [-2, 1], [-3, 0], [-2, -1], [-1, -2], [0, -3],
          [1, -2], [2, -1], [0, 0], [0, 0], [0, 0]]
      eps: 1.5
      min_samples: 3
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
  - label: a radius below 1
    input: {X: [[0.0], [0.2], [0.7], [0.9], [1.45]], eps: 0.3, min_samples: 2}
    output: [0, 0, 1, 1, -1]
  - label: integer inputs
    input:
      X: [[-9], [6], [5], [-2], [6], [1], [-9], [-9], [-3], [6], [0], [-8], [0], [8], [-1], [-8], [9], [5]]
      eps: 1.39
      min_samples: 2
    output: [0, 1, 1, 2, 1, 2, 0, 0, 2, 1, 2, 0, 2, 3, 2, 0, 3, 1]
    generated: true
  - label: integer inputs
    input:
      X: [[-8], [-3], [-2], [-8], [-11], [-3], [-9], [-8], [-7], [-4], [-3], [-3], [-4], [-3], [-7], [-10], [-9], [-6], [-2], [-8], [-6], [-8], [-7], [-9]]
      eps: 1.14
      min_samples: 3
    output: [0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0]
    generated: true
  - label: integer inputs
    input:
      X: [[11], [1], [11], [4], [0], [10], [8], [0], [-1], [8], [10], [-2], [10], [1], [3], [-1], [-1], [8], [0], [10], [1]]
      eps: 1.24
      min_samples: 4
    output: [0, 1, 0, -1, 1, 0, -1, 1, 1, -1, 0, 1, 0, 1, -1, 1, 1, -1, 1, 0, 1]
    generated: true
  - label: fractional inputs
    input:
      X: [[6.8], [-0.3], [5.6], [1.0], [5.7], [4.5], [-0.3], [-1.3], [-1.9], [-1.9], [5.9], [-1.4], [5.9]]
      eps: 0.86
      min_samples: 4
    output: [-1, -1, 0, -1, 0, -1, -1, 1, 1, 1, 0, 1, 0]
    generated: true
  - label: fractional inputs
    input:
      X: [[-3.6, 4.5, 8.4], [-7.3, -1.9, 10.6], [2.7, -0.2, 10.3], [-1.0, 4.8, 9.0], [4.3, 0.0, 9.6], [3.3, 2.0, 11.0], [6.1, 0.2, 7.8], [4.7, 1.6, 7.8], [6.1, -4.5, -8.9], [6.7, -5.0, -10.3], [5.6, -5.9, -12.6], [-3.2, 4.5, 11.0], [6.8, -6.2, -10.5], [-4.5, 2.8, 8.7], [4.3, 1.3, 8.7], [5.4, -5.3, -11.3], [-6.7, -1.8, 9.5], [-5.7, 1.5, 9.6]]
      eps: 2.84
      min_samples: 4
    output: [0, -1, 1, 0, 1, 1, 1, 1, 2, 2, 2, 0, 2, 0, 1, 2, -1, -1]
    generated: true
  - label: integer inputs
    input:
      X: [[-2, -13, -1], [-4, -14, -1], [1, 10, 7], [7, -12, -8], [2, 11, 6], [4, 11, 6], [8, -13, -11], [6, -13, -9], [-3, -12, 1], [5, -12, -9], [-3, -11, -1], [-5, -12, -1], [6, -11, -10], [-6, -12, 0], [7, -11, -7]]
      eps: 3.04
      min_samples: 5
    output: [0, 0, -1, 1, -1, -1, 1, 1, 0, 1, 0, 0, 1, 0, 1]
    generated: true
  - label: integer inputs
    input:
      X: [[3, -10], [3, -10], [-10, 1], [-11, 0], [-13, 2], [3, -10], [1, -3], [-1, -4], [2, -11], [2, -2], [-10, 0], [-13, 0]]
      eps: 2.25
      min_samples: 5
    output: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
    generated: true
  - label: fractional inputs
    input:
      X: [[-9.5], [6.6], [3.6], [-8.6], [5.7], [-8.5], [-10.1], [6.1], [-9.3], [-8.4], [4.1], [-10.8], [-9.9], [6.5], [-10.8]]
      eps: 1.37
      min_samples: 2
    output: [0, 1, 2, 0, 1, 0, 0, 1, 0, 0, 2, 0, 0, 1, 0]
    generated: true
  - label: fractional inputs
    input:
      X: [[9.0, -11.9], [-9.1, 7.5], [8.9, -9.7], [-7.6, 9.7], [11.2, -9.4], [11.6, -11.8], [-9.6, 7.1], [-10.3, -1.3], [-9.5, 9.5], [-7.9, 11.2], [-10.7, 0.5], [-11.3, 0.7], [10.0, -10.4], [11.6, -10.0], [-8.0, 8.3], [-8.2, 8.4], [-10.2, 8.8], [10.7, -10.7], [-11.1, 2.0], [8.9, -10.4]]
      eps: 2.45
      min_samples: 2
    output: [0, 1, 0, 1, 0, 0, 1, 2, 1, 1, 2, 2, 0, 0, 1, 1, 1, 0, 2, 0]
    generated: true
  - label: integer inputs
    input:
      X: [[2, -5, 7], [-1, -5, 7], [-1, -13, 0], [1, -10, -1], [-1, -12, 0], [-9, -2, -8], [-1, -6, 6], [0, -5, 7], [0, -12, 0], [-11, -1, -11], [0, -10, -2], [1, -10, -1], [1, -3, 9], [-1, -7, 8], [-1, -12, 0], [0, -13, -3], [0, -13, -2], [1, -12, -1], [0, -4, 7], [0, -6, 7], [-10, 0, -12], [0, -13, -1], [1, -4, 7]]
      eps: 3.87
      min_samples: 5
    output: [0, 0, 1, 1, 1, -1, 0, 0, 1, -1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 0, -1, 1, 0]
    generated: true
  - label: fractional inputs
    input:
      X: [[-7.7, 0.8], [2.0, 5.8], [-5.9, -0.1], [2.1, 5.7], [3.4, 7.2], [-1.5, 0.9], [-9.7, 1.1], [3.2, 8.0], [-0.5, 1.0], [-8.8, 1.1], [-0.1, 1.1], [-0.1, 2.1], [3.2, 5.8]]
      eps: 2.79
      min_samples: 5
    output: [-1, 0, -1, 0, 0, -1, -1, 0, -1, -1, -1, -1, 0]
    generated: true
  - label: fractional inputs
    input:
      X: [[0.3, -4.2], [-1.7, 9.6], [-0.8, 12.7], [-1.5, -3.8], [-0.8, 8.3], [1.4, -5.2], [0.1, 13.8], [0.0, 9.6], [-5.2, 11.3], [-0.4, 11.5], [-3.3, 11.9], [-1.6, 7.6], [-2.6, 8.3], [3.9, -4.3], [-1.1, 4.3]]
      eps: 2.57
      min_samples: 4
    output: [-1, 0, 0, -1, 0, -1, 0, 0, -1, 0, -1, 0, 0, -1, -1]
    generated: true
  - label: 'a whole radius on a grid'
    input: {X: [[5], [3], [4], [4], [2], [4], [4], [3], [3], [3]], eps: 2.0, min_samples: 5}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    generated: true
  - label: 'fractional points'
    input:
      X: [[-6.5], [-6.7], [5.6], [-7.9], [3.1], [-7.6], [-9.0], [6.3], [-7.8], [-5.9]]
      eps: 2.65
      min_samples: 5
    output: [0, 0, -1, 0, -1, 0, 0, -1, 0, 0]
    generated: true
  - label: 'integer points'
    input:
      X: [[-3, 2, 7], [9, -6, -10], [-4, 2, 7], [7, -2, 10], [-6, 0, 7], [9, -5, -9], [9, -6, -9], [-3, 0, 5]]
      eps: 0.65
      min_samples: 3
    output: [-1, -1, -1, -1, -1, -1, -1, -1]
    generated: true
  - label: 'integer points'
    input: {X: [[5, -9], [2, 0], [7, -10], [5, -8], [5, -8], [-5, 6], [3, -2]], eps: 2.65, min_samples: 5}
    output: [-1, -1, -1, -1, -1, -1, -1]
    generated: true
  - label: 'a whole radius on a grid'
    input: {X: [[6, 1], [9, 0], [-5, 8], [-2, 8], [-1, 5], [-1, 3]], eps: 3.0, min_samples: 4}
    output: [-1, -1, -1, -1, -1, -1]
    generated: true
  - label: 'integer points'
    input:
      X: [[10, 9], [7, 6], [7, 7], [10, 6], [8, 7], [7, 6], [9, 8], [7, 8], [10, 7], [8, 5], [10, 9], [9, 7], [8, 7], [9, 6], [8, 8], [9, 5], [8, 5], [8, 8]]
      eps: 0.65
      min_samples: 1
    output: [0, 1, 2, 3, 4, 1, 5, 6, 7, 8, 0, 9, 4, 10, 11, 12, 8, 11]
    generated: true
  - label: 'a whole radius on a grid'
    input: {X: [[10], [9], [0], [10], [8], [8]], eps: 3.0, min_samples: 5}
    output: [0, 0, -1, 0, 0, 0]
    generated: true
  - label: 'a whole radius on a grid'
    input:
      X: [[7, 4, -1], [4, -6, -10], [9, 4, -2], [3, -4, -7], [6, 4, -3], [6, 4, -4], [2, -7, -6], [1, -4, -7], [5, 4, -4], [8, 4, -4], [5, -4, -8], [6, 3, -3], [4, -6, -9], [8, 3, -4], [3, -5, -7]]
      eps: 3.0
      min_samples: 1
    output: [0, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 0, 1]
    generated: true
  - label: 'fractional points'
    input:
      X: [[-3.6], [6.5], [-1.8], [-1.2], [5.7], [8.4], [5.0], [-3.2], [6.1], [7.0], [-3.8], [-2.7], [-1.1]]
      eps: 2.65
      min_samples: 1
    output: [0, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 0, 0]
    generated: true
  - label: 'integer points'
    input: {X: [[5, 8]], eps: 2.65, min_samples: 2}
    output: [-1]
    generated: true
