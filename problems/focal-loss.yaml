title: Focal loss
difficulty: medium
topic: Loss Functions
collection: Training
order: 1204
related: [logistic-loss, label-smoothing-loss]
statement: |
  Focal loss is a binary cross-entropy that pays less attention to easy examples. Each entry $z$ of
  `logits` gives the probability $p = 1 / (1 + e^{-z})$ that its label is 1.

  Where the label is 1, let $q = p$ and $a = \alpha$. Where it is 0, let $q = 1 - p$ and
  $a = 1 - \alpha$. So $q$ is the probability of the true label, and the entry's loss is

  $$-a (1 - q)^{\gamma} \ln q .$$

  Here $\alpha$ is `alpha` and $\gamma$ is `gamma`. When $\gamma = 0$, the factor $(1 - q)^{\gamma}$
  is always 1.

  Return the plain mean over all entries, as a float. It must be right even where $q$ is too small
  for a float, so do not clip probabilities.
constraints:
  - '`logits` has 1 or 2 axes, each of length 1 to 5, and holds integers or floats from $-1000$ to $1000$.'
  - '`labels` is an array of the same shape, and holds the integers 0 and 1.'
  - '`alpha` is from 0 to 1, and `gamma` is from 0 to 5.'
function: focal_loss
parameters:
  logits: ndarray
  labels: ndarray
  alpha: float
  gamma: float
forbid: [torchvision]
starter: |
  import numpy as np


  def focal_loss(logits, labels, alpha, gamma):
      """Return the mean binary focal loss."""
      ...
teaching:
  background: |
    An object detector sees thousands of easy background boxes for each object, and their small
    losses add up to swamp the rest. With $\gamma = 2$, an example with $q = 0.9$ counts a hundred
    times less than it would in cross-entropy.
  approach: |
    Flip the sign of the logit where the label is 0, and call the result $m$. Then
    $-\ln q = \ln(1 + e^{-m})$, which `np.logaddexp` finds without overflow. Get $q$ back from that
    logarithm.
  steps: |
    1. Find the signed logits.
    2. Find each entry's cross-entropy, and from it $1 - q$.
    3. Multiply by the two weights, and take the mean.
  pitfalls: |
    - Negative examples are weighted by $1 - \alpha$.
    - The focusing factor uses the probability of the true label.
    - Adding a small constant inside the logarithm caps the loss of a confident mistake.
  complexity: |
    Time and memory are $O(n)$ for $n$ entries.
generate: {cases: 15}
examples:
  - input: {logits: [0, 0], labels: [1, 0], alpha: 0.25, gamma: 2}
    output: 0.0866
    reasoning: |
      Both entries have $q = 0.5$, so $-(1 - q)^2 \ln q = 0.1733$. The weights are 0.25 and 0.75,
      which makes the mean half of that.
hidden:
  - label: a focusing power of zero
    input: {logits: [1.5, -0.5, 900.0], labels: [1, 1, 1], alpha: 0.5, gamma: 0}
    output: 0.1959150437
  - label: confident mistakes
    input: {logits: [1000.0, -800.5, 40.0], labels: [0, 1, 0], alpha: 0.25, gamma: 2}
    output: 326.7083333333
  - label: confident right answers
    input: {logits: [1000, -1000, 1], labels: [1, 0, 0], alpha: 0.4, gamma: 0.5}
    output: 0.2245729061
  - label: only negatives count
    input: {logits: [[0.7, -1.2], [2.0, 0.1]], labels: [[1, 0], [0, 0]], alpha: 0, gamma: 1}
    output: 0.5812820243
  - label: only positives count
    input: {logits: [-2, 3, 1], labels: [1, 0, 1], alpha: 1, gamma: 5}
    output: 0.3759937223
  - label: 'ordinary float logits in 1-D'
    input: {logits: [-4.58, 3.13, -0.33, -1.44, -3.48], labels: [1, 0, 1, 1, 0], alpha: 0.75, gamma: 2.0}
    output: 1.0265292865
    generated: true
  - label: 'ordinary float logits in 1-D'
    input: {logits: [4.03], labels: [1], alpha: 0.25, gamma: 3.5}
    output: 3.1e-09
    generated: true
  - label: 'ordinary float logits in 1-D'
    input: {logits: [4.99, -0.31, 0.97, 1.27, 4.91], labels: [1, 1, 0, 0, 1], alpha: 0.75, gamma: 3.5}
    output: 0.0716833932
    generated: true
  - label: 'large float logits in 1-D'
    input: {logits: [-207.88, -690.06, -866.97], labels: [1, 1, 0], alpha: 0.1, gamma: 3.5}
    output: 29.9313333333
    generated: true
  - label: 'ordinary float logits in 2-D'
    input:
      logits: [[3.31, -3.01, -5.38, -4.12, -1.54], [4.42, -1.43, -4.78, -3.01, 2.77], [-1.1, -3.82, 4.41, -1.33, 3.14]]
      labels: [[0, 0, 1, 0, 0], [0, 0, 0, 0, 0], [0, 1, 1, 0, 0]]
      alpha: 0.1
      gamma: 0.5
    output: 0.9014047381
    generated: true
  - label: 'ordinary integer logits in 1-D'
    input: {logits: [-3, 1, 0, 2], labels: [1, 1, 0, 1], alpha: 0.25, gamma: 0.5}
    output: 0.2907552854
    generated: true
  - label: 'ordinary float logits in 2-D'
    input:
      logits: [[1.93, -2.44, 0.5, 2.46], [-1.71, -2.48, -0.49, -1.56]]
      labels: [[1, 0, 0, 0], [0, 1, 0, 0]]
      alpha: 0.1
      gamma: 3.5
    output: 0.2615375771
    generated: true
  - label: 'ordinary integer logits in 1-D'
    input: {logits: [-2, -3, -2], labels: [0, 1, 0], alpha: 0.25, gamma: 2.0}
    output: 0.2314251515
    generated: true
  - label: 'ordinary integer logits in 2-D'
    input:
      logits: [[-2, 1, -1], [0, 1, -1], [3, 1, 1], [-2, 3, 3], [0, -2, -3]]
      labels: [[0, 0, 1], [0, 1, 0], [0, 1, 0], [1, 0, 1], [1, 1, 0]]
      alpha: 0.1
      gamma: 0.0
    output: 0.640573176
    generated: true
  - label: 'large integer logits in 1-D'
    input: {logits: [-970, -75, -17, -445], labels: [0, 0, 1, 1], alpha: 0.1, gamma: 0.5}
    output: 11.5499999922
    generated: true
  - label: 'large integer logits in 2-D'
    input:
      logits: [[710, -620, 608, -48], [228, -628, -107, -716], [77, 781, 269, 191], [-208, -94, 478, 300], [246, 663, -874, -929]]
      labels: [[0, 0, 1, 1], [1, 0, 0, 1], [1, 0, 0, 1], [1, 1, 0, 1], [1, 0, 1, 0]]
      alpha: 0.1
      gamma: 3.5
    output: 140.245
    generated: true
  - label: 'ordinary integer logits in 2-D'
    input:
      logits: [[-1, 3, 0, 1, 0], [2, -2, -3, 1, 3], [-1, -1, -2, 0, -2]]
      labels: [[1, 1, 0, 0, 0], [0, 0, 1, 1, 0], [1, 0, 1, 0, 0]]
      alpha: 0.75
      gamma: 0.5
    output: 0.4997646807
    generated: true
  - label: 'large float logits in 2-D'
    input:
      logits: [[-705.68, -549.67], [468.05, -739.57], [62.63, -572.18]]
      labels: [[1, 0], [1, 0], [0, 1]]
      alpha: 0.1
      gamma: 0.0
    output: 30.6921666667
    generated: true
  - label: 'ordinary float logits in 1-D'
    input: {logits: [2.82, -2.51, -5.13, -0.6, -0.4], labels: [1, 1, 0, 1, 0], alpha: 0.25, gamma: 1.0}
    output: 0.1842234914
    generated: true
  - label: 'ordinary float logits in 1-D'
    input: {logits: [2.48], labels: [0], alpha: 0.1, gamma: 0.0}
    output: 2.3043788984
    generated: true
