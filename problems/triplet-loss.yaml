title: Triplet loss with hard mining
difficulty: medium
topic: Representation Learning
collection: Representation Learning and Generative Models
order: 2001
related: [clip-loss, knn-classifier]
statement: |
  Row $i$ of `embeddings` is an example of the class `labels[i]`. Take each row in turn as the
  *anchor*. Its positives are the other rows of its class, and its negatives are the rows of all
  other classes.

  Let $p$ be the distance from the anchor to its *farthest* positive, and $n$ the distance to its
  *nearest* negative. Distances are Euclidean, and not squared, and the rows are not normalised.
  With $m$ for `margin`, the anchor's loss is

  $$\max(p - n + m, \, 0) .$$

  Skip an anchor that has no positive or no negative. Return the mean loss of the remaining
  anchors, those with a loss of 0 included, as a float. If no anchor remains, return 0.
constraints:
  - '`embeddings` is a NumPy array with 1 to 8 rows and 1 to 3 columns. Rows may be equal.'
  - >-
    It holds integers or floats, at most $10^8$ in magnitude. Rows may be close together and far
    from the origin.
  - '`labels` is a NumPy array of integers, and `0 <= margin <= 5`.'
function: triplet_loss
parameters:
  embeddings: ndarray
  labels: ndarray
  margin: float
forbid: [torch, pytorch_metric_learning]
starter: |
  import numpy as np


  def triplet_loss(embeddings, labels, margin):
      """Return the mean batch-hard triplet loss."""
      ...
teaching:
  background: |
    The triplet loss asks that examples of one class be closer to each other than to any other
    class, by a margin. Most triplets soon satisfy it and teach nothing, so training picks the
    hardest in each batch.
  approach: |
    Compute all the distances once. Two boolean masks then say which are positives and which are
    negatives for each anchor.
  steps: |
    1. Find the distance between every two rows, from their differences.
    2. Mask the same class without the diagonal, and the other classes.
    3. For each anchor that has both, take the largest and the smallest distance.
    4. Average the hinged losses.
  pitfalls: |
    - An anchor is not its own positive, but an equal row can be.
    - Multiplying by a mask leaves zeros, which win every minimum.
    - Expanding $|a - b|^2$ into dot products loses the distance far from the origin.
  complexity: |
    Time is $O(n^2 d)$ for $n$ rows of width $d$.
generate: {cases: 17}
examples:
  - input: {embeddings: [[0], [2], [3]], labels: [0, 0, 1], margin: 0.5}
    output: 0.75
    reasoning: |
      The first anchor has $p = 2$ and $n = 3$, so its loss is 0. The second has $p = 2$ and
      $n = 1$, so its loss is 1.5. The third has no positive, and is skipped. The mean is
      $1.5 / 2$.
hidden:
  - label: only one class
    input: {embeddings: [[0, 1], [2, 5]], labels: [4, 4], margin: 1}
    output: 0.0
  - label: no class with two rows
    input: {embeddings: [[0, 1], [0, 2], [1, 1]], labels: [0, 1, 2], margin: 3}
    output: 0.0
  - label: equal rows of one class
    input: {embeddings: [[1.5, 2], [1.5, 2], [1.5, 2.5]], labels: [3, 3, -1], margin: 2}
    output: 1.5
  - label: classes very far apart
    input: {embeddings: [[0], [90000000], [-50000000]], labels: [0, 0, 1], margin: 0}
    output: 20000000.0
  - label: close rows far from the origin
    input: {embeddings: [[99999990.25], [99999991.5], [99999990.75], [-99999990.0]], labels: [0, 0, 1, 2], margin: 0.5}
    output: 1.125
  - label: 'rows near the origin'
    input:
      embeddings: [[-0.03, -0.3, 0.91], [1.73, -2.44, -2.83], [2.01, -0.4, 1.57]]
      labels: [8, -3, 1]
      margin: 1.0
    output: 0.0
    generated: true
  - label: 'rows near the origin'
    input: {embeddings: [[1.42]], labels: [-3], margin: 1.0}
    output: 0.0
    generated: true
  - label: 'rows near the origin'
    input:
      embeddings: [[0, 0, 1], [2, 0, 0], [-2, 1, 0], [0, -1, 2]]
      labels: [8, -3, 8, -3]
      margin: 5.0
    output: 5.592595692
    generated: true
  - label: 'rows near the origin'
    input:
      embeddings: [[-2.07, -2.6], [-0.59, 2.51], [1.8, 1.59], [-1.67, 0.22]]
      labels: [1, 8, 8, 1]
      margin: 0.2
    output: 0.1863478317
    generated: true
  - label: 'rows near the origin'
    input:
      embeddings: [[1.66, -1.51, -2.69], [-2.06, -0.77, 2.21], [-0.72, -2.39, -1.5], [1.39, -0.55, -1.91], [2.2, -0.66, 1.57]]
      labels: [0, 0, 1, 0, 0]
      margin: 0.0
    output: 1.9686830568
    generated: true
  - label: 'rows near the origin'
    input: {embeddings: [[-2.13, 0.52], [2.79, 1.41]], labels: [1, 0], margin: 1.0}
    output: 0.0
    generated: true
  - label: 'far from the origin'
    input:
      embeddings: [[10000001.93], [9999997.56], [10000000.5], [10000002.46], [9999998.29], [9999997.52]]
      labels: [1, 0, 0, 0, 1, 0]
      margin: 0.0
    output: 3.3866666676
    generated: true
  - label: 'far from the origin'
    input:
      embeddings: [[10000001.23, 9999997.51], [9999998.48, 10000002.99], [9999998.26, 10000000.85], [9999999.75, 9999999.72]]
      labels: [1, 0, 1, 0]
      margin: 5.0
    output: 6.8509537394
    generated: true
  - label: 'rows near the origin'
    input:
      embeddings: [[-1.88, 1.06, -0.97], [-0.22, 0.63, -1.0], [2.62, 1.2, 1.37], [-1.98, 2.68, 2.71], [-0.46, -1.99, -2.69], [-2.21, 2.23, 2.95], [-2.62, 1.13, 1.74], [2.32, 2.51, -1.77]]
      labels: [8, -3, 1, 8, 1, 8, 1, 1]
      margin: 1.0
    output: 3.7912511006
    generated: true
  - label: 'far from the origin'
    input: {embeddings: [[9999999.78, 9999999.95]], labels: [1], margin: 0.2}
    output: 0.0
    generated: true
  - label: 'far from the origin'
    input:
      embeddings: [[10000002, 9999998, 10000002], [10000000, 10000001, 9999998], [10000000, 9999998, 10000000], [10000002, 10000001, 10000001], [9999999, 10000000, 10000001], [10000001, 10000001, 10000002], [9999997, 9999997, 10000002], [10000001, 10000002, 9999999]]
      labels: [-3, 8, -3, 8, -3, 1, 1, 8]
      margin: 0.0
    output: 1.3137061398
    generated: true
  - label: 'rows near the origin'
    input:
      embeddings: [[-2.93, -0.75], [-1.36, 1.86], [1.14, 0.61], [0.35, 0.97], [-2.13, -0.36], [-2.03, 2.44], [-2.65, 1.91], [-2.55, 1.12]]
      labels: [1, 1, 0, 0, 0, 0, 0, 1]
      margin: 5.0
    output: 7.0450676283
    generated: true
  - label: 'rows near the origin'
    input:
      embeddings: [[-2, -2], [1, -2], [0, -2], [-1, 0], [2, 1]]
      labels: [0, 1, 0, 0, 1]
      margin: 5.0
    output: 5.4084108936
    generated: true
  - label: 'rows near the origin'
    input: {embeddings: [[-1, 1, 1], [-1, 1, -1]], labels: [8, 1], margin: 0.2}
    output: 0.0
    generated: true
  - label: 'rows near the origin'
    input: {embeddings: [[-2.9], [2.28], [1.09], [2.14]], labels: [1, 0, 0, 1], margin: 5.0}
    output: 6.785
    generated: true
  - label: 'far from the origin'
    input:
      embeddings: [[9999998.36, 9999997.04], [10000002.12, 10000001.27], [9999998.43, 9999998.33], [9999998.78, 10000001.89], [10000001.0, 10000002.71], [10000000.61, 9999997.13]]
      labels: [8, -3, 1, 8, 8, -3]
      margin: 0.0
    output: 3.1202700219
    generated: true
  - label: 'rows near the origin'
    input:
      embeddings: [[1.6, 1.23], [0.97, -2.34], [-2.84, -0.69], [1.48, -1.49], [0.01, -1.1], [2.08, 2.67], [-0.59, 2.99]]
      labels: [8, 8, 8, 8, -3, -3, -3]
      margin: 0.2
    output: 2.7172991664
    generated: true
