title: Classify by nearest neighbours
difficulty: medium
topic: Nearest Neighbours
collection: Trees, Neighbours and Clustering
order: 502
related: [k-means, dbscan]
statement: |
  Row $i$ of `X_train` is a point of class `y_train[i]`. Predict a class for each row of `X_test`
  by a vote of the `k` training rows nearest to it, by the Euclidean distance

  $$d(a, b) = \sqrt{\sum_j (a_j - b_j)^2} .$$

  - Exactly `k` rows vote. Of two rows at the same distance, the one that comes earlier in
    `X_train` counts as nearer.
  - Each has one vote, whatever its distance, even a distance of zero. Repeated rows each count.
  - The class with the most votes wins. If several share the most, the smallest of those labels wins.

  Use the features as they are, without scaling. Return one integer label for each row of
  `X_test`, in order, as a list or a 1-D array.
constraints:
  - '`X_train` is an $n \times d$ array and `X_test` is an $m \times d$ array, of integers or floats.'
  - '`1 <= k <= n <= 50`, `1 <= m <= 20` and `1 <= d <= 5`.'
  - '`y_train` is an array of $n$ integers. They may be negative, and need not be consecutive.'
  - A tie in distance decides who votes only where all coordinates are integers, so it is exact.
  - No coordinate is over 1,000 in size.
function: knn_predict
parameters:
  X_train: ndarray
  y_train: ndarray
  X_test: ndarray
  k: int
forbid: [sklearn]
starter: |
  import numpy as np


  def knn_predict(X_train, y_train, X_test, k):
      """Return the predicted label of each row of X_test."""
      ...
teaching:
  background: |
    This classifier has no training step: it keeps the data, and assumes that near points share a
    class. A small $k$ follows every quirk of the data. A large $k$ smooths the boundary, until at
    $k = n$ every prediction is the commonest class.
  approach: |
    The square root keeps the order of distances, so rank by their squares. A *stable* sort keeps
    equal items in their first order, which is just the rule for distance ties. The rule for tied
    votes is a separate one, and looks only at the labels.
  steps: |
    1. For a test row, compute the squared distance to every training row.
    2. Sort the training rows by it, stably, and keep the first `k`.
    3. Count the votes for each label.
    4. Of the labels with the top count, take the smallest.
  pitfalls: |
    - `np.argsort` is stable only if you ask for it, and `np.argpartition` never is.
    - Sorting pairs of distance and label lets the label settle distance ties.
    - `Counter.most_common` settles a tie by which label it met first.
    - `np.bincount` refuses negative labels.
  complexity: |
    Time is $O(nd + n \log n)$ for each test row. A k-d tree makes the search faster when $d$ is small.
ruled_out:
  offset: The constraints keep every coordinate within 1,000.
generate: {cases: 22, seed: 2}
examples:
  - input:
      X_train: [[0, 0], [1, 0], [4, 4], [5, 4], [2, 2]]
      y_train: [0, 0, 1, 1, 1]
      X_test: [[1, 1], [4, 3]]
      k: 3
    output: [0, 1]
    reasoning: |
      From $(1, 1)$ the squared distances are 2, 1, 18, 25 and 2, so the votes are 0, 0 and 1. From
      $(4, 3)$ they are 25, 18, 1, 2 and 5, so all three votes are for 1.
  - input: {X_train: [[3], [1], [-3]], y_train: [2, 5, 5], X_test: [[0]], k: 2}
    output: [2]
    reasoning: |
      Row 1 is nearest. Rows 0 and 2 are both 3 away, so row 0 takes the second place. Labels 5 and
      2 then have a vote each, and 2 is the smaller.
hidden:
  - label: one training row
    input: {X_train: [[1.5, -2.0]], y_train: [7], X_test: [[0.0, 0.0], [9.1, 3.3]], k: 1}
    output: [7, 7]
  - label: every row votes, and the leaders tie
    input: {X_train: [[0], [1], [2], [3], [4]], y_train: [9, 4, 1, 9, 4], X_test: [[0], [2]], k: 5}
    output: [4, 4]
  - label: equal distances
    input:
      X_train: [[3, 4], [5, 0], [0, -5], [-4, 3]]
      y_train: [3, 1, 0, 2]
      X_test: [[0, 0], [4, 2], [-2, -1]]
      k: 1
    output: [3, 3, 0]
  - label: repeated rows, and a distance of zero
    input: {X_train: [[0, 0], [2, 2], [2, 2], [9, 9]], y_train: [0, 1, 1, 0], X_test: [[0, 0]], k: 3}
    output: [1]
  - label: test rows that are also training rows
    input: {X_train: [[1.1], [2.3], [4.7]], y_train: [2, 0, 1], X_test: [[4.7], [1.1], [2.3]], k: 1}
    output: [1, 2, 0]
  - label: negative labels with tied votes
    input: {X_train: [[0], [3], [7], [12]], y_train: [1, -1, -4, 1], X_test: [[1], [4], [11]], k: 2}
    output: [-1, -4, -4]
  - label: where the kind of distance matters
    input: {X_train: [[0, 14], [12, 5], [10, 10]], y_train: [0, 1, 2], X_test: [[0, 0]], k: 1}
    output: [1]
  - label: features on different scales
    input:
      X_train: [[0.1, 100], [0.9, 130], [0.2, 400], [0.8, 900]]
      y_train: [0, 1, 2, 3]
      X_test: [[0.1, 125], [0.9, 450]]
      k: 1
    output: [1, 2]
  - label: many rows at equal distances
    input:
      X_train: [[2], [1], [-2], [-1], [2], [1], [-1], [2], [1], [-2], [-1], [1],
                [2], [-1], [1], [-2], [1], [-1], [2], [1], [-2], [-1], [1], [2]]
      y_train: [6, 5, 6, 4, 1, 3, 0, 1, 0, 2, 1, 2, 0, 1, 2, 3, 0, 1, 2, 0, 3, 2, 1, 0]
      X_test: [[0], [1], [-1], [2], [-2]]
      k: 3
    output: [3, 0, 0, 1, 2]
  - label: integer training rows with fractional test rows
    input: {X_train: [[0], [1], [-1]], y_train: [4, 5, 6], X_test: [[0.9], [-0.8], [0.2]], k: 1}
    output: [5, 6, 4]
  - label: fractional training rows with integer test rows
    input:
      X_train: [[0.9], [-0.2], [2.9], [3.2]]
      y_train: [4, 5, 6, 7]
      X_test: [[0], [3]]
      k: 1
    output: [5, 6]
  - label: tiny coordinates
    input:
      {X_train: [[9e-14, 1e-14], [1e-14, 2e-14], [5e-14, 8e-14]], y_train: [0, 1, 2], X_test: [[2e-14, 1e-14], [4e-14, 9e-14], [8e-14, 0.0]], k: 1}
    output: [1, 2, 0]
  - label: integer inputs
    input:
      X_train: [[1, 2, -3], [-4, 3, -1], [2, -4, 0], [2, -2, 4], [3, -4, -4], [0, 4, -1], [-2, -1, -4], [-2, 0, 0], [-2, -2, -2]]
      y_train: [7, 2, -2, 2, 7, 7, 2, 2, 3]
      X_test: [[0, -2, -4], [3, 0, 1], [-3, 4, 3], [-3, -1, 2], [2, 3, -1]]
      k: 4
    output: [7, 2, 2, 2, 2]
    generated: true
  - label: integer inputs
    input:
      X_train: [[1], [1], [1], [-3], [-1], [-1]]
      y_train: [0, 0, 0, 1, 0, 1]
      X_test: [[2], [4], [4], [0], [0]]
      k: 3
    output: [0, 0, 0, 0, 0]
    generated: true
  - label: fractional inputs
    input:
      X_train: [[0.6, 0.8, 3.3], [-0.2, 0.4, -2.5], [1.7, 0.3, 0.4], [-0.8, 2.9, -2.1], [-2.8, 3.4, -0.9], [-3.9, 2.2, -2.7], [3.7, -3.7, 2.2], [2.6, -1.8, 0.8], [3.4, -0.9, 2.3], [-0.6, 1.8, 0.6], [3.7, -2.9, -1.1], [-3.7, -0.0, -1.9]]
      y_train: [9, 6, 9, 9, -1, 9, 9, 4, 6, -1, 6, 9]
      X_test: [[1.4, 2.2, 2.8], [-0.6, 2.7, 0.6], [0.3, -0.7, -2.1], [-1.3, 3.3, -3.8], [-1.8, 0.8, 1.6]]
      k: 6
    output: [9, 9, 9, 9, 9]
    generated: true
  - label: integer inputs
    input:
      X_train: [[-1, 3], [2, 2], [-2, 0], [-2, -3], [-3, -2], [3, 3], [2, 2], [-2, -2], [1, 2], [3, 3], [-3, 1], [1, 0]]
      y_train: [1, 1, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0]
      X_test: [[-3, 0], [-3, 3], [3, 0], [-2, 3], [1, 3]]
      k: 1
    output: [0, 1, 0, 1, 0]
    generated: true
  - label: integer inputs
    input:
      X_train: [[-4, -3, -1], [3, -1, -3], [-2, 2, -1], [-3, 3, -1], [2, -3, 1], [0, -3, 4], [-4, 2, 4], [-3, -3, -1], [-2, 3, 1], [-3, 4, -2], [4, -1, -4], [-1, 3, -2], [-1, 3, 1]]
      y_train: [-1, -1, 1, -1, 1, 1, 1, -1, -1, 1, -1, 1, 1]
      X_test: [[1, 2, -3], [-1, -2, 2], [-3, 0, -3], [-2, 4, 4], [-1, -1, 0]]
      k: 6
    output: [-1, 1, -1, 1, -1]
    generated: true
  - label: integer inputs
    input:
      X_train: [[-1, 2], [-2, 2], [2, -1], [0, 1], [-2, 0], [2, -2], [2, 1]]
      y_train: [5, -3, -4, -3, -5, 5, 5]
      X_test: [[3, -1], [-3, 2], [2, 0], [-3, -2], [1, -2]]
      k: 6
    output: [5, -3, 5, -3, 5]
    generated: true
  - label: integer inputs
    input:
      X_train: [[1], [3], [-2], [-3], [-1], [-2], [0], [-4], [1], [4], [1], [1], [-4], [1], [-4]]
      y_train: [1, 1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 1]
      X_test: [[-2], [0], [-3], [-1], [0]]
      k: 3
    output: [0, 1, 0, 1, 1]
    generated: true
  - label: integer inputs
    input:
      X_train: [[-2, 4], [-2, 1], [0, 0], [0, -2], [3, -3], [-2, -4], [-2, -1], [3, -1], [-3, -2], [4, -3], [1, -1], [1, -1]]
      y_train: [1, 1, 1, 1, 0, 0, 1, 0, 1, 0, 1, 1]
      X_test: [[2, 0], [1, 3], [1, -3], [-3, 4], [0, -2]]
      k: 2
    output: [0, 1, 0, 1, 1]
    generated: true
  - label: integer inputs
    input:
      X_train: [[0, 3, -3], [0, 1, -4], [-1, 2, 0], [2, -3, -2], [-3, 0, 3], [1, 2, -1], [2, -3, -2], [1, 2, -1], [-3, -2, -2], [-2, 2, -2], [3, 3, -4], [-1, 0, -4], [-1, 3, -3], [1, -3, 1], [3, -2, -4], [-3, 0, -4], [-3, 0, 3], [-1, -1, 1], [-3, 1, -3]]
      y_train: [0, 1, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0]
      X_test: [[1, 4, -4], [0, 1, -3], [-2, 4, 4], [-3, 2, 4], [-2, 1, -4]]
      k: 3
    output: [0, 1, 0, 0, 0]
    generated: true
  - label: integer inputs
    input:
      X_train: [[1, -3], [0, -1], [-2, 4], [4, -4], [3, 1], [-1, -2]]
      y_train: [-5, -5, 8, 1, 1, 8]
      X_test: [[1, 0], [1, 1], [-3, 2], [4, 4], [1, -4]]
      k: 3
    output: [-5, -5, 8, -5, -5]
    generated: true
  - label: integer inputs
    input:
      X_train: [[1, -3, 0], [-3, 0, 3], [1, 1, -1], [0, 2, 1], [1, 3, -3], [-4, 3, 1], [2, -1, 1], [-2, -2, -2], [-4, -3, 1], [-1, 0, 3], [-3, -2, 2], [0, -4, 1], [-3, -3, -2], [-3, -4, 1], [-2, 3, -4], [-1, 2, -1], [1, -2, 1], [-1, -2, -4], [-1, 3, -3]]
      y_train: [7, -3, 7, 9, 9, 7, -3, -3, 9, 9, 1, 9, -3, 7, 1, 9, 9, -3, 9]
      X_test: [[2, -4, 0], [0, 1, -2], [0, 4, 2], [-1, -1, -1], [4, -4, 3]]
      k: 6
    output: [-3, 9, 9, -3, 9]
    generated: true
  - label: fractional inputs
    input:
      X_train: [[-0.1, 1.1], [-0.3, 2.9], [-2.2, -4.0], [1.0, 3.8], [-1.1, -1.3], [-2.3, 0.6], [-2.4, 0.1], [2.6, 1.5], [2.4, -3.3], [3.4, 2.6], [1.3, -2.2], [3.9, -0.6], [-0.5, 1.3], [3.8, 0.3], [3.1, 0.5], [3.8, 3.1], [0.4, 0.1], [-3.3, 0.9], [1.3, -0.2], [0.9, 0.3]]
      y_train: [0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1]
      X_test: [[1.1, -3.3], [-2.5, 2.3], [-1.9, 3.5], [2.9, -0.9], [-1.5, -2.0]]
      k: 3
    output: [0, 0, 1, 0, 1]
    generated: true
  - label: 'fractions'
    input:
      X_train: [[-0.8], [1.83], [3.56], [2.27], [1.21], [0.44], [-0.67], [1.61], [-0.84], [-0.35], [-0.11], [-1.64], [-3.86], [-1.03]]
      y_train: [2, 2, 2, 1, 1, 2, 0, 1, 1, 2, 1, 0, 0, 0]
      X_test: [[-0.98], [-2.59]]
      k: 4
    output: [0, 0]
    generated: true
  - label: 'fractional training rows with integer test rows'
    input: {X_train: [[-0.5]], y_train: [1], X_test: [[1], [-4]], k: 1}
    output: [1, 1]
    generated: true
  - label: 'a small grid, with ties in distance'
    input:
      X_train: [[1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 0], [1, -1, -1], [1, 0, -1], [1, -1, 1], [-1, 1, 1], [0, 0, 1], [0, 1, 0], [0, 0, 1], [-1, 0, -1]]
      y_train: [1, -1, 1, -1, -1, 1, 1, -1, -1, 1, 1, -1]
      X_test: [[-1, 1, 0], [0, 0, 0], [0, 0, 0], [0, 1, 0]]
      k: 1
    output: [-1, -1, -1, -1]
    generated: true
  - label: 'integers'
    input: {X_train: [[2, 2]], y_train: [-3], X_test: [[0, 3], [-2, -3]], k: 1}
    output: [-3, -3]
    generated: true
  - label: 'integer training rows with fractional test rows'
    input:
      X_train: [[-3, -4, -3], [3, 3, -1], [3, -2, 3], [-3, 1, 2], [2, -2, 1]]
      y_train: [1, 1, -1, 1, 1]
      X_test: [[-3.3, -0.4, -0.3], [-2.6, 1.4, 1.8], [-3.5, -2.7, -1.7]]
      k: 4
    output: [1, 1, 1]
    generated: true
  - label: 'integers'
    input:
      X_train: [[0, 0], [-4, -2], [-3, 2], [-1, 1], [0, -1], [-2, 2], [0, 4], [-2, 2], [1, 0], [-3, -3], [1, 2], [3, 2], [3, 2], [1, -1], [1, 3], [3, 1], [2, 1], [4, 1]]
      y_train: [0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 1, 1, 1]
      X_test: [[1, -3]]
      k: 3
    output: [1]
    generated: true
  - label: 'a small grid, with ties in distance'
    input:
      X_train: [[0, 1, 1], [0, 0, 0], [1, 1, 0], [1, 0, 1], [0, 0, 0], [0, 0, 0], [0, 0, -1], [1, 1, 0], [0, -1, 0], [0, 0, 0], [1, 1, -1], [0, 0, 0], [-1, 0, 1], [-1, 0, 0], [1, 1, 1], [-1, 0, 0], [0, 1, 1], [1, 0, 0]]
      y_train: [1, 0, 2, 1, 2, 2, 0, 2, 0, 2, 2, 0, 1, 0, 0, 1, 1, 1]
      X_test: [[0, -1, -1], [1, 0, 0]]
      k: 3
    output: [0, 0]
    generated: true
  - label: 'integer training rows with fractional test rows'
    input:
      X_train: [[-1, -4, 4], [-2, 3, -1], [0, 1, 4], [3, 0, -3], [-3, -3, -1], [0, -1, -4], [-3, 2, -2]]
      y_train: [8, 8, 11, 1, 1, 8, 1]
      X_test: [[2.5, -0.9, -3.3]]
      k: 5
    output: [1]
    generated: true
  - label: 'fractional training rows with integer test rows'
    input:
      X_train: [[1.1], [2.2], [-3.9], [-2.4], [-1.0], [1.6], [-3.7], [-0.5], [-1.9], [2.3], [2.8], [-2.0], [-3.3], [3.6], [-0.3], [3.8], [-0.8]]
      y_train: [1, -1, -1, -1, 1, 1, -1, -1, -1, 1, 1, -1, -1, 1, -1, -1, 1]
      X_test: [[2], [2], [1]]
      k: 3
    output: [1, 1, 1]
    generated: true
  - label: 'a small grid, with ties in distance'
    input:
      X_train: [[1, -1], [1, 1], [-1, -1], [1, 0], [0, 1], [0, -1], [-1, 0], [1, 1], [0, -1], [-1, -1], [1, -1], [1, 1], [1, -1], [-1, -1], [1, 0], [0, 0], [-1, 0], [0, 0]]
      y_train: [1, 1, 1, 8, 8, 1, 1, 8, 1, 1, 8, 8, 1, 8, 11, -3, -3, 8]
      X_test: [[1, -1], [0, -1], [1, 0], [1, -1]]
      k: 2
    output: [1, 1, 8, 1]
    generated: true
