title: Generalised advantage estimation
difficulty: medium
topic: Reinforcement Learning
collection: Reinforcement Learning
order: 2106
related: [discounted-returns, reinforce-with-baseline]
statement: |
  $N$ environments have each run for $T$ steps. `rewards` and `dones` have shape $(T, N)$, and
  `dones[t, i]` is true if the episode of environment $i$ ended with step $t$. `values` has shape
  $(T + 1, N)$. Its row $t$ is the critic's estimate before step $t$, and its last row is the
  estimate after the last step.

  Treat each environment on its own. Let $m_t$ be 0 if step $t$ ended an episode, and 1 otherwise.
  With $\gamma$ for `gamma`, $\lambda$ for `lam`, and $A_T = 0$:

  $$\delta_t = r_t + \gamma \, m_t V_{t+1} - V_t$$

  $$A_t = \delta_t + \gamma \lambda \, m_t A_{t+1}$$

  Return `(advantages, returns)`, both of shape $(T, N)$. The advantages are $A_t$, not normalised,
  and the returns are $A_t + V_t$.
constraints:
  - >-
    All three are NumPy arrays, with $T$ from 1 to 6 and $N$ from 1 to 3. `dones` holds booleans.
  - '`rewards` and `values` may each hold integers or floats, at most $10^6$ in magnitude.'
  - '`gamma` and `lam` are from 0 to 1.'
function: gae
parameters:
  rewards: ndarray
  values: ndarray
  dones: ndarray
  gamma: float
  lam: float
forbid: [torchrl, stable_baselines3]
starter: |
  import numpy as np


  def gae(rewards, values, dones, gamma, lam):
      """Return the advantages and the critic's targets."""
      ...
teaching:
  background: |
    One step's error $\delta_t$ is a steady estimate of the advantage, but it inherits the critic's
    bias. The whole return is noisy instead. $\lambda$ moves between the two, and PPO commonly uses
    0.95.
  approach: |
    The advantages are discounted sums of the errors, so one backward pass finds them, for all
    environments at once.
  steps: |
    1. Compute every error, with the next value masked where an episode ended.
    2. Walk backwards, and mask the running sum in the same way.
    3. Add the values to get the returns.
  pitfalls: |
    - The mask is needed twice: on the next value, and on the next advantage.
    - The sum decays by $\gamma \lambda$, and not by $\lambda$ alone.
    - The returns use the first $T$ rows of `values`.
    - `np.zeros_like(rewards)` may hold integers.
  complexity: |
    Time and memory are $O(TN)$.
generate: {cases: 16}
examples:
  - input: {rewards: [[1], [4]], values: [[1], [2], [8]], dones: [[false], [true]], gamma: 0.5, lam: 0.5}
    output: [[[1.5], [2.0]], [[2.5], [4.0]]]
    reasoning: |
      The episode ends with step 1, so the 8 is ignored and $A_1 = \delta_1 = 4 - 2 = 2$. Then
      $\delta_0 = 1 + 0.5 \cdot 2 - 1 = 1$, and $A_0 = 1 + 0.25 \cdot 2 = 1.5$.
hidden:
  - label: every step ends an episode
    input: {rewards: [[1, 2], [3, 4]], values: [[0.5, 1], [2, -1], [9, 9]], dones: [[true, true], [true, true]], gamma: 0.9, lam: 0.8}
    output: [[[0.5, 1.0], [1.0, 5.0]], [[1.0, 2.0], [3.0, 4.0]]]
  - label: large values, with nothing discounted
    input: {rewards: [[0.37], [1.21]], values: [[999999.13], [999998.71], [1000000]], dones: [[false], [false]], gamma: 1, lam: 1}
    output: [[[2.45], [2.5]], [[1000001.58], [1000001.21]]]
  - label: no regard for the future
    input: {rewards: [[1], [3]], values: [[2], [-1], [4]], dones: [[false], [false]], gamma: 0, lam: 0.9}
    output: [[[-1.0], [4.0]], [[1.0], [3.0]]]
  - label: only rewards has fractions
    input:
      rewards: [[-0.19, -1.52], [0.26, 0.44], [-2.92, -1.7], [-1.32, 2.5], [1.59, -2.04]]
      values: [[-2, 1], [-2, -3], [2, -2], [-2, 3], [2, -1], [3, 0]]
      dones: [[false, false], [false, false], [false, false], [false, true], [true, true]]
      gamma: 0.9
      lam: 0.5
    output: [[[0.6853774375, -3.9200625], [1.50083875, 2.88875], [-5.687025, 2.775], [2.2955, -0.5], [-0.41, -1.04]], [[-1.3146225625, -2.9200625], [-0.49916125, -0.11125], [-3.687025, 0.775], [0.2955, 2.5], [1.59, -2.04]]]
  - label: only values has fractions
    input:
      rewards: [[-1, 0], [2, -2], [1, 2], [2, -3], [3, -2]]
      values: [[0.08, -0.82], [-2.11, -1.35], [1.22, -2.45], [1.12, -1.16], [1.79, 0.76], [1.33, -1.14]]
      dones: [[false, false], [false, false], [false, false], [true, true], [false, false]]
      gamma: 1
      lam: 0.5
    output: [[[-0.19, -1.4875], [6.0, -1.915], [1.34, 2.37], [0.88, -1.84], [2.54, -3.9]], [[-0.11, -2.3075], [3.89, -3.265], [2.56, -0.08], [2.0, -3.0], [4.33, -3.14]]]
  - label: integers in every array
    input:
      rewards: [[1], [-2], [3], [1], [2], [-1]]
      values: [[-2], [1], [3], [1], [2], [-2], [0]]
      dones: [[false], [false], [false], [false], [false], [false]]
      gamma: 0.9
      lam: 0
    output: [[[3.9], [-0.3], [0.9], [1.8], [-1.8], [1.0]], [[1.9], [0.7], [3.9], [2.8], [0.2], [-1.0]]]
  - label: 'no episode ends, several environments'
    input:
      rewards: [[2.36, -0.66, 0.64], [1.6, 1.17, -1.4]]
      values: [[0.55, -2.39, -1.1], [-2.87, 0.9, -2.94], [2.29, 1.12, 2.81]]
      dones: [[false, false, false], [false, false, false]]
      gamma: 0.5
      lam: 1.0
    output: [[[3.1825, 2.595, 1.7425], [5.615, 0.83, 2.945]], [[3.7325, 0.205, 0.6425], [2.745, 1.73, 0.005]]]
    generated: true
  - label: 'no episode ends'
    input: {rewards: [[1.42]], values: [[2], [-1]], dones: [[false]], gamma: 0.9, lam: 1.0}
    output: [[[-1.48]], [[0.52]]]
    generated: true
  - label: 'episodes end, several environments'
    input:
      rewards: [[-1.44, -1.59, 2.97], [-0.18, 2.02, -0.14]]
      values: [[2, -2, -2], [3, -1, -3], [2, -2, 3]]
      dones: [[true, false, false], [false, false, false]]
      gamma: 0.5
      lam: 0.8
    output: [[[-3.44, 0.718, 5.214], [-2.18, 2.02, 4.36]], [[-1.44, -1.282, 3.214], [0.82, 1.02, 1.36]]]
    generated: true
  - label: 'no episode ends, several environments'
    input:
      rewards: [[3, 2], [2, -2]]
      values: [[-1, 2], [2, -1], [3, -3]]
      dones: [[false, false], [false, false]]
      gamma: 0.99
      lam: 0.8
    output: [[[8.33224, -4.13424], [2.97, -3.97]], [[7.33224, -2.13424], [4.97, -4.97]]]
    generated: true
  - label: 'episodes end, several environments'
    input:
      rewards: [[-0.19, -1.52], [0.26, 0.44], [-2.92, -1.7], [-1.32, 2.5], [1.59, -2.04]]
      values: [[-2.17, 0.7], [-2.24, -2.99], [2.23, -1.74], [-1.71, 2.89], [2.23, -1.26], [2.77, 0.24]]
      dones: [[false, false], [false, false], [false, false], [false, true], [true, true]]
      gamma: 0.9
      lam: 0.5
    output: [[[0.829810125, -3.57293625], [1.9240225, 2.973475], [-5.73995, 2.4655], [2.109, -0.39], [-0.64, -0.78]], [[-1.340189875, -2.87293625], [-0.3159775, -0.016525], [-3.50995, 0.7255], [0.399, 2.5], [1.59, -2.04]]]
    generated: true
  - label: 'episodes end'
    input:
      rewards: [[-1], [2], [-1], [2], [1]]
      values: [[2.46], [0.24], [-2.43], [0.38], [1.2], [1.37]]
      dones: [[false], [true], [true], [false], [false]]
      gamma: 0.5
      lam: 0.95
    output: [[[-2.504], [1.76], [1.43], [2.450375], [0.485]], [[-0.044], [2.0], [-1.0], [2.830375], [1.685]]]
    generated: true
  - label: 'episodes end'
    input:
      rewards: [[0.5], [2.46], [-1.71]]
      values: [[-0.4], [-2.58], [-2.46], [-0.45]]
      dones: [[false], [true], [false]]
      gamma: 0.5
      lam: 0.5
    output: [[[0.87], [5.04], [0.525]], [[0.47], [2.46], [-1.935]]]
    generated: true
  - label: 'episodes end, several environments'
    input:
      rewards: [[-2, 1], [0, 0]]
      values: [[0.44, 2.38], [-0.58, -0.09], [1.55, 1.21]]
      dones: [[true, false], [true, true]]
      gamma: 1.0
      lam: 0.95
    output: [[[-2.44, -1.3845], [0.58, 0.09]], [[-2.0, 0.9955], [0.0, 0.0]]]
    generated: true
  - label: 'episodes end, several environments'
    input:
      rewards: [[0, -2, -3], [-2, 2, 3], [-3, 1, 2], [2, 3, -2]]
      values: [[1.35, -0.47, -2.47], [-1.4, -1.74, -1.31], [1.86, -1.8, 2.32], [2.28, -2.67, -0.73], [-0.05, -2.86, -0.45]]
      dones: [[true, true, false], [false, false, false], [false, false, false], [false, true, false]]
      gamma: 0.5
      lam: 1.0
    output: [[[-1.35, -1.53, 1.191875], [-1.60625, 4.99, 4.75375], [-3.8725, 4.3, -1.4325], [-0.305, 5.67, -1.495]], [[0.0, -2.0, -1.278125], [-3.00625, 3.25, 3.44375], [-2.0125, 2.5, 0.8875], [1.975, 3.0, -2.225]]]
    generated: true
  - label: 'episodes end'
    input:
      rewards: [[-2.79], [-0.06], [-2.54], [2.71], [1.47]]
      values: [[-2.73], [2.16], [0.62], [-0.71], [-1.3], [1.05]]
      dones: [[false], [true], [false], [false], [true]]
      gamma: 1.0
      lam: 0.5
    output: [[[0.99], [-2.22], [-2.1175], [3.505], [2.77]], [[-1.74], [-0.06], [-1.4975], [2.795], [1.47]]]
    generated: true
  - label: 'episodes end, several environments'
    input:
      rewards: [[3, 3, 1], [1, -2, -3], [0, -3, -2], [-2, -3, 0]]
      values: [[0.55, -1.83, -1.6], [-1.24, -2.97, -2.49], [0.93, -0.56, 0.31], [2.59, -2.5, -1.48], [1.55, 0.08, -2.82]]
      dones: [[false, false, true], [false, false, false], [true, false, true], [false, false, false]]
      gamma: 0.5
      lam: 0.95
    output: [[[2.90504375, 2.7908946875, 2.6], [2.26325, -1.1665375, -1.45225], [-0.93, -3.9085, -2.31], [-3.815, -0.46, 0.07]], [[3.45504375, 0.9608946875, 1.0], [1.02325, -4.1365375, -3.94225], [0.0, -4.4685, -2.0], [-1.225, -2.96, -1.41]]]
    generated: true
  - label: 'no episode ends, several environments'
    input:
      rewards: [[0.35, 0.97], [-2.13, -0.36], [-2.03, 2.44], [-2.65, 1.91]]
      values: [[0.08, 1.92], [1.09, 1.79], [-2.48, 2.51], [1.92, 0.97], [-1.66, 2.94]]
      dones: [[false, false], [false, false], [false, false], [false, false]]
      gamma: 1.0
      lam: 0.95
    output: [[[-7.25752125, 5.320865], [-9.071075, 4.7167], [-3.5485, 4.586], [-6.23, 3.88]], [[-7.17752125, 7.240865], [-7.981075, 6.5067], [-6.0285, 7.096], [-4.31, 4.85]]]
    generated: true
  - label: 'no episode ends, several environments'
    input:
      rewards: [[1, -2], [0, -2], [-1, 0]]
      values: [[1, -3], [-1, -2], [2, 2], [2, 2]]
      dones: [[false, false], [false, false], [false, false]]
      gamma: 1.0
      lam: 0.5
    output: [[[0.25, 0.0], [2.5, 2.0], [-1.0, 0.0]], [[1.25, -3.0], [1.5, 0.0], [1.0, 2.0]]]
    generated: true
  - label: 'episodes end, several environments'
    input:
      rewards: [[-1, 1, 1]]
      values: [[-0.2, 2.24, -0.64], [2.45, -1.42, 2.22]]
      dones: [[false, false, true]]
      gamma: 0.99
      lam: 0.8
    output: [[[1.6255, -2.6458, 1.64]], [[1.4255, -0.4058, 1.0]]]
    generated: true
  - label: 'episodes end'
    input:
      rewards: [[-2.9], [2.28]]
      values: [[-2], [1], [-1]]
      dones: [[false], [true]]
      gamma: 0.5
      lam: 0.8
    output: [[[0.112], [1.28]], [[-1.888], [2.28]]]
    generated: true
  - label: 'episodes end, several environments'
    input:
      rewards: [[-2.94, -1.19], [-0.99, -2.15], [1.46, -1.14]]
      values: [[2.74, -1.48], [2.36, 1.85], [1.0, -2.84], [-0.26, 0.76]]
      dones: [[true, true], [true, false], [false, true]]
      gamma: 0.99
      lam: 0.5
    output: [[[-5.68, 0.29], [-3.35, -5.9701], [0.2026, 1.7]], [[-2.94, -1.19], [-0.99, -4.1201], [1.2026, -1.14]]]
    generated: true
