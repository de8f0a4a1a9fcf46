title: One round of AdaBoost
difficulty: medium
topic: Ensembles
collection: Classical Models
order: 1006
related: [gradient-boosting-residual-step, best-split]
statement: |
  Each row of `X` has a label in `y`, which is -1 or 1, and a positive weight. First divide
  `weights` by their sum.

  A *stump* has a feature, a threshold and a polarity $s$, which is 1 or -1. It predicts $s$ for a
  row whose feature is above the threshold, and $-s$ otherwise. A feature's candidate thresholds are
  the midpoints between its neighbouring distinct values.

  1. Choose the stump with the lowest error, which is the total weight of the rows that it gets
     wrong. Errors within $10^{-12}$ of each other are tied. Among ties, take the lowest feature
     index, then the lowest threshold, and then polarity 1.
  2. Let $E$ be that error, or $10^{-10}$ if the error is smaller. The stump's vote is
     $\alpha = \frac{1}{2} \ln((1 - E) / E)$.
  3. Multiply each row's weight by $e^{-\alpha}$ if the stump gets it right, and by $e^{\alpha}$ if
     not. Then divide the weights by their sum.

  Return `(feature, threshold, polarity, alpha, new_weights)`. Features are counted from 0.
constraints:
  - '`X` has 2 to 10 rows and 1 to 3 columns, and at least one column is not constant.'
  - 'Its entries are integers or floats from -100 to 100, with at most two decimals.'
  - >-
    `y` holds integers. `weights` holds integers or floats from 0.01 to 100, with at most two
    decimals.
function: adaboost_round
parameters:
  X: ndarray
  y: ndarray
  weights: ndarray
forbid: [sklearn]
equivalent_mutants:
  - line: 'best = np.argmax(errors - errors.min() <= 1e-12)'
    reason: With two-decimal weights, errors are equal or differ by at least 0.00001.
starter: |
  import numpy as np


  def adaboost_round(X, y, weights):
      """Return (feature, threshold, polarity, alpha, new_weights)."""
      ...
teaching:
  background: |
    AdaBoost adds weak classifiers one at a time. After a round, the rows that its stump got wrong,
    if any, hold half of the weight. So the next stump has to learn something new.
  approach: |
    There are few stumps, so try them all in the order of the tie rule. A later stump replaces the
    best so far only if its error is clearly lower.
  steps: |
    1. Normalise the weights.
    2. For each feature, threshold and polarity, add up the weights of the wrong rows.
    3. Compute the best stump's vote, reweight the rows and normalise again.
  pitfalls: |
    - Counting wrong rows ignores all that earlier rounds found out.
    - Equal errors can differ in their last digits, as $0.1 + 0.2$ and $0.3$ do.
    - A perfect stump would get an infinite vote without the floor.
  complexity: |
    Trying every stump afresh takes $O(dn^2)$ time. Sorting and running sums bring that down to
    $O(dn \log n)$.
ruled_out:
  tiny: Entries and weights have at most two decimals.
generate: {cases: 18}
examples:
  - input: {X: [[1], [2], [3], [4]], y: [-1, 1, -1, 1], weights: [1, 1, 1, 1]}
    output: [0, 1.5, 1, 0.5493, [0.1667, 0.1667, 0.5, 0.1667]]
    reasoning: |
      With polarity 1, the thresholds 1.5 and 3.5 each get one row wrong, and the lower one wins.
      Its error is $1/4$, so $\alpha = \frac{1}{2} \ln 3$. The third row, which it gets wrong, ends
      with half of the weight.
hidden:
  - label: a perfect stump with negative polarity
    input: {X: [[1], [2]], y: [1, -1], weights: [3, 1]}
    output: [0, 1.5, -1, 11.5129254649, [0.75, 0.25]]
  - label: no stump beats chance
    input: {X: [[0, 0], [0, 1], [1, 0], [1, 1]], y: [1, -1, -1, 1], weights: [1, 1, 1, 1]}
    output: [0, 0.5, 1, 0.0, [0.25, 0.25, 0.25, 0.25]]
  - label: all the labels are the same
    input: {X: [[1.5], [2.5], [4]], y: [1, 1, 1], weights: [0.5, 0.3, 0.2]}
    output: [0, 3.25, -1, 0.6931471806, [0.3125, 0.1875, 0.5]]
  - label: a constant first feature
    input: {X: [[7, 1], [7, 3], [7, 2]], y: [-1, 1, 1], weights: [0.2, 0.2, 0.6]}
    output: [1, 1.5, 1, 11.5129254649, [0.2, 0.2, 0.6]]
  - label: equal errors that differ as floats
    input: {X: [[1], [2], [2], [3], [4]], y: [-1, -1, -1, 1, -1], weights: [0.1, 0.1, 0.2, 0.3, 0.3]}
    output: [0, 2.5, 1, 0.4236489302, [0.0714285714, 0.0714285714, 0.1428571429, 0.2142857143, 0.5]]
  - label: tied features whose errors differ as floats
    input: {X: [[1, 0], [1, 0], [0, 1], [0, 0], [1, 1]], y: [-1, -1, -1, -1, 1], weights: [0.1, 0.2, 0.3, 0.05, 0.35]}
    output: [0, 0.5, 1, 0.4236489302, [0.1666666667, 0.3333333333, 0.2142857143, 0.0357142857, 0.25]]
  - label: errors that are close but not tied
    input: {X: [[1], [2], [3], [4]], y: [-1, 1, -1, 1], weights: [100, 99.99, 100, 100]}
    output: [0, 3.5, 1, 0.5493561468, [0.1666666667, 0.5, 0.1666666667, 0.1666666667]]
  - label: very unequal weights
    input: {X: [[-100], [0], [50], [100]], y: [1, -1, 1, -1], weights: [100, 0.02, 0.01, 100]}
    output: [0, -50.0, -1, 4.9517937738, [0.2499750025, 4.9995e-05, 0.5, 0.2499750025]]
  - label: 'integer weights'
    input: {X: [[-1, 0, 0], [1, 2, -2], [-3, 2, 0], [2, -3, 0]], y: [1, 1, 1, 1], weights: [3, 2, 4, 4]}
    output: [2, -1.0, 1, 0.8523740461, [0.1363636364, 0.5, 0.1818181818, 0.1818181818]]
    generated: true
  - label: 'equal weights'
    input: {X: [[-1], [-2]], y: [1, -1], weights: [0.1, 0.1]}
    output: [0, -1.5, 1, 11.5129254649, [0.5, 0.5]]
    generated: true
  - label: 'integer weights'
    input:
      X: [[-1, 1, 1], [-3, -3, 2], [-1, -2, 3], [0, 2, 0], [1, -2, 1]]
      y: [1, 1, -1, 1, -1]
      weights: [4, 3, 3, 3, 1]
    output: [2, 2.5, -1, 1.2824746787, [0.1538461538, 0.1153846154, 0.1153846154, 0.1153846154, 0.5]]
    generated: true
  - label: 'float weights'
    input:
      X: [[1, 0], [-2, -3], [0, -1], [3, -3], [0, -1]]
      y: [1, 1, -1, 1, -1]
      weights: [0.6, 0.3, 0.3, 0.2, 0.3]
    output: [0, 0.5, 1, 0.7702225205, [0.2142857143, 0.5, 0.1071428571, 0.0714285714, 0.1071428571]]
    generated: true
  - label: 'integer weights'
    input:
      X: [[1.8, 2.7, 1.4], [2.5, -2.8, -0.2], [2.7, 0.9, 2.4], [-2.3, -0.2, -1.5], [0.3, 0.4, -2.9], [-1.7, -1.3, 2.5]]
      y: [-1, -1, 1, 1, -1, 1]
      weights: [3, 1, 3, 1, 3, 1]
    output: [2, 1.9, 1, 1.1989476364, [0.1363636364, 0.0454545455, 0.1363636364, 0.5, 0.1363636364, 0.0454545455]]
    generated: true
  - label: 'equal weights'
    input: {X: [[-2.8, -2.1], [0.5, 2.8], [1.4, -1.1]], y: [-1, 1, 1], weights: [0.1, 0.1, 0.1]}
    output: [0, -1.15, 1, 11.5129254649, [0.3333333333, 0.3333333333, 0.3333333333]]
    generated: true
  - label: 'integer weights'
    input:
      X: [[0.9], [-2.6], [0.2], [-0.8], [-2.7], [0.0], [-2.8]]
      y: [-1, 1, 1, 1, 1, -1, 1]
      weights: [2, 1, 1, 2, 3, 1, 2]
    output: [0, -0.4, -1, 1.1989476364, [0.0909090909, 0.0454545455, 0.5, 0.0909090909, 0.1363636364, 0.0454545455, 0.0909090909]]
    generated: true
  - label: 'integer weights'
    input:
      X: [[-2.2, 1.2], [-2.5, -1.5], [3.0, -1.7], [0.9, -0.2], [-0.3, -0.0]]
      y: [-1, 1, -1, 1, -1]
      weights: [2, 3, 1, 2, 1]
    output: [1, -0.1, -1, 1.0397207708, [0.125, 0.1875, 0.5, 0.125, 0.0625]]
    generated: true
  - label: 'equal weights'
    input:
      X: [[-1.4, -1.9, 1.1], [-1.0, -0.2, 0.6], [-1.0, 2.6, 1.2], [1.4, -2.0, 2.7], [2.7, -0.5, -2.0], [-2.7, -2.2, 2.2], [2.9, -2.6, 1.1], [1.7, 2.3, 2.5], [-1.8, -1.7, 1.8]]
      y: [1, -1, -1, -1, 1, -1, -1, -1, 1]
      weights: [0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1]
    output: [0, -1.2, -1, 0.6263814842, [0.0714285714, 0.0714285714, 0.0714285714, 0.0714285714, 0.25, 0.25, 0.0714285714, 0.0714285714, 0.0714285714]]
    generated: true
  - label: 'equal weights'
    input: {X: [[0.5, -1.8], [1.9, 1.9]], y: [1, 1], weights: [0.1, 0.1]}
    output: [0, 1.2, 1, 0.0, [0.5, 0.5]]
    generated: true
  - label: 'equal weights'
    input:
      X: [[-0.3, 2.1, -1.9], [1.8, -0.1, 0.7], [-1.9, -0.3, -2.1], [0.2, 2.3, 0.8], [0.6, -0.6, -0.3], [1.4, 0.9, 0.7], [2.0, -2.6, -2.8], [2.3, 0.6, 1.7], [-1.0, 0.5, -1.8]]
      y: [1, -1, -1, 1, -1, 1, -1, -1, 1]
      weights: [0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1]
    output: [1, 0.2, 1, 1.0397207708, [0.0625, 0.0625, 0.0625, 0.0625, 0.0625, 0.0625, 0.0625, 0.5, 0.0625]]
    generated: true
  - label: 'equal weights'
    input:
      X: [[-2.1, -2.9], [-0.8, -1.4], [1.9, 1.1], [0.6, 0.3], [1.0, -2.1], [-0.4, -2.0], [2.4, -2.6], [1.9, -2.6], [1.1, -1.0]]
      y: [-1, -1, 1, -1, -1, -1, 1, 1, 1]
      weights: [0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1]
    output: [0, 1.05, 1, 11.5129254649, [0.1111111111, 0.1111111111, 0.1111111111, 0.1111111111, 0.1111111111, 0.1111111111, 0.1111111111, 0.1111111111, 0.1111111111]]
    generated: true
  - label: 'float weights'
    input:
      X: [[1, 1], [2, 1], [-2, -3], [2, 1], [-3, -2], [1, 3]]
      y: [1, -1, -1, -1, -1, -1]
      weights: [0.5, 0.4, 0.2, 0.8, 0.4, 0.3]
    output: [1, -2.5, -1, 0.4992644151, [0.3571428571, 0.1052631579, 0.1428571429, 0.2105263158, 0.1052631579, 0.0789473684]]
    generated: true
  - label: 'equal weights'
    input: {X: [[-1, -1, 1], [1, -1, 1], [-1, 2, -2]], y: [-1, 1, -1], weights: [0.1, 0.1, 0.1]}
    output: [0, 0.0, 1, 11.5129254649, [0.3333333333, 0.3333333333, 0.3333333333]]
    generated: true
  - label: 'integer weights'
    input: {X: [[-2], [3], [-3], [2], [1]], y: [-1, 1, 1, -1, -1], weights: [4, 4, 2, 2, 3]}
    output: [0, 2.5, 1, 0.9359010885, [0.1538461538, 0.1538461538, 0.5, 0.0769230769, 0.1153846154]]
    generated: true
  - label: 'float weights'
    input:
      X: [[-1.3, -1.6], [-3.0, 2.1], [1.3, -1.6], [-1.7, -1.2], [1.9, 1.0], [2.7, 0.6], [-2.9, -1.7]]
      y: [1, 1, -1, -1, 1, 1, 1]
      weights: [0.7, 0.9, 0.7, 0.4, 0.4, 0.2, 0.5]
    output: [0, 0.0, -1, 0.5148097086, [0.125, 0.1607142857, 0.125, 0.2, 0.2, 0.1, 0.0892857143]]
    generated: true
  - label: 'integer weights'
    input:
      X: [[2.8, -1.3], [1.6, 1.2], [1.0, -2.3], [-2.8, -0.7], [1.5, -1.5], [0.0, -1.1], [2.1, 2.7], [-0.6, 3.0], [-2.6, 1.9], [2.3, -2.1]]
      y: [-1, -1, 1, -1, -1, -1, -1, -1, 1, -1]
      weights: [3, 3, 4, 2, 3, 4, 3, 2, 1, 4]
    output: [1, -2.2, -1, 1.6661022551, [0.0535714286, 0.0535714286, 0.0714285714, 0.0357142857, 0.0535714286, 0.0714285714, 0.0535714286, 0.0357142857, 0.5, 0.0714285714]]
    generated: true
  - label: 'equal weights'
    input: {X: [[-1.0], [-1.8], [-0.1], [-0.0]], y: [-1, -1, -1, 1], weights: [0.1, 0.1, 0.1, 0.1]}
    output: [0, -0.05, 1, 11.5129254649, [0.25, 0.25, 0.25, 0.25]]
    generated: true
