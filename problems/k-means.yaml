title: k-means from given centroids
difficulty: medium
topic: Clustering
collection: Trees, Neighbours and Clustering
order: 503
related: [dbscan, knn-classifier]
statement: |
  Cluster the rows of `X`, starting from the rows of `centroids`. Cluster $j$ belongs to row $j$ of
  `centroids`, counting from 0. One round has two parts:

  1. **Assign** every point to its nearest centroid, by Euclidean distance. If several are equally
     near, take the one with the smallest index.
  2. **Move** every centroid to the mean of the points assigned to it. A centroid with no points
     stays where it is now, and takes part in later rounds as usual.

  Run `iterations` rounds. You may stop once a round moves nothing, as later ones would not either.
  Then assign the points once more, so that the labels belong to the final centroids.

  Return the tuple `(centroids, labels)`: the final $k \times d$ centroids in their given order, and
  each point's cluster as an integer. Lists and arrays are both fine. Rounding the returned
  centroids is optional, but do not round between rounds.
constraints:
  - '`X` is an $n \times d$ array and `centroids` is a $k \times d$ array. Either may hold integers.'
  - '`1 <= n <= 50`, `1 <= d <= 4` and `1 <= k <= 6`. There may be more centroids than points.'
  - '`1 <= iterations <= 100`.'
  - A point ties between centroids only where it and they have whole coordinates, so ties are exact.
  - No coordinate is over 1,000 in size.
function: k_means
parameters:
  X: ndarray
  centroids: ndarray
  iterations: int
forbid: [sklearn, scipy.cluster]
starter: |
  import numpy as np


  def k_means(X, centroids, iterations):
      """Return (centroids, labels) after `iterations` rounds."""
      ...
teaching:
  background: |
    k-means seeks centroids that make the sum of squared distances from points to their centroids
    small. Neither part of a round can raise that sum, so this method, Lloyd's algorithm, settles.
    Where it settles depends on the start, which is why libraries choose starts with care, and may
    try several.
  approach: |
    Write the assignment as a helper, since it is needed in each round and again at the end.
    Broadcasting gives an $n \times k$ table of distances, and `argmin` takes the first of equal
    entries. Work on a float copy of the centroids.
  steps: |
    1. Copy the centroids as floats.
    2. Label every point with its nearest centroid.
    3. Move each centroid that has points to their mean.
    4. Repeat steps 2 and 3 for each round, and then do step 2 once more.
  pitfalls: |
    - A mean that is stored into an integer array loses its fraction, with no warning.
    - The mean of no points is NaN, and `argmin` then picks that centroid for every point.
    - A mean with no `axis` mixes the coordinates together.
    - If the run has not settled, the last round's labels are out of date.
  complexity: |
    Each round takes $O(nkd)$ time. Broadcasting needs as much memory, and a loop needs $O(n + kd)$.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [[0], [2], [3], [10]], centroids: [[0], [3]], iterations: 1}
    output: [[[0.0], [5.0]], [0, 0, 1, 1]]
    reasoning: |
      The points 2, 3 and 10 go to centroid 1, which moves to their mean, 5. Centroid 0 keeps the
      point 0. In the final assignment, the point 2 is nearer to 0 than to 5, so its label is 0.
  - input: {X: [[0, 0], [2, 0], [4, 2]], centroids: [[0, 0], [4, 0], [9, 9]], iterations: 10}
    output: [[[1.0, 0.0], [4.0, 2.0], [9.0, 9.0]], [0, 0, 1]]
    reasoning: |
      The point $(2, 0)$ is 2 from both centroids 0 and 1, so it joins 0, which moves to $(1, 0)$.
      Centroid 1 moves to $(4, 2)$. Centroid 2 has no points, and stays. Nothing moves after that.
hidden:
  - label: more centroids than points
    input: {X: [[1.5, -2.5]], centroids: [[8.0, 8.0], [1.0, 0.0], [-7.0, 3.0]], iterations: 3}
    output: [[[8.0, 8.0], [1.5, -2.5], [-7.0, 3.0]], [1]]
  - label: one centroid, and integers whose mean is not whole
    input: {X: [[1, 2], [2, 5], [4, 4]], centroids: [[0, 0]], iterations: 1}
    output: [[[2.3333333333, 3.6666666667]], [0, 0, 0]]
  - label: equal starting centroids
    input: {X: [[0], [1], [8], [12]], centroids: [[0], [0]], iterations: 5}
    output: [[[10.0], [0.5]], [1, 1, 0, 0]]
  - label: a centroid that loses all its points
    input: {X: [[1], [2], [8], [9]], centroids: [[-1], [4], [13]], iterations: 4}
    output: [[[1.5], [5.0], [8.5]], [0, 0, 2, 2]]
  - label: a tie in the final assignment
    input: {X: [[0], [2], [6]], centroids: [[0], [3]], iterations: 1}
    output: [[[0.0], [4.0]], [0, 0, 1]]
  - label: a slow run, cut short
    input: {X: [[0], [1], [3], [4], [7], [11], [18], [31]], centroids: [[-1], [2]], iterations: 2}
    output: [[[2.0], [16.75]], [0, 0, 0, 0, 0, 1, 1, 1]]
  - label: a slow run, left to settle
    input: {X: [[0], [1], [3], [4], [7], [11], [18], [31]], centroids: [[-1], [2]], iterations: 100}
    output: [[[4.3333333333], [24.5]], [0, 0, 0, 0, 0, 0, 1, 1]]
  - label: a start that is already settled
    input: {X: [[0, 0], [0, 2], [6, 0], [6, 2]], centroids: [[6, 1], [0, 1]], iterations: 7}
    output: [[[6.0, 1.0], [0.0, 1.0]], [1, 1, 0, 0]]
  - label: where the kind of distance matters
    input: {X: [[0, 0], [0, 7], [5, 4]], centroids: [[0, 5], [3, 3]], iterations: 1}
    output: [[[0.0, 7.0], [2.5, 2.0]], [1, 0, 1]]
  - label: repeated points
    input: {X: [[0.3], [0.3], [0.3], [1.4], [9.9]], centroids: [[9], [1]], iterations: 2}
    output: [[[9.9], [0.575]], [1, 1, 1, 1, 0]]
  - label: integer points with fractional centroids
    input: {X: [[0], [1], [2], [5]], centroids: [[0.4], [1.9], [7.5]], iterations: 1}
    output: [[[0.5], [2.0], [5.0]], [0, 0, 1, 2]]
  - label: tiny coordinates, which take several rounds to settle
    input:
      {X: [[0.0], [1.1e-14], [2.3e-14], [3.9e-14], [5.2e-14], [9.1e-14], [1.3e-13]], centroids: [[-2e-15], [1.5e-14]], iterations: 10}
    output: [[[0.0], [0.0]], [0, 0, 0, 0, 0, 1, 1]]
  - label: fractional inputs
    input:
      X: [[-3.92], [-0.07], [-0.81], [2.43], [4.62], [-6.5]]
      centroids: [[-2.02], [7.87]]
      iterations: 1
    output: [[[-1.774], [4.62]], [0, 0, 0, 1, 1, 0]]
    generated: true
  - label: integer inputs
    input: {X: [[-2], [-5], [5], [6], [-4], [-5]], centroids: [[5], [1]], iterations: 30}
    output: [[[5.5], [-4.0]], [1, 1, 0, 0, 1, 1]]
    generated: true
  - label: fractional inputs
    input: {X: [[2.74], [-6.98], [4.13], [1.46], [-3.18]], centroids: [[-0.82], [6.56]], iterations: 2}
    output: [[[-5.08], [2.7766666667]], [1, 0, 1, 1, 0]]
    generated: true
  - label: fractional inputs
    input: {X: [[3.5], [-0.3], [-6.6], [-7.7], [0.8], [-3.4]], centroids: [[0.2], [-1.4]], iterations: 1}
    output: [[[1.3333333333], [-5.9]], [0, 0, 1, 1, 0, 1]]
    generated: true
  - label: fractional inputs
    input:
      X: [[4.7, 7.1, 3.8], [6.8, -7.5, -0.6], [7.1, 2.4, 6.4], [-6.2, -0.5, -4.1], [0.7, 1.2, -7.8], [-4.5, -3.5, 6.7], [4.3, -5.4, 4.8], [-5.8, 1.9, -6.0], [-8.0, 5.9, -4.6], [-4.6, 7.7, 6.0]]
      centroids: [[13.8, 1.2, 5.3], [-8.9, 13.2, 5.7], [14.0, 11.8, -6.0], [-4.2, -10.0, -10.6]]
      iterations: 1
    output: [[[5.725, -0.85, 3.6], [-5.7, 3.3666666667, 2.7], [14.0, 11.8, -6.0], [-3.7666666667, 0.8666666667, -5.9666666667]], [0, 0, 0, 3, 3, 1, 0, 3, 3, 1]]
    generated: true
  - label: integer inputs
    input:
      X: [[4, -7, -6], [1, 7, 4], [-3, -8, 0], [-5, 6, 7], [1, -6, 1], [3, 4, 3], [2, -7, -1], [8, -2, -1], [-4, 3, 4], [3, 5, -6], [-7, 6, 5], [7, 0, 5]]
      centroids: [[1, -3, -1], [-1, -4, 0], [2, -3, 1]]
      iterations: 2
    output: [[[3.6, -3.4, -2.6], [-4.75, 1.75, 4.0], [3.6666666667, 3.6666666667, 4.0]], [0, 2, 0, 1, 0, 2, 0, 0, 1, 0, 1, 2]]
    generated: true
  - label: integer inputs
    input:
      X: [[3, 1], [2, 0], [1, 4], [-1, 7], [-2, -4], [-5, 4], [-7, -3], [0, -3], [-1, 2], [-7, 0], [-5, -3], [7, -1], [7, -7]]
      centroids: [[6, 3], [2, -1], [10, 13], [-1, 5]]
      iterations: 1
    output: [[[7.0, -1.0], [-0.2857142857, -2.7142857143], [10.0, 13.0], [-2.6, 3.4]], [0, 1, 3, 3, 1, 3, 1, 1, 3, 3, 1, 0, 0]]
    generated: true
  - label: fractional inputs
    input:
      X: [[2.6], [-6.4], [5.0], [-1.8], [5.3], [-6.3]]
      centroids: [[-8.0], [-12.4]]
      iterations: 30
    output: [[[4.3], [-4.8333333333]], [0, 1, 0, 1, 0, 1]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-3.73, -5.02], [2.83, -2.59], [-0.58, 1.68], [-2.66, 6.98], [3.2, 3.65], [-5.29, 7.14], [7.22, -1.24], [-5.31, -7.18], [-5.88, 5.95], [7.86, -6.99]]
      centroids: [[4.19, -2.95], [-2.76, 2.93], [3.9, 2.73], [4.11, -1.03], [-1.58, -4.57]]
      iterations: 30
    output: [[[5.345, -4.79], [-4.61, 6.69], [1.31, 2.665], [7.22, -1.24], [-4.52, -6.1]], [4, 0, 2, 1, 2, 1, 3, 4, 1, 0]]
    generated: true
  - label: integer inputs
    input:
      X: [[0, -8, -1], [0, -4, 5], [-7, 0, -7], [7, 4, -2], [-1, -6, -2], [-1, 5, -4], [-5, -3, -2], [-1, 6, -4], [-1, -2, 1], [-4, -5, 7], [1, 4, -4]]
      centroids: [[-1, 5, -5], [0, 10, 14], [-8, -14, -6], [3, -13, 13], [-13, -3, 13]]
      iterations: 3
    output: [[[-0.2, 3.8, -4.2], [0.0, 10.0, 14.0], [-2.0, -5.6666666667, -1.6666666667], [-0.5, -3.0, 3.0], [-4.0, -5.0, 7.0]], [2, 3, 0, 0, 2, 0, 2, 0, 3, 4, 0]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.77, 5.68], [-4.96, 4.86], [-0.39, 1.82], [-5.02, -0.85], [-5.73, 0.62], [6.25, 2.15], [1.53, -1.66], [-0.75, 3.82], [2.4, 1.97], [5.31, -6.99], [-7.43, 6.07], [1.59, 4.45]]
      centroids: [[2.73, -9.14], [-7.99, -6.18], [-14.86, -12.45], [4.64, -2.8]]
      iterations: 3
    output: [[[5.31, -6.99], [-5.785, 2.675], [-14.86, -12.45], [1.4085714286, 2.6042857143]], [3, 1, 3, 1, 1, 3, 3, 3, 3, 0, 1, 3]]
    generated: true
  - label: fractional inputs
    input:
      X: [[2.7, -5.7], [-7.8, -2.0], [-3.6, 5.0], [3.0, 1.6], [0.9, 2.6], [-5.7, -1.0], [-5.4, 6.5], [-7.1, 5.1], [-6.8, 3.0], [-2.6, -1.5], [5.5, -7.7], [-7.0, 6.6], [0.1, -6.5]]
      centroids: [[-11.6, -2.3], [-10.9, -5.6], [3.6, -10.1], [5.9, -13.5], [-9.9, 9.5]]
      iterations: 2
    output: [[[-5.3666666667, -1.5], [-10.9, -5.6], [2.825, -4.575], [5.9, -13.5], [-4.8333333333, 4.8]], [2, 0, 4, 2, 4, 0, 4, 4, 4, 0, 2, 4, 2]]
    generated: true
  - label: 'integers'
    input:
      X: [[-2, 4], [7, 5], [2, 1], [-1, 3], [-2, -1], [0, -3], [-8, -2]]
      centroids: [[-2, -5], [-1, 0]]
      iterations: 30
    output: [[[-3.3333333333, -2.0], [1.5, 3.25]], [1, 1, 1, 1, 0, 0, 0]]
    generated: true
  - label: 'fractions'
    input:
      X: [[-6.84], [-0.99], [-4.58], [-5.71], [1.1], [1.74], [5.87], [4.59], [2.79]]
      centroids: [[5.81], [5.67], [-2.41], [0.79], [5.18]]
      iterations: 3
    output: [[[5.87], [5.67], [-5.71], [1.16], [4.59]], [2, 3, 2, 2, 3, 3, 0, 4, 3]]
    generated: true
  - label: 'integer points with fractional centroids'
    input:
      X: [[-6, 7, 0], [1, 2, 7], [0, 1, -5], [3, 1, 1], [-2, 6, -4], [-6, 7, -2], [-8, 4, -5], [7, -7, 4], [5, -4, 2]]
      centroids: [[3.4, 6.7, -1.7], [4.8, -0.9, 7.0], [6.1, -6.4, -5.8], [-4.5, 7.4, -1.0]]
      iterations: 3
    output: [[[1.5, 1.0, -2.0], [4.3333333333, -3.0, 4.3333333333], [6.1, -6.4, -5.8], [-5.5, 6.0, -2.75]], [3, 1, 0, 0, 3, 3, 3, 1, 1]]
    generated: true
  - label: 'integers'
    input:
      X: [[3, -1], [3, 4], [-6, -1], [2, -5], [0, 1], [4, -2], [8, 7], [-4, -4], [1, 4], [-7, 1], [2, -2], [-7, 8]]
      centroids: [[0, 7], [2, -2]]
      iterations: 3
    output: [[[-0.4, 4.8], [0.1428571429, -2.0]], [1, 0, 1, 1, 1, 1, 0, 1, 0, 0, 1, 0]]
    generated: true
  - label: 'fractional points with integer centroids'
    input:
      X: [[1.1, 6.8, 4.4], [7.7, 3.7, 6.0], [4.2, -2.5, -1.1]]
      centroids: [[7, -4, -7], [2, -4, -5], [2, -3, -4], [6, 5, -4]]
      iterations: 3
    output: [[[7.0, -4.0, -7.0], [2.0, -4.0, -5.0], [4.2, -2.5, -1.1], [4.4, 5.25, 5.2]], [3, 3, 2]]
    generated: true
  - label: 'integers'
    input: {X: [[2, 0]], centroids: [[4, 8], [7, 6], [6, -5], [-2, 4], [-4, -1]], iterations: 2}
    output: [[[4.0, 8.0], [7.0, 6.0], [6.0, -5.0], [2.0, 0.0], [-4.0, -1.0]], [3]]
    generated: true
  - label: 'integer points with fractional centroids'
    input:
      X: [[7, 0, 7], [7, -3, 4], [1, 5, 7], [-2, 5, 0], [8, 1, -1]]
      centroids: [[7.0, 1.1, -7.3], [5.3, -4.2, -7.1], [5.3, 0.8, 0.7], [1.0, 3.2, 6.8]]
      iterations: 3
    output: [[[7.0, 1.1, -7.3], [5.3, -4.2, -7.1], [7.3333333333, -0.6666666667, 3.3333333333], [-0.5, 5.0, 3.5]], [2, 2, 3, 3, 2]]
    generated: true
  - label: 'fractional points with integer centroids'
    input:
      X: [[-1.9, -1.9, -7.2], [7.9, -4.9, 5.8], [-1.0, 0.1, 1.7], [7.5, 5.5, 0.5], [-6.1, -5.9, -5.2], [-2.2, -0.3, -2.5], [-7.7, -5.3, 3.4], [-4.3, -7.4, 1.2], [1.6, -5.8, 2.4]]
      centroids: [[-3, -6, -5], [7, -3, 1], [-1, 8, -7]]
      iterations: 3
    output: [[[-4.44, -4.16, -2.06], [4.0, -1.275, 2.6], [-1.0, 8.0, -7.0]], [0, 1, 1, 1, 0, 0, 0, 0, 1]]
    generated: true
  - label: 'fractions'
    input:
      X: [[5.25], [-5.65], [2.26], [4.33], [-7.86], [-4.79], [-1.99], [3.28], [-7.32]]
      centroids: [[-7.54], [-5.05], [-0.59], [3.28]]
      iterations: 1
    output: [[[-7.59], [-5.22], [-1.99], [3.78]], [3, 1, 3, 3, 0, 1, 2, 3, 0]]
    generated: true
  - label: 'integer points with fractional centroids'
    input:
      X: [[6, 6], [-1, 4], [-8, 5], [8, -8], [-8, 8], [2, 3], [5, 3], [-7, -4], [-3, 7], [6, 3]]
      centroids: [[1.5, -0.5], [6.6, -2.0]]
      iterations: 2
    output: [[[-2.7142857143, 4.1428571429], [6.3333333333, -0.6666666667]], [1, 0, 0, 1, 0, 0, 1, 0, 0, 1]]
    generated: true
