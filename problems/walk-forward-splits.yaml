title: Walk-forward splits with an embargo
difficulty: medium
topic: Model Evaluation
collection: Production and Experiments
order: 3503
related: [k-fold-split]
statement: |
  Row $i$ of a data set is from the day `days[i]`. The rows are in no order, and a day may have
  many rows or none. Make folds that always train on the past.

  - There are `folds` test windows, back to back, of `test_days` calendar days each. The last window
    ends on the latest day in `days`, which it includes.
  - The `embargo` calendar days just before a window are left out of its fold.
  - The fold trains on the `train_days` calendar days just before the embargo, or on all the days
    before it if `train_days` is `None`.

  Return a list of pairs `(train_indices, test_indices)`, earliest window first. Each holds row
  indices in ascending order, as a list or an array of integers. Leave out any fold that has no
  training rows or no test rows.
constraints:
  - '`days` holds from 1 to 60 integers, which may be negative.'
  - '`folds` is from 1 to 10. `test_days` and `train_days` are at least 1, and `embargo` is at least 0.'
function: walk_forward_splits
parameters:
  days: ndarray
  folds: int
  test_days: int
  embargo: int
  train_days: int
starter: |
  import numpy as np


  def walk_forward_splits(days, folds, test_days, embargo, train_days):
      """Return [(train_indices, test_indices), ...], earliest window first."""
      ...
teaching:
  background: |
    A shuffled split lets a model learn from the future. Even the recent past leaks when a label
    takes time to settle: "cancels within 30 days" needs an embargo of 30 days.
  approach: |
    Work out each window's limits in days, and select its rows with a mask.
  steps: |
    1. Count back from the day after the latest one to find each window's first day.
    2. Subtract the embargo to find where training stops, and `train_days` to find where it starts.
    3. Keep the fold if both masks select something.
  pitfalls: |
    - Counting rows, or only the days that have rows, gives other windows.
    - The embargo moves the training window back, and does not shorten it.
  complexity: |
    Time and memory are $O(kn)$ for $k$ folds and $n$ rows.
equivalent_mutants:
  - line: 'for fold in range(folds + 1):'
    reason: A window after the latest day has no rows.
generate: {cases: 12}
examples:
  - input: {days: [1, 2, 3, 4, 5, 6, 7], folds: 2, test_days: 2, embargo: 1, train_days: null}
    output: [[[0, 1], [3, 4]], [[0, 1, 2, 3], [5, 6]]]
    reasoning: |
      The windows are days 4 to 5 and days 6 to 7. The first fold leaves out day 3 and trains on
      days 1 and 2. The second leaves out day 5.
  - input: {days: [9, 3, 9, 5, 1], folds: 2, test_days: 2, embargo: 2, train_days: 3}
    output: [[[1, 3], [0, 2]]]
    reasoning: |
      Days 6 to 7 have no rows, so that fold is left out. The window of days 8 to 9 trains on days
      3 to 5.
hidden:
  - label: a single row
    input: {days: [4], folds: 1, test_days: 1, embargo: 0, train_days: null}
    output: []
  - label: no embargo
    input: {days: [0, 1, 2, 3, 4, 5], folds: 3, test_days: 1, embargo: 0, train_days: null}
    output: [[[0, 1, 2], [3]], [[0, 1, 2, 3], [4]], [[0, 1, 2, 3, 4], [5]]]
  - label: an embargo that covers all the past
    input: {days: [1, 2, 3, 4], folds: 2, test_days: 1, embargo: 9, train_days: null}
    output: []
  - label: windows that start before the data
    input: {days: [0, 1, 2, 3, 4], folds: 5, test_days: 2, embargo: 0, train_days: 2}
    output: [[[0], [1, 2]], [[1, 2], [3, 4]]]
  - label: a sliding window with an embargo
    input: {days: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], folds: 2, test_days: 2, embargo: 2, train_days: 3}
    output: [[[1, 2, 3], [6, 7]], [[3, 4, 5], [8, 9]]]
  - label: a training window that falls in a gap
    input: {days: [0, 1, 7, 8, 9], folds: 3, test_days: 1, embargo: 0, train_days: 1}
    output: [[[2], [3]], [[3], [4]]]
  - label: only the first row in a window
    input: {days: [-2, -5], folds: 1, test_days: 1, embargo: 1, train_days: null}
    output: [[[1], [0]]]
  - label: days far from zero, latest first
    input: {days: [100000006, 100000005, 100000005, 100000002, 100000001, 100000000], folds: 3, test_days: 2, embargo: 1, train_days: 40}
    output: [[[3, 4, 5], [0, 1, 2]]]
  - label: more windows than days with rows
    input: {days: [9, 0, 1, 1], folds: 10, test_days: 1, embargo: 0, train_days: null}
    output: [[[1], [2, 3]], [[1, 2, 3], [0]]]
  - label: 'a sliding window'
    input: {days: [18, 24, 19, 31, 30], folds: 2, test_days: 1, embargo: 3, train_days: 8}
    output: [[[1, 2], [4]], [[1], [3]]]
    generated: true
  - label: 'a sliding window'
    input: {days: [-13, -4], folds: 3, test_days: 2, embargo: 0, train_days: 3}
    output: []
    generated: true
  - label: 'a growing window'
    input: {days: [34, 21, 28, 32, 19, 17, 32, 25], folds: 4, test_days: 4, embargo: 3, train_days: null}
    output: [[[4, 5], [7]], [[1, 4, 5], [2]], [[1, 4, 5, 7], [0, 3, 6]]]
    generated: true
  - label: 'a growing window'
    input: {days: [2, 11, 14, 3, 1, 1, -1, 11], folds: 2, test_days: 3, embargo: 2, train_days: null}
    output: [[[0, 3, 4, 5, 6], [1, 7]], [[0, 3, 4, 5, 6], [2]]]
    generated: true
  - label: 'a growing window'
    input:
      days: [7, 12, -4, 10, 3, -3, 1, -1, 7, 11, 3, 8, 13, -1, 3, -4, 2, 9, 4, 1]
      folds: 1
      test_days: 2
      embargo: 3
      train_days: null
    output: [[[0, 2, 4, 5, 6, 7, 8, 10, 11, 13, 14, 15, 16, 18, 19], [1, 12]]]
    generated: true
  - label: 'a sliding window'
    input:
      days: [0, -7, -14, -15, -11, 0, -4, -5, -15, -7, 0, -9, -2, 2, 2, -12, -9, 2, -7]
      folds: 3
      test_days: 1
      embargo: 2
      train_days: 2
    output: [[[6], [0, 5, 10]], [[12], [13, 14, 17]]]
    generated: true
  - label: 'a sliding window'
    input:
      days: [1, -10, -9, 6, -8, 0, -10, 5, -5, -10, -9]
      folds: 1
      test_days: 2
      embargo: 0
      train_days: 7
    output: [[[0, 5], [3, 7]]]
    generated: true
  - label: 'a sliding window'
    input: {days: [15, 7, 9, 4, 5, 7, 10, 19], folds: 1, test_days: 4, embargo: 3, train_days: 4}
    output: [[[2, 6], [7]]]
    generated: true
  - label: 'a growing window'
    input:
      days: [30, 27, 23, 24, 19, 29, 35, 33, 21, 29, 36, 20, 31, 24, 33]
      folds: 2
      test_days: 2
      embargo: 0
      train_days: null
    output: [[[0, 1, 2, 3, 4, 5, 8, 9, 11, 12, 13], [7, 14]], [[0, 1, 2, 3, 4, 5, 7, 8, 9, 11, 12, 13, 14], [6, 10]]]
    generated: true
  - label: 'a sliding window'
    input:
      days: [-5, -3, -18, -12, -4, -3, -10, -13, -17, -2, -3, -8, -16, -11, -7, -17, -5, -14, -7]
      folds: 3
      test_days: 3
      embargo: 3
      train_days: 7
    output: [[[2, 8, 12, 15, 17], [6, 11]], [[3, 7, 8, 12, 13, 15, 17], [0, 14, 16, 18]], [[3, 6, 7, 11, 13, 17], [1, 4, 5, 9, 10]]]
    generated: true
  - label: 'a sliding window'
    input:
      days: [29, 29, 31, 21, 20, 31, 30, 20, 18, 29, 24, 19, 17, 32, 16]
      folds: 2
      test_days: 1
      embargo: 0
      train_days: 7
    output: [[[0, 1, 6, 9, 10], [2, 5]], [[0, 1, 2, 5, 6, 9], [13]]]
    generated: true
  - label: 'a growing window'
    input:
      days: [13, 8, 1, 9, -3, 8, 12, 5, 11, 4, 14, -3, 1, 11, 8, 2]
      folds: 1
      test_days: 2
      embargo: 0
      train_days: null
    output: [[[1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15], [0, 10]]]
    generated: true
