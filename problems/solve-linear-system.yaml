title: Solve a linear system
difficulty: hard
topic: Linear Algebra
collection: Linear Algebra and Statistics
order: 205
related: [matrix-vector-product, gradient-descent-matrix]
statement: |
  Solve $A x = b$ for a square matrix $A$, by Gaussian elimination with partial pivoting. Write the
  elimination yourself.

  For each column $k$ in turn, look at the rows from $k$ down. The entry of largest absolute value
  in that column is the *pivot*; if several are as large, any will do. Swap its row with row $k$,
  and subtract multiples of it from the rows below, to make their entries in column $k$ zero. Do the
  same to `b`. Then find the unknowns from the last to the first.

  A diagonal entry may be zero, or as small as $10^{-20}$, even when $A$ is not singular.

  If a pivot's absolute value is below $10^{-10}$, $A$ is singular: raise `ValueError`, whether the
  system has no solution or many. Otherwise return $x$ as a flat list or 1-D array, in the order of
  the columns of $A$. Rounding it to 4 decimals is optional.
constraints:
  - '`A` is an $n \times n$ array and `b` is a 1-D array of length $n$, with $1 \le n \le 20$.'
  - Either array may hold integers. No entry of `A`, `b` or $x$ is over $10^6$ in size.
  - A singular `A` holds small integers, and has a row or column of zeros, or a row that is a multiple of another.
  - Any other `A` has a condition number under $10^6$, and pivots of at least $10^{-6}$ in size.
function: solve
parameters:
  A: ndarray
  b: ndarray
forbid:
  - numpy.linalg.solve
  - numpy.linalg.inv
  - numpy.linalg.pinv
  - numpy.linalg.lstsq
  - numpy.linalg.tensorsolve
  - scipy
  - sympy
  - torch
starter: |
  import numpy as np


  def solve(A, b):
      """Return x such that A @ x equals b. Raise ValueError if A is singular."""
      ...
teaching:
  background: |
    Least squares, Newton's method and Gaussian processes all come down to a linear system.
    Elimination solves one with less work than forming an inverse, and usually with less error.
  approach: |
    Swapping two equations, or subtracting a multiple of one from another, keeps the solution. Those
    moves make the matrix triangular, so that the last equation has one unknown. A tiny pivot would
    need huge multiples, which wipe out the digits of the other rows. The largest pivot keeps every
    multiple at most 1 in size.
  steps: |
    1. Join `A` and `b` into one array of floats.
    2. For column $k$, find the pivot among the rows from $k$ down, and swap its row up.
    3. Raise if the pivot is too small.
    4. Clear the column below the pivot, and go on to the next.
    5. From the last row up, subtract the known terms and divide by the diagonal entry.
  pitfalls: |
    - An integer array drops the fractions that elimination writes into it.
    - The pivot is the largest in absolute value, and may be negative.
    - `M[i], M[k] = M[k], M[i]` does not swap the rows of a NumPy array, since they are views.
    - The last column has nothing below it to clear, but its pivot still needs checking.
    - A small determinant does not mean singular: that of $0.001 I$ is $10^{-12}$ when $n = 4$.
  complexity: |
    Elimination takes $O(n^3)$ time, and back substitution $O(n^2)$. The copy takes $O(n^2)$ memory.
ruled_out:
  square A: The system has as many equations as unknowns.
generate: {cases: 24, seed: 2}
equivalent_mutants:
  - line: 'if abs(M[k, k]) <= 1e-10:'
    reason: By the constraints, a pivot is either zero up to rounding, or at least 1e-6 in size.
examples:
  - input: {A: [[1, 3], [2, 1]], b: [5, 2.5]}
    output: [0.5, 1.5]
    reasoning: |
      The pivot of the first column is 2, so the rows swap. Subtracting half of $2 x_1 + x_2 = 2.5$
      from the other row leaves $2.5 x_2 = 3.75$. So $x_2 = 1.5$, and $x_1 = (2.5 - 1.5) / 2 = 0.5$.
  - input: {A: [[1, 2], [2, 4]], b: [3, 7]}
    raises: ValueError
    reasoning: |
      After the swap, subtracting half of the row $(2, 4)$ from $(1, 2)$ leaves zeros. The second
      pivot is 0.
hidden:
  - label: one unknown
    input: {A: [[-4]], b: [3]}
    output: [-0.75]
  - label: integers with a fractional solution
    input: {A: [[3, 1, -1], [2, 5, 1], [1, -2, 4]], b: [1, 2, 3]}
    output: [0.5294117647, 0.0588235294, 0.6470588235]
  - label: zeros all down the diagonal
    input: {A: [[0, 2, 0], [0, 0, -3], [5, 0, 0]], b: [1, 2, 3]}
    output: [0.6, 0.5, -0.6666666667]
  - label: a zero that reaches the diagonal later
    input: {A: [[2, 2, 1], [1, 1, 3], [1, 4, 2]], b: [1, -2, 4]}
    output: [-0.6666666667, 1.6666666667, -1.0]
  - label: a tiny first entry
    input: {A: [[1e-20, 1.0], [1.0, 1.0]], b: [1.0, 3.0]}
    output: [2.0, 1.0]
  - label: a small first entry with a large right-hand side
    input: {A: [[1e-9, 0.7], [1.3, 0.9]], b: [61234.5, 98765.4]}
    output: [15411.7912240336, 87477.8571208403]
  - label: the best pivot is negative
    input: {A: [[1e-18, 2.0, 1.0], [-3.0, 1.0, 2.0], [-1.0, 4.0, -1.0]], b: [3.0, 1.0, 5.0]}
    output: [0.2857142857, 1.380952381, 0.2380952381]
  - label: a tiny determinant, but far from singular
    input: {A: [[0.0002, 0.0001, 0.0], [0.0001, 0.0003, 0.0001], [0.0, -0.0001, 0.0002]], b: [0.0005, -0.0002, 0.0007]}
    output: [3.8333333333, -2.6666666667, 2.1666666667]
  - label: nearly parallel rows
    input: {A: [[1.0, 1.0], [1.0, 1.001]], b: [2.0, 2.005]}
    output: [-3.0, 5.0]
  - label: a right-hand side of zeros
    input: {A: [[2, -1], [7, 3]], b: [0, 0]}
    output: [0.0, 0.0]
  - label: a lone zero
    input: {A: [[0]], b: [1]}
    raises: ValueError
  - label: a column of zeros
    input: {A: [[0, 1, 2], [0, 3, 1], [0, 2, 5]], b: [1, 2, 3]}
    raises: ValueError
  - label: a row of zeros
    input: {A: [[1, 2, 3], [0, 0, 0], [4, 1, 2]], b: [1, 5, 2]}
    raises: ValueError
  # Singular, with many solutions. The multiples are exact in floating point.
  - label: a row that is a multiple of another
    input: {A: [[2, 1, 3], [1, 4, 1], [4, 2, 6]], b: [1, 2, 2]}
    raises: ValueError
  - label: equal rows
    input: {A: [[1, -3], [1, -3]], b: [0, 0]}
    raises: ValueError
  - label: a fractional matrix with an integer right-hand side
    input: {A: [[1.5, 0.25], [-0.75, 2.5]], b: [3, -2]}
    output: [2.0317460317, -0.1904761905]
  - label: a multiple that rounding can hide
    input: {A: [[11, 3], [33, 9]], b: [1, 2]}
    raises: ValueError
  - label: another multiple that rounding can hide
    input: {A: [[1, 11, 3], [2, 1, 5], [49, 539, 147]], b: [1, 2, 3]}
    raises: ValueError
  - label: integer inputs
    input: {A: [[0, 3, 0], [-1, -3, 0], [5, -1, 1]], b: [5, 4, -4]}
    output: [-9.0, 1.6666666667, 42.6666666667]
    generated: true
  - label: integer inputs
    input: {A: [[-2, -4], [4, 4]], b: [-4, -5]}
    output: [-4.5, 3.25]
    generated: true
  - label: integer inputs
    input: {A: [[0, 0, 1], [1, 5, 0], [1, -4, 3]], b: [1, 1, -2]}
    output: [-2.3333333333, 0.6666666667, 1.0]
    generated: true
  - label: fractional inputs
    input: {A: [[2.7, -0.3, -4.9], [-5.8, 0.6, -2.5], [5.9, -5.3, 0.2]], b: [-2.5, 5.0, 5.9]}
    output: [-1.1220255809, -2.3608779623, 0.0364886368]
    generated: true
  - label: an input that must be refused
    input: {A: [[-2, 2, -3, -2], [-2, 3, 0, 3], [-3, -1, 0, 3], [-4, 6, 0, 6]], b: [9, -2, -9, -3]}
    raises: ValueError
    generated: true
  - label: fractional inputs
    input: {A: [[0, -4.25], [1.04, 5.59]], b: [4.23, -3.25]}
    output: [2.2247058824, -0.9952941176]
    generated: true
  - label: integer and fractional inputs together
    input:
      A: [[-1e-17, -5, 0, -2], [-5, 0, -6, -1], [-5, -5, -1, 4], [-5, -3, 2, 5]]
      b: [-8, -5, 1, -7]
    output: [4.892, -0.36, -4.06, 4.9]
    generated: true
  - label: fractional inputs
    input: {A: [[-1e-17, 2.5, -5.0], [-3.0, 6.0, -3.5], [1.7, -0.5, -0.6]], b: [1.3, 7.2, -1.8]}
    output: [-0.68, 1.0, 0.24]
    generated: true
  - label: fractional inputs
    input:
      A: [[0, 4.4, -5.9, 0.0, 4.8], [-5.0, 0.7, 1.4, -5.5, -1.5], [2.4, -0.6, 2.7, -4.1, -3.1], [-4.7, 0.1, 5.1, 1.1, 3.3], [-1.4, 3.0, -4.8, -2.5, 2.1]]
      b: [4.1, -1.4, -7.4, -4.2, -5.2]
    output: [-2.8542010467, 22.5881142124, 3.6817999126, 10.8411442751, -15.3260589689]
    generated: true
  - label: fractional inputs
    input: {A: [[1e-20, -3.53], [3.76, 3.88]], b: [-8.38, -0.18]}
    output: [-2.4975739859, 2.3739376771]
    generated: true
  - label: fractional inputs
    input:
      A: [[1e-20, 1.05, -3.78, 0.14, 1.56], [3.52, -4.87, -2.36, -4.91, 3.72], [2.32, -5.5, 5.79, 5.58, 1.85], [1.39, -4.11, -5.82, 0.34, -5.29], [-3.72, -3.1, -5.64, -0.43, -0.71]]
      b: [0.34, 2.53, -0.0, 2.92, -0.77]
    output: [0.571582325, -0.0697509526, -0.17693051, -0.0705963856, -0.1574841883]
    generated: true
  - label: an input that must be refused
    input:
      A: [[4, -2, -4, 0, -6], [2, -1, -2, 0, -3], [1, -3, 2, 1, -2], [-1, 0, -1, 2, 3], [0, 2, 3, 1, -2]]
      b: [-8, 9, -3, -7, 7]
    raises: ValueError
    generated: true
  - label: fractional inputs
    input:
      A: [[1.8, 2.0, 4.4, 1.7], [-3.8, -5.2, 4.1, 2.9], [-5.6, -4.5, 2.2, 6.0], [5.9, 4.0, -5.0, 3.5]]
      b: [7.0, -4.3, -0.9, -1.1]
    output: [-1.3817593035, 2.6459950285, 0.8655581085, 0.2274829483]
    generated: true
  - label: integer inputs
    input: {A: [[0, -3], [-5, -1]], b: [-1, 7]}
    output: [-1.4666666667, 0.3333333333]
    generated: true
  - label: 'a tiny first entry'
    input: {A: [[-1e-17, 10.68], [6.8, 3.63]], b: [-4.35, -1.79]}
    output: [-0.0458071712, -0.4073033708]
    generated: true
  - label: 'a first entry of zero'
    input: {A: [[0, 3], [-11, -3]], b: [0, -9]}
    output: [0.8181818182, 0.0]
    generated: true
  - label: 'an integer matrix with a fractional right-hand side'
    input:
      A: [[-12, 8, -6, -6, 12], [-1, 8, -1, 3, -8], [3, 9, 1, 6, 4], [-10, 6, 2, -5, -11], [9, -1, 5, 9, 5]]
      b: [0.8, -2.3, 1.9, 2.3, -7.8]
    output: [2.9133673361, 1.8137073637, 0.7589204123, -4.06547657, 0.1176176814]
    generated: true
  - label: 'integers'
    input: {A: [[5, 4, 0], [10, -6, -8], [7, 0, -11]], b: [4, 6, -9]}
    output: [1.4945054945, -0.8681318681, 1.7692307692]
    generated: true
  - label: 'a row that is a multiple of another'
    input: {A: [[12, 6, 9, 6], [-4, -2, 9, -2], [2, 8, -8, -9], [84, 42, 63, 42]], b: [4, 1, 8, 5]}
    raises: ValueError
    generated: true
  - label: 'integers'
    input: {A: [[5, 12, 10], [9, 9, -8], [-3, 6, -5]], b: [-8, 1, 4]}
    output: [-0.3920145191, -0.0163339383, -0.5843920145]
    generated: true
  - label: 'a row that is a multiple of another'
    input: {A: [[10, 11, -4], [5, 1, 7], [-50, -55, 20]], b: [1, 8, 0]}
    raises: ValueError
    generated: true
  - label: 'a row that is a multiple of another'
    input: {A: [[10, -1, -2, 7], [10, 9, 5, 0], [2, -9, 5, 9], [30, -3, -6, 21]], b: [7, 0, -5, -7]}
    raises: ValueError
    generated: true
  - label: 'a first entry of zero'
    input: {A: [[0, -3, 8], [0, 8, -5], [3, -11, -8]], b: [1, 4, 0]}
    output: [3.8571428571, 0.7551020408, 0.4081632653]
    generated: true
  - label: 'an integer matrix with a fractional right-hand side'
    input: {A: [[1, 8, -4], [-5, -10, 7], [5, 1, 9]], b: [2.1, 8.6, 8.5]}
    output: [-1.9870523416, 1.4542699725, 1.8867768595]
    generated: true
