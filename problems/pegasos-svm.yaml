title: A linear SVM by Pegasos
difficulty: medium
topic: Classification
collection: Classical Models
order: 1007
related: [hinge-loss, logistic-regression]
statement: |
  Pegasos trains a linear support vector machine, with no bias, on one example at a time. The labels
  in `y` are -1 or 1, and `lam` is the regularisation strength $\lambda$. The random choices have
  been made for you: `indices` lists the row of `X` to use at each step.

  Start from $w = 0$. At step $t = 1, 2, \ldots$, with that step's row $x$ and label $y$, and the
  rate $\eta = 1 / (\lambda t)$:

  1. Compute the margin $y (w \cdot x)$.
  2. Multiply $w$ by $1 - \eta \lambda$.
  3. If the margin from step 1 is strictly below 1, add $\eta y x$ to $w$.
  4. If the Euclidean length of $w$ is above $1 / \sqrt{\lambda}$, scale $w$ down to that length.

  Return the last $w$, as an array or a list.
constraints:
  - >-
    `X` has 1 to 6 rows and 1 to 4 columns, of integers or floats from -10 to 10. `y` holds
    integers.
  - '`lam` is from 0.01 to 10. `indices` holds 1 to 20 row indices, counted from 0.'
  - >-
    No margin is within $10^{-6}$ of 1, unless it is exactly 1 and all the arithmetic before it is
    exact.
function: pegasos
parameters:
  X: ndarray
  y: ndarray
  lam: float
  indices: ndarray
forbid: [sklearn]
starter: |
  import numpy as np


  def pegasos(X, y, lam, indices):
      """Return the weights after one step for each index."""
      ...
teaching:
  background: |
    Each step follows a subgradient of $\lambda \|w\|^2 / 2$ plus one example's hinge loss. The best
    weights are known to lie within a ball of radius $1 / \sqrt{\lambda}$, so leaving that ball
    never helps.
  approach: |
    The penalty shrinks the weights at every step. The hinge loss adds a push only when the example
    is misclassified or lies inside the margin.
  steps: |
    1. Count the steps from 1, and find the margin with the weights as they are.
    2. Shrink the weights, and add the push if the margin was below 1.
    3. Project the weights back into the ball.
  pitfalls: |
    - A margin computed after the shrinking is too small.
    - An example on the right side of the boundary still pushes if its margin is below 1.
    - The projection only ever shortens the weights, and must cope with a length of zero.
  complexity: |
    Time is $O(Td)$ for $T$ steps, and memory is $O(d)$.
generate: {cases: 19}
examples:
  - input: {X: [[3, 4], [1, 0]], y: [1, -1], lam: 1, indices: [0, 1]}
    output: [-0.2, 0.4]
    reasoning: |
      The first step gives $(3, 4)$, which is scaled down to $(0.6, 0.8)$. The second has the margin
      -0.6 and the rate $1/2$, so it halves $w$ and subtracts $(0.5, 0)$. The result is short enough
      already.
hidden:
  - label: a single short step
    input: {X: [[0.5, -1]], y: [-1], lam: 10, indices: [0]}
    output: [-0.05, 0.1]
  - label: a margin of exactly one
    input: {X: [[1]], y: [1], lam: 1, indices: [0, 0]}
    output: [0.5]
    meant: true
  - label: a row of zeros comes first
    input: {X: [[0, 0], [1, 2]], y: [1, -1], lam: 0.5, indices: [0, 1, 0]}
    output: [-0.4216370214, -0.8432740427]
  - label: a margin that shrinking would take below one
    input: {X: [[1.5, 0]], y: [1], lam: 1, indices: [0, 0]}
    output: [0.5, 0.0]
  - label: a weak penalty over many steps
    input: {X: [[10, -7], [-3, 9], [4, 4]], y: [1, -1, 1], lam: 0.01, indices: [0, 1, 2, 2, 1, 0, 0, 2, 1, 1, 2, 0, 1, 2, 0, 2, 2, 1, 0, 1]}
    output: [4.0704621741, -8.0269133351]
  - label: 'integer rows and a weak penalty'
    input: {X: [[0], [0]], y: [1, 1], lam: 0.05, indices: [1, 0, 1, 1, 0, 1, 1, 0, 0]}
    output: [0.0]
    generated: true
  - label: 'float rows and a strong penalty'
    input: {X: [[2.0]], y: [1], lam: 7.0, indices: [0, 0, 0]}
    output: [0.2857142857]
    generated: true
  - label: 'float rows and a strong penalty'
    input:
      X: [[0.8, -2.6], [-2.9, 2.0]]
      y: [-1, -1]
      lam: 7.0
      indices: [1, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1]
    output: [0.0628335275, 0.127356188]
    generated: true
  - label: 'float rows and a weak penalty'
    input: {X: [[-0.1, -2.5, -2.9], [0.3, -1.3, 2.9]], y: [-1, 1], lam: 0.7, indices: [1, 0, 0, 1]}
    output: [0.0376476889, 0.4550864653, 0.7713950928]
    generated: true
  - label: 'integer rows and a weak penalty'
    input:
      X: [[2, 2, -2], [-3, -2, -1], [2, -1, -2], [-2, 1, -1], [-2, 2, -1]]
      y: [1, -1, 1, -1, -1]
      lam: 0.05
      indices: [1, 1, 1, 1, 2, 2, 1, 4, 1, 1, 1, 3]
    output: [1.3323922388, -0.5383147629, -1.1862421171]
    generated: true
  - label: 'float rows and a strong penalty'
    input:
      X: [[-2.8], [-2.1], [0.5], [2.8], [1.4]]
      y: [-1, -1, -1, -1, 1]
      lam: 2.0
      indices: [4, 0, 1, 4, 4, 2, 4, 0, 3, 2, 0, 2, 3, 2, 3, 0]
    output: [0.090625]
    generated: true
  - label: 'integer rows and a strong penalty'
    input:
      X: [[-3, 0], [-1, -3], [0, -3]]
      y: [-1, -1, -1]
      lam: 1.0
      indices: [0, 2, 0, 0, 2, 2, 2, 0, 2, 2, 1, 0, 0]
    output: [0.4353155432, 0.3376113757]
    generated: true
  - label: 'integer rows and a strong penalty'
    input:
      X: [[-2, -3, -2], [2, 0, -1]]
      y: [-1, -1]
      lam: 1.0
      indices: [1, 0, 1, 0, 1, 0, 0, 1, 1, 1, 1, 0, 1]
    output: [-0.2640218339, 0.3439349805, 0.4759458975]
    generated: true
  - label: 'integer rows and a strong penalty'
    input:
      X: [[-2, 1, -1], [0, 1, -1], [3, 1, 1], [-2, 3, 3]]
      y: [-1, -1, -1, -1]
      lam: 2.0
      indices: [0, 3, 0, 2, 1, 1, 3, 0, 2]
    output: [0.0641500299, -0.532075015, -0.0234805406]
    generated: true
  - label: 'float rows and a weak penalty'
    input:
      X: [[0.5], [-1.8], [1.9], [1.9], [0.9]]
      y: [-1, 1, -1, -1, 1]
      lam: 0.7
      indices: [0, 3, 1, 4, 2, 3, 3, 2, 2, 3, 1, 2, 2, 1]
    output: [-0.5306122449]
    generated: true
  - label: 'integer rows and a weak penalty'
    input:
      X: [[-2, 0, 1, 2], [-2, -1, -2, 2], [1, -3, 3, 3], [1, 1, -2, -3]]
      y: [1, -1, -1, -1]
      lam: 0.05
      indices: [3, 2, 3, 1, 1, 2, 3, 0, 0, 3, 2, 3, 0, 2, 2]
    output: [-2.2098575206, 2.8660343394, -1.8520474602, -0.945790321]
    generated: true
  - label: 'float rows and a strong penalty'
    input:
      X: [[-2.1, -2.9, -0.8], [-1.4, 1.9, 1.1], [0.6, 0.3, 1.0], [-2.1, -0.4, -2.0]]
      y: [1, -1, 1, -1]
      lam: 7.0
      indices: [2, 3, 0, 0, 0, 1, 0, 3, 3, 0, 3, 1, 2, 1, 0, 1, 0]
    output: [0.0042016807, -0.2159663866, 0.0]
    generated: true
  - label: 'integer rows and a weak penalty'
    input: {X: [[1, 2, 1], [-2, -3, 2], [1, -3, -2]], y: [1, 1, 1], lam: 0.3, indices: [0, 1, 1, 2, 1, 0]}
    output: [0.7048632291, -0.0235440972, 0.1411327541]
    generated: true
  - label: 'float rows and a strong penalty'
    input: {X: [[-1.3, -2.6]], y: [-1], lam: 1.0, indices: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: [0.1941348439, 0.3882696879]
    generated: true
  - label: 'integer rows and a strong penalty'
    input: {X: [[-2], [3]], y: [-1, 1], lam: 7.0, indices: [0, 1, 0, 0, 1, 1, 1, 1, 1]}
    output: [0.3333333333]
    generated: true
  - label: 'float rows and a weak penalty'
    input:
      X: [[-0.5, -0.3, -0.5, 0.9], [-1.4, 0.8, -2.9, -1.2], [-1.0, -2.1, 1.5, -1.1]]
      y: [1, 1, -1]
      lam: 0.3
      indices: [2, 2, 2, 0, 1, 1, 2, 2, 2, 1, 0, 1, 1, 1, 1, 0]
    output: [-0.4912078215, 0.0210788405, -0.8142488639, 0.3588951511]
    generated: true
  - label: 'float rows and a strong penalty'
    input:
      X: [[-1.3, 1.6, 1.2, 1.0], [-2.3, -2.8, -0.7, 1.5], [-1.5, 0.0, -1.1, 2.1], [2.7, -0.6, 3.0, -2.6], [1.9, 2.3, -2.1, 1.2]]
      y: [1, 1, -1, 1, 1]
      lam: 7.0
      indices: [0, 2, 3, 0, 4, 3, 4, 1, 3, 4]
    output: [0.1485714286, 0.0785714286, 0.0785714286, -0.04]
    generated: true
  - label: 'float rows and a weak penalty'
    input:
      X: [[-1.6], [2.7]]
      y: [1, -1]
      lam: 0.7
      indices: [1, 1, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 0]
    output: [-0.6892057168]
    generated: true
  - label: 'integer rows and a strong penalty'
    input:
      X: [[0], [-1], [3], [-1], [-2], [-1]]
      y: [-1, -1, -1, -1, -1, -1]
      lam: 2.0
      indices: [4, 1, 0, 1, 0, 4, 3, 3, 5, 0, 0, 3, 0, 0, 4, 5, 3]
    output: [0.394535693]
    generated: true
