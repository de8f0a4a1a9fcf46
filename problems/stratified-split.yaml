title: Stratified train-test split
difficulty: medium
topic: Model Evaluation
collection: Classical Models
order: 1001
related: [k-fold-split]
statement: |
  Split $n$ examples so that the test set has exactly `test_size` of them, with the classes in
  nearly the same proportions as in `labels`.

  1. A class with $m$ examples has the quota `m * test_size / n`. Give it as many test places as its
     quota, rounded down.
  2. Give the places that are left, one each, to the classes whose quotas have the largest
     fractional parts. Compare these exactly. Among equal ones, the smaller label goes first.
  3. `order` is a shuffle of the indices 0 to $n - 1$. Fill each class's places with those of its
     examples whose indices are listed first in `order`.

  All the other examples form the training set. Return `(train_indices, test_indices)`, as two lists
  or arrays of integers, each in ascending order.
constraints:
  - '`labels` holds $n$ integers from -50 to 50, with $n$ from 2 to 40.'
  - '`test_size` is from 1 to $n - 1$.'
function: stratified_split
parameters:
  labels: ndarray
  order: ndarray
  test_size: int
forbid: [sklearn]
starter: |
  import numpy as np


  def stratified_split(labels, order, test_size):
      """Return (train_indices, test_indices), each in ascending order."""
      ...
teaching:
  background: |
    A plain random split can leave a rare class out of the test set by chance. Stratifying fixes
    each class's share, and leaves only the choice of its members to chance.
  approach: |
    This is the largest-remainder method of sharing out seats. Integer division gives each quota's
    whole part and its remainder exactly.
  steps: |
    1. Count each class, and divide its count times `test_size` by $n$, with a remainder.
    2. Rank the classes by remainder and then by label, and hand out the spare places.
    3. Walk through `order`, and put an example in the test set while its class has a place.
  pitfalls: |
    - Rounding each quota alone may not add up to `test_size`.
    - As floats, the fractional parts of $4/3$ and $1/3$ differ.
    - A set does not keep its integers in order.
  complexity: |
    Time is $O(n \log n)$, and memory is $O(n)$.
generate: {cases: 18}
examples:
  - input: {labels: [7, 7, 7, 2, 2], order: [4, 2, 0, 3, 1], test_size: 2}
    output: [[0, 1, 3], [2, 4]]
    reasoning: |
      Class 7 has the quota 1.2, and class 2 has 0.8. Rounding down gives class 7 one place, and the
      spare place goes to class 2. Their first members in `order` are 2 and 4.
hidden:
  - label: two examples with tied quotas
    input: {labels: [5, -3], order: [0, 1], test_size: 1}
    output: [[0], [1]]
  - label: a single class
    input: {labels: [4, 4, 4, 4], order: [2, 0, 3, 1], test_size: 3}
    output: [[1], [0, 2, 3]]
  - label: equal remainders that differ as floats
    input: {labels: [0, 0, 0, 0, 1, 2], order: [3, 5, 1, 4, 0, 2], test_size: 2}
    output: [[0, 2, 4, 5], [1, 3]]
  - label: quotas that are whole numbers
    input: {labels: [1, 0, 1, 1, 0, 1], order: [5, 4, 3, 2, 1, 0], test_size: 3}
    output: [[0, 1, 2], [3, 4, 5]]
  - label: many classes with tied remainders
    input: {labels: [-10, -3, 4, -9, -2, 5, -8, -1, 6, -7, 0, 7, -6, 1, 8, -5, 2, 9, -4, 3, -10, -8, -6, -4, -2, 0, 2, 4, 6, 8, -10, -8, -6, -4, -2, 0, 2, 4, 6, 8], order: [3, 20, 37, 14, 31, 8, 25, 2, 19, 36, 13, 30, 7, 24, 1, 18, 35, 12, 29, 6, 23, 0, 17, 34, 11, 28, 5, 22, 39, 16, 33, 10, 27, 4, 21, 38, 15, 32, 9, 26], test_size: 19}
    output: [[0, 2, 4, 6, 10, 16, 17, 21, 22, 23, 26, 27, 28, 29, 30, 32, 33, 34, 35, 38, 39], [1, 3, 5, 7, 8, 9, 11, 12, 13, 14, 15, 18, 19, 20, 24, 25, 31, 36, 37]]
  - label: few training examples with high indices
    input: {labels: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], order: [0, 1, 2, 3, 4, 5, 6, 9, 8, 7], test_size: 8}
    output: [[7, 8], [0, 1, 2, 3, 4, 5, 6, 9]]
  - label: 'tied remainders'
    input: {labels: [-35, -18, -42, -42, -18, 13], order: [3, 4, 0, 2, 1, 5], test_size: 4}
    output: [[1, 2], [0, 3, 4, 5]]
    generated: true
  - label: 'distinct remainders'
    input: {labels: [-40, -40, -40], order: [1, 0, 2], test_size: 2}
    output: [[2], [0, 1]]
    generated: true
  - label: 'tied remainders'
    input:
      labels: [27, 19, 19, 10, -34, -34, 10, -3, 10]
      order: [6, 2, 1, 5, 8, 3, 7, 0, 4]
      test_size: 8
    output: [[3], [0, 1, 2, 4, 5, 6, 7, 8]]
    generated: true
  - label: 'tied remainders'
    input:
      labels: [42, -37, -37, 42, -37, 0, -37, 42, 42]
      order: [1, 4, 8, 0, 2, 7, 5, 3, 6]
      test_size: 3
    output: [[0, 2, 3, 5, 6, 7], [1, 4, 8]]
    generated: true
  - label: 'tied remainders'
    input:
      labels: [38, 38, 38, 44, -5, 38, -5, 38, 44, -5, 44, -5, -5, 44, 44, 44, 38, 38, 44, 38, 44]
      order: [14, 4, 19, 0, 17, 6, 12, 3, 2, 20, 18, 5, 13, 8, 1, 9, 15, 7, 10, 16, 11]
      test_size: 20
    output: [[10], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]]
    generated: true
  - label: 'distinct remainders'
    input:
      labels: [12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12]
      order: [10, 2, 11, 13, 8, 7, 17, 1, 3, 19, 4, 12, 0, 9, 15, 18, 16, 14, 6, 5]
      test_size: 14
    output: [[5, 6, 14, 15, 16, 18], [0, 1, 2, 3, 4, 7, 8, 9, 10, 11, 12, 13, 17, 19]]
    generated: true
  - label: 'distinct remainders'
    input:
      labels: [0, 33, 0, 33, 33, 0, 0, 0, 0, 33, 0, 33]
      order: [10, 11, 9, 0, 6, 8, 1, 7, 5, 3, 2, 4]
      test_size: 4
    output: [[1, 2, 3, 4, 5, 6, 7, 8], [0, 9, 10, 11]]
    generated: true
  - label: 'distinct remainders'
    input:
      labels: [-26, -2, -2, -26, -2, -34, -34, -34, -34]
      order: [6, 1, 3, 7, 0, 2, 8, 5, 4]
      test_size: 4
    output: [[0, 2, 4, 5, 8], [1, 3, 6, 7]]
    generated: true
  - label: 'tied remainders'
    input:
      labels: [-3, -33, 36, -3, -33, -27, -3, -16, -27, -33, -27, -3, -16, -3, -33, 36]
      order: [2, 12, 11, 6, 13, 1, 4, 3, 8, 5, 7, 0, 15, 9, 10, 14]
      test_size: 10
    output: [[0, 3, 7, 10, 14, 15], [1, 2, 4, 5, 6, 8, 9, 11, 12, 13]]
    generated: true
  - label: 'distinct remainders'
    input:
      labels: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
      order: [4, 14, 7, 18, 12, 0, 9, 16, 3, 2, 11, 19, 5, 6, 1, 10, 13, 17, 8, 15]
      test_size: 12
    output: [[1, 5, 6, 8, 10, 13, 15, 17], [0, 2, 3, 4, 7, 9, 11, 12, 14, 16, 18, 19]]
    generated: true
  - label: 'tied remainders'
    input:
      labels: [49, 25, 7, 15, 49, 7, 49, 7, 25, 15, 7, 9, 7, 15, 15, 15]
      order: [2, 0, 14, 3, 12, 9, 13, 7, 5, 11, 4, 1, 8, 15, 6, 10]
      test_size: 14
    output: [[10, 15], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14]]
    generated: true
  - label: 'distinct remainders'
    input:
      labels: [17, 17, 35, 17, 17, 17, 35, 34, 34, 17, 35, 17, 17, 34, 17, 34, 17]
      order: [12, 2, 0, 14, 10, 8, 3, 1, 6, 7, 13, 5, 16, 9, 15, 4, 11]
      test_size: 11
    output: [[4, 6, 9, 11, 15, 16], [0, 1, 2, 3, 5, 7, 8, 10, 12, 13, 14]]
    generated: true
  - label: 'tied remainders'
    input:
      labels: [37, 37, 37, 33, 37, -27, 37, 37, -27, 33]
      order: [4, 2, 1, 6, 8, 3, 9, 0, 7, 5]
      test_size: 1
    output: [[0, 1, 2, 3, 5, 6, 7, 8, 9], [4]]
    generated: true
  - label: 'distinct remainders'
    input: {labels: [46, 46, 17, 17, 46], order: [3, 0, 1, 4, 2], test_size: 4}
    output: [[4], [0, 1, 2, 3]]
    generated: true
  - label: 'distinct remainders'
    input: {labels: [16, 16, 16, 16, 16, 16, 16, 16], order: [1, 2, 3, 6, 4, 7, 5, 0], test_size: 2}
    output: [[0, 3, 4, 5, 6, 7], [1, 2]]
    generated: true
  - label: 'tied remainders'
    input:
      labels: [-14, -14, 3, -14, 3, 11, -14, -14, 11, 3, -14, -21, -21]
      order: [0, 2, 9, 12, 7, 8, 4, 5, 11, 1, 3, 6, 10]
      test_size: 5
    output: [[1, 3, 4, 5, 6, 9, 10, 11], [0, 2, 7, 8, 12]]
    generated: true
  - label: 'tied remainders'
    input:
      labels: [-28, -13, -13, -12, -12, -4, -13, -4, -13, -4, -28, -28, -4, -28, -12, -28, -28, -12]
      order: [10, 3, 2, 4, 6, 1, 8, 7, 9, 15, 13, 17, 14, 11, 0, 12, 5, 16]
      test_size: 7
    output: [[0, 1, 5, 8, 9, 11, 12, 13, 14, 16, 17], [2, 3, 4, 6, 7, 10, 15]]
    generated: true
  - label: 'distinct remainders'
    input: {labels: [34, 34, 34, 34, 34, 34, 34], order: [2, 5, 0, 6, 3, 4, 1], test_size: 2}
    output: [[0, 1, 3, 4, 6], [2, 5]]
    generated: true
