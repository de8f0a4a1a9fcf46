title: The cheapest threshold
difficulty: medium
topic: Model Evaluation
collection: Production and Experiments
order: 3502
related: [roc-auc, precision-recall-f1]
statement: |
  A classifier flags every example whose score is at least a threshold. Flagging a negative
  (label 0) costs `alarm_cost`, and failing to flag a positive (label 1) costs `miss_cost`. Right
  decisions cost nothing.

  The choices are each value in `scores`, and `None`, which flags nothing. Find the one with the
  least total cost. Among equally cheap choices, take the one that flags the fewest examples.

  Return `(threshold, total_cost)`.
constraints:
  - There are from 0 to 60 examples. With none, the answer is `(None, 0)`.
  - Scores are any finite numbers, and may repeat. Two that differ, however little, are not equal.
  - Each cost is an integer from 0 to $10^9$.
function: cheapest_threshold
parameters:
  labels: ndarray
  scores: ndarray
  alarm_cost: int
  miss_cost: int
starter: |
  import numpy as np


  def cheapest_threshold(labels, scores, alarm_cost, miss_cost):
      """Return (threshold, total_cost), with None as the threshold that flags nothing."""
      ...
teaching:
  background: |
    A threshold of 0.5 is best only if the scores are calibrated and both errors cost the same.
    Choose it on validation data, since the cost at the chosen threshold is optimistic.
  approach: |
    Start by flagging nothing, and lower the threshold. Each example that becomes flagged either
    saves a miss or adds an alarm.
  steps: |
    1. Begin with the cost of missing every positive.
    2. Take the distinct scores from the highest down, and flag all the examples of each together.
    3. Keep a choice only if it is strictly cheaper than the best so far.
  pitfalls: |
    - No threshold can separate two examples with the same score.
    - When alarms are dear, flagging nothing can be best.
  complexity: |
    One sorted sweep takes $O(n \log n)$ time and $O(n)$ memory.
generate: {cases: 12}
examples:
  - input: {labels: [0, 1, 0, 1], scores: [0.1, 0.3, 0.6, 0.8], alarm_cost: 1, miss_cost: 5}
    output: [0.3, 1]
    reasoning: |
      Flagging nothing costs 10. The thresholds 0.8, 0.6, 0.3 and 0.1 cost 5, 6, 1 and 2.
  - input: {labels: [1, 0], scores: [2, 7], alarm_cost: 3, miss_cost: 3}
    output: [null, 3]
    reasoning: |
      Flagging nothing and flagging both each cost 3, and the first flags fewer.
hidden:
  - label: no examples
    input: {labels: [], scores: [], alarm_cost: 2, miss_cost: 3}
    output: [null, 0]
  - label: only positives
    input: {labels: [1, 1, 1], scores: [-0.5, -2.5, 4.5], alarm_cost: 9, miss_cost: 1}
    output: [-2.5, 0]
  - label: only negatives
    input: {labels: [0, 0], scores: [0.9, 0.2], alarm_cost: 1, miss_cost: 9}
    output: [null, 0]
  - label: equal scores with different labels
    input: {labels: [1, 0, 0, 1, 0, 0, 1], scores: [3, 3, 3, 5, 3, 3, 3], alarm_cost: 2, miss_cost: 3}
    output: [5, 6]
  - label: two thresholds that are equally cheap
    input: {labels: [1, 0, 1, 0], scores: [0.9, 0.7, 0.4, 0.2], alarm_cost: 4, miss_cost: 4}
    output: [0.9, 4]
  - label: alarms that cost nothing
    input: {labels: [0, 1, 0, 0], scores: [1, 0, -1, -2], alarm_cost: 0, miss_cost: 1}
    output: [0, 0]
  - label: misses that cost nothing
    input: {labels: [1, 0], scores: [0.8, 0.1], alarm_cost: 1, miss_cost: 0}
    output: [null, 0]
  - label: scores that barely differ
    input: {labels: [0, 1, 0, 1], scores: [1e-13, 3e-13, 2e-13, 4e-13], alarm_cost: 2, miss_cost: 7}
    output: [0.0, 0]
  - label: large costs that differ by one
    input: {labels: [1, 1, 1, 0, 0, 0, 1], scores: [1, 1, 1, 4, 4, 4, 9], alarm_cost: 999999999, miss_cost: 1000000000}
    output: [1, 2999999997]
  - label: scores far from zero
    input: {labels: [0, 1, 0], scores: [100000001, 100000003, 100000002], alarm_cost: 1, miss_cost: 2}
    output: [100000003, 0]
  - label: 'probabilities'
    input:
      labels: [0, 1, 0, 1, 1]
      scores: [0.666, 0.639, 0.214, 0.347, 0.749]
      alarm_cost: 0
      miss_cost: 6
    output: [0.347, 0]
    generated: true
  - label: 'probabilities'
    input: {labels: [0, 0], scores: [0.172, 0.684], alarm_cost: 6, miss_cost: 4}
    output: [null, 0]
    generated: true
  - label: 'repeated scores'
    input:
      labels: [0, 1, 1, 0, 0, 1, 1, 0]
      scores: [2, 1, 2, 1, 0, 1, 3, -2]
      alarm_cost: 1
      miss_cost: 2
    output: [1, 2]
    generated: true
  - label: 'probabilities'
    input:
      labels: [1, 0, 1, 1, 0, 0, 0, 0]
      scores: [0.813, 0.296, 0.311, 0.477, 0.532, 0.548, 0.368, 0.282]
      alarm_cost: 6
      miss_cost: 2
    output: [0.813, 4]
    generated: true
  - label: 'repeated scores'
    input:
      labels: [1, 0, 1, 0, 0, 0, 0, 1, 1]
      scores: [1, 1, -2, 1, -2, -3, 2, -1, 1]
      alarm_cost: 2
      miss_cost: 2
    output: [null, 8]
    generated: true
  - label: 'repeated scores'
    input: {labels: [1, 1, 0], scores: [-1, 3, 1], alarm_cost: 3, miss_cost: 5}
    output: [-1, 3]
    generated: true
  - label: 'probabilities'
    input:
      labels: [0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1]
      scores: [0.07, 0.497, 0.092, 0.564, 0.434, 0.311, 0.578, 0.126, 0.228, 0.644, 0.893]
      alarm_cost: 4
      miss_cost: 0
    output: [null, 0]
    generated: true
  - label: 'repeated scores'
    input:
      labels: [1, 1, 0, 0, 0, 0, 0, 0]
      scores: [1, 3, -3, 0, 0, 0, 0, 0]
      alarm_cost: 4
      miss_cost: 3
    output: [1, 0]
    generated: true
  - label: 'repeated scores'
    input:
      labels: [1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0, 1, 1, 0]
      scores: [-1, -2, -3, -2, 1, 2, -2, 2, 1, 2, -2, -1, -1, 3, -2]
      alarm_cost: 5
      miss_cost: 6
    output: [-2, 30]
    generated: true
  - label: 'repeated scores'
    input: {labels: [1, 1], scores: [-1, 1], alarm_cost: 6, miss_cost: 7}
    output: [-1, 0]
    generated: true
  - label: 'repeated scores'
    input:
      labels: [1, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0]
      scores: [2, -2, -3, -3, -1, -2, 1, -2, 1, -1, 0, 1, -1, 2, -2]
      alarm_cost: 5
      miss_cost: 4
    output: [2, 20]
    generated: true
  - label: 'repeated scores'
    input:
      labels: [1, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1, 1, 0, 1]
      scores: [-2, 2, -2, -2, 1, 3, 0, 3, 1, -3, -3, -3, 3, 2, -2, -2]
      alarm_cost: 3
      miss_cost: 7
    output: [-2, 9]
    generated: true
