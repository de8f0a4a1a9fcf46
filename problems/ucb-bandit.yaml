title: The upper-confidence-bound bandit
difficulty: medium
topic: Reinforcement Learning
collection: Reinforcement Learning
order: 2102
related: [q-learning]
statement: |
  Play a bandit with the UCB rule. `payouts` has one row for each arm and one column for each
  round. In round $t$, counted from 0, pulling arm $a$ earns `payouts[a, t]`. You see only the
  reward of the arm that you pull.

  If some arm has never been pulled, pull the one with the lowest index. Otherwise, give each arm
  the score

  $$m_a + c \sqrt{\ln(t) / n_a} ,$$

  where $n_a$ is the number of times that you have pulled it, and $m_a$ is the mean of the rewards
  that it gave you. Note that $t$ is the number of pulls made so far. Pull the arm with the highest
  score. Scores within $10^{-9}$ of the highest count as tied, and the lowest index wins.

  Play every round, and return the list of the arms that you pulled.
constraints:
  - '`payouts` is a NumPy array with 1 to 4 rows and 1 to 16 columns.'
  - 'It holds integers or floats, from $-100$ to 100, and `0 <= c <= 5`.'
function: ucb
parameters:
  payouts: ndarray
  c: float
ruled_out:
  offset: The constraints keep every reward within 100.
starter: |
  import numpy as np


  def ucb(payouts, c):
      """Return the arm pulled in each round."""
      ...
teaching:
  background: |
    An agent must try arms to learn about them, and use the best to earn. UCB acts as if each arm
    were as good as it plausibly could be. The bonus shrinks as an arm is pulled, and grows slowly
    while it is ignored.
  approach: |
    A count and a total for each arm are all the state that you need.
  steps: |
    1. Pull each arm once, while rounds remain.
    2. In each later round, score the arms, and take the first that ties with the best.
    3. Add that round's reward to the arm's total, and 1 to its count.
  pitfalls: |
    - The logarithm takes the pulls made so far, without the present one.
    - $c$ stands outside the root.
    - Means that are equal on paper can differ in their last digit.
    - There may be fewer rounds than arms.
  complexity: |
    Time is $O(KT)$ for $K$ arms and $T$ rounds.
generate: {cases: 20}
examples:
  - input: {payouts: [[1, 0, 0, 0], [0, 0, 1, 1]], c: 2}
    output: [0, 1, 0, 1]
    reasoning: |
      Each arm is tried once, and they earn 1 and 0. In round 2 the bonuses are equal, so arm 0
      wins, and earns 0. In round 3 it scores $0.5 + 2 \sqrt{\ln(3) / 2} = 1.98$, and arm 1 scores
      $2 \sqrt{\ln 3} = 2.10$.
hidden:
  - label: fewer rounds than arms
    input: {payouts: [[1, 2], [3, 4], [5, 6]], c: 1}
    output: [0, 1]
  - label: arms that all pay the same
    input: {payouts: [[1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1]], c: 1.5}
    output: [0, 1, 2, 0, 1, 2, 0]
  - label: means that tie but for rounding
    input: {payouts: [[0.3, 0.0, 0.0, 0.0, 0.0], [0.0, 0.1, 0.0, 0.2, 0.0]], c: 2}
    output: [0, 1, 0, 1, 0]
  - label: a close call that the round's number decides
    input: {payouts: [[1.0, 1.0, 1.0, 1.0], [0.67, 0.67, 0.67, 0.67]], c: 1}
    output: [0, 1, 0, 0]
  - label: large rewards that nearly tie, with no bonus
    input: {payouts: [[99.0, 0.0, 0.0], [0.0, 99.0001, 0.0]], c: 0}
    output: [0, 1, 1]
  - label: 'negative rewards'
    input: {payouts: [[-2.6, -0.7, -1.6], [-1.9, -2.4, -1.5]], c: 2.0}
    output: [0, 1, 1]
    generated: true
  - label: 'wins and losses'
    input: {payouts: [[0, 0, 1]], c: 1.4}
    output: [0, 0, 0]
    generated: true
  - label: 'negative rewards'
    input: {payouts: [[-0.3, -1.6, -1.3, -1.2, -0.3], [-1.6, -1.3, -2.4, -0.8, -1.4]], c: 5.0}
    output: [0, 1, 0, 1, 0]
    generated: true
  - label: 'wins and losses'
    input: {payouts: [[1, 0, 0, 0, 1, 0, 1, 0, 1, 0], [1, 1, 0, 1, 0, 1, 0, 0, 0, 0]], c: 1.4}
    output: [0, 1, 0, 1, 1, 0, 1, 1, 0, 0]
    generated: true
  - label: 'wins and losses'
    input:
      payouts: [[1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0], [0, 1, 0, 1, 0, 1, 0, 0, 1, 0, 1, 1], [0, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0]]
      c: 2.0
    output: [0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2]
    generated: true
  - label: 'negative rewards'
    input:
      payouts: [[-2.9, -2.6, -1.2, -0.1, -0.8, -2.0, -2.9, -1.5, -2.4, -0.4, -0.3, -1.4, -2.7, -1.3, -0.9, -0.8]]
      c: 5.0
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    generated: true
  - label: 'whole rewards'
    input: {payouts: [[1, -3, 0, -1, -3], [0, -3, 0, -3, -2], [0, 2, -2, -2, 1]], c: 0.0}
    output: [0, 1, 2, 0, 0]
    generated: true
  - label: 'whole rewards'
    input:
      payouts: [[-2, 1, -2, -2, 3, -2, 1, 0, 0, 0, -2, 2], [-2, -2, -3, -1, -1, 2, -1, -2, -1, 3, -3, 1]]
      c: 2.0
    output: [0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    generated: true
  - label: 'negative rewards'
    input:
      payouts: [[-2.6, -0.4, -3.0, -1.5, -0.3, -2.8, -1.3, -1.2, -2.9, -1.9, -0.9, -1.6], [-0.8, -2.5, -2.3, -2.7, -1.5, -0.2, -1.2, -0.7, -1.8, -0.8, -2.7, -2.1], [-1.0, -0.8, -1.7, -2.7, -2.2, -2.4, -2.2, -0.6, -2.4, -0.3, -0.4, -2.8], [-1.9, -1.5, -2.9, -1.7, -0.3, -2.7, -1.2, -2.6, -1.3, -0.3, -2.4, -3.0]]
      c: 0.0
    output: [0, 1, 2, 3, 2, 3, 2, 2, 2, 2, 2, 2]
    generated: true
  - label: 'whole rewards'
    input: {payouts: [[0, -2, 2, 2, 1, -2, 0, -1, -2, 3, 3, -3, 2, 1]], c: 2.0}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    generated: true
  - label: 'whole rewards'
    input:
      payouts: [[0, 1, -2, 0, 1, 2, -2, -1, -2, 2, 1, -3, 3, 3, 1], [1, -2, -3, 0, -3, -2, -2, -3, 0, 0, 2, 0, 1, 0, 1], [0, -1, 3, 3, 2, 1, -1, -2, -1, -3, 2, -1, 2, -1, 3], [2, -3, -2, 2, 0, 3, -1, -3, 1, 2, -1, -2, -1, 3, 2]]
      c: 0.0
    output: [0, 1, 2, 3, 2, 2, 2, 3, 2, 2, 2, 2, 2, 2, 2]
    generated: true
  - label: 'negative rewards'
    input:
      payouts: [[-2.6, -3.0, -1.9, -2.2, -0.6, -0.9, -1.2, -1.3, -1.0], [-2.6, -1.7, -2.5, -0.3, -2.8, -0.5, -2.8, -0.9, -2.0], [-1.8, -0.5, -2.9, -2.8, -0.3, -1.5, -2.7, -0.0, -0.2], [-2.7, -1.7, -2.6, -2.1, -1.1, -2.5, -0.9, -2.8, -2.5]]
      c: 0.0
    output: [0, 1, 2, 3, 1, 3, 1, 3, 1]
    generated: true
  - label: 'fractional rewards'
    input:
      payouts: [[1.3, 1.3, 1.7, 1.3, 0.4, 0.1, 1.7, 1.5, 0.1, 0.3], [1.4, 2.0, 2.0, 1.7, 0.2, 1.6, 1.8, 0.5, 0.9, 0.9], [0.3, 1.8, 0.7, 0.5, 1.8, 1.1, 2.0, 1.3, 1.8, 1.3]]
      c: 0.0
    output: [0, 1, 2, 1, 1, 0, 1, 1, 1, 1]
    generated: true
  - label: 'negative rewards'
    input: {payouts: [[-0.8, -2.1, -2.8, -1.7, -1.6, -0.4, -1.8, -0.3]], c: 1.4}
    output: [0, 0, 0, 0, 0, 0, 0, 0]
    generated: true
  - label: 'wins and losses'
    input: {payouts: [[0], [1]], c: 0.0}
    output: [0]
    generated: true
  - label: 'whole rewards'
    input:
      payouts: [[-1, -2, -3, 2, 1, -2, -2, -1, 2, 1, 3, 1, -3, -2, 1, -3], [-2, 1, 1, 0, 1, 1, 3, 2, -1, 0, -2, 0, 0, -2, 0, 0], [-1, -2, 3, -3, -1, 0, -1, -1, 0, -2, 0, 2, 0, 2, -3, 2]]
      c: 0.0
    output: [0, 1, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    generated: true
  - label: 'negative rewards'
    input:
      payouts: [[-2.1, -0.7, -0.9, -1.0, -2.7, -2.9, -1.8, -0.8, -2.2, -1.5], [-2.0, -0.5, -0.2, -1.8, -0.0, -2.8, -0.6, -0.4, -2.5, -0.9], [-1.3, -0.1, -2.4, -1.4, -0.4, -1.1, -2.1, -2.8, -0.2, -1.6], [-0.0, -2.6, -0.6, -0.6, -0.2, -2.9, -1.9, -2.8, -0.7, -1.9]]
      c: 2.0
    output: [0, 1, 2, 3, 1, 3, 1, 1, 1, 0]
    generated: true
  - label: 'whole rewards'
    input: {payouts: [[-1, -2, 0, 0], [0, 0, -1, -1]], c: 0.0}
    output: [0, 1, 1, 1]
    generated: true
  - label: 'fractional rewards'
    input: {payouts: [[0.8, 2.0, 0.6, 0.3]], c: 1.4}
    output: [0, 0, 0, 0]
    generated: true
  - label: 'wins and losses'
    input: {payouts: [[1, 1, 0, 0, 1, 0, 0, 1, 0], [0, 0, 1, 0, 0, 1, 1, 0, 0]], c: 5.0}
    output: [0, 1, 0, 1, 0, 1, 0, 1, 0]
    generated: true
