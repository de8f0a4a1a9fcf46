title: k-means++ seeding
difficulty: medium
topic: Clustering
collection: Classical Models
order: 1004
related: [k-means, inverse-cdf-sampling]
statement: |
  Choose $k$ of the $n$ rows of `X` as starting centres for k-means. `uniforms` holds $k$ random
  draws from $[0, 1)$, one for each centre, in order.

  For the first centre, every row has the weight 1. For each later one, a row's weight is its
  *squared* Euclidean distance to the nearest centre chosen so far.

  A draw $u$ selects the smallest index $i$ at which the sum of the weights of rows 0 to $i$ is
  strictly greater than $u$ times the sum of all the weights. So a row of weight 0 is never
  selected.

  Return the $k$ selected row indices, in the order of selection, as a list or array of integers.
constraints:
  - >-
    `X` has 1 to 10 rows and 1 to 3 columns. $k$ is from 1 to 5, and `X` has at least $k$ different
    rows.
  - >-
    Entries are integers or floats with at most two decimals. They lie within 100 of each other, and
    their magnitudes are at most $2 \times 10^9$.
  - 'Unless a draw is 0, it is more than $10^{-4}$ from each running sum divided by the total.'
function: kmeans_plus_plus
parameters:
  X: ndarray
  uniforms: ndarray
forbid: [sklearn, scipy.cluster]
starter: |
  import numpy as np


  def kmeans_plus_plus(X, uniforms):
      """Return the row indices of the centres, in the order in which they are chosen."""
      ...
teaching:
  background: |
    Starting centres that fall in one cluster can trap k-means in a poor solution. Sampling by
    squared distance spreads them out, without always picking an outlier.
  approach: |
    Keep each row's squared distance to its nearest centre. A new centre can only lower it, so one
    elementwise minimum updates them all.
  steps: |
    1. Select a row from the running sums of the weights.
    2. Compute the squared distances to that row.
    3. Keep the smaller of the old and new distances as the next weights.
  pitfalls: |
    - The distance to the latest centre alone lets an earlier centre be picked again.
    - The first weights are not distances, so keep them out of the minimum.
    - Expanding the square into $x^2 - 2xc + c^2$ loses its digits far from the origin.
  complexity: |
    Time is $O(knd)$, and memory is $O(nd)$.
ruled_out:
  tiny: Entries have at most two decimals.
generate: {cases: 18}
examples:
  - input: {X: [[0], [1], [3], [4]], uniforms: [0.3, 0.5]}
    output: [1, 3]
    reasoning: |
      The first draw gives $0.3 \times 4 = 1.2$, which selects row 1. The weights become 1, 0, 4 and
      9, with the running sums 1, 1, 5 and 14. The first sum above $0.5 \times 14$ is that of row 3.
hidden:
  - label: a single point
    input: {X: [[2.5, 1]], uniforms: [0.7]}
    output: [0]
  - label: draws of zero skip the chosen rows
    input: {X: [[0, 0], [0, 0], [1, 2], [5, 1]], uniforms: [0.0, 0.0, 0.0]}
    output: [0, 2, 3]
  - label: every row becomes a centre
    input: {X: [[1], [4], [9], [11], [20]], uniforms: [0.99, 0.99, 0.99, 0.99, 0.99]}
    output: [4, 3, 2, 1, 0]
  - label: duplicates of a centre have no weight
    input: {X: [[1.5, 1], [3, 3], [1.5, 1], [3, 3], [0, 7]], uniforms: [0.5, 0.1, 0.3]}
    output: [2, 1, 4]
  - label: close points far from the origin
    input: {X: [[1999999990.5], [1999999991.5], [1999999993.0], [1999999996.25]], uniforms: [0.3, 0.1, 0.4]}
    output: [1, 2, 3]
  - label: points very far apart
    input: {X: [[0, 0], [40, 0], [100, 100], [0, 60]], uniforms: [0.1, 0.2, 0.25]}
    output: [0, 2, 1]
  - label: points less than a unit apart
    input: {X: [[0.01], [0.03], [0.04], [0.09]], uniforms: [0.1, 0.1, 0.5]}
    output: [0, 2, 3]
  - label: 'float points near the origin'
    input: {X: [[-0.0, -0.5, 1.5], [2.9, -4.1, -4.7], [3.4, -0.7, 2.6]], uniforms: [0.0]}
    output: [0]
    generated: true
  - label: 'float points near the origin'
    input: {X: [[2.4]], uniforms: [0.85]}
    output: [0]
    generated: true
  - label: 'integer points near the origin'
    input: {X: [[4, 0, 1], [1, 4, 0], [1, -3, 2], [0, 0, -1]], uniforms: [0.19, 0.3, 0.82, 0.2]}
    output: [0, 1, 3, 2]
    generated: true
  - label: 'float points far from the origin'
    input:
      X: [[999999996.5, 999999995.7], [999999999.0, 1000000004.2], [1000000003.0, 1000000002.7], [999999997.2, 1000000000.4]]
      uniforms: [0.36]
    output: [1]
    generated: true
  - label: 'integer points far from the origin'
    input:
      X: [[1000000003, 999999997], [999999996, 999999997], [999999999, 1000000004], [999999999, 999999996], [999999997, 1000000002], [999999999, 999999997], [1000000004, 999999999], [1000000003, 999999996], [1000000001, 999999999], [999999996, 1000000005]]
      uniforms: [0.0, 0.27, 0.28]
    output: [0, 2, 1]
    generated: true
  - label: 'float points near the origin'
    input:
      X: [[-5.0], [1.6], [-0.3], [2.6], [-1.3], [2.7], [-2.3], [3.0], [2.3], [-0.9]]
      uniforms: [0.75, 0.7, 0.89, 0.12]
    output: [7, 6, 9, 0]
    generated: true
  - label: 'integer points near the origin'
    input: {X: [[3], [-4], [1], [4], [-3], [-4]], uniforms: [0.54, 0.08, 0.31, 0.11]}
    output: [3, 1, 2, 0]
    generated: true
  - label: 'integer points near the origin'
    input: {X: [[2, -4], [-3, 5], [-3, 1], [0, 0]], uniforms: [0.65, 0.73, 0.24, 0.52]}
    output: [2, 1, 0, 3]
    generated: true
  - label: 'float points near the origin'
    input:
      X: [[-3.1, 1.8, -1.6], [-0.4, 1.0, -1.7], [4.4, 2.0, 2.3], [-3.3, 4.5, 4.5], [-0.8, -3.3, -4.5], [-3.7, 3.7, 4.9], [-4.4, 1.9, 2.9], [3.9, 4.2, -3.0]]
      uniforms: [0.29, 0.92, 0.54]
    output: [2, 6, 4]
    generated: true
  - label: 'float points near the origin'
    input:
      X: [[-2.9], [3.1], [3.2], [1.5], [-3.4], [0.2], [-1.7], [-2.5], [4.5], [5.0]]
      uniforms: [0.05, 0.57, 0.2, 0.79]
    output: [0, 8, 3, 6]
    generated: true
  - label: 'float points near the origin'
    input:
      X: [[-3.2, 0.1, 1.3], [2.9, -4.1, -2.0], [-4.1, 3.1, 1.9], [-4.6, 4.8, 4.6], [1.5, 1.2, -3.4], [-4.8, 0.3, -4.4], [-3.1, -2.6, -4.7], [-0.4, -0.6, 3.4]]
      uniforms: [0.68, 0.29, 0.81, 0.39]
    output: [5, 1, 6, 3]
    generated: true
  - label: 'float points near the origin'
    input:
      X: [[-1.2, 5.0], [-0.2, 1.4], [-0.4, 3.6], [-2.7, -5.0], [1.2, 4.8], [-1.3, -1.6], [-2.9, 0.8], [-3.0, 0.1]]
      uniforms: [0.44, 0.87, 0.51, 0.11, 0.03]
    output: [3, 6, 4, 0, 1]
    generated: true
  - label: 'integer points near the origin'
    input: {X: [[4, 1], [-3, -4], [3, 2], [-5, -4], [2, 5]], uniforms: [0.36, 0.18]}
    output: [1, 0]
    generated: true
  - label: 'integer points near the origin'
    input: {X: [[2, -2, -4], [-1, 0, 4]], uniforms: [0.51, 0.99]}
    output: [1, 0]
    generated: true
  - label: 'integer points near the origin'
    input: {X: [[4], [-3], [-4], [3]], uniforms: [0.18, 0.9, 0.48, 0.31]}
    output: [0, 2, 1, 3]
    generated: true
  - label: 'float points far from the origin'
    input:
      X: [[999999997.3, 999999995.1], [1000000003.5, 1000000002.1], [999999997.4, 999999997.2], [999999998.0, 1000000003.1], [1000000001.7, 1000000004.5], [1000000001.0, 999999995.2]]
      uniforms: [0.28, 0.78, 0.32, 0.02]
    output: [1, 5, 2, 0]
    generated: true
  - label: 'float points near the origin'
    input:
      X: [[-3.3, 2.1], [0.4, -2.2], [4.2, -2.5], [3.2, -0.8], [3.6, 3.0], [1.4, 1.8], [2.2, -3.6], [0.5, -3.6], [2.9, -3.0]]
      uniforms: [0.9, 0.68, 0.71]
    output: [8, 4, 1]
    generated: true
  - label: 'float points near the origin'
    input: {X: [[-3.0], [-0.1], [-0.1]], uniforms: [0.61, 0.37]}
    output: [1, 0]
    generated: true
