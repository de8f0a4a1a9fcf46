title: Covariance matrix
difficulty: medium
topic: Statistics
collection: Linear Algebra and Statistics
order: 203
related: [standardize-features, running-variance]
statement: |
  `X` has a row for each of $n$ samples and a column for each of $d$ features. Compute the sample
  covariance of every pair of features:

  $$C_{jk} = \frac{1}{n - 1} \sum_{i=1}^{n} (X_{ij} - \mu_j)(X_{ik} - \mu_k),$$

  where $\mu_j$ is the mean of column $j$. The divisor is $n - 1$ (`ddof=1`).

  Return the whole of $C$ as a $d \times d$ array or list of lists. With one feature, that is a
  $1 \times 1$ matrix and not a bare number. Rounding to 4 decimals is optional.
constraints:
  - '`X` is an $n \times d$ array, with $2 \le n \le 200$ and $1 \le d \le 10$. It may hold integers.'
  - No number is over 1,000 in size.
  - A column may be constant, and there may be more features than samples.
function: covariance_matrix
parameters:
  X: ndarray
forbid: [numpy.cov, torch.cov, pandas.DataFrame.cov, statistics.covariance, sklearn]
starter: |
  import numpy as np


  def covariance_matrix(X):
      """Return the d-by-d sample covariance matrix of the columns of X."""
      ...
teaching:
  background: |
    A covariance is positive when two features tend to be above their means together, and negative
    when one tends to be high as the other is low. The diagonal holds the variances. Principal
    component analysis and Gaussian models start from this matrix.
  approach: |
    Subtract each column's mean to get a matrix $D$. Each sum in the formula is then the dot product
    of two columns of $D$, so $D^T D$ holds them all. Deviations from the sample's own mean are a
    little small on average, and dividing by $n - 1$ corrects for that.
  steps: |
    1. Find the mean of each column.
    2. Subtract it from that column.
    3. Take the dot product of each pair of centred columns.
    4. Divide by $n - 1$.
  pitfalls: |
    - $D D^T$ is $n \times n$, and compares samples.
    - `np.cov`, which is not allowed here, takes each *row* as a feature unless told otherwise, and returns a bare number for a
      single feature.
    - If you work out only one triangle, copy it to the other.
  complexity: |
    Time is $O(n d^2)$. Memory is $O(nd)$ for the centred data, and $O(d^2)$ for the answer.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [[1, 8], [2, 3], [6, 1]]}
    output: [[7.0, -8.0], [-8.0, 13.0]]
    reasoning: |
      The means are 3 and 4, so the centred columns are $(-2, -1, 3)$ and $(4, -1, -3)$. Their dot
      products with themselves are 14 and 26, and with each other $-8 + 1 - 9 = -16$. Each is divided
      by $n - 1 = 2$.
hidden:
  - label: one feature
    input: {X: [[1], [2], [4], [8]]}
    output: [[9.5833333333]]
  - label: one feature and two samples
    input: {X: [[-0.5], [2.0]]}
    output: [[3.125]]
  - label: more features than samples
    input: {X: [[1, 5, -2], [4, 3, 7]]}
    output: [[4.5, -3.0, 13.5], [-3.0, 2.0, -9.0], [13.5, -9.0, 40.5]]
  - label: a constant column
    input: {X: [[2.5, 1.0, 3.0], [2.5, 4.0, -1.0], [2.5, 6.0, 0.5], [2.5, -2.0, 2.0]]}
    output: [[0.0, 0.0, 0.0], [0.0, 12.25, -4.0416666667], [0.0, -4.0416666667, 3.0625]]
  - label: equal samples
    input: {X: [[3, -1], [3, -1], [3, -1]]}
    output: [[0.0, 0.0], [0.0, 0.0]]
  - label: features on one falling line
    input: {X: [[1, -2], [2, -4], [4, -8]]}
    output: [[2.3333333333, -4.6666666667], [-4.6666666667, 9.3333333333]]
  - label: features with no covariance
    input: {X: [[1, 2], [1, -2], [-1, 2], [-1, -2]]}
    output: [[1.3333333333, 0.0], [0.0, 5.3333333333]]
  - label: a square of integers
    input: {X: [[1, 0, 4], [2, 7, -3], [2, 1, 1]]}
    output: [[0.3333333333, 1.3333333333, -1.6666666667], [1.3333333333, 14.3333333333, -12.6666666667], [-1.6666666667, -12.6666666667, 12.3333333333]]
  - label: large values beside small ones
    input: {X: [[999.1, 0.02], [-870.3, 0.05], [455.7, -0.01], [12.9, 0.04]]}
    output: [[624743.37, -14.1696666667], [-14.1696666667, 0.0007]]
  - label: integer inputs
    input: {X: [[-11, 5], [-4, 8], [-7, 10], [-11, 5], [0, 7], [-8, 5]]}
    output: [[18.1666666667, 4.2666666667], [4.2666666667, 4.2666666667]]
    generated: true
  - label: integer inputs
    input: {X: [[-7, -9, 9], [-7, -5, 9]]}
    output: [[0.0, 0.0, 0.0], [0.0, 8.0, 0.0], [0.0, 0.0, 0.0]]
    generated: true
  - label: integer inputs
    input:
      X: [[-4, 7, 4, 5], [-4, 9, 6, 1], [-2, 10, 7, 4], [-3, 6, 5, 2], [-7, 11, 3, 3], [-4, 8, 7, 3]]
    output: [[2.8, -1.4, 2.0, 0.2], [-1.4, 3.5, -0.2, 0.0], [2.0, -0.2, 2.6666666667, -0.4], [0.2, 0.0, -0.4, 2.0]]
    generated: true
  - label: integer inputs
    input: {X: [[-1, 10, 2, 7], [0, 8, 0, 8], [3, 5, 1, 4], [1, 7, -1, 7]]}
    output: [[2.9166666667, -3.5, -0.5, -2.5], [-3.5, 4.3333333333, 1.0, 2.6666666667], [-0.5, 1.0, 1.6666666667, -0.6666666667], [-2.5, 2.6666666667, -0.6666666667, 3.0]]
    generated: true
  - label: fractional inputs
    input: {X: [[5.93], [2.69], [10.31], [6.05]]}
    output: [[9.7665]]
    generated: true
  - label: fractional inputs
    input: {X: [[-0.71], [-3.64], [-4.98], [-4.32], [-8.79], [-5.55], [-3.89], [-7.31]]}
    output: [[5.9813267857]]
    generated: true
  - label: fractional inputs
    input: {X: [[7.3], [8.3], [7.7]]}
    output: [[0.2533333333]]
    generated: true
  - label: integer inputs
    input: {X: [[4, -4], [3, -3], [4, 0], [6, -3]]}
    output: [[1.5833333333, -0.1666666667], [-0.1666666667, 3.0]]
    generated: true
  - label: fractional inputs
    input: {X: [[-5.1], [-3.9], [-1.0], [-0.1], [-9.0], [-3.6]]}
    output: [[10.0616666667]]
    generated: true
  - label: fractional inputs
    input: {X: [[1.11, -6.58], [2.57, -0.89]]}
    output: [[1.0658, 4.1537], [4.1537, 16.18805]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-4.1, -13.0], [-2.1, -9.9], [-6.7, -12.0], [-7.6, -6.5], [-7.0, -8.8], [-6.4, -7.2], [-3.4, -10.5], [-9.8, -6.6]]
    output: [[6.3041071429, -3.8098214286], [-3.8098214286, 6.08125]]
    generated: true
  - label: fractional inputs
    input: {X: [[-4.2, -6.0, -2.6], [-0.7, -3.8, 1.9], [0.4, 1.3, -4.3], [-2.2, -0.2, -6.0]]}
    output: [[3.9691666667, 4.7491666667, 0.8816666667], [4.7491666667, 11.0825, -6.645], [0.8816666667, -6.645, 11.5366666667]]
    generated: true
  - label: 'a small spread around a large mean'
    input: {X: [[948.85], [946.61], [954.77], [943.7]]}
    output: [[22.015425]]
    generated: true
  - label: 'fractions'
    input: {X: [[-7.7], [-1.1], [-5.2], [-6.4], [1.2], [2.0]]}
    output: [[16.9266666667]]
    generated: true
  - label: 'integers'
    input: {X: [[7, 0], [1, 2], [7, -1], [1, -6]]}
    output: [[12.0, 3.0], [3.0, 11.5833333333]]
    generated: true
  - label: 'integers'
    input: {X: [[4, -1, 4], [4, -6, -2], [2, -5, 0], [1, 4, -2], [9, 7, -4], [-5, 1, 4], [-7, 1, 2]]}
    output: [[30.4761904762, 2.6428571429, -11.0476190476], [2.6428571429, 21.4761904762, -3.7142857143], [-11.0476190476, -3.7142857143, 9.9047619048]]
    generated: true
  - label: 'a small spread around a large mean'
    input:
      X: [[944.07, 950.12, 946.79], [946.14, 951.84, 952.73], [948.64, 944.15, 945.27], [950.6, 955.4, 958.03], [945.91, 942.63, 952.7], [945.33, 944.77, 952.62], [946.17, 945.06, 956.49]]
    output: [[4.8309619048, 3.9798333333, 3.3293], [3.9798333333, 22.6912, 7.2518333333], [3.3293, 7.2518333333, 21.7181]]
    generated: true
  - label: 'integers'
    input: {X: [[3, 0, 1], [-9, -5, -8]]}
    output: [[72.0, 30.0, 54.0], [30.0, 12.5, 22.5], [54.0, 22.5, 40.5]]
    generated: true
  - label: 'a small spread around a large mean'
    input:
      X: [[946.42, 951.05], [944.05, 945.68], [943.24, 956.58], [941.14, 942.03], [946.06, 950.06], [948.89, 947.34]]
    output: [[7.4330266667, 2.85052], [2.85052, 24.97536]]
    generated: true
  - label: 'a small spread around a large mean'
    input:
      X: [[950.36, 944.57, 943.01], [957.52, 949.18, 948.19], [954.89, 957.52, 956.51], [954.04, 949.65, 951.86], [943.47, 954.02, 957.06], [955.67, 955.51, 958.21], [952.11, 957.14, 956.5]]
    output: [[21.5934666667, 0.31865, -2.9454333333], [0.31865, 23.3548571429, 25.6913380952], [-2.9454333333, 25.6913380952, 32.0695142857]]
    generated: true
  - label: 'fractions'
    input: {X: [[5.9, -6.4], [2.5, 4.9], [-8.8, -5.4], [-2.2, 3.7], [-8.2, -1.1], [-4.3, 5.2]]}
    output: [[34.2136666667, 0.559], [0.559, 27.187]]
    generated: true
  - label: 'integers'
    input: {X: [[7, 7, -2], [5, -9, 6], [9, -9, -9], [9, 2, 3], [6, 3, -8], [-5, -4, 8]]}
    output: [[27.3666666667, 6.1333333333, -23.1333333333], [6.1333333333, 44.6666666667, -8.0666666667], [-23.1333333333, -8.0666666667, 51.4666666667]]
    generated: true
