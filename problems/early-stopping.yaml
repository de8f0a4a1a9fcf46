title: Early stopping with patience
difficulty: easy
topic: Training
collection: Training
order: 1202
related: [k-fold-split, training-step]
statement: |
  `scores` holds a validation score for each epoch, counted from 0. Lower is better if `mode` is
  `"min"`, and higher is better if it is `"max"`. Decide when training should have stopped.

  Epoch 0 is the first best epoch. A later epoch improves if its score beats that of the best epoch
  by strictly more than `min_delta`. It then becomes the best epoch. A smaller gain changes nothing,
  so the next epoch is held against the same best score. A score of NaN never improves.

  Training stops at the epoch that completes a run of `patience` epochs in a row with no
  improvement. Any later scores are ignored.

  Return the tuple `(stop, best)`: the epoch at which training stops, or `None` if it never does,
  and the best epoch at that point.
constraints:
  - '`scores` is a list of 1 to 15 integers or floats from $-100$ to $100$. Any but the first may be NaN.'
  - '`patience` is from 1 to 5, and `min_delta` is from 0 to 5.'
  - Two scores differ by exactly `min_delta` only where it is 0, or all three are integers. Otherwise their difference is at least 0.001 away from it.
function: early_stopping
parameters:
  scores: list
  patience: int
  min_delta: float
  mode: str
starter: |
  def early_stopping(scores, patience, min_delta, mode):
      """Return (the epoch that stops training or None, the best epoch)."""
      ...
teaching:
  background: |
    Validation scores improve, level off and then worsen as a model overfits. They are noisy too, so
    one bad epoch proves little. Patience waits for several, and the weights of the best epoch are
    the ones to keep.
  approach: |
    Negate the scores in one mode, so that lower is always better. The number of epochs without
    improvement is then the distance from the best epoch.
  steps: |
    1. Start with epoch 0 as the best.
    2. If an epoch gains more than `min_delta` on the best, make it the best.
    3. Stop once the best is `patience` epochs behind.
  pitfalls: |
    - Compare with the best epoch, and not with the one before.
    - If small gains move the best score, a slow and steady improvement never counts.
    - Every comparison with NaN is false, so test for improvement and not for its absence.
  complexity: |
    Time is $O(n)$ for $n$ epochs.
generate: {cases: 12}
examples:
  - input: {scores: [0.9, 0.7, 0.68, 0.72, 0.3], patience: 2, min_delta: 0.05, mode: min}
    output: [3, 1]
    reasoning: |
      Epoch 1 improves. Epoch 2 gains only 0.02, and epoch 3 is worse, so training stops there. The
      score of epoch 4 is never seen.
  - input: {scores: [60, 58, 65], patience: 2, min_delta: 0, mode: max}
    output: [null, 2]
    reasoning: |
      Epoch 2 improves just in time, so training never stops.
hidden:
  - label: a single epoch
    input: {scores: [0.5], patience: 1, min_delta: 0, mode: min}
    output: [null, 0]
  - label: equal scores
    input: {scores: [3, 3, 3, 3], patience: 2, min_delta: 0, mode: min}
    output: [2, 0]
  - label: a gain of exactly the minimum
    input: {scores: [10, 12, 11, 20], patience: 2, min_delta: 2, mode: max}
    output: [2, 0]
    meant: true
  - label: small gains that add up
    input:
      scores: [1.0, 0.96, 0.92, 0.88, 0.84, 0.8, 0.76]
      patience: 3
      min_delta: 0.1
      mode: min
    output: [null, 6]
  - label: a run that diverges to NaN
    input: {scores: [0.8, 0.6, .nan, .nan, 0.1], patience: 2, min_delta: 0, mode: min}
    output: [3, 1]
  - label: recovery after a NaN
    input: {scores: [0.2, .nan, 0.5, 0.4], patience: 2, min_delta: 0.01, mode: max}
    output: [null, 2]
  - label: negative scores to maximise
    input: {scores: [-9.5, -7.25, -8.0, -7.5], patience: 2, min_delta: 0, mode: max}
    output: [3, 1]
  - label: patience starts afresh after each improvement
    input: {scores: [5, 6, 4, 5, 3, 4, 2], patience: 2, min_delta: 0, mode: min}
    output: [null, 6]
  - label: a NaN among epochs that do not improve
    input: {scores: [0.5, 0.7, .nan, 0.6, 0.9, 0.8], patience: 3, min_delta: 0, mode: min}
    output: [3, 0]
  - label: 'noisy integer scores in min mode'
    input:
      scores: [22, 24, 24, 26, 25, 24, 23, 20, 19, 20, 22, 21, 23, 22]
      patience: 4
      min_delta: 0.0
      mode: 'min'
    output: [4, 0]
    generated: true
  - label: 'noisy fractional scores in min mode'
    input: {scores: [-0.39, -0.39], patience: 3, min_delta: 0.015, mode: 'min'}
    output: [null, 0]
    generated: true
  - label: 'noisy integer scores in min mode'
    input: {scores: [25, 26, 26, 24, 23, 20, 18, 20, 18], patience: 3, min_delta: 3.0, mode: 'min'}
    output: [3, 0]
    generated: true
  - label: 'noisy integer scores in min mode'
    input: {scores: [-12, -15], patience: 1, min_delta: 1.0, mode: 'min'}
    output: [null, 1]
    generated: true
  - label: 'noisy fractional scores in max mode'
    input: {scores: [0.44, 0.47, 0.5, 0.53, 0.55, 0.53], patience: 1, min_delta: 0.005, mode: 'max'}
    output: [5, 4]
    generated: true
  - label: 'noisy integer scores in min mode'
    input:
      scores: [12, 12, 14, 16, 17, 14, 12, 11, 8, 8, 8, 10, 10]
      patience: 4
      min_delta: 1.0
      mode: 'min'
    output: [4, 0]
    generated: true
  - label: 'noisy fractional scores in max mode'
    input:
      scores: [-0.31, -0.28, -0.3, -0.32, -0.3, -0.32, -0.32]
      patience: 1
      min_delta: 0.005
      mode: 'max'
    output: [2, 1]
    generated: true
  - label: 'noisy integer scores in min mode'
    input: {scores: [-3, -2, -1, -4, -2, 0, 1], patience: 2, min_delta: 4.0, mode: 'min'}
    output: [2, 0]
    generated: true
  - label: 'noisy integer scores in max mode'
    input: {scores: [28, 28, 27, 26, 29, 27], patience: 5, min_delta: 3.0, mode: 'max'}
    output: [5, 0]
    generated: true
  - label: 'noisy fractional scores in min mode'
    input:
      scores: [0.04, 0.02, 0.04, 0.05, 0.04, 0.03, 0.03, 0.0]
      patience: 5
      min_delta: 0.0
      mode: 'min'
    output: [6, 1]
    generated: true
  - label: 'noisy integer scores in max mode'
    input:
      scores: [21, 22, 23, 25, 27, 26, 25, 27, 28, 31, 33, 32, 30, 31]
      patience: 5
      min_delta: 0.0
      mode: 'max'
    output: [null, 10]
    generated: true
  - label: 'noisy fractional scores in max mode'
    input:
      scores: [-0.16, -0.14, -0.11, -0.11, -0.12, -0.11, -0.13, -0.13, -0.12, -0.12, -0.09]
      patience: 5
      min_delta: 0.005
      mode: 'max'
    output: [7, 2]
    generated: true
