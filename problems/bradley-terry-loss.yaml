title: Bradley-Terry reward loss
difficulty: medium
topic: Alignment
collection: Fine-tuning and Alignment
order: 1604
related: [logistic-loss, segment-sum, dpo-loss]
statement: |
  A reward model has given each of $n$ responses a score in `rewards`. Each row $(w, l)$ of `pairs`
  says that response $w$ was preferred to response $l$, counting from 0. The loss of that pair is

  $$-\ln \sigma(r_w - r_l - m) ,$$

  where $m$ is `margin` and $\sigma(x) = 1 / (1 + e^{-x})$. A response may be in many pairs or in
  none. A pair may repeat, in either order, and counts each time.

  Return `(loss, gradient)`: the mean loss over the pairs, and the vector of its $n$ derivatives
  with respect to `rewards`. Both must be right even where $e^{-x}$ overflows.
constraints:
  - '`rewards` holds 2 to 8 integers or floats from $-10^4$ to $10^4$.'
  - '`pairs` is an integer array of 1 to 10 rows. The two responses in a row differ.'
  - '`margin` is from 0 to 3.'
function: reward_loss
parameters:
  rewards: ndarray
  pairs: ndarray
  margin: float
forbid: [torch, scipy, sklearn]
starter: |
  import numpy as np


  def reward_loss(rewards, pairs, margin):
      """Return (loss, gradient), where the gradient has the shape of `rewards`."""
      ...
teaching:
  background: |
    The Bradley-Terry model says that the chance of preferring one response is the sigmoid of the
    gap between the rewards. Fitting it to comparisons is how reward models are trained. A margin
    asks for a wider gap.
  approach: |
    For a gap $x$, the loss is $\ln(1 + e^{-x})$, which `np.logaddexp` computes safely. Its
    derivative is $-\sigma(-x)$. That goes to the winner, and its negative goes to the loser.
  steps: |
    1. Find each pair's gap, less the margin.
    2. Average the stable losses.
    3. Add each pair's share of the derivative to both of its responses.
  pitfalls: |
    - The log of a sigmoid is infinite for a very negative gap, where the loss is just about $-x$.
    - `gradient[winners] -= ...` counts a repeated response only once.
    - The gradient of a mean is divided by the number of pairs.
  complexity: |
    Time and memory are $O(n + p)$ for $p$ pairs.
generate: {cases: 19}
examples:
  - input: {rewards: [1, 1, 0], pairs: [[0, 1], [0, 2]], margin: 0}
    output: [0.5032, [-0.3845, 0.25, 0.1345]]
    reasoning: |
      The gaps are 0 and 1, with the losses 0.6931 and 0.3133. The values of $\sigma(-x)$ are 0.5
      and 0.2689. The mean halves them, which gives the two losers' derivatives. Response 0 wins
      both pairs, and gets minus their sum.
hidden:
  - label: equal rewards
    input: {rewards: [0.5, 0.5], pairs: [[1, 0]], margin: 0}
    output: [0.6931471806, [0.5, -0.5]]
  - label: a hugely wrong ranking
    input: {rewards: [-10000, 10000, 0], pairs: [[0, 1], [2, 1]], margin: 1}
    output: [15001.0, [-0.5, 1.0, -0.5]]
  - label: a hugely right ranking
    input: {rewards: [900.5, -900.25], pairs: [[0, 1]], margin: 0.5}
    output: [0.0, [0.0, 0.0]]
  - label: repeated and contradictory pairs
    input: {rewards: [2, 1, 7], pairs: [[0, 1], [1, 0], [0, 1]], margin: 0.25}
    output: [0.7585570312, [0.0452190865, -0.0452190865, 0.0]]
  - label: close rewards far from zero
    input: {rewards: [9999.13, 9998.71, 9999.9], pairs: [[0, 1], [1, 2], [0, 2]], margin: 3}
    output: [3.5502878366, [-0.6356768766, -0.0185054777, 0.6541823543]]
  - label: 'integer rewards close together'
    input:
      rewards: [-2, 2, 0]
      pairs: [[1, 0], [0, 1], [0, 1], [1, 0], [2, 1], [1, 0], [2, 0], [1, 0], [0, 2], [2, 0]]
      margin: 1.25
    output: [1.8108162708, [-0.2070243659, 0.2711886261, -0.0641642602]]
    generated: true
  - label: 'integer rewards close together'
    input: {rewards: [-1, -2, 2, 2, -1, -2, -3, 1], pairs: [[6, 5]], margin: 1.25}
    output: [2.3502065589, [0.0, 0.0, 0.0, 0.0, 0.0, 0.9046505351, -0.9046505351, 0.0]]
    generated: true
  - label: 'integer rewards close together'
    input:
      rewards: [2, 0, 0]
      pairs: [[2, 0], [1, 2], [2, 0], [0, 1], [2, 1], [1, 0], [0, 2], [2, 1], [2, 0], [2, 0]]
      margin: 0.5
    output: [1.621950618, [0.4255858052, -0.0119256965, -0.4136601087]]
    generated: true
  - label: 'integer rewards far apart'
    input: {rewards: [-84, -1640, -1921], pairs: [[2, 1], [0, 2], [2, 1], [1, 0], [0, 1]], margin: 0.5}
    output: [423.9, [0.2, 0.2, -0.4]]
    generated: true
  - label: 'float rewards close together'
    input:
      rewards: [2.04, 1.66, -1.51, -2.69, -2.06, -0.77]
      pairs: [[1, 3], [4, 0], [4, 1], [0, 1], [3, 2]]
      margin: 0.5
    output: [2.2942994962, [0.0920168293, 0.2989283966, 0.1685809062, -0.1644136373, -0.3951124948, 0.0]]
    generated: true
  - label: 'integer rewards far apart'
    input:
      rewards: [1049, -1853, -1418, 346, 1862, 939, -722, -1912]
      pairs: [[7, 6], [3, 5], [6, 4], [1, 7], [4, 5], [1, 6], [6, 2], [1, 2], [6, 7], [4, 3]]
      margin: 0.0
    output: [593.3, [0.0, -0.2, 0.1, -0.1, 0.1, 0.1, 0.1, -0.1]]
    generated: true
  - label: 'float rewards close together'
    input: {rewards: [-2.57, 0.22, -0.81, -2.65], pairs: [[1, 0], [0, 1], [3, 0]], margin: 0.5}
    output: [1.4825527358, [-0.0770207326, 0.2907098681, 0.0, -0.2136891354]]
    generated: true
  - label: 'float rewards close together'
    input:
      rewards: [-1.84, -2.74, -2.18]
      pairs: [[2, 0], [1, 0], [1, 2], [1, 2], [1, 0], [1, 0]]
      margin: 1.25
    output: [2.0798786189, [0.5862704056, -0.7342883465, 0.1480179409]]
    generated: true
  - label: 'float rewards close together'
    input:
      rewards: [-2.17, 2.2, -2.96, 0.02, 2.39]
      pairs: [[0, 2], [4, 0], [3, 1], [3, 4], [1, 4], [1, 0], [0, 1], [4, 0], [3, 0], [2, 1]]
      margin: 0.5
    output: [1.8091908514, [-0.1210267835, 0.2238351645, -0.0568525702, -0.2037955312, 0.1578397204]]
    generated: true
  - label: 'float rewards far apart'
    input: {rewards: [312.37, -1175.61, 1253.29, 1294.36, 613.89, -1359.08], pairs: [[4, 3]], margin: 1.0}
    output: [681.47, [0.0, 0.0, 0.0, 1.0, -1.0, 0.0]]
    generated: true
  - label: 'float rewards far apart'
    input:
      rewards: [31.37, 349.54, -1261.36, 47.63, 519.53]
      pairs: [[1, 0], [3, 2], [1, 0], [4, 0], [4, 3], [3, 1], [4, 0], [4, 0], [0, 4]]
      margin: 0.5
    output: [87.8966666667, [-0.1111111111, 0.1111111111, 0.0, -0.1111111111, 0.1111111111]]
    generated: true
  - label: 'float rewards close together'
    input:
      rewards: [-0.71, 2.98, -0.1, 0.86, -0.24]
      pairs: [[4, 1], [4, 0], [4, 1], [3, 2], [1, 2]]
      margin: 0.5
    output: [1.7517114539, [0.1014998875, 0.3764484226, 0.091484511, -0.0773971648, -0.4920356562]]
    generated: true
  - label: 'integer rewards close together'
    input: {rewards: [1, 2, 1, -2], pairs: [[0, 2], [1, 2], [2, 0], [3, 0], [0, 1]], margin: 0.5}
    output: [1.5306789298, [0.0306226586, 0.0880067615, 0.0755081338, -0.1941375538]]
    generated: true
  - label: 'integer rewards close together'
    input:
      rewards: [1, -1]
      pairs: [[0, 1], [1, 0], [1, 0], [0, 1], [0, 1], [1, 0], [1, 0], [0, 1], [0, 1], [0, 1]]
      margin: 1.0
    output: [1.4073919531, [0.2196647979, -0.2196647979]]
    generated: true
  - label: 'integer rewards close together'
    input: {rewards: [2, -2, -3], pairs: [[2, 0]], margin: 1.0}
    output: [6.0024756851, [0.9975273768, 0.0, -0.9975273768]]
    generated: true
  - label: 'float rewards close together'
    input:
      rewards: [-0.5, -0.32, -0.54, 0.95]
      pairs: [[2, 0], [1, 0], [2, 1], [2, 3], [1, 2], [2, 0], [1, 2], [2, 0]]
      margin: 0.5
    output: [1.0979913954, [0.3093451882, -0.1307262104, -0.28858687, 0.1099678922]]
    generated: true
  - label: 'float rewards close together'
    input:
      rewards: [-1.26, 1.6, 1.23, 0.97, -2.34, -2.84]
      pairs: [[3, 5], [2, 4], [2, 3], [1, 4], [0, 1], [1, 5], [5, 4]]
      margin: 0.5
    output: [0.8085430421, [-0.1380615395, 0.1308978707, -0.0862964967, 0.0749262757, 0.1152126986, -0.0966788089]]
    generated: true
  - label: 'float rewards close together'
    input: {rewards: [-1.56, 2.71, 0.77], pairs: [[0, 1], [1, 2]], margin: 1.0}
    output: [2.8024428763, [-0.4974413554, 0.3569911841, 0.1404501713]]
    generated: true
  - label: 'integer rewards close together'
    input: {rewards: [-1, 3, -1, -2, -1, -1, -1], pairs: [[2, 0]], margin: 1.0}
    output: [1.3132616875, [0.7310585786, 0.0, -0.7310585786, 0.0, 0.0, 0.0, 0.0]]
    generated: true
