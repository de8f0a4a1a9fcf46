title: Matrix-vector product
difficulty: easy
topic: Linear Algebra
collection: Linear Algebra and Statistics
order: 201
related: [solve-linear-system, linear-decision-boundary]
statement: |
  Multiply the matrix `A`, a list of $m$ rows, by the vector `v`, a list of $n$ numbers. Entry $i$
  of the product is

  $$(A v)_i = \sum_{j=1}^{n} A_{ij} v_j .$$

  Return the $m$ entries as a flat list or 1-D array, even when $m$ is 1. Rounding to 4 decimals is
  optional.

  Raise `ValueError` if the length of *any* row differs from the length of `v`. The message is yours
  to choose.
constraints:
  - '`A` has from 1 to 100 rows. Each row, and `v`, holds from 1 to 100 numbers.'
  - The rows may differ in length.
  - Each number is an integer or a float from -1,000 to 1,000.
function: matrix_vector_product
parameters:
  A: list
  v: list
starter: |
  def matrix_vector_product(A, v):
      """Return the product of A and v. Raise ValueError if their shapes do not fit."""
      ...
teaching:
  background: |
    An $m \times n$ matrix maps vectors of $n$ numbers to vectors of $m$. A linear model's
    predictions are such a product, with a sample in each row and the weights in the vector.
  approach: |
    Each entry of the answer is the dot product of one row with `v`. That pairs their numbers one to
    one, so the lengths must agree. The number of rows is free.
  steps: |
    1. Compare each row's length with that of `v`, and raise if one differs.
    2. For each row, multiply its numbers by those of `v` and add the products.
    3. Collect the sums in the order of the rows.
  pitfalls: |
    - `zip` stops at the shorter list without complaint.
    - In NumPy, `A * v` multiplies entry by entry, and stretches a length of 1 to fit.
    - A square, symmetric test matrix hides a mix-up of rows and columns.
  complexity: |
    Time is $O(mn)$, and the answer takes $O(m)$ memory.
generate: {cases: 24, seed: 2}
examples:
  - input: {A: [[1, 2, 3], [4, 0, -1]], v: [2, 1, -1]}
    output: [1, 9]
    reasoning: |
      The first row gives $2 + 2 - 3 = 1$, and the second gives $8 + 0 + 1 = 9$.
  - input: {A: [[1, 2, 3], [4, 5, 6]], v: [1, 2]}
    raises: ValueError
    reasoning: |
      Each row has 3 numbers, but `v` has 2. That `A` has 2 rows does not help.
hidden:
  - label: one entry
    input: {A: [[-2.5]], v: [3]}
    output: [-7.5]
  - label: one row
    input: {A: [[1, -2, 3, 4]], v: [2, 2, 0, -1]}
    output: [-6]
  - label: one column
    input: {A: [[1], [-2], [3]], v: [0.7]}
    output: [0.7, -1.4, 2.1]
  - label: square but not symmetric
    input: {A: [[1, 2], [3, 4]], v: [5, -6]}
    output: [-7, -9]
  - label: an integer matrix with a fractional vector
    input: {A: [[1, 2], [3, 5], [-7, 2]], v: [0.25, 0.1]}
    output: [0.45, 1.25, -1.55]
  - label: a zero vector
    input: {A: [[1.5, 2], [3, -4]], v: [0, 0]}
    output: [0.0, 0]
  - label: large values with many digits
    input: {A: [[999.13, -871.29], [640.07, 903.51]], v: [987.6, 123.4]}
    output: [879223.6020000001, 743626.2660000001]
  - label: a vector that is too long
    input: {A: [[1, 2], [3, 4]], v: [1, 2, 3]}
    raises: ValueError
  - label: a vector that is too short
    input: {A: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], v: [1, 2]}
    raises: ValueError
  - label: a vector of length one
    input: {A: [[1, 2], [3, 4]], v: [2]}
    raises: ValueError
  - label: rows of length one
    input: {A: [[1], [2]], v: [3, 4]}
    raises: ValueError
  - label: only the first row is too short
    input: {A: [[1], [2, 3], [4, 5]], v: [1, 1]}
    raises: ValueError
  - label: a later row is too short
    input: {A: [[1, 2], [3, 4], [5]], v: [1, 1]}
    raises: ValueError
  - label: a later row is too long
    input: {A: [[1, 2], [3, 4, 5], [6, 7]], v: [1, 1]}
    raises: ValueError
  - label: an input that must be refused
    input: {A: [[-4, 0, -1, 3, 5], [-7, -8, 6, -1, 5]], v: [-9, 1, 8]}
    raises: ValueError
    generated: true
  - label: an input that must be refused
    input: {A: [[-5, -8, 3, 9]], v: [-6]}
    raises: ValueError
    generated: true
  - label: fractional inputs
    input:
      A: [[-6.65, 7.49, -0.47, 1.46, 1.9], [7.36, -0.55, 0.91, -5.55, 3.91]]
      v: [0.74, 0.89, -1.85, 6.5, -4.83]
    output: [2.9276, -51.6869]
    generated: true
  - label: an input that must be refused
    input: {A: [[4, 0, -7], [-6, -7, -5, 8]], v: [9, -8, 0]}
    raises: ValueError
    generated: true
  - label: an input that must be refused
    input:
      A: [[-2.55, 3.43, 6.15], [2.74, 0.54, 6.13], [4.97, -4.52, -8.07], [-6.18, -2.31, 6.63], [5.35, -6.5, 2.11, -6.72, -8.97]]
      v: [4.16, -1.65, -5.72]
    raises: ValueError
    generated: true
  - label: fractional inputs
    input: {A: [[4.7], [-8.3], [-6.4], [1.6], [8.4]], v: [4.2]}
    output: [19.74, -34.86, -26.88, 6.72, 35.28]
    generated: true
  - label: an input that must be refused
    input: {A: [[2.7, -7.7], [0.6, -2.4], [0.9]], v: [-8.3, -1.2]}
    raises: ValueError
    generated: true
  - label: fractional inputs
    input: {A: [[-6.7, 3.7, -7.5], [-4.5, 9.0, -5.2]], v: [2.6, -0.7, -0.8]}
    output: [-14.01, -13.84]
    generated: true
  - label: fractional inputs
    input:
      A: [[-4.2, -5.6, 3.2, -2.9, -0.7], [1.9, -3.0, 7.9, 3.6, 4.1], [-6.0, 8.0, 8.1, -1.4, -6.0], [-8.1, -6.6, 6.7, 8.8, -7.9]]
      v: [3.4, 5.2, 7.0, 7.5, -5.3]
    output: [-39.04, 51.43, 99.2, 92.91]
    generated: true
  - label: fractional inputs
    input: {A: [[-0.3], [-8.7], [-0.7], [-0.2], [-4.0]], v: [5.6]}
    output: [-1.68, -48.72, -3.92, -1.12, -22.4]
    generated: true
  - label: fractional inputs
    input:
      A: [[-0.9, 6.4, -5.6, 5.5, -0.4], [2.1, -5.6, -1.0, -6.4, 0.7], [7.0, 2.4, 1.7, -1.9, -0.8], [4.3, 2.7, 2.2, 6.0, -7.9]]
      v: [-8.4, 6.8, 1.8, 5.0, -3.1]
    output: [69.74, -91.69, -46.44, 40.69]
    generated: true
  - label: an input that must be refused
    input:
      A: [[0.52, -2.7, -2.13], [8.94, -0.31, 2.58], [-0.72, 6.56, -4.9], [-8.97, 2.24, 8.6]]
      v: [3.37, -2.93]
    raises: ValueError
    generated: true
  - label: fractional inputs
    input: {A: [[7.37, 5.44, 7.02], [2.74, 2.99, 6.65], [2.54, -5.63, -7.73]], v: [6.22, 4.4, -8.46]}
    output: [10.3882, -26.0602, 56.4226]
    generated: true
  - label: an input that must be refused
    input: {A: [[6.67]], v: [-7.69, -0.9, -0.6, 6.71, -1.91]}
    raises: ValueError
    generated: true
  - label: 'a vector of the wrong length'
    input: {A: [[-1, -3, 5]], v: [1, -7, -2, 7, -2]}
    raises: ValueError
    generated: true
  - label: 'fractions'
    input: {A: [[-7.69, -1.11, -5.16, -6.43, 1.24]], v: [1.96, 6.6, 5.16, 3.14, 0.47]}
    output: [-68.6314]
    generated: true
  - label: 'an integer matrix with a fractional vector'
    input:
      A: [[-7, 7, 0, 1, 2], [7, -1, 1, -6, 4], [1, 1, -2, 6, -5], [-6, 8, -2, -9, 5], [-6, 8, -8, 5, 6]]
      v: [-4.2, 1.7, 7.6, -2.0, 5.2]
    output: [49.7, 9.3, -55.7, 67.6, -0.8]
    generated: true
  - label: 'integers'
    input: {A: [[-9, 3, 3, 0], [8, -4, -6, 6], [0, -8, 4, -6]], v: [8, -4, 0, 7]}
    output: [-84, 122, -10]
    generated: true
  - label: 'a last row of the wrong length'
    input: {A: [[1, 8], [5, 9], [1, 5, 8, -4, -7]], v: [5, -3]}
    raises: ValueError
    generated: true
  - label: 'integers'
    input: {A: [[3], [0], [1]], v: [-9]}
    output: [-27, 0, -9]
    generated: true
  - label: 'a last row of the wrong length'
    input: {A: [[-4, 1, -6, -4, -7], [8, 1, -8, 6]], v: [-1, -3, 6, 2, -4]}
    raises: ValueError
    generated: true
  - label: 'a last row of the wrong length'
    input: {A: [[-2, -2, -8, 9, -6], [7, -1, 0, 2, 8], [-6, 6]], v: [-2, 0, -3, -9, -6]}
    raises: ValueError
    generated: true
  - label: 'fractions'
    input:
      A: [[5.91, -6.35, 2.55, 4.87, -8.85], [-5.39, -2.24, 3.69, -8.23, -1.11]]
      v: [-4.35, 5.17, 6.33, -4.47, -7.48]
    output: [2.0326, 80.3143]
    generated: true
  - label: 'an integer matrix with a fractional vector'
    input: {A: [[7, 7, -2, 5, -9], [6, 9, -9, -9, 9], [2, 3, 6, 3, -8]], v: [-5.0, -3.6, 8.2, 6.6, 2.8]}
    output: [-68.8, -170.4, 25.8]
    generated: true
