title: The best split of a tree node
difficulty: hard
topic: Decision Trees
collection: Trees, Neighbours and Clustering
order: 504
related: [information-gain]
statement: |
  A node of a decision tree holds $n$ samples: row $i$ of `X` has the class `y[i]`. Find the feature
  and the threshold that split it best.

  **Candidates.** Each column of `X` is a feature. Its thresholds are the midpoints between
  neighbours among its sorted, *distinct* values. A threshold $t$ sends the rows whose value is at
  most $t$ to the left side $L$, and the others to the right side $R$. It is a candidate only if
  each side gets at least `min_leaf` rows.

  **Impurity.** With $p_c$ the share of a side $S$ that has class $c$, a candidate's impurity is

  $$I = \frac{|L|}{n} G(L) + \frac{|R|}{n} G(R), \qquad G(S) = 1 - \sum_c p_c^2 .$$

  **Choice.** The lowest $I$ wins, even if it is no lower than that of the unsplit node. Of tied
  candidates, take the smallest feature index, and then the smallest threshold. Impurities within
  $10^{-9}$ of each other are tied: equal fractions can come out as slightly different floats, and
  that must not decide the winner.

  Return the tuple `(feature, threshold, impurity)`, where `feature` is an integer counted from 0
  and `impurity` is the winner's $I$. Rounding is optional. If there is no candidate, return `None`.
constraints:
  - '`X` is an $n \times d$ array of integers or floats, with `1 <= n <= 40` and `1 <= d <= 5`.'
  - '`y` is an array of $n$ integers. They may be negative, and need not be consecutive.'
  - '`1 <= min_leaf <= 40`, and no entry of `X` is over $10^9$ in size.'
  - Distinct values in a column differ by at least 0.001.
  - At these sizes, impurities that are not exactly equal differ by more than $10^{-7}$.
function: best_split
parameters:
  X: ndarray
  y: ndarray
  min_leaf: int
forbid: [sklearn]
starter: |
  import numpy as np


  def best_split(X, y, min_leaf):
      """Return (feature, threshold, impurity), or None if there is no candidate."""
      ...
teaching:
  background: |
    Gini impurity is the chance that two samples, drawn with replacement, differ in class. The CART
    algorithm grows a tree by running this search at a node, and again on each side. A split that
    gains nothing can still be worth making: on XOR data, it is the second split that pays.
  approach: |
    All thresholds between the same two neighbours give the same sides, so one midpoint stands for
    them all. Visit the candidates in the order of the tie rule, and replace the best only by one
    that is clearly lower. Impurities are ratios of counts, so `fractions.Fraction` can also compare
    them exactly.
  steps: |
    1. For each feature in turn, sort its distinct values and form the midpoints.
    2. Split the labels at each midpoint, and skip it if a side is too small.
    3. Weight each side's Gini impurity by its share of the rows.
    4. Keep the candidate if it is the first, or beats the best by more than the tolerance.
  pitfalls: |
    - A bare `<` or `argmin` on floats lets the last digit choose between tied splits.
    - The midpoint of two equal values is that value, which is not a threshold here.
    - Without the weights, cutting off one pure row looks far better than it is.
    - Starting from the node's own impurity as the best loses the splits that gain nothing.
  complexity: |
    Recounting for each threshold takes at least $O(dn^2)$ time. Sorting each feature and moving one
    row at a time from right to left takes $O(dn \log n)$, for a fixed number of classes.
ruled_out:
  tiny: Distinct values in a column differ by at least 0.001.
generate: {cases: 22, seed: 2}
equivalent_mutants:
  - line: goes_left = column < threshold
    reason: A midpoint of distinct values never equals a value in the column.
  - line: goes_left = column > threshold
    reason: It swaps the sides, and both the impurity and the size rule treat them alike.
  - line: 'if impurity <= lowest - TOLERANCE:'
    reason: Impurities differ by rounding noise or by over 1e-7, never by the tolerance itself.
examples:
  - input: {X: [[1, 7], [2, 2], [3, 8], [4, 4]], y: [1, 0, 1, 0], min_leaf: 1}
    output: [1, 5.5, 0.0]
    reasoning: |
      Feature 0 reaches $1/3$ at best. Feature 1 has the thresholds 3, 5.5 and 7.5, and 5.5 leaves
      both sides pure.
  - input: {X: [[1], [2], [3], [4], [5], [6], [7], [8]], y: [0, 0, 1, 0, 0, 0, 1, 0], min_leaf: 1}
    output: [0, 2.5, 0.3333]
    reasoning: |
      At 2.5, $I = \frac{2}{8} \cdot 0 + \frac{6}{8} \cdot \frac{4}{9} = \frac{1}{3}$. At 6.5,
      $I = \frac{6}{8} \cdot \frac{5}{18} + \frac{2}{8} \cdot \frac{1}{2} = \frac{1}{3}$ too, though in
      floats it can come out a little lower. No candidate does better, so the smaller threshold wins.
hidden:
  - label: one row
    input: {X: [[1.5, 2.5]], y: [1], min_leaf: 1}
    output: null
  - label: constant features
    input: {X: [[3, 1], [3, 1], [3, 1]], y: [0, 1, 0], min_leaf: 1}
    output: null
  - label: too few rows for the leaves
    input: {X: [[1], [2], [3]], y: [0, 1, 1], min_leaf: 2}
    output: null
  - label: repeats that block an even split
    input: {X: [[1], [2], [2], [2]], y: [0, 0, 1, 1], min_leaf: 2}
    output: null
  - label: a constant feature before the useful one
    input: {X: [[5, -1], [5, -4]], y: [-1, 1], min_leaf: 1}
    output: [1, -2.5, 0.0]
  - label: no single split gains anything
    input: {X: [[0, 0], [0, 1], [1, 0], [1, 1]], y: [0, 1, 1, 0], min_leaf: 1}
    output: [0, 0.5, 0.5]
  - label: a pure node
    input: {X: [[9, 1], [4, 2], [6, 3], [1, 4]], y: [2, 2, 2, 2], min_leaf: 2}
    output: [0, 5.0, 0.0]
  - label: features that tie
    input: {X: [[10, 1], [20, 2], [30, 3], [40, 4]], y: [0, 0, 1, 1], min_leaf: 1}
    output: [0, 25.0, 0.0]
  - label: equal values with different labels
    input: {X: [[0.5], [1.2], [1.2], [1.2], [3.1]], y: [0, 0, 0, 1, 1], min_leaf: 1}
    output: [0, 2.15, 0.3]
  - label: the purest split is too small on the left
    input: {X: [[1], [2], [3], [4], [5], [6]], y: [1, 0, 0, 0, 0, 0], min_leaf: 2}
    output: [0, 2.5, 0.1666666667]
  - label: the purest split is too small on the right
    input: {X: [[1], [2], [3], [4], [5], [6]], y: [0, 0, 0, 0, 0, 1], min_leaf: 2}
    output: [0, 4.5, 0.1666666667]
  - label: thresholds that tie, though floats may differ
    input:
      X: [[1], [2], [3], [4], [5], [6], [7], [8], [9], [10], [11], [12]]
      y: [0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0]
      min_leaf: 1
    output: [0, 2.5, 0.35]
  - label: another tie between thresholds
    input:
      X: [[1], [2], [3], [4], [5], [6], [7], [8], [9], [10], [11], [12]]
      y: [0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0]
      min_leaf: 1
    output: [0, 3.5, 0.2592592593]
  - label: features that tie, though floats may differ
    input:
      X: [[0, 0], [0, 0], [1, 0], [1, 0], [1, 0], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1]]
      y: [0, 0, 1, 1, 1, 0, 0, 1, 0, 0]
      min_leaf: 1
    output: [0, 0.5, 0.4]
  - label: impurities that are close but not tied
    input:
      X: [[0, 0], [0, 0], [0, 0], [1, 0], [1, 0], [1, 0], [1, 0], [1, 0], [1, 1], [1, 1], [0, 0], [0, 0],
          [0, 0], [0, 0], [1, 0], [1, 0], [1, 0], [1, 0], [1, 0], [1, 0], [1, 0], [1, 1], [1, 1], [1, 1]]
      y: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      min_leaf: 1
    output: [1, 0.5, 0.4859649123]
  - label: features far from zero
    input: {X: [[100000000.5], [100000002.5], [100000001.5]], y: [0, 1, 0], min_leaf: 1}
    output: [0, 100000002.0, 0.0]
  - label: fractional inputs
    input:
      X: [[1.9, -189], [3.1, -309], [-3.2, 321], [-3.7, 371], [3.5, -349], [-0.1, 11], [2.9, -289]]
      y: [10, 7, -2, 2, 2, -2, -2]
      min_leaf: 1
    output: [0, 3.0, 0.5428571429]
    generated: true
  - label: integer inputs
    input: {X: [[-2], [-2], [-4], [2], [5]], y: [2, 2, 1, 1, 2], min_leaf: 2}
    output: [0, 0.0, 0.4666666667]
    generated: true
  - label: fractional inputs
    input:
      X: [[-1.7, -1.9], [5.0, 0.2], [3.5, 0.3], [1.8, -2.6], [1.7, 3.8], [0.7, 2.7], [2.0, -3.4], [2.8, 1.3]]
      y: [10, -5, -3, 4, -5, 4, -5, -3]
      min_leaf: 3
    output: [0, 1.9, 0.5625]
    generated: true
  - label: integer inputs
    input:
      X: [[-4, 1, -1, 401], [5, -3, 1, -499], [-1, 3, 3, 101], [-2, 4, -4, 201], [2, -2, -2, -199], [-3, -1, 4, 301], [5, 4, -1, -499], [4, -1, -1, -399]]
      y: [0, 0, 1, 1, 1, 1, 0, 0]
      min_leaf: 2
    output: [0, 3.0, 0.2]
    generated: true
  - label: fractional inputs
    input:
      X: [[1.8, 4.1, -3.0], [0.2, -1.8, 0.9], [1.2, -3.9, -2.0], [-1.5, 4.2, 2.9], [-2.6, 3.2, -2.8], [1.6, -2.9, -4.0], [3.8, -2.1, -2.1], [4.8, 3.9, -1.4], [4.7, 0.9, 2.1], [-2.2, 4.5, 2.2], [4.7, 4.0, -1.3], [-0.7, -2.5, -2.7], [-3.4, -1.3, 1.4], [-4.0, 2.1, -1.0]]
      y: [1, -1, -1, -1, 1, -1, 1, -1, 1, 1, -1, 1, -1, 1]
      min_leaf: 1
    output: [2, -2.05, 0.4]
    generated: true
  - label: fractional inputs
    input:
      X: [[4.69], [2.61], [-1.13], [-3.8], [0.4], [-2.22], [3.85], [4.2], [0.85], [-3.15], [1.07], [2.3], [2.56], [1.97]]
      y: [3, -4, -3, -4, -4, -4, -5, -3, -5, -3, 3, 3, -3, -3]
      min_leaf: 2
    output: [0, 0.625, 0.6317460317]
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.71, -3.48, 72], [0.57, -3.66, -56], [-0.1, -3.37, 11], [-3.18, -0.18, 319], [3.44, -2.89, -343], [-1.99, 1.65, 200], [4.53, 1.19, -452], [-0.43, 4.79, 44], [-3.58, 3.73, 359], [-1.39, -2.7, 140]]
      y: [0, 1, 0, 1, 1, 0, 1, 0, 0, 0]
      min_leaf: 3
    output: [0, 0.235, 0.1714285714]
    generated: true
  - label: fractional inputs
    input:
      X: [[-2.77, 3.3, 0.56, 278], [-0.39, -3.73, 0.39, 40], [-0.49, 1.16, 4.08, 50], [-0.38, 0.37, 2.83, 39], [2.31, 0.68, 0.27, -230], [4.2, 2.53, 1.97, -419], [-3.13, 3.33, -0.52, 314], [3.47, -3.03, -3.48, -346]]
      y: [0, 1, 1, 0, 1, 1, 1, 0]
      min_leaf: 1
    output: [2, -2.0, 0.3571428571]
    generated: true
  - label: fractional inputs
    input:
      X: [[-1.0, 0.2, 1.4, 101], [-1.0, 4.4, 2.3, 101], [2.6, -2.5, 4.5, -259], [4.6, -0.2, -2.5, -459], [-3.5, -2.8, 3.8, 351], [4.9, -3.4, 2.2, -489], [3.1, 4.0, 4.3, -309], [-2.2, -2.0, 3.1, 221], [4.0, 3.0, 4.2, -399], [-0.4, -0.9, -3.6, 41], [2.4, -4.0, -0.3, -239], [4.1, 3.6, -2.7, -409]]
      y: [1, 1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1]
      min_leaf: 3
    output: [1, 0.0, 0.2857142857]
    generated: true
  - label: fractional inputs
    input:
      X: [[3.41], [1.88], [-2.56], [0.69], [-1.05], [-1.75], [4.58], [4.97], [-3.6], [3.74], [1.43], [-0.57], [-1.45], [2.07]]
      y: [-2, -2, 10, 2, 2, 2, -2, 10, 10, 10, 2, -5, -5, 2]
      min_leaf: 2
    output: [0, -2.155, 0.6071428571]
    generated: true
  - label: fractional inputs
    input:
      X: [[1.67, 3.14, -3.15, -1.27, -166], [-3.18, 3.29, 2.24, -3.62, 319], [4.84, 4.68, 1.89, 1.54, -483], [-2.58, -3.86, 0.76, -3.46, 259], [-2.29, -1.82, -3.73, 0.18, 230], [-0.04, 3.58, 0.67, 1.76, 5], [0.5, 1.96, 0.12, -1.5, -49], [4.98, 4.96, 3.56, 2.37, -497], [-1.16, -1.93, -1.4, -3.37, 117], [2.9, -0.4, 3.62, -0.52, -289], [4.62, 3.63, -4.0, -2.11, -461], [4.19, 0.23, 4.82, -0.42, -418]]
      y: [-3, 7, 1, 11, 1, 7, 7, 11, 11, 11, 11, 7]
      min_leaf: 1
    output: [1, -0.085, 0.5625]
    generated: true
  - label: fractional inputs
    input:
      X: [[-1.5, 3.3, 2.2], [1.4, 1.0, 2.0], [-2.7, -0.0, -2.5], [4.2, -3.5, 3.4], [-3.3, 2.2, -1.0], [-0.4, 3.6, -3.8], [-3.5, 4.2, 0.6], [-3.2, 4.9, 4.5], [-3.0, -0.2, -2.8], [-1.2, 1.6, -2.5], [2.3, -3.5, -2.5], [3.3, -0.4, -0.2]]
      y: [7, 7, -1, -5, 0, 0, -5, 7, 7, -5, -5, -1]
      min_leaf: 1
    output: [1, -1.95, 0.6]
    generated: true
  - label: 'integer features'
    input:
      X: [[-1, 3, -3, 5], [4, 5, 1, -3], [-1, 4, -1, 2], [1, 3, -3, -2], [-1, 2, 3, 0]]
      y: [-3, 8, 11, 8, 4]
      min_leaf: 1
    output: [0, 0.0, 0.4]
    generated: true
  - label: 'features far from zero'
    input: {X: [[99999999.9], [99999997.9]], y: [0, 0], min_leaf: 2}
    output: null
    generated: true
  - label: 'fractional features'
    input:
      X: [[4.2, 0.3], [1.2, 1.5], [4.2, 0.2], [1.0, -2.3], [2.5, 0.9], [0.9, -0.4], [3.7, -1.9], [-2.6, 4.3], [-0.5, -3.9], [3.0, -2.6]]
      y: [2, 0, 1, 0, 1, 1, 2, 2, 1, 2]
      min_leaf: 3
    output: [0, 2.75, 0.5166666667]
    generated: true
  - label: 'integer features'
    input:
      X: [[2, 3, -3, 0], [1, -2, 1, 1], [3, 0, 5, 4], [-2, -2, 1, 3], [-3, 1, 2, -1], [-4, 5, -3, -1]]
      y: [1, 1, 1, 0, 1, 1]
      min_leaf: 3
    output: [0, -0.5, 0.2222222222]
    generated: true
  - label: 'a mirrored feature, which ties at every split'
    input:
      X: [[3, 5, -2], [3, 4, -2], [3, -1, -2], [0, 4, 1], [0, 1, 1], [3, -3, -2], [-3, 4, 4], [5, -3, -4], [2, -2, -1], [2, 2, -1], [1, 4, 0], [2, 3, -1]]
      y: [0, 2, 2, 0, 2, 0, 2, 2, 2, 2, 2, 2]
      min_leaf: 3
    output: [0, 2.5, 0.3428571429]
    generated: true
  - label: 'integer features'
    input: {X: [[5], [4], [4], [4], [-3]], y: [1, 1, 1, 1, 0], min_leaf: 3}
    output: null
    generated: true
  - label: 'fractional features'
    input:
      X: [[-2.5, -1.7, -2.9], [3.8, -3.9, -3.5], [-1.5, 0.5, -0.1], [-0.8, 3.5, 1.6], [-1.7, 0.7, 4.4], [1.1, -3.6, 3.5], [-1.9, -3.5, 3.5], [0.9, 0.9, 1.1], [2.3, 4.3, -1.4], [-3.9, 1.0, 4.8]]
      y: [4, 11, 11, -3, 11, 4, 11, 11, 11, -3]
      min_leaf: 3
    output: [1, 0.95, 0.419047619]
    generated: true
  - label: 'a mirrored feature, which ties at every split'
    input:
      X: [[-1, -4, 5, -2, 2], [4, 0, 1, 1, -3], [5, 4, 1, -3, -4], [-3, -2, -1, 0, 4], [-1, -4, -2, 2, 2], [-2, -4, 1, 1, 3], [-3, 2, -1, 0, 4], [1, -1, -3, -3, 0], [4, 3, 4, -3, -3], [3, -1, 2, 3, -2], [4, -3, -2, 1, -3]]
      y: [1, 1, -1, 1, 1, 1, 1, -1, -1, -1, 1]
      min_leaf: 1
    output: [3, -2.5, 0.1590909091]
    generated: true
  - label: 'features far from zero'
    input:
      X: [[100000002.9, 99999996.1], [99999997.8, 99999999.4], [100000002.3, 99999996.4], [99999999.9, 99999998.3]]
      y: [1, 2, 1, 0]
      min_leaf: 1
    output: [0, 100000001.1, 0.25]
    generated: true
  - label: 'fractional features'
    input:
      X: [[-1.2, -1.5, -3.2, 3.0], [2.4, 0.9, 3.9, -2.5], [-2.9, -0.3, 1.6, 3.8], [-2.6, 0.3, 4.6, 1.0], [1.4, 0.2, 4.2, -0.6], [-2.9, 0.1, -2.2, 1.3]]
      y: [0, 0, 0, 0, 1, 0]
      min_leaf: 1
    output: [0, 0.1, 0.1666666667]
    generated: true
