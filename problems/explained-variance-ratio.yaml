title: Explained variance ratio
difficulty: easy
topic: Dimensionality Reduction
collection: Principal Component Analysis
order: 601
related: [pca-projection, dominant-eigenvector]
statement: |
  `X` holds $n$ samples as rows, with $d$ features as columns. Find the share of its variance that
  each principal component explains.

  Subtract each column's mean to get $X_c$, and do not scale the columns. The covariance matrix is

  $$C = \frac{X_c^\top X_c}{n - 1} .$$

  Its eigenvalues $\lambda_1 \ge \dots \ge \lambda_d \ge 0$ are the variances along the components.
  Component $i$ explains the share

  $$r_i = \frac{\lambda_i}{\lambda_1 + \dots + \lambda_d} .$$

  Return all $d$ shares, largest first, as a list or a 1-D array. Keep those that are zero, even when
  there are fewer samples than features. Rounding is optional, and you may use `np.linalg`.

  If all the rows are equal, there is no variance to share: raise `ValueError`.
constraints:
  - '`X` is an $n \times d$ array of integers or floats, with `2 <= n <= 50` and `1 <= d <= 6`.'
  - Either all the rows are equal, or the columns' variances add up to at least $10^{-6}$.
  - No entry is over $2 \times 10^8$ in size.
function: explained_variance_ratio
parameters:
  X: ndarray
forbid: [sklearn]
starter: |
  import numpy as np


  def explained_variance_ratio(X):
      """Return each component's share of the variance, largest first."""
      ...
teaching:
  background: |
    Principal component analysis turns the axes so that the first points along the greatest spread,
    the second along the greatest that is left, and so on. Turning keeps the total variance. The
    shares guide how many components to keep: often enough of them to reach 95%.
  approach: |
    Only the eigenvalues are needed. $C$ is symmetric, so `np.linalg.eigvalsh` finds them, as real
    numbers. They are also the squared singular values of $X_c$, over $n - 1$. That divisor cancels
    in the shares.
  steps: |
    1. Raise `ValueError` if every row equals the first.
    2. Centre the columns, and form the $d \times d$ matrix.
    3. Find its eigenvalues, and order them from largest to smallest.
    4. Divide by their sum.
  pitfalls: |
    - `eigvalsh` gives the smallest first, and `eig` promises no order.
    - `np.cov` takes rows as features unless told otherwise, and gives no matrix for one feature.
    - Without centring, the first component mostly points at the mean.
    - An SVD gives only $\min(n, d)$ values, and they must be squared.
  complexity: |
    Time is $O(nd^2 + d^3)$, and memory is $O(nd + d^2)$.
ruled_out:
  tiny: Variances that are not all zero add up to at least 1e-6.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [[1, 2], [-1, 2], [0, 4], [0, 0]]}
    output: [0.8, 0.2]
    reasoning: |
      The means are 0 and 2. After centring, $C$ is diagonal, with the entries $2/3$ and $8/3$.
      These are its eigenvalues, and their sum is $10/3$.
  - input: {X: [[1, 2], [2, 4], [3, 6]]}
    output: [1.0, 0.0]
    reasoning: |
      Both features vary, but the points lie on one line. $C$ has the rows $(1, 2)$ and $(2, 4)$, and
      the eigenvalues 5 and 0.
hidden:
  - label: one feature
    input: {X: [[1], [4], [6]]}
    output: [1.0]
  - label: two samples of more features
    input: {X: [[1, 0, 3], [2, 5, -1]]}
    output: [1.0, 0.0, 0.0]
  - label: fewer samples than features
    input: {X: [[1, 2, 0, 4, 1], [0, 1, 3, 1, 1], [5, 1, 2, 0, 2]]}
    output: [0.6816337134, 0.3183662866, 0.0, 0.0, 0.0]
  - label: a constant column
    input: {X: [[7, 1, 2], [7, 3, 1], [7, 4, 6], [7, 0, 2]]}
    output: [0.7986638271, 0.2013361729, 0.0]
  - label: equal eigenvalues
    input: {X: [[1, 1], [1, -1], [-1, 1], [-1, -1]]}
    output: [0.5, 0.5]
  - label: away from the origin
    input: {X: [[1001.5, -498.2], [1002.1, -499.9], [999.3, -500.4], [1000.8, -497.6]]}
    output: [0.6626616061, 0.3373383939]
  - label: a small variance
    input: {X: [[0.001, 0.004], [0.003, 0.001], [0.002, 0.007], [0.006, 0.002]]}
    output: [0.7759029702, 0.2240970298]
  - label: only the last row differs
    input: {X: [[2, 3], [2, 3], [2, 3], [2, 4]]}
    output: [1.0, 0.0]
  - label: equal rows of integers
    input: {X: [[3, -1], [3, -1], [3, -1]]}
    raises: ValueError
  - label: rows of zeros
    input: {X: [[0.0, 0.0], [0.0, 0.0]]}
    raises: ValueError
  - label: equal rows whose computed mean is slightly off
    input: {X: [[0.1, 0.1], [0.1, 0.1], [0.1, 0.1]]}
    raises: ValueError
  - label: a small spread far from the origin
    input: {X: [[100000001.5, 100000002], [100000003, 100000001.25], [100000000.5, 100000006]]}
    output: [0.9637111028, 0.0362888972]
  - label: integer inputs
    input: {X: [[-6, 4], [-6, 2], [-6, 1]]}
    output: [1.0, 0.0]
    generated: true
  - label: integer inputs
    input: {X: [[-5, 4], [-8, 6], [-7, -2], [-3, 5], [-7, 3], [-12, 6], [-8, 5]]}
    output: [0.5975609756, 0.4024390244]
    generated: true
  - label: integer inputs
    input: {X: [[-1, -5, 3], [-2, -3, 3], [0, -2, -1], [-3, -16, -10], [-5, -5, -9], [-1, -15, -9]]}
    output: [0.8391259107, 0.1401196236, 0.0207544657]
    generated: true
  - label: integer inputs
    input: {X: [[-7, -8, 6, 1], [-8, -4, 7, -2], [-9, -7, 7, -2]]}
    output: [0.7910143452, 0.2089856548, 0.0, 0.0]
    generated: true
  - label: fractional inputs
    input:
      X: [[2.23, 3.66, -0.1, 6.78], [4.99, 4.9, -1.48, 5.26], [9.52, 5.47, 3.06, 7.3], [8.89, 8.34, 4.62, 4.71]]
    output: [0.8280910677, 0.1030295578, 0.0688793745, 0.0]
    generated: true
  - label: fractional inputs
    input: {X: [[-0.93, 1.91], [-0.6, -0.53], [0.38, 2.58], [-1.07, 2.13], [-2.59, -3.84]]}
    output: [0.9579112658, 0.0420887342]
    generated: true
  - label: fractional inputs
    input: {X: [[-3.7, -3.0, -5.4], [-4.5, -13.1, -4.0], [2.3, -5.6, -5.9], [0.7, -5.8, -3.1]]}
    output: [0.7041750834, 0.2532235151, 0.0426014015]
    generated: true
  - label: integer inputs
    input:
      X: [[10, -5, -8, -1], [6, -6, -4, 1], [11, -10, -5, 0], [9, -6, -7, -1], [10, -4, -8, -2], [7, -13, -6, -1], [6, -13, -5, -1], [12, -8, -7, -1], [7, -9, -4, -2]]
    output: [0.6822816358, 0.2202712313, 0.0708488169, 0.0265983161]
    generated: true
  - label: fractional inputs
    input:
      X: [[-2.1, -6.9, -3.1, 4.2], [-4.1, 0.6, 0.7, 0.4], [-3.3, -4.1, -2.0, 3.8], [-4.6, -3.1, -6.6, 7.0], [-7.5, -4.3, 2.9, 4.6], [3.3, -6.6, -5.0, 8.6], [-5.5, 0.5, -1.6, 6.6], [-2.0, 0.3, -4.4, 2.9]]
    output: [0.5706472917, 0.222097159, 0.1457613466, 0.0614942027]
    generated: true
  - label: fractional inputs
    input: {X: [[-0.78, 5.82], [-1.65, 6.68], [-0.9, 11.66], [-0.38, 6.37]]}
    output: [0.9631062908, 0.0368937092]
    generated: true
  - label: fractional inputs
    input:
      X: [[-2.8, 6.0, -4.9, -2.4, 0.8], [-2.6, 4.4, -6.3, -1.5, 7.6], [3.6, 5.2, -6.2, 1.8, 1.1], [0.2, 8.6, -5.1, -2.3, 3.5], [-1.4, 8.7, -5.8, 2.1, 2.2], [1.7, -0.2, -5.3, 0.6, 2.0], [-2.0, 2.9, -5.7, 1.6, -0.4], [1.8, 5.5, -6.2, 1.3, 2.3]]
    output: [0.4351549693, 0.282388305, 0.1908666652, 0.0886546009, 0.0029354597]
    generated: true
  - label: fractional inputs
    input:
      X: [[2.8, -10.0, 5.1, 0.1], [4.9, -10.4, 5.6, 1.2], [4.1, -9.1, 3.2, 1.8], [5.2, -10.0, 8.9, 1.5], [5.0, -9.5, 3.8, 1.1], [5.0, -8.8, 5.8, 1.3]]
    output: [0.7553052534, 0.1778778295, 0.0475717209, 0.0192451963]
    generated: true
  - label: 'integers'
    input: {X: [[-2, 4, 8], [5, 3, 1], [-2, 4, -2], [-1, 0, -4], [-9, -2, 3]]}
    output: [0.5540126269, 0.3909894863, 0.0549978868]
    generated: true
  - label: 'equal rows of fractions'
    input: {X: [[-7.7], [-7.7], [-7.7], [-7.7], [-7.7], [-7.7]]}
    raises: ValueError
    generated: true
  - label: 'fractions'
    input:
      X: [[-6.7, 7.5, -0.5, 1.5, 1.9], [7.4, -0.6, 0.9, -5.5, 3.9], [0.7, 0.9, -1.9, 6.5, -4.8], [-6.3, 7.7, -2.0, -8.7, 5.0], [-6.1, 8.2, -8.2, 5.0, 5.8], [-4.2, 1.7, 7.6, -2.0, 5.2]]
    output: [0.4366426097, 0.3541254234, 0.1527603314, 0.0531597282, 0.0033119072]
    generated: true
  - label: 'integers'
    input: {X: [[4, -1, 4], [4, -6, -2], [2, -5, 0], [1, 4, -2], [9, 7, -4], [-5, 1, 4], [-7, 1, 2]]}
    output: [0.587236083, 0.3358896267, 0.0768742902]
    generated: true
  - label: 'a small spread far from the origin'
    input:
      X: [[100000000, 99999997], [99999996, 100000002], [100000003, 99999999], [99999994, 99999995], [100000001, 100000005], [100000008, 99999996]]
    output: [0.632233968, 0.367766032]
    generated: true
  - label: 'integers'
    input: {X: [[3, 0, 1], [-9, -5, -8]]}
    output: [1.0, 0.0, 0.0]
    generated: true
  - label: 'fractions'
    input:
      X: [[8.1, -0.4, 7.7, 8.4, -3.2], [4.0, 1.1, 5.4, 8.1, -2.5], [5.1, 0.1, 8.7, 0.9, -1.3], [-1.8, -2.2, 2.7, 0.1, 0.1]]
    output: [0.7684576244, 0.2099487383, 0.0215936373, 0.0, 0.0]
    generated: true
  - label: 'a small spread far from the origin'
    input:
      X: [[99999995, 99999993, 100000008, 99999999, 99999998], [100000005, 100000008, 100000007, 100000004, 100000000], [100000002, 99999993, 100000004, 100000007, 100000006], [100000006, 100000008, 100000002, 100000007, 100000006], [100000007, 99999994, 100000006, 99999998, 99999993]]
    output: [0.6209504705, 0.2560251975, 0.1137149522, 0.0093093798, 0.0]
    generated: true
  - label: 'equal rows of fractions'
    input: {X: [[5.9, -6.4], [5.9, -6.4], [5.9, -6.4], [5.9, -6.4], [5.9, -6.4], [5.9, -6.4]]}
    raises: ValueError
    generated: true
  - label: 'fractions'
    input:
      X: [[6.6, 6.5, -1.6], [4.8, -8.7, 5.8], [8.6, -8.7, -8.7], [9.0, 1.8, 3.3], [5.7, 3.4, -8.4], [-5.0, -3.6, 8.2]]
    output: [0.5673602542, 0.3175903324, 0.1150494134]
    generated: true
