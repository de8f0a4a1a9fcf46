title: A new policy's value from logged clicks
difficulty: medium
topic: Recommenders
collection: Production and Experiments
order: 3507
related: [ucb-bandit]
statement: |
  In round $i$ of $n$, the old recommender showed the item $a_i$ (`actions`), which it had chosen
  with the probability $p_i$ (`propensities`), and earned $r_i$ (`rewards`). A new policy would show
  item $a$ in that round with the probability $\pi_{ia}$ (`policy`), and a model predicts the reward
  $q_{ia}$ (`predicted`) for it.

  Give each round the weight $w_i = \min(\pi_{i a_i} / p_i, \text{cap})$, or the plain ratio if
  `cap` is `None`. With these weights, estimate the new policy's mean reward in three ways:

  - Inverse propensity scoring gives $\frac{1}{n} \sum_i w_i r_i$.
  - Its self-normalised form gives $\sum_i w_i r_i / \sum_i w_i$, or 0 if every weight is 0.
  - The doubly robust estimate is
    $\frac{1}{n} \sum_i \big( \sum_a \pi_{ia} q_{ia} + w_i (r_i - q_{i a_i}) \big)$.

  Return `(ips, self_normalised, doubly_robust)`.
constraints:
  - '`policy` and `predicted` have the shape $(n, k)$, with $n$ from 1 to 20 and $k$ from 1 to 6. Items are numbered from 0.'
  - Each row of `policy` sums to 1. Each propensity is above 0 and at most 1. Any probability may be tiny.
  - Rewards and predictions are from -10 to 10, and `cap` is positive or `None`.
function: estimate_value
parameters:
  actions: ndarray
  propensities: ndarray
  rewards: ndarray
  policy: ndarray
  predicted: ndarray
  cap: float
starter: |
  import numpy as np


  def estimate_value(actions, propensities, rewards, policy, predicted, cap):
      """Return (ips, self_normalised, doubly_robust)."""
      ...
teaching:
  background: |
    A log shows only what the old policy chose. Weighting corrects for that, but a rare choice gets
    a huge weight. Capping and normalising accept some bias for less variance, while the doubly
    robust estimate weights only what the model got wrong.
  approach: |
    Pick one entry from each row with `array[np.arange(n), actions]`. The rest is three means.
  steps: |
    1. Divide the new probability of each logged item by the old one, and cap the ratio.
    2. Sum the weighted rewards, and divide by $n$ or by the sum of the weights.
    3. Add the weighted errors of the model to its expected reward under the new policy.
  pitfalls: |
    - The model's term averages over all the items, and not only the logged one.
    - An epsilon in a denominator matters when the probabilities are tiny.
  complexity: |
    Time and memory are $O(nk)$.
generate: {cases: 11}
examples:
  - input:
      actions: [0, 1]
      propensities: [0.1, 0.5]
      rewards: [1, 0]
      policy: [[0.8, 0.2], [0.5, 0.5]]
      predicted: [[0.5, 0], [0.2, 0.4]]
      cap: 3
    output: [1.5, 0.75, 0.9]
    reasoning: |
      The ratios are 8 and 1, so the weights are 3 and 1. The first two estimates are $3 / 2$ and
      $3 / 4$. The rounds add $0.4 + 3 \times 0.5$ and $0.3 - 0.4$ to the third, whose mean is 0.9.
hidden:
  - label: a policy that never picks a logged item
    input: {actions: [0, 1], propensities: [0.5, 0.2], rewards: [1, 1], policy: [[0, 1, 0], [0, 0, 1]], predicted: [[0.1, 0.2, 0.3], [0.4, 0.5, 0.6]], cap: null}
    output: [0.0, 0.0, 0.4]
  - label: tiny weights
    input: {actions: [0, 0], propensities: [0.5, 0.25], rewards: [1, 0], policy: [[1e-14, 1], [2e-14, 1]], predicted: [[0.3, 0.6], [0.1, 0.2]], cap: 5}
    output: [0.0, 0.2, 0.4]
  - label: tiny propensities
    input: {actions: [0, 1], propensities: [1e-13, 0.5], rewards: [2, 1], policy: [[3e-13, 1], [0.4, 0.6]], predicted: [[0.3, 0.6], [0.1, 0.2]], cap: null}
    output: [3.6, 1.7142857143, 3.41]
  - label: a cap below one
    input: {actions: [1, 0, 1], propensities: [0.5, 0.8, 0.1], rewards: [1, -2, 3], policy: [[0.5, 0.5], [0.2, 0.8], [0.1, 0.9]], predicted: [[1, 2], [0, -1], [2, 2]], cap: 0.5}
    output: [0.5, 1.2, 0.7333333333]
  - label: one round and one item, all in integers
    input: {actions: [0], propensities: [1], rewards: [3], policy: [[1]], predicted: [[2]], cap: null}
    output: [3.0, 3.0, 3.0]
  - label: fractions only in the propensities
    input: {actions: [1, 0], propensities: [0.3, 0.004], rewards: [1, 2], policy: [[0, 1], [1, 0]], predicted: [[1, 2], [1, 0]], cap: null}
    output: [251.6666666667, 1.9868421053, 124.8333333333]
  - label: fractions only in the rewards
    input: {actions: [1, 0], propensities: [1, 1], rewards: [0.7, 2.5], policy: [[0, 1], [0, 1]], predicted: [[1, 2], [1, 0]], cap: 2}
    output: [0.35, 0.7, 0.35]
  - label: fractions only in the policy
    input: {actions: [1, 0], propensities: [1, 1], rewards: [1, 2], policy: [[0.3, 0.7], [0.6, 0.4]], predicted: [[1, 2], [1, 0]], cap: 2}
    output: [0.95, 1.4615384615, 1.1]
  - label: fractions only in the predictions
    input: {actions: [1, 0], propensities: [1, 1], rewards: [1, 2], policy: [[0, 1], [0, 1]], predicted: [[0.1, 0.2], [1.5, 0.7]], cap: 2}
    output: [0.5, 1.0, 0.85]
  - label: 'real rewards'
    input:
      actions: [0, 0]
      propensities: [0.63, 0.51]
      rewards: [-0.4, -1.8]
      policy: [[1.0], [1.0]]
      predicted: [[0.7], [0.0]]
      cap: null
    output: [-2.0821661998, -1.1736842105, -2.2877217554]
    generated: true
  - label: 'clicks with a cap'
    input:
      actions: [0]
      propensities: [0.42]
      rewards: [1]
      policy: [[1.0]]
      predicted: [[0.9]]
      cap: 1.0
    output: [1.0, 1.0, 1.0]
    generated: true
  - label: 'real rewards with a cap'
    input:
      actions: [0, 0]
      propensities: [0.63, 0.36]
      rewards: [4.0, -0.1]
      policy: [[0.55, 0.45], [0.95, 0.05]]
      predicted: [[0.3, 0.7], [0.8, 0.8]]
      cap: 2.5
    output: [1.621031746, 0.9611764706, 1.1300793651]
    generated: true
  - label: 'clicks'
    input:
      actions: [0, 1]
      propensities: [0.4, 0.1]
      rewards: [0, 1]
      policy: [[0.15, 0.45, 0.4], [0.2, 0.55, 0.25]]
      predicted: [[0.4, 0.2, 0.1], [0.4, 0.3, 0.0]]
      cap: null
    output: [2.75, 0.9361702128, 2.0675]
    generated: true
  - label: 'real rewards with a cap'
    input:
      actions: [0, 1, 2, 0, 2]
      propensities: [0.34, 0.04, 0.3, 0.55, 0.38]
      rewards: [-0.7, 1.9, -1.0, -2.1, -1.3]
      policy: [[0.55, 0.45, 0.0], [0.0, 0.8, 0.2], [0.35, 0.35, 0.3], [0.05, 0.95, 0.0], [0.15, 0.1, 0.75]]
      predicted: [[0.9, 0.9, 0.7], [0.2, 0.2, 0.0], [0.0, 0.3, 0.3], [0.2, 0.2, 0.4], [0.5, 0.3, 0.8]]
      cap: 1.0
    output: [-0.2581818182, -0.3155555556, -0.2698181818]
    generated: true
  - label: 'real rewards with a cap'
    input:
      actions: [0, 0, 0, 0, 0]
      propensities: [0.43, 0.05, 0.37, 0.65, 0.28]
      rewards: [2.2, 3.8, 3.9, -1.8, -0.6]
      policy: [[1.0], [1.0], [1.0], [1.0], [1.0]]
      predicted: [[0.9], [0.8], [0.4], [1.0], [0.9]]
      cap: 1.0
    output: [1.5, 1.5, 1.5]
    generated: true
  - label: 'clicks with a cap'
    input:
      actions: [0, 1, 0]
      propensities: [0.67, 0.3, 0.07]
      rewards: [0, 1, 1]
      policy: [[0.6, 0.4], [1.0, 0.0], [0.05, 0.95]]
      predicted: [[0.1, 0.3], [0.1, 0.8], [0.6, 0.0]]
      cap: 2.5
    output: [0.2380952381, 0.4437086093, 0.1687206823]
    generated: true
  - label: 'clicks'
    input:
      actions: [0, 2]
      propensities: [0.29, 0.54]
      rewards: [0, 1]
      policy: [[0.2, 0.4, 0.4], [0.05, 0.25, 0.7]]
      predicted: [[0.7, 0.7, 0.6], [0.7, 0.9, 0.3]]
      cap: null
    output: [0.6481481481, 0.652733119, 0.7773243934]
    generated: true
  - label: 'clicks with a cap'
    input:
      actions: [2, 2, 2, 0]
      propensities: [0.51, 0.24, 0.6, 0.57]
      rewards: [0, 0, 0, 0]
      policy: [[0.2, 0.2, 0.6], [0.0, 0.25, 0.75], [0.5, 0.3, 0.2], [0.7, 0.25, 0.05]]
      predicted: [[0.1, 0.2, 0.8], [0.9, 0.1, 0.6], [0.1, 0.4, 0.3], [1.0, 0.3, 0.6]]
      cap: 1.0
    output: [0.0, 0.0, -0.1125]
    generated: true
  - label: 'real rewards with a cap'
    input:
      actions: [0, 0, 0, 0, 0]
      propensities: [0.23, 0.07, 0.69, 0.65, 0.44]
      rewards: [-2.1, 0.1, 1.6, -2.5, 2.3]
      policy: [[1.0], [1.0], [1.0], [1.0], [1.0]]
      predicted: [[0.2], [0.9], [0.5], [0.6], [0.6]]
      cap: 1.0
    output: [-0.12, -0.12, -0.12]
    generated: true
  - label: 'real rewards'
    input:
      actions: [0, 0, 3, 3]
      propensities: [0.23, 0.04, 0.7, 0.11]
      rewards: [-2.3, -2.6, -0.6, 0.0]
      policy: [[0.7, 0.1, 0.1, 0.1], [0.25, 0.05, 0.5, 0.2], [0.75, 0.2, 0.05, 0.0], [0.15, 0.1, 0.45, 0.3]]
      predicted: [[0.9, 0.0, 0.7, 0.5], [0.7, 0.9, 0.3, 0.8], [0.3, 1.0, 0.4, 0.7], [0.0, 1.0, 0.1, 0.7]]
      cap: null
    output: [-5.8125, -1.9341553637, -7.548305336]
    generated: true
