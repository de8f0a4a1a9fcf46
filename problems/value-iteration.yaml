title: Value iteration
difficulty: medium
topic: Reinforcement Learning
collection: Reinforcement Learning
order: 2103
related: [q-learning, discounted-returns]
statement: |
  In a Markov decision process, taking action $a$ in state $s$ earns `rewards[s, a]`, and leads to
  state $u$ with the probability `transitions[s, a, u]`. Write $R$ and $P$ for these, and $\gamma$
  for `gamma`. Given a value $V$ for each state, an action is worth

  $$Q(s, a) = R(s, a) + \gamma \sum_{u} P(s, a, u) \, V(u) .$$

  Start with $V = 0$, and make exactly `sweeps` sweeps. A sweep replaces each $V(s)$ with the
  largest $Q(s, a)$, all at once: it reads only the values from before the sweep.

  Then compute $Q$ once more from the final values, and choose the best action in each state.
  Actions within $10^{-9}$ of the best count as tied, and the lowest index wins. Return
  `(values, policy)`, each with one entry for each state.
constraints:
  - >-
    `transitions` is a NumPy array of shape $(S, A, S)$, whose last axis adds up to 1. `rewards`
    has shape $(S, A)$.
  - '$S$ is from 1 to 4, and $A$ is from 1 to 3. Either array may hold integers or floats.'
  - 'Rewards are from $-100$ to 100, `0 <= gamma <= 1` and `0 <= sweeps <= 200`.'
function: value_iteration
parameters:
  transitions: ndarray
  rewards: ndarray
  gamma: float
  sweeps: int
forbid: [mdptoolbox]
starter: |
  import numpy as np


  def value_iteration(transitions, rewards, gamma, sweeps):
      """Return the values after the sweeps, and the policy that is greedy for them."""
      ...
teaching:
  background: |
    After $k$ sweeps, a state's value is the best expected return over $k$ steps. With
    $\gamma < 1$, each sweep multiplies the largest error against the optimal values by $\gamma$ at
    most, so the values converge.
  approach: |
    `transitions @ values` sums over the next state for every state and action at once, and a sweep
    is then a maximum over one axis.
  steps: |
    1. Start from zeros.
    2. Compute all the action values, and keep each state's largest. Repeat.
    3. Compute them once more, and take the first action that ties with the best.
  pitfalls: |
    - Updating states one by one in place converges too, but gives other values on the way.
    - The action values of the last sweep are one step out of date.
    - The step's own reward is not discounted.
    - The best action may have a negative value.
  complexity: |
    Each sweep takes $O(S^2 A)$ time.
generate: {cases: 18}
examples:
  - input: {transitions: [[[1, 0], [0, 1]], [[0, 1], [0, 1]]], rewards: [[1, 0], [4, 4]], gamma: 0.5, sweeps: 1}
    output: [[1, 4], [1, 0]]
    reasoning: |
      One sweep gives each state its best reward, so $V = (1, 4)$. In state 0, staying is then
      worth $1 + 0.5 \cdot 1$ and moving is worth $0 + 0.5 \cdot 4$, so it moves. The actions of
      state 1 tie.
hidden:
  - label: no sweeps
    input: {transitions: [[[1, 0], [0, 1]], [[0, 1], [1, 0]]], rewards: [[1, 2.5], [-1, -3]], gamma: 0.9, sweeps: 0}
    output: [[0.0, 0.0], [1, 0]]
  - label: actions that tie but for rounding
    input: {transitions: [[[0, 1, 0], [0, 0, 1]], [[0, 1, 0], [0, 1, 0]], [[0, 0, 1], [0, 0, 1]]], rewards: [[0.3, 0.1], [0, 0], [0.2, 0.2]], gamma: 1, sweeps: 1}
    output: [[0.3, 0.0, 0.2], [0, 0, 0]]
  - label: many sweeps that converge slowly
    input: {transitions: [[[0.5, 0.5]], [[0.1, 0.9]]], rewards: [[100], [-7]], gamma: 0.99, sweeps: 200}
    output: [[1085.8156171379, 908.6632992571], [0, 0]]
  - label: large values that nearly tie
    input: {transitions: [[[1], [1]]], rewards: [[99.0, 99.001]], gamma: 0.9, sweeps: 20}
    output: [[869.6478961888], [1]]
  - label: tiny rewards that add up over many sweeps
    input: {transitions: [[[0, 1, 0], [0, 0, 1]], [[0, 1, 0], [0, 1, 0]], [[0, 0, 1], [0, 0, 1]]], rewards: [[5e-7, 0], [0, 0], [8e-9, 0]], gamma: 1, sweeps: 200}
    output: [[1.592e-06, 0.0, 1.6e-06], [1, 0, 0]]
  - label: 'random moves'
    input:
      transitions: [[[0.4, 0.6], [0.1, 0.9], [0.7, 0.3]], [[0.7, 0.3], [0.7, 0.3], [1.0, 0.0]]]
      rewards: [[1.73, -2.44, -2.83], [2.01, -0.4, 1.57]]
      gamma: 0.0
      sweeps: 7
    output: [[1.73, 2.01], [0, 0]]
    generated: true
  - label: 'certain moves'
    input: {transitions: [[[1]]], rewards: [[0.64]], gamma: 1.0, sweeps: 0}
    output: [[0.0], [0]]
    generated: true
  - label: 'random moves'
    input:
      transitions: [[[0.9, 0.1], [0.7, 0.3], [1.0, 0.0]], [[0.9, 0.1], [0.1, 0.9], [0.9, 0.1]]]
      rewards: [[2.45, -0.18, 0.3], [-1.85, 1.3, 0.25]]
      gamma: 1.0
      sweeps: 7
    output: [[15.948, 13.748], [0, 2]]
    generated: true
  - label: 'certain moves'
    input:
      transitions: [[[0, 1], [1, 0]], [[1, 0], [1, 0]]]
      rewards: [[-0.59, 2.51], [1.8, 1.59]]
      gamma: 0.5
      sweeps: 8
    output: [[5.000390625, 4.290390625], [1, 0]]
    generated: true
  - label: 'random moves, only penalties'
    input:
      transitions: [[[0.8, 0.2, 0.0], [0.0, 0.7, 0.3], [0.3, 0.7, 0.0]], [[0.0, 0.2, 0.8], [0.1, 0.4, 0.5], [0.3, 0.4, 0.3]], [[0.6, 0.2, 0.2], [0.1, 0.8, 0.1], [0.0, 0.3, 0.7]]]
      rewards: [[-7, -6, -3], [-3, -7, -3], [-7, -4, -7]]
      gamma: 0.0
      sweeps: 0
    output: [[0.0, 0.0, 0.0], [2, 0, 1]]
    generated: true
  - label: 'random moves'
    input: {transitions: [[[1.0], [1.0]]], rewards: [[-2.13, 0.52]], gamma: 0.9, sweeps: 5}
    output: [[2.129452], [1]]
    generated: true
  - label: 'random moves'
    input:
      transitions: [[[0.1, 0.7, 0.2]], [[0.1, 0.4, 0.5]], [[0.0, 0.9, 0.1]]]
      rewards: [[-2], [-2], [0]]
      gamma: 0.5
      sweeps: 1
    output: [[-2, -2, 0], [0, 0, 0]]
    generated: true
  - label: 'random moves'
    input:
      transitions: [[[0.3, 0.7], [0.0, 1.0]], [[0.1, 0.9], [0.2, 0.8]]]
      rewards: [[1.87, 0.04], [-0.6, -2.82]]
      gamma: 0.95
      sweeps: 7
    output: [[0.9110007759, -2.1383546826], [0, 0]]
    generated: true
  - label: 'random moves'
    input:
      transitions: [[[0.0, 0.2, 0.8, 0.0], [0.5, 0.2, 0.1, 0.2], [0.1, 0.4, 0.4, 0.1]], [[0.0, 0.8, 0.1, 0.1], [0.2, 0.4, 0.1, 0.3], [0.2, 0.0, 0.4, 0.4]], [[0.0, 0.1, 0.2, 0.7], [0.2, 0.6, 0.1, 0.1], [0.1, 0.0, 0.5, 0.4]], [[0.3, 0.1, 0.6, 0.0], [0.1, 0.2, 0.3, 0.4], [0.3, 0.1, 0.2, 0.4]]]
      rewards: [[-0.95, -2.74, 1.25], [-2.97, -0.53, 2.37], [2.07, -2.17, -1.58], [1.42, 2.1, 2.78]]
      gamma: 0.0
      sweeps: 1
    output: [[1.25, 2.37, 2.07, 2.78], [2, 2, 0, 2]]
    generated: true
  - label: 'random moves'
    input: {transitions: [[[1.0], [1.0]]], rewards: [[-0.22, -0.05]], gamma: 0.9, sweeps: 2}
    output: [[-0.095], [1]]
    generated: true
  - label: 'random moves'
    input:
      transitions: [[[0.7, 0.1, 0.1, 0.1], [0.2, 0.1, 0.5, 0.2], [0.7, 0.2, 0.1, 0.0]], [[0.1, 0.1, 0.5, 0.3], [0.1, 0.1, 0.2, 0.6], [0.0, 0.8, 0.2, 0.0]], [[0.6, 0.1, 0.2, 0.1], [0.9, 0.1, 0.0, 0.0], [0.0, 0.2, 0.7, 0.1]], [[0.0, 0.1, 0.7, 0.2], [0.0, 0.3, 0.0, 0.7], [0.0, 0.7, 0.2, 0.1]]]
      rewards: [[-0.36, 2.05, 0.11], [0.84, -0.0, 0.97], [-0.26, -1.33, 2.99], [2.97, 2.04, 1.25]]
      gamma: 0.9
      sweeps: 3
    output: [[6.510508, 5.398536, 7.418288, 7.597764], [1, 0, 2, 0]]
    generated: true
  - label: 'random moves, only penalties'
    input:
      transitions: [[[0.2, 0.3, 0.1, 0.4], [0.0, 0.5, 0.2, 0.3]], [[0.4, 0.3, 0.3, 0.0], [0.3, 0.5, 0.1, 0.1]], [[0.0, 0.9, 0.1, 0.0], [0.2, 0.3, 0.2, 0.3]], [[0.2, 0.1, 0.2, 0.5], [0.0, 0.3, 0.6, 0.1]]]
      rewards: [[-4.92, -3.08], [-3.91, -3.21], [-7.48, -2.49], [-3.08, -4.03]]
      gamma: 0.5
      sweeps: 1
    output: [[-3.08, -3.21, -2.49, -3.08], [1, 1, 1, 0]]
    generated: true
  - label: 'random moves, only penalties'
    input:
      transitions: [[[0.2, 0.8, 0.0], [0.3, 0.7, 0.0]], [[0.2, 0.1, 0.7], [0.2, 0.8, 0.0]], [[0.1, 0.1, 0.8], [0.3, 0.5, 0.2]]]
      rewards: [[-6, -5], [-3, -4], [-8, -6]]
      gamma: 0.5
      sweeps: 1
    output: [[-5, -3, -6], [1, 1, 1]]
    generated: true
  - label: 'random moves, only penalties'
    input: {transitions: [[[1.0], [1.0], [1.0]]], rewards: [[-2, -6, -6]], gamma: 0.0, sweeps: 7}
    output: [[-2.0], [0]]
    generated: true
  - label: 'random moves'
    input: {transitions: [[[0.2, 0.8]], [[0.3, 0.7]]], rewards: [[-2.67], [1.83]], gamma: 0.5, sweeps: 5}
    output: [[-1.9491, 2.336615625], [0, 0]]
    generated: true
  - label: 'random moves'
    input:
      transitions: [[[0.3, 0.4, 0.3], [0.0, 0.6, 0.4]], [[0.4, 0.6, 0.0], [0.3, 0.7, 0.0]], [[0.0, 0.3, 0.7], [0.4, 0.0, 0.6]]]
      rewards: [[1.0, 2.71], [0.61, -2.87], [-1.68, 0.62]]
      gamma: 0.0
      sweeps: 2
    output: [[2.71, 0.61, 0.62], [1, 0, 1]]
    generated: true
  - label: 'random moves'
    input:
      transitions: [[[0.2, 0.6, 0.2, 0.0], [0.0, 0.1, 0.3, 0.6]], [[0.3, 0.3, 0.0, 0.4], [0.4, 0.1, 0.3, 0.2]], [[0.6, 0.4, 0.0, 0.0], [0.0, 0.2, 0.6, 0.2]], [[0.2, 0.0, 0.1, 0.7], [0.8, 0.0, 0.2, 0.0]]]
      rewards: [[-1.01, -2.26], [1.29, -2.58], [-0.54, 0.04], [2.15, 0.84]]
      gamma: 1.0
      sweeps: 2
    output: [[-0.43, 2.234, 0.752, 3.457], [0, 0, 1, 0]]
    generated: true
  - label: 'random moves'
    input: {transitions: [[[0.3, 0.7]], [[0.3, 0.7]]], rewards: [[0.77], [-1.9]], gamma: 0.9, sweeps: 7}
    output: [[-3.864517069, -6.534517069], [0, 0]]
    generated: true
