title: Label smoothing with an ignore index
difficulty: medium
topic: Loss Functions
collection: Training
order: 1203
related: [softmax-cross-entropy, focal-loss]
statement: |
  The last axis of `logits` holds the scores of $k$ classes at one position. `targets` has the other
  axes of `logits`, and holds each position's true class, counted from 0.

  Label smoothing gives every class, the true one included, the probability $s / k$, where $s$ is
  `smoothing`. The true class $t$ gets the remaining $1 - s$ as well. With $p$ for the softmax of
  the scores, the loss at one position is

  $$-(1 - s) \ln p_t - \frac{s}{k} \sum_{c=0}^{k-1} \ln p_c .$$

  A position whose target equals `ignore_index` is left out. That number may be negative, too large
  to be a class, or a real class. It never removes a class from the softmax or the sum.

  Return the mean loss over all the positions that are kept, as a float, or 0 if there are none. The
  result must be right even where a probability is too small for a float.
constraints:
  - '`logits` has shape $(n, k)$ or $(b, n, k)$, with each length from 1 to 5. It holds integers or floats from $-10^4$ to $10^4$.'
  - '`targets` is an integer array. Each entry is from 0 to $k - 1$, or equals `ignore_index`.'
  - '`smoothing` is from 0 to 1, and `ignore_index` is from $-100$ to 255.'
function: smoothed_loss
parameters:
  logits: ndarray
  targets: ndarray
  smoothing: float
  ignore_index: int
forbid: [torch, sklearn]
starter: |
  import numpy as np


  def smoothed_loss(logits, targets, smoothing, ignore_index):
      """Return the mean smoothed cross-entropy of the positions that are not ignored."""
      ...
teaching:
  background: |
    With one-hot targets, the loss keeps falling as the true score runs away from the others.
    Smoothing gives it a minimum at a finite gap, which discourages overconfidence. The ignore index
    marks padding in batches of sequences.
  approach: |
    Select the kept positions first, so that the ignore index is never used as a class. Stay with
    logarithms: a log-probability is the shifted score minus the logarithm of the sum of the shifted
    exponentials.
  steps: |
    1. Keep the rows whose target is not ignored, and return 0 if none are left.
    2. Find their log-softmax.
    3. Mix the true class's entry with the row's mean, negate and average.
  pitfalls: |
    - Divide by the number of kept positions.
    - Some papers spread $s$ over only the $k - 1$ wrong classes.
    - The logarithm of a softmax that has underflowed is minus infinity.
  complexity: |
    Time and memory are $O(nk)$ for $n$ positions.
generate: {cases: 13}
examples:
  - input: {logits: [[2, 0], [5, 1]], targets: [0, -100], smoothing: 0.2, ignore_index: -100}
    output: 0.3269
    reasoning: |
      Only the first row counts. Its log-probabilities are $-0.1269$ and $-2.1269$, and its smoothed
      target is $(0.9, 0.1)$. The loss is $0.9 \cdot 0.1269 + 0.1 \cdot 2.1269$.
hidden:
  - label: every position ignored
    input:
      logits: [[0.5, 1.0], [2.0, -1.0]]
      targets: [-100, -100]
      smoothing: 0.1
      ignore_index: -100
    output: 0.0
  - label: one class
    input: {logits: [[3.5], [-2.0]], targets: [0, 0], smoothing: 0.3, ignore_index: -1}
    output: 0.0
  - label: a real class as the ignore index
    input:
      logits: [[1.0, 2.0, 0.5], [0.3, -1.0, 2.0], [0.0, 1.5, 1.0]]
      targets: [0, 2, 1]
      smoothing: 0.1
      ignore_index: 0
    output: 0.5182423526
  - label: probabilities too small for a float
    input:
      logits: [[10000.0, -10000.0, 9999.5], [-9000.25, -9001.0, -9003.0]]
      targets: [1, 0]
      smoothing: 0.1
      ignore_index: -100
    output: 9333.8517251381
  - label: no smoothing, with a very unlikely wrong class
    input: {logits: [[0.5, -900.0, 1.0]], targets: [0], smoothing: 0, ignore_index: 255}
    output: 0.9740769842
  - label: sequences that keep different numbers of positions
    input:
      logits: [[[1, 0], [0, 3]], [[4, 1], [2, 2]]]
      targets: [[0, 1], [1, 255]]
      smoothing: 0.25
      ignore_index: 255
    output: 1.1784787969
  - label: full smoothing
    input: {logits: [[1, 3, -2]], targets: [1], smoothing: 1, ignore_index: -1}
    output: 2.4661785671
  - label: 'ordinary float logits in 3-D'
    input:
      logits: [[[1.2, 2.3]], [[-3.2, -3.8]]]
      targets: [[1], [0]]
      smoothing: 0.1
      ignore_index: -100
    output: 0.4049116378
    generated: true
  - label: 'large float logits in 3-D'
    input: {logits: [[[-993.67]], [[-1151.12]]], targets: [[255], [0]], smoothing: 0.4, ignore_index: 255}
    output: 0.0
    generated: true
  - label: 'large integer logits in 3-D'
    input: {logits: [[[422, 1635], [-123, 203]]], targets: [[1, 1]], smoothing: 0.4, ignore_index: 1}
    output: 0.0
    generated: true
  - label: 'ordinary float logits in 3-D'
    input:
      logits: [[[-3.5, -0.8], [3.3, 2.4], [2.1, -2.2]]]
      targets: [[1, 0, 0]]
      smoothing: 0.1
      ignore_index: 0
    output: 0.2000435618
    generated: true
  - label: 'ordinary float logits in 2-D'
    input:
      logits: [[3.2, -3.1, -0.2, -2.0, 0.4], [0.6, -3.9, -2.3, -1.8, 3.3], [2.1, -2.7, 2.4, -2.9, 0.9]]
      targets: [-100, -100, 1]
      smoothing: 0.05
      ignore_index: -100
    output: 5.6475869912
    generated: true
  - label: 'ordinary float logits in 3-D'
    input:
      logits: [[[1.3, -0.24, 2.08, -1.01, 2.16]]]
      targets: [[1]]
      smoothing: 0.4
      ignore_index: 255
    output: 2.8686552449
    generated: true
  - label: 'large float logits in 2-D'
    input:
      logits: [[-537.24, -1768.0, 29.74], [-1850.02, -265.42, -1720.58]]
      targets: [-100, 2]
      smoothing: 0.05
      ignore_index: -100
    output: 1433.0646666667
    generated: true
  - label: 'large float logits in 2-D'
    input:
      logits: [[-1659.26, -1010.24], [1996.51, -1162.41], [567.47, -163.46]]
      targets: [1, 1, -1]
      smoothing: 0.05
      ignore_index: -1
    output: 1548.08625
    generated: true
  - label: 'large float logits in 3-D'
    input:
      logits: [[[-646.7, -145.11, 418.8, -663.9], [1745.54, 800.39, 912.77, -1322.34], [1784.86, 1805.08, -309.65, -1326.29]]]
      targets: [[-1, -1, 0]]
      smoothing: 0.4
      ignore_index: -1
    output: 538.7640000017
    generated: true
  - label: 'ordinary integer logits in 2-D'
    input: {logits: [[0, 0, -2, 2, -4]], targets: [0], smoothing: 0.4, ignore_index: 3}
    output: 2.5757772
    generated: true
  - label: 'large float logits in 2-D'
    input:
      logits: [[519.53, 1171.91, -1623.51, -786.39], [-1637.32, 1238.58, 773.75, -1832.48], [1928.77, 1859.03, 615.69, 462.25], [-1370.02, -1940.0, 113.53, -1761.8]]
      targets: [1, 0, -1, 3]
      smoothing: 0.1
      ignore_index: -1
    output: 1568.9548333333
    generated: true
  - label: 'ordinary float logits in 3-D'
    input:
      logits: [[[-0.1, 1.1, -0.3, 2.9], [-2.2, -4.0, 1.0, 3.8], [-1.1, -1.3, -2.3, 0.6]], [[-2.4, 0.1, 2.6, 1.5], [2.4, -3.3, 3.4, 2.6], [1.3, -2.2, 3.9, -0.6]]]
      targets: [[3, 2, 1], [0, 0, 3]]
      smoothing: 0.1
      ignore_index: -1
    output: 2.8109549061
    generated: true
  - label: 'ordinary integer logits in 3-D'
    input:
      logits: [[[3, 1, -3], [-3, 3, 2], [-4, -3, 1]]]
      targets: [[1, 0, 1]]
      smoothing: 0.4
      ignore_index: -1
    output: 3.6229753199
    generated: true
