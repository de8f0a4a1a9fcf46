title: The dominant eigenvector
difficulty: medium
topic: Dimensionality Reduction
collection: Principal Component Analysis
order: 602
related: [explained-variance-ratio, pca-projection]
statement: |
  An eigenvector of a symmetric matrix $A$ is a vector $v \neq 0$ with $A v = \lambda v$, and
  $\lambda$ is its eigenvalue. The *dominant* eigenvalue is the one with the largest absolute value.
  It may be negative.

  Return the tuple `(eigenvalue, vector)`: the dominant eigenvalue, with its sign, and its
  eigenvector as a list or a 1-D array, scaled to a Euclidean length of 1. Both $v$ and $-v$ are
  accepted. Rounding is optional.

  Any method will do, including `np.linalg`. To find it yourself, use *power iteration*: repeat

  $$v \leftarrow \frac{A v}{\|A v\|}$$

  and then take $\lambda = v^\top A v$. From a random start, 500 rounds are ample here. A neat start,
  such as all ones, may be perpendicular to the answer, and then fails. The answer is compared to 4
  decimals, so if you stop early, stop only when it is far more accurate than that.
constraints:
  - '`A` is a symmetric $n \times n$ array of integers or floats, with `1 <= n <= 6`.'
  - The dominant eigenvalue's absolute value is from 0.01 to 1,000.
  - It is not repeated, and every other eigenvalue is at most 0.9 times as large in absolute value.
function: dominant_eigenvector
parameters:
  A: ndarray
starter: |
  import numpy as np


  def dominant_eigenvector(A):
      """Return (eigenvalue, unit vector) for the eigenvalue of largest absolute value."""
      ...
teaching:
  background: |
    The dominant eigenvector is the direction that $A$ stretches most. For a covariance matrix, it
    is the first principal component. Power iteration needs only products $Av$, so it suits
    matrices that are too large to factorise.
  approach: |
    Write the start as a mix of eigenvectors. Each product multiplies each part by its eigenvalue,
    so after $t$ rounds the others have shrunk, beside the dominant part, by at least
    $|\lambda_2 / \lambda_1|^t$. With `np.linalg.eigh`, just choose by absolute value.
  steps: |
    1. Draw a random vector.
    2. Multiply it by $A$, and divide by the new length.
    3. Repeat until the direction has settled.
    4. Return $v^\top A v$ and $v$.
  pitfalls: |
    - With a negative eigenvalue, $v$ flips on every round, so successive vectors never come close.
    - $\|Av\|$ gives the eigenvalue's size, but not its sign.
    - The eigenvalue settles well before the vector does, so it is a poor test for stopping.
    - `eigh` sorts by signed value, and its eigenvectors are the columns.
  complexity: |
    Each round takes $O(n^2)$ time. A full eigendecomposition takes $O(n^3)$.
checker: |
  def check(inputs, expected, actual):
      (eigenvalue, vector), (_, given) = expected, actual
      # np.linalg.eig may give complex numbers with no imaginary part.
      if sum(a * b.real for a, b in zip(vector, given)) < 0:
          vector = [-entry for entry in vector]
      return [eigenvalue, vector], actual
ruled_out:
  tiny: The dominant eigenvalue is at least 0.01 in size.
generate: {cases: 22, seed: 2}
examples:
  - input: {A: [[2, 1], [1, 2]]}
    output: [3.0, [0.7071, 0.7071]]
    reasoning: |
      $A$ sends $(1, 1)$ to $(3, 3)$, and leaves $(1, -1)$ as it is, so the eigenvalues are 3 and 1.
      Dividing $(1, 1)$ by $\sqrt 2$ gives it length 1. `[-0.7071, -0.7071]` is right too.
  - input: {A: [[-3, 2], [2, 0]]}
    output: [-4.0, [0.8944, -0.4472]]
    reasoning: |
      The eigenvalues are $-4$ and 1, and $-4$ is larger in absolute value. $A$ sends $(2, -1)$ to
      $(-8, 4)$, and the length of $(2, -1)$ is $\sqrt 5$.
hidden:
  - label: one entry
    input: {A: [[-2.5]]}
    output: [-2.5, [1.0]]
  - label: a diagonal matrix
    input: {A: [[1, 0, 0], [0, -7, 0], [0, 0, 4]]}
    output: [-7.0, [0.0, 1.0, 0.0]]
  - label: an answer perpendicular to all ones
    input: {A: [[2, -1], [-1, 2]]}
    output: [3.0, [-0.7071067812, 0.7071067812]]
  - label: a larger answer perpendicular to all ones
    input: {A: [[1, -1, 0], [-1, 2, -1], [0, -1, 1]]}
    output: [3.0, [0.4082482905, -0.8164965809, 0.4082482905]]
  - label: rank one
    input: {A: [[1, 2, -2], [2, 4, -4], [-2, -4, 4]]}
    output: [9.0, [0.3333333333, 0.6666666667, -0.6666666667]]
  - label: the other eigenvalues are equal
    input: {A: [[3, 1, 1], [1, 3, 1], [1, 1, 3]]}
    output: [5.0, [-0.5773502692, -0.5773502692, -0.5773502692]]
  - label: a close second of the same sign
    input: {A: [[9.7, 0.5], [0.5, 9.2]]}
    output: [10.0090169944, [-0.8506508084, -0.5257311121]]
  - label: a close second of the other sign
    input: {A: [[2.0, 9.0], [9.0, -3.1]]}
    output: [-9.9042770966, [-0.6030743849, 0.7976849542]]
  - label: large entries
    input: {A: [[610, 240, -35], [240, 180, 90], [-35, 90, -400]]}
    output: [717.2393652586, [-0.9127583713, -0.4084771365, -0.0043109824]]
  - label: small entries
    input: {A: [[0.012, 0.005], [0.005, 0.003]]}
    output: [0.014226812, [-0.9135000634, -0.4068385849]]
  - label: fractional inputs
    input: {A: [[4.17, 3.17, -2.94], [3.17, -0.61, 1.82], [-2.94, 1.82, -5.66]]}
    output: [-7.5287373901, [0.320321297, -0.3755393644, 0.8696921596]]
    generated: true
  - label: integer inputs
    input: {A: [[-5, 4], [4, 2]]}
    output: [-6.8150729064, [-0.9106329139, 0.4132162824]]
    generated: true
  - label: fractional inputs
    input: {A: [[0.53, -1.56, 1.25], [-1.56, -5.21, -5.84], [1.25, -5.84, -3.19]]}
    output: [-10.1412676049, [0.0375023996, 0.7684266924, 0.6388379986]]
    generated: true
  - label: fractional inputs
    input: {A: [[-4.8, -1.2, -4.1], [-1.2, -1.2, 5.0], [-4.1, 5.0, -3.3]]}
    output: [-9.1389974984, [-0.582736556, 0.3681897941, -0.7244683443]]
    generated: true
  - label: fractional inputs
    input:
      A: [[2.9, 3.5, 5.3, 2.9, 5.1, -5.7], [3.5, 5.3, 1.8, 4.8, -4.6, -0.4], [5.3, 1.8, 0.9, -5.8, -3.4, -2.6], [2.9, 4.8, -5.8, 3.6, -4.3, 1.4], [5.1, -4.6, -3.4, -4.3, -3.4, 5.8], [-5.7, -0.4, -2.6, 1.4, 5.8, -3.5]]
    output: [-15.9482586537, [-0.4573414869, 0.1099120255, 0.2875146769, 0.2967514937, 0.6226984609, -0.4693384699]]
    generated: true
  - label: integer inputs
    input:
      A: [[5, 0, 2, 2, 4, 6], [0, -2, 1, -2, 1, -5], [2, 1, -5, 2, -2, -4], [2, -2, 2, 4, 2, -6], [4, 1, -2, 2, 1, -2], [6, -5, -4, -6, -2, -1]]
    output: [-12.1031359092, [-0.3694582546, 0.3230112628, 0.4292769116, 0.2585182418, 0.2177892106, 0.6786912654]]
    generated: true
  - label: integer inputs
    input: {A: [[-1, -5, 4, -5], [-5, 5, -3, -5], [4, -3, 1, -5], [-5, -5, -5, 1]]}
    output: [10.543070792, [0.5572834283, -0.5268388696, 0.5617793892, -0.3102900318]]
    generated: true
  - label: fractional inputs
    input: {A: [[5.5, -4.5, 2.5], [-4.5, -3.0, 6.0], [2.5, 6.0, -0.5]]}
    output: [-9.5881288035, [0.3194817922, 0.7480152722, -0.5817254825]]
    generated: true
  - label: fractional inputs
    input:
      A: [[-1.52, -4.34, 4.4, -5.92, 0.03], [-4.34, -5.03, 0.65, 1.4, -5.51], [4.4, 0.65, -0.58, 2.7, -4.11], [-5.92, 1.4, 2.7, 5.09, 1.09], [0.03, -5.51, -4.11, 1.09, -2.51]]
    output: [-10.7799617223, [-0.4427291225, -0.7627471259, 0.0758491676, -0.0792819464, -0.4584419514]]
    generated: true
  - label: integer inputs
    input:
      A: [[0, 0, -1, 0, -1, 3], [0, 2, -1, 2, 5, -4], [-1, -1, 2, 2, 1, 4], [0, 2, 2, -1, 4, 3], [-1, 5, 1, 4, 6, 6], [3, -4, 4, 3, 6, -4]]
    output: [12.6947990756, [-0.0007280676, 0.2852275479, 0.2426536609, 0.3777936666, 0.7769269898, 0.3367793265]]
    generated: true
  - label: fractional inputs
    input:
      A: [[4.28, 3.37, -0.58, 4.26, -3.72], [3.37, -0.29, 1.37, -3.77, -0.64], [-0.58, 1.37, 4.68, 1.61, 1.15], [4.26, -3.77, 1.61, 1.8, 1.48], [-3.72, -0.64, 1.15, 1.48, 1.2]]
    output: [8.4884168043, [0.8383458489, 0.2051076075, -0.0326221581, 0.3253070213, -0.3849912254]]
    generated: true
  - label: fractional inputs
    input:
      A: [[-1.6, 2.3, 2.1, -4.6, -3.2], [2.3, 0.1, 3.7, 0.0, -5.7], [2.1, 3.7, 0.2, -3.3, -0.9], [-4.6, 0.0, -3.3, 0.6, -3.9], [-3.2, -5.7, -0.9, -3.9, 1.6]]
    output: [9.7031813571, [0.3987338775, 0.587399004, 0.407584455, -0.1075399189, -0.5641664496]]
    generated: true
  - label: 'integers, with a negative dominant eigenvalue'
    input: {A: [[-1, 4, -1], [4, 1, 3], [-1, 3, -2]]}
    output: [-6.0, [-0.5773502692, 0.5773502692, -0.5773502692]]
    generated: true
  - label: 'fractions, with a positive dominant eigenvalue'
    input: {A: [[0.2]]}
    output: [0.2, [1.0]]
    generated: true
  - label: 'integers, with a positive dominant eigenvalue'
    input:
      A: [[4, 0, 3, 5, 3], [0, -1, 4, -1, 5], [3, 4, -4, -3, 6], [5, -1, -3, 0, -1], [3, 5, 6, -1, 2]]
    output: [11.3513035356, [0.4384465556, 0.414102483, 0.453932624, -0.0210766317, 0.655579667]]
    generated: true
  - label: 'integers, with a positive dominant eigenvalue'
    input: {A: [[4, 0, -5], [0, -4, 5], [-5, 5, 4]]}
    output: [9.9739111783, [0.6189530672, -0.2646052776, -0.7395141294]]
    generated: true
  - label: 'fractions, with a positive dominant eigenvalue'
    input:
      A: [[-4.0, 0.1, -2.1, -2.6, 1.2, 1.8], [0.1, -3.9, -3.2, 0.4, 3.6, 5.4], [-2.1, -3.2, 1.8, -3.1, -3.5, 1.7], [-2.6, 0.4, -3.1, 4.1, -3.0, -1.6], [1.2, 3.6, -3.5, -3.0, -6.0, 5.5], [1.8, 5.4, 1.7, -1.6, 5.5, 5.9]]
    output: [12.0271249856, [-0.1759557961, -0.3510575927, 0.050876651, 0.319929163, -0.3804909503, -0.7720632475]]
    generated: true
  - label: 'integers, with a positive dominant eigenvalue'
    input: {A: [[-2, 3, -3], [3, 2, -4], [-3, -4, -1]]}
    output: [6.7712237852, [0.4317213187, 0.7232890009, -0.5389524322]]
    generated: true
  - label: 'integers, with a negative dominant eigenvalue'
    input:
      A: [[-2, 1, -4, -3, -5], [1, -6, -5, -3, 0], [-4, -5, 4, 1, -3], [-3, -3, 1, -6, 4], [-5, 0, -3, 4, 1]]
    output: [-10.2779777688, [-0.2357645948, -0.6851668623, -0.2493664714, -0.6400202809, 0.0561411583]]
    generated: true
  - label: 'fractions, with a positive dominant eigenvalue'
    input:
      A: [[0.2, -3.6, -4.7, 5.0, -0.5, -1.2], [-3.6, 5.0, 4.3, 2.7, -0.2, 1.2], [-4.7, 4.3, 4.7, 3.8, 3.7, 5.5], [5.0, 2.7, 3.8, 4.5, -3.9, 3.8], [-0.5, -0.2, 3.7, -3.9, -2.1, -4.3], [-1.2, 1.2, 5.5, 3.8, -4.3, 5.8]]
    output: [16.5316913915, [-0.1693820281, 0.4194455115, 0.5719865941, 0.4067628206, -0.0965294915, 0.5416941873]]
    generated: true
  - label: 'fractions, with a negative dominant eigenvalue'
    input: {A: [[0.3, 2.6], [2.6, -2.9]]}
    output: [-4.3528675045, [-0.4878025084, 0.8729540153]]
    generated: true
  - label: 'integers, with a positive dominant eigenvalue'
    input: {A: [[1, 6, 6], [6, 4, -2], [6, -2, 3]]}
    output: [9.7691559518, [0.6929291224, 0.5656722395, 0.4470616834]]
    generated: true
