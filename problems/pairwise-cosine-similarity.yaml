title: Pairwise cosine similarity
difficulty: easy
topic: Array Programming
collection: Tensor Fluency
order: 254
related: [rbf-kernel-matrix, masked-mean-pooling]
statement: |
  `A` has $n$ rows and `B` has $m$ rows, all of the same length. Return the $n \times m$ array whose
  entry $(i, j)$ is the cosine of the angle between row $a_i$ of `A` and row $b_j$ of `B`:

  $$S_{ij} = \frac{a_i \cdot b_j}{\|a_i\| \|b_j\|} .$$

  Here $\|a\|$ is the Euclidean length. If either row is all zeros, the entry is 0. Every other row
  has a direction, however short it is, so add no epsilon.
constraints:
  - '`A` has shape $(n, d)$ and `B` has shape $(m, d)$, with $n$, $m$ and $d$ from 1 to 6.'
  - 'Entries are integers or floats. Each is 0, or has a magnitude from $10^{-15}$ to $10^6$.'
function: cosine_similarity
parameters:
  A: ndarray
  B: ndarray
forbid: [torch, sklearn, scipy, map, numpy.vectorize, numpy.apply_along_axis]
loops: false
starter: |
  import numpy as np


  def cosine_similarity(A, B):
      """Return the (n, m) matrix of cosines between the rows of A and the rows of B."""
      ...
teaching:
  background: |
    Search by embeddings compares directions and ignores lengths. The cosine is 1 for the same
    direction, 0 at a right angle and -1 for opposite directions.
  approach: |
    The cosine of two unit vectors is their dot product. Scale each row once, and one matrix product
    gives all the pairs.
  steps: |
    1. Find the length of each row of both matrices.
    2. Divide each row by its length, and leave a zero row as it is.
    3. Multiply the first matrix by the transpose of the second.
  pitfalls: |
    - Without an axis, `np.linalg.norm` gives one number for the whole matrix.
    - An epsilon in the denominator shrinks the cosines of short vectors.
    - An integer array cannot be divided in place.
  complexity: |
    Time is $O(nmd)$, and memory is $O(nm + nd + md)$.
generate: {cases: 19}
examples:
  - input: {A: [[3, 4], [0, 0]], B: [[1, 0], [-6, -8], [4, -3]]}
    output: [[0.6, -1.0, 0.0], [0.0, 0.0, 0.0]]
    reasoning: |
      The row $(3, 4)$ has length 5, so its cosine with $(1, 0)$ is $3 / 5$. It is opposite to
      $(-6, -8)$, and at a right angle to $(4, -3)$. The zero row gives zeros.
hidden:
  - label: one dimension
    input: {A: [[2.5], [-1]], B: [[-4]]}
    output: [[-1.0], [1.0]]
  - label: zero rows on both sides
    input: {A: [[0, 0, 0], [1, 2, 2]], B: [[2, 0, 1], [0, 0, 0]]}
    output: [[0.0, 0.0], [0.596284794, 0.0]]
  - label: very short vectors
    input: {A: [[3e-15, 4e-15], [1, 1]], B: [[1e-15, -2e-15], [2, 1], [1e-7, 0]]}
    output: [[-0.4472135955, 0.894427191, 0.6], [-0.316227766, 0.9486832981, 0.7071067812]]
  - label: large integers
    input: {A: [[1000000, -999999, 500000]], B: [[999999, 1000000, 700000], [-1000000, 3, 900000]]}
    output: [[0.1478691169, -0.2725427947]]
  - label: a row whose entries add up to zero
    input: {A: [[1, -1], [2, 1]], B: [[-2, 2], [0.5, 3]]}
    output: [[-1.0, -0.5812381937], [-0.316227766, 0.5881716977]]
  - label: 'ordinary rows'
    input: {A: [[-2.29, 1.57]], B: [[1.73, -2.44], [-2.83, 2.01], [-0.4, 1.57], [-2.99, -0.33]]}
    output: [[-0.9383205006, 0.9998625311, 0.7515829531, 0.7577671579]]
    generated: true
  - label: 'ordinary rows'
    input: {A: [[-1]], B: [[-1.49], [-1.73]]}
    output: [[1.0, 1.0]]
    generated: true
  - label: 'ordinary rows'
    input: {A: [[2.5, -0.16], [0.49, 0.63]], B: [[0.3, -1.85], [1.3, 0.25], [0.3, -0.62], [2.17, -1.61]]}
    output: [[0.2227901013, 0.9679398986, 0.492164198, 0.8395146623], [-0.6808997124, 0.7519607495, -0.4431341577, 0.0227214054]]
    generated: true
  - label: 'ordinary rows'
    input: {A: [[1, 0], [-2, -3], [0, -1]], B: [[0, -1]]}
    output: [[0.0], [0.8320502943], [1.0]]
    generated: true
  - label: 'ordinary rows'
    input:
      A: [[1.77, 2.65, 1.44, 2.53, -2.83], [-0.21, 2.66, 0.89, 2.41, -2.32], [-0.19, -1.52, 0.26, 0.44, -2.92]]
      B: [[-1.32, 2.5, 1.59, -2.04, 1.78], [-2.17, 0.7, -2.24, -2.99, 2.23]]
    output: [[-0.1660252087, -0.7528500071], [-0.0381082958, -0.5615192287], [-0.6547808954, -0.5528264186]]
    generated: true
  - label: 'ordinary rows'
    input:
      A: [[1.57, -2.78, -2.13, 0.52, 2.79]]
      B: [[1.62, -1.36, 1.81, 1.38, -0.52], [0.23, 1.09, -1.84, 0.32, 1.83], [-1.41, 1.82, 1.11, 2.07, -0.99]]
    output: [[0.1154223564, 0.4807543455, -0.6906444445]]
    generated: true
  - label: 'a very short row'
    input: {A: [[9.1e-13, -2.57e-12, 2.2e-13], [-0.81, -2.65, 0.04]], B: [[0, -3, -2]]}
    output: [[0.7371761858], [0.7876201011]]
    generated: true
  - label: 'ordinary rows'
    input: {A: [[-2.24, 1.23], [-2.49, -1.52], [2.99, -1.74]], B: [[-0.08, -0.66]]}
    output: [[-0.3723444081], [0.6199551826], [0.3953146829]]
    generated: true
  - label: 'a very short row'
    input:
      A: [[-2.17, 2.2, -2.96, 0.02], [2.39, -2.52, 0.33, 0.7], [-2.75, -0.73, 1.22, -0.29]]
      B: [[-2e-12, -3e-12, -2e-12, 2e-12], [3, -3, 1, 2], [2, 3, -2, -2], [2, 2, 2, 2]]
    output: [[0.188684937, -0.7811146064, 0.4151068615, -0.340022885], [0.2158699304, 0.9645506727, -0.2968211543, 0.1264653788], [0.3277488363, -0.3634706049, -0.670235843, -0.4100568866]]
    generated: true
  - label: 'a zero row'
    input: {A: [[-0.1, -2.91, -0.22, -0.05, -1.33]], B: [[0, 0, 0, 0, 0], [-3, 2, 1, -1, -1]]}
    output: [[0.0, -0.3396660672]]
    generated: true
  - label: 'ordinary rows'
    input:
      A: [[0.05, 0.52, -1.89, 0.07], [0.78, 1.76, -2.44, -1.18], [-2.46, 1.86, 1.16, -2.75], [2.89, 2.79, 0.92, 0.69]]
      B: [[2, -3, -3, 2], [1, 2, -1, 1]]
    output: [[0.4347883096, 0.5875246532], [0.0731500409, 0.632128445], [-0.8901551686, -0.2333782039], [-0.1863364776, 0.7453705688]]
    generated: true
  - label: 'ordinary rows'
    input:
      A: [[-2.14, -2.93, -0.75, -1.36], [1.86, 1.14, 0.61, 0.35], [0.97, -2.13, -0.36, -2.03]]
      B: [[0, -2, 0, 2], [1, 2, -2, 3]]
    output: [[0.2812861318, -0.6318486783], [-0.2437111087, 0.408241815], [0.0226707832, -0.6544299431]]
    generated: true
  - label: 'a very short row'
    input: {A: [[1, 1, 2], [1, -2, -3], [2, 1, -3]], B: [[3e-12, 2e-12, -2e-12], [2, 2, -1]]}
    output: [[0.0990147543, 0.272165527], [0.3241018618, 0.0890870806], [0.907485213, 0.8017837257]]
    generated: true
  - label: 'a very short row'
    input: {A: [[1.41], [-1.25]], B: [[-1.18e-12]]}
    output: [[-1.0], [1.0]]
    generated: true
  - label: 'a zero row'
    input: {A: [[0, 0]], B: [[2, 1]]}
    output: [[0.0]]
    generated: true
  - label: 'ordinary rows'
    input:
      A: [[-1.29, -1.64, -2.96], [2.12, 1.27, -1.57], [-1.67, -1.22, 1.89], [1.0, 2.71, 0.61]]
      B: [[3, -1, 2]]
    output: [[-0.6014568513], [0.1780018213], [-0.0009539327], [0.1366939634]]
    generated: true
  - label: 'a zero row'
    input:
      A: [[2.76, -1.26, 1.6, 1.23, 0.97], [-2.34, -2.84, -0.69, 1.48, -1.49], [0.01, -1.1, 2.08, 2.67, -0.59], [0, 0, 0, 0, 0]]
      B: [[0.24, 2.29, 0.83, -1.14, -2.51], [2.64, -0.16, 2.98, -2.15, 1.87]]
    output: [[-0.3403976154, 0.6185524185], [-0.352929095, -0.6537819472], [-0.176941133, -0.0250695357], [0.0, 0.0]]
    generated: true
  - label: 'ordinary rows'
    input: {A: [[-0.99, -1.81]], B: [[-1.9, -1.23], [2.32, -1.82], [2.4, -2.29], [0.13, 1.57]]}
    output: [[0.8796045602, 0.1639564672, 0.2584728932, -0.9139459915]]
    generated: true
  - label: 'a zero row'
    input:
      A: [[0, 0, 0, 0, 0, 0]]
      B: [[-1.04, -1.39, -2.35, -1.05, -1.13, 0.42], [-1.79, -2.58, -1.78, 0.25, -0.67, 1.4], [1.82, -0.51, -2.4, 1.37, 1.53, -0.62]]
    output: [[0.0, 0.0, 0.0]]
    generated: true
