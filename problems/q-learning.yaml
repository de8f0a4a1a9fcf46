title: Tabular Q-learning
difficulty: easy
topic: Reinforcement Learning
collection: Reinforcement Learning
order: 2104
related: [value-iteration, ucb-bandit]
statement: |
  The table `q` has a row for each state and a column for each action. Learn from `experience`, a
  list of steps `[state, action, reward, next_state, done]`.

  Take the steps in order, each with the table as the earlier ones left it. If `done` is true, the
  step's target $y$ is its reward $r$. Otherwise, with $s'$ for the next state and $\gamma$ for
  `gamma`,

  $$y = r + \gamma \max_{b} Q(s', b) .$$

  Then add $\alpha \, (y - Q(s, a))$ to the entry $Q(s, a)$ of the step's state and action, where
  $\alpha$ is `alpha`. Return the final table.
constraints:
  - '`q` is a NumPy array with 1 to 4 rows and 1 to 3 columns. There are 0 to 8 steps.'
  - 'Its entries and the rewards are integers or floats, at most $10^6$ in magnitude.'
  - 'States and actions are integers counted from 0, and `done` is a boolean.'
  - '`0 < alpha <= 1` and `0 <= gamma <= 1`.'
function: q_learning
parameters:
  q: ndarray
  experience: list
  alpha: float
  gamma: float
starter: |
  import numpy as np


  def q_learning(q, experience, alpha, gamma):
      """Return the table after learning from each step in turn."""
      ...
teaching:
  background: |
    Q-learning is value iteration from samples, with no model of the world. Its target assumes the
    best next action, whatever the agent really did, so it can learn the best policy from another
    policy's experience.
  approach: |
    Each step moves one entry part of the way to its target. The order matters, so a plain loop is
    right.
  steps: |
    1. Make a float copy of the table.
    2. For each step, form the target from the present table.
    3. Move the entry towards it.
  pitfalls: |
    - Nothing follows the end of an episode, whatever the next state's row holds.
    - An integer table drops each update's fraction.
    - Computing all targets first hides the earlier updates from the later steps.
  complexity: |
    Each step takes $O(A)$ time for $A$ actions.
generate: {cases: 19}
examples:
  - input: {q: [[0, 0], [0, 2]], experience: [[1, 0, 10, 0, true], [0, 1, 1, 1, false]], alpha: 0.5, gamma: 0.8}
    output: [[0.0, 2.5], [5.0, 2.0]]
    reasoning: |
      The first step moves $Q(1, 0)$ halfway to 10. The best entry of state 1 is now 5, so the
      second target is $1 + 0.8 \cdot 5 = 5$, and $Q(0, 1)$ becomes 2.5.
hidden:
  - label: no steps
    input: {q: [[1.5, -2]], experience: [], alpha: 0.5, gamma: 0.9}
    output: [[1.5, -2.0]]
  - label: one step repeated, back to its own state
    input: {q: [[1, 0]], experience: [[0, 0, 1, 0, false], [0, 0, 1, 0, false], [0, 0, 1, 0, false]], alpha: 0.3, gamma: 0.9}
    output: [[1.785943, 0.0]]
  - label: large values
    input: {q: [[999999.13, -1000000], [999998.71, 5]], experience: [[0, 1, 0.37, 1, false], [1, 1, -1000000, 0, true]], alpha: 0.1, gamma: 0.99}
    output: [[999999.13, -801000.09071], [999998.71, -99995.5]]
  - label: 'values of both signs'
    input:
      q: [[1.12, 2.81, 1.36], [0.17, 1.58, 2.64]]
      experience: [[0, 1, -0.17, 1, false], [0, 1, 2.36, 1, false], [0, 2, -1.4, 0, false], [0, 1, -2.87, 0, false]]
      alpha: 0.3
      gamma: 0.9
    output: [[1.12, 2.3021312, 1.4124592], [0.17, 1.58, 2.64]]
    generated: true
  - label: 'values of both signs, an episode ends'
    input:
      q: [[-1]]
      experience: [[0, 0, 0.64, 0, false], [0, 0, -1, 0, false], [0, 0, 2.23, 0, false], [0, 0, 2.35, 0, false], [0, 0, -1.94, 0, true]]
      alpha: 0.3
      gamma: 0.9
    output: [[-0.3288797158]]
    generated: true
  - label: 'values of both signs, an episode ends'
    input:
      q: [[3, -1, 2], [0, 1, 0]]
      experience: [[1, 2, -3, 0, false], [1, 1, -2, 1, false], [1, 1, 2, 0, false], [1, 2, 1.03, 0, true], [0, 1, 1.94, 1, false]]
      alpha: 0.3
      gamma: 0.9
    output: [[3.0, 0.33263, 2.0], [0.0, 1.669, 0.246]]
    generated: true
  - label: 'values of both signs, an episode ends'
    input:
      q: [[0.43, 2.29], [2.09, 0.05]]
      experience: [[1, 0, -2.6, 1, false], [1, 0, 0.12, 1, false], [0, 0, -1.71, 0, false], [1, 1, -2.01, 1, false], [1, 0, -1, 1, false], [0, 0, -1.32, 1, true]]
      alpha: 1.0
      gamma: 0.9
    output: [[-1.32, 2.29], [-0.8515, -1.8615]]
    generated: true
  - label: 'negative values, an episode ends'
    input:
      q: [[-4.1, -5.48, -5.42], [-4.75, -8.6, -6.87], [-7.16, -4.82, -7.89]]
      experience: [[0, 1, 0.89, 0, true], [1, 0, 0.26, 2, true], [2, 0, -1.32, 1, true], [0, 0, 1, 0, true], [0, 0, 2.76, 0, false], [1, 1, 0.24, 2, false], [0, 2, 2.8, 1, false], [1, 1, 2.61, 1, true]]
      alpha: 1.0
      gamma: 0.5
    output: [[3.26, 0.89, 2.93], [0.26, 2.61, -6.87], [-1.32, -4.82, -7.89]]
    generated: true
  - label: 'negative values'
    input: {q: [[-8.13, -5.48]], experience: [], alpha: 0.5, gamma: 0.9}
    output: [[-8.13, -5.48]]
    generated: true
  - label: 'negative values'
    input: {q: [[-4.07], [-8.44], [-5.5]], experience: [], alpha: 0.3, gamma: 0.0}
    output: [[-4.07], [-8.44], [-5.5]]
    generated: true
  - label: 'negative values'
    input:
      q: [[-8.46, -7.59], [-8.88, -7.4]]
      experience: [[0, 0, -2.18, 0, false], [0, 1, -0.28, 1, false]]
      alpha: 1.0
      gamma: 0.9
    output: [[-9.011, -6.94], [-8.88, -7.4]]
    generated: true
  - label: 'negative values, an episode ends'
    input:
      q: [[-4.26, -3.68, -3.49], [-7.77, -7.65, -4.24], [-3.66, -4.36, -3.53], [-6.62, -6.95, -8.74]]
      experience: [[1, 0, -3, 3, false], [0, 1, 3, 0, false], [1, 2, 2.71, 3, true], [1, 0, -2.21, 0, false]]
      alpha: 0.1
      gamma: 0.9
    output: [[-4.26, -3.3261, -3.49], [-7.620269, -7.65, -3.545], [-3.66, -4.36, -3.53], [-6.62, -6.95, -8.74]]
    generated: true
  - label: 'negative values'
    input: {q: [[-6.22, -6.05]], experience: [], alpha: 0.5, gamma: 0.5}
    output: [[-6.22, -6.05]]
    generated: true
  - label: 'negative values, an episode ends'
    input:
      q: [[-7, -9, -4], [-7, -4, -7], [-3, -4, -9], [-8, -4, -6]]
      experience: [[1, 0, 0, 1, true], [2, 0, 0.23, 0, false], [3, 1, 1, 1, false], [0, 0, -1.86, 1, false], [3, 1, 0.55, 1, false], [2, 1, 0.97, 3, false], [3, 2, 1.25, 2, false]]
      alpha: 1.0
      gamma: 0.9
    output: [[-1.86, -9.0, -4.0], [0.0, -4.0, -7.0], [-3.37, 1.465, -9.0], [-8.0, 0.55, 2.5685]]
    generated: true
  - label: 'negative values'
    input:
      q: [[-3.56, -8.65], [-4.09, -8.55], [-4.88, -6.98], [-6.57, -3.95]]
      experience: [[3, 0, -0.1, 3, false], [1, 0, 1, 3, false]]
      alpha: 0.1
      gamma: 0.0
    output: [[-3.56, -8.65], [-3.581, -8.55], [-4.88, -6.98], [-5.923, -3.95]]
    generated: true
  - label: 'values of both signs, an episode ends'
    input:
      q: [[1.96, 1.47], [2.7, 1.76], [-1.46, 2.1]]
      experience: [[2, 0, 0.85, 0, true], [2, 0, -1, 1, true], [2, 0, 2.01, 0, false]]
      alpha: 1.0
      gamma: 1.0
    output: [[1.96, 1.47], [2.7, 1.76], [3.97, 2.1]]
    generated: true
  - label: 'values of both signs, an episode ends'
    input:
      q: [[-2.5, -1.77, 2.87]]
      experience: [[0, 1, -3, 0, false], [0, 1, -1.42, 0, false], [0, 1, 1, 0, true], [0, 0, 0.91, 0, false]]
      alpha: 1.0
      gamma: 1.0
    output: [[3.78, 1.0, 2.87]]
    generated: true
  - label: 'values of both signs'
    input:
      q: [[-0.93], [2.61]]
      experience: [[0, 0, 2.28, 0, false], [1, 0, -0.97, 1, false]]
      alpha: 0.3
      gamma: 0.9
    output: [[-0.2181], [2.2407]]
    generated: true
  - label: 'negative values'
    input:
      q: [[-4.3, -6.83], [-6.48, -8.48], [-6.03, -5.9]]
      experience: [[1, 0, -2.96, 2, false], [0, 0, -1.22, 1, false], [2, 1, 1.74, 2, false], [0, 0, -0.26, 2, false]]
      alpha: 0.3
      gamma: 1.0
    output: [[-5.56534, -6.83], [-7.194, -8.48], [-6.03, -5.378]]
    generated: true
  - label: 'negative values, an episode ends'
    input:
      q: [[-8, -4], [-4, -3], [-9, -7], [-9, -4]]
      experience: [[1, 1, 2.5, 1, false], [3, 1, 2, 3, true], [0, 0, -2.09, 1, false], [0, 0, -0.54, 3, false]]
      alpha: 0.5
      gamma: 0.0
    output: [[-2.7925, -4.0], [-4.0, -0.25], [-9.0, -7.0], [-9.0, -1.0]]
    generated: true
  - label: 'negative values, an episode ends'
    input:
      q: [[-7], [-7]]
      experience: [[0, 0, 0.77, 0, false], [1, 0, -1.48, 0, false], [0, 0, -1.58, 1, false], [0, 0, 1.3, 1, true], [1, 0, -1, 1, false]]
      alpha: 0.5
      gamma: 1.0
    output: [[-3.285625], [-8.0475]]
    generated: true
  - label: 'values of both signs, an episode ends'
    input:
      q: [[0, 3, 2]]
      experience: [[0, 1, 2.98, 0, false], [0, 0, -0.53, 0, false], [0, 1, 0.42, 0, false], [0, 0, 0, 0, false], [0, 0, 0.47, 0, false], [0, 1, 3, 0, false], [0, 0, 0, 0, false], [0, 0, -2.19, 0, true]]
      alpha: 0.1
      gamma: 1.0
    output: [[0.84230448, 3.64, 2.0]]
    generated: true
