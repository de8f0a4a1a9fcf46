title: Discounted returns
difficulty: easy
topic: Reinforcement Learning
collection: Reinforcement Learning
order: 2101
related: [generalised-advantage-estimation]
statement: |
  An agent has taken $T$ steps, which may span several episodes. Step $t$ earned `rewards[t]`, and
  `dones[t]` is true if its episode ended with that step.

  The return of a step that ends an episode is its own reward. For any other step, with $\gamma$
  for `gamma`, it is

  $$G_t = r_t + \gamma \, G_{t+1} .$$

  The recording may stop in the middle of an episode, so `last_value` stands for $G_T$, the return
  after the last step. Return $G_0, \dots, G_{T-1}$ as a list or an array.
constraints:
  - >-
    `rewards` is a NumPy array of 1 to 60 integers or floats. `dones` is a NumPy array of as many
    booleans.
  - 'Rewards and `last_value` are at most $10^6$ in magnitude, and `0 <= gamma <= 1`.'
function: discounted_returns
parameters:
  rewards: ndarray
  dones: ndarray
  gamma: float
  last_value: float
forbid: [scipy]
starter: |
  import numpy as np


  def discounted_returns(rewards, dones, gamma, last_value):
      """Return the discounted return of every step."""
      ...
teaching:
  background: |
    The return is what an agent tries to maximise: all the rewards still to come in its episode,
    with later ones worth less. Where a recording is cut short, an estimate of the rest takes their
    place, which is called bootstrapping.
  approach: |
    Each return needs only the next one, so a single pass from the end finds them all.
  steps: |
    1. Start a running return at `last_value`.
    2. Going backwards, forget it at a step that ends an episode.
    3. Discount it, add the step's reward, and store it.
  pitfalls: |
    - A step that ends an episode keeps its own reward.
    - `np.zeros_like(rewards)` may hold integers.
    - Dividing a cumulative sum by powers of $\gamma$ fails when they are 0 or tiny.
  complexity: |
    Time and memory are $O(T)$.
generate: {cases: 18}
examples:
  - input: {rewards: [1, 2, 3], dones: [false, true, false], gamma: 0.5, last_value: 10}
    output: [2.0, 2.0, 8.0]
    reasoning: |
      The last step has $3 + 0.5 \cdot 10 = 8$. The middle step ends an episode, so its return
      is 2. The first has $1 + 0.5 \cdot 2 = 2$.
hidden:
  - label: a single step that ends its episode
    input: {rewards: [2.5], dones: [true], gamma: 0.9, last_value: 7}
    output: [2.5]
  - label: no regard for the future
    input: {rewards: [1, -2, 3], dones: [false, false, false], gamma: 0, last_value: 5}
    output: [1.0, -2.0, 3.0]
  - label: large rewards with no discount
    input: {rewards: [999999.13, -999998.71, 0.25], dones: [false, false, false], gamma: 1, last_value: 1000000}
    output: [1000000.67, 1.54, 1000000.25]
  - label: a long episode with a strong discount
    input: {rewards: [-1, 1, 3, 0, 2, -1, 1, 3, 0, 2, -1, 1, 3, 0, 2, -1, 1, 3, 0, 2, -1, 1, 3, 0, 2, -1, 1, 3, 0, 2, -1, 1, 3, 0, 2, -1, 1, 3, 0, 2, -1, 1, 3, 0, 2, -1, 1, 3, 0, 2, -1, 1, 3, 0, 2, -1, 1, 3, 0, 2], dones: [false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], gamma: 0.1, last_value: 2.5}
    output: [-0.8698086981, 1.3019130191, 3.0191301913, 0.191301913, 1.9130191302, -0.8698086981, 1.3019130191, 3.0191301913, 0.191301913, 1.9130191302, -0.8698086981, 1.3019130191, 3.0191301913, 0.191301913, 1.9130191302, -0.8698086981, 1.3019130191, 3.0191301913, 0.191301913, 1.9130191302, -0.8698086981, 1.3019130191, 3.0191301913, 0.191301913, 1.9130191302, -0.8698086981, 1.3019130191, 3.0191301913, 0.191301913, 1.9130191302, -0.8698086981, 1.3019130191, 3.0191301913, 0.191301913, 1.9130191302, -0.8698086981, 1.3019130191, 3.0191301913, 0.191301913, 1.9130191302, -0.8698086981, 1.3019130191, 3.0191301913, 0.191301913, 1.9130191302, -0.8698086981, 1.3019130191, 3.0191301913, 0.191301913, 1.9130191302, -0.8698086978, 1.3019130225, 3.019130225, 0.19130225, 1.9130225, -0.869775, 1.30225, 3.0225, 0.225, 2.25]
  - label: 'one episode, finished'
    input: {rewards: [2.61, -0.28, -1.2], dones: [false, false, true], gamma: 0.9, last_value: -7.3}
    output: [1.386, -1.36, -1.2]
    generated: true
  - label: 'one episode, cut short'
    input: {rewards: [2.36], dones: [false], gamma: 0.99, last_value: -4.5}
    output: [-2.095]
    generated: true
  - label: 'several episodes, cut short'
    input:
      rewards: [1.06, 4.09, -0.31, 0.51]
      dones: [true, true, false, false]
      gamma: 0.9
      last_value: 8.9
    output: [1.06, 4.09, 7.358, 8.52]
    generated: true
  - label: 'several episodes, finished'
    input:
      rewards: [0.49, -2.11, 4.9, -4.41]
      dones: [true, false, true, true]
      gamma: 0.99
      last_value: -4.0
    output: [0.49, 2.741, 4.9, -4.41]
    generated: true
  - label: 'several episodes, cut short'
    input:
      rewards: [-1.28, 3.68, -1.19, -3.98, -2.51, 2.31, -0.92, -3.18, 3.67, -1.11]
      dones: [false, false, false, false, false, true, false, false, false, false]
      gamma: 0.5
      last_value: -6.5
    output: [-0.3196875, 1.920625, -3.51875, -4.6575, -1.355, 2.31, -2.1375, -2.435, 1.49, -4.36]
    generated: true
  - label: 'one episode, cut short'
    input:
      rewards: [4, 4, 0, -4, 1, 2, 2, 2, 1, -4]
      dones: [false, false, false, false, false, false, false, false, false, false]
      gamma: 1.0
      last_value: -3.0
    output: [5.0, 1.0, -3.0, -3.0, 1.0, 0.0, -2.0, -4.0, -6.0, -7.0]
    generated: true
  - label: 'one episode, cut short'
    input:
      rewards: [-4.63, -0.66, -4.3, -4.09, -0.75, 3.27]
      dones: [false, false, false, false, false, false]
      gamma: 0.5
      last_value: 8.1
    output: [-6.364375, -3.46875, -5.6175, -2.635, 2.91, 7.32]
    generated: true
  - label: 'several episodes, finished'
    input:
      rewards: [3.11, 0.06, -0.99, -4.7]
      dones: [false, true, false, true]
      gamma: 1.0
      last_value: -0.8
    output: [3.17, 0.06, -5.69, -4.7]
    generated: true
  - label: 'several episodes, finished'
    input:
      rewards: [2, 2, -3, 4, 5, -1, -3, -4]
      dones: [true, true, false, true, true, false, true, true]
      gamma: 0.9
      last_value: 0.1
    output: [2.0, 2.0, 0.6, 4.0, 5.0, -3.7, -3.0, -4.0]
    generated: true
  - label: 'one episode, cut short'
    input:
      rewards: [5, -5, 4, 1, -1, -2, 2, 0, 2, 2]
      dones: [false, false, false, false, false, false, false, false, false, false]
      gamma: 0.9
      last_value: -0.8
    output: [5.0516346459, 0.0573718288, 5.619302032, 1.79922448, 0.8880272, 2.097808, 4.55312, 2.8368, 3.152, 1.28]
    generated: true
  - label: 'several episodes, cut short'
    input:
      rewards: [-4.06, -1.97, -4.09, 3.1, 1.93, -4.58, 4.82, 4.65]
      dones: [false, false, true, false, true, false, true, false]
      gamma: 0.9
      last_value: 2.2
    output: [-9.1459, -5.651, -4.09, 4.837, 1.93, -0.242, 4.82, 6.63]
    generated: true
  - label: 'several episodes, cut short'
    input:
      rewards: [-3, -5, 1, 5, -1, -2, -3, 1]
      dones: [false, false, true, true, false, true, false, false]
      gamma: 0.9
      last_value: -7.7
    output: [-6.69, -4.1, 1.0, 5.0, -2.8, -2.0, -8.337, -5.93]
    generated: true
  - label: 'several episodes, finished'
    input:
      rewards: [3.69, 1.41, -3.13, -4.29, 3.46]
      dones: [false, false, false, true, true]
      gamma: 0.99
      last_value: -8.5
    output: [-2.14439571, -5.893329, -7.3771, -4.29, 3.46]
    generated: true
  - label: 'one episode, cut short'
    input: {rewards: [-2.29, -2.44], dones: [false, false], gamma: 0.5, last_value: 2.9}
    output: [-2.785, -0.99]
    generated: true
  - label: 'one episode, cut short'
    input:
      rewards: [3.79, 1.81, 3.57, 5.0]
      dones: [false, false, false, false]
      gamma: 0.9
      last_value: -6.9
    output: [7.42861, 4.0429, 2.481, -1.21]
    generated: true
  - label: 'one episode, finished'
    input:
      rewards: [-3, -2, 3, 2, 5, 1]
      dones: [false, false, false, false, false, true]
      gamma: 0.5
      last_value: 5.2
    output: [-2.65625, 0.6875, 5.375, 4.75, 5.5, 1.0]
    generated: true
  - label: 'several episodes, cut short'
    input:
      rewards: [-1, 4, 3, 1, 2, 2, -4, 1, -4]
      dones: [false, false, true, false, false, false, true, true, false]
      gamma: 0.9
      last_value: -6.3
    output: [5.03, 6.7, 3.0, 1.504, 0.56, -1.6, -4.0, 1.0, -9.67]
    generated: true
  - label: 'one episode, cut short'
    input: {rewards: [1.28, -3.17, -2.05], dones: [false, false, false], gamma: 0.99, last_value: -5.5}
    output: [-9.2041495, -10.59005, -7.495]
    generated: true
