title: Bootstrap confidence interval
difficulty: medium
topic: Statistics
collection: Probability and Statistics
order: 904
related: [running-variance, two-proportion-z-test]
statement: |
  The bootstrap measures how uncertain a statistic is by recomputing it on resamples of `data`. The
  resamples have been drawn for you: each of the $B$ rows of `indices` lists the positions in `data`
  of one resample, with repeats.

  Compute `statistic`, which is `"mean"` or `"median"`, on each resample. The median of an even
  count is the mean of the middle two. From these $B$ estimates, return
  `(low, high, standard_error)`:

  - `low` and `high` are their quantiles at $(1 - c) / 2$ and $(1 + c) / 2$, where $c$ is
    `confidence`. The quantile at $q$ lies at position $q \times (B - 1)$ in the sorted estimates, counted
    from 0, with linear interpolation between neighbours.
  - `standard_error` is their standard deviation, with the divisor $B - 1$.
constraints:
  - >-
    `data` holds $n$ integers or floats, with $n$ from 1 to 8. They lie within 100 of each other,
    and their magnitudes are at most $2 \times 10^7$.
  - '`indices` has shape $(B, n)$, with $B$ from 2 to 10, and holds integers from 0 to $n - 1$.'
  - '`confidence` is from 0.5 to 0.99.'
function: bootstrap
parameters:
  data: ndarray
  indices: ndarray
  statistic: str
  confidence: float
forbid: [scipy.stats.bootstrap]
starter: |
  import numpy as np


  def bootstrap(data, indices, statistic, confidence):
      """Return (low, high, standard_error)."""
      ...
teaching:
  background: |
    We cannot draw new samples from the population, so the sample stands in for it. The spread of a
    statistic over resamples estimates its spread over real samples. In practice $B$ is in the
    thousands.
  approach: |
    Indexing the data with the whole matrix builds every resample at once. The percentile interval
    then cuts an equal tail from each end of the estimates.
  steps: |
    1. Gather the resamples, and reduce each row to its statistic.
    2. Take the two quantiles.
    3. Take the sample standard deviation of the estimates.
  pitfalls: |
    - Each tail gets half of $1 - c$.
    - The spread of the estimates already is the standard error, so do not divide it by $\sqrt{B}$.
    - The mean square minus the squared mean loses its digits on data far from zero.
  complexity: |
    Time is $O(Bn + B \log B)$, and memory is $O(Bn)$.
generate: {cases: 20}
examples:
  - input: {data: [1, 5], indices: [[0, 0], [1, 0], [1, 1]], statistic: mean, confidence: 0.5}
    output: [2.0, 4.0, 2.0]
    reasoning: |
      The estimates are 1, 3 and 5. The quantiles at 0.25 and 0.75 lie at positions 0.5 and 1.5,
      which give 2 and 4. The standard error is $\sqrt{(4 + 0 + 4) / 2} = 2$.
hidden:
  - label: a single observation
    input: {data: [2.5], indices: [[0], [0]], statistic: median, confidence: 0.9}
    output: [2.5, 2.5, 0.0]
  - label: constant data
    input: {data: [0.1, 0.1, 0.1], indices: [[0, 1, 2], [2, 2, 0], [1, 1, 1]], statistic: mean, confidence: 0.95}
    output: [0.1, 0.1, 0.0]
  - label: integer medians between two values
    input: {data: [1, 2, 7, 90], indices: [[0, 1, 0, 1], [1, 2, 3, 0], [3, 3, 2, 0]], statistic: median, confidence: 0.8}
    output: [2.1, 39.7, 26.3122278292]
  - label: a small spread far from zero
    input: {data: [19999999.1, 19999999.3, 19999999.8], indices: [[0, 0, 1], [2, 1, 1], [2, 2, 0], [0, 1, 2]], statistic: mean, confidence: 0.9}
    output: [19999999.201666668, 19999999.551666666, 0.1699673167]
  - label: 'the median of floats'
    input:
      data: [-0.1, -0.9, 2.7]
      indices: [[0, 0, 1], [0, 1, 1], [2, 0, 2]]
      statistic: 'median'
      confidence: 0.8
    output: [-0.74, 2.14, 1.8903262505]
    generated: true
  - label: 'the mean of integers'
    input: {data: [6], indices: [[0], [0], [0]], statistic: 'mean', confidence: 0.95}
    output: [6.0, 6.0, 0.0]
    generated: true
  - label: 'the median of integers'
    input:
      data: [7, 0, 1, 2]
      indices: [[3, 2, 1, 1], [3, 3, 3, 1], [1, 1, 3, 0], [0, 1, 0, 2], [0, 2, 3, 3], [3, 3, 3, 1], [2, 0, 0, 1], [3, 1, 2, 3], [2, 3, 3, 2], [3, 1, 2, 0]]
      statistic: 'median'
      confidence: 0.95
    output: [0.6125, 4.0, 1.1547005384]
    generated: true
  - label: 'the median of integers far from zero'
    input:
      data: [10000000, 9999993, 9999991, 10000001]
      indices: [[2, 0, 1, 2], [2, 1, 0, 2], [1, 0, 2, 2], [1, 1, 2, 2], [2, 0, 2, 3], [1, 1, 1, 3]]
      statistic: 'median'
      confidence: 0.6
    output: [9999992.0, 9999993.0, 1.4053469323]
    generated: true
  - label: 'the mean of integers far from zero'
    input:
      data: [10000005, 9999995, 9999992, 9999994, 9999998]
      indices: [[1, 3, 4, 0, 4], [1, 0, 1, 3, 2], [1, 3, 1, 0, 1], [4, 4, 3, 1, 1], [0, 0, 1, 1, 1], [1, 2, 2, 1, 4], [1, 1, 1, 3, 2]]
      statistic: 'mean'
      confidence: 0.8
    output: [9999994.32, 9999998.4, 1.7566201314]
    generated: true
  - label: 'the median of floats'
    input:
      data: [-9.0, 2.9]
      indices: [[1, 1], [1, 0], [1, 1], [0, 1], [0, 0], [1, 0], [1, 1], [0, 1], [1, 1]]
      statistic: 'median'
      confidence: 0.99
    output: [-8.762, 2.9, 4.2072853481]
    generated: true
  - label: 'the median of floats'
    input:
      data: [-7.7, 0.6, -2.4, -8.0, 0.1, -8.3]
      indices: [[3, 3, 0, 1, 0, 4], [3, 0, 4, 0, 1, 5], [5, 4, 0, 4, 4, 3], [0, 1, 0, 4, 1, 2]]
      statistic: 'median'
      confidence: 0.68
    output: [-7.7, -2.422, 3.2047815838]
    generated: true
  - label: 'the mean of floats'
    input:
      data: [-5.5, -8.2, -6.5, 5.6]
      indices: [[1, 3, 0, 3], [3, 3, 3, 3], [1, 3, 0, 3], [1, 0, 2, 3], [3, 3, 0, 2], [0, 0, 3, 3], [0, 0, 2, 1]]
      statistic: 'mean'
      confidence: 0.9
    output: [-5.5925, 3.935, 3.6935996767]
    generated: true
  - label: 'the median of floats'
    input:
      data: [-5.6, 3.2, -2.9, -0.7, 1.9, -3.0, 7.9, 3.6]
      indices: [[6, 2, 7, 6, 2, 2, 3, 0], [1, 2, 1, 6, 1, 4, 3, 3], [6, 1, 4, 3, 6, 4, 5, 0], [3, 0, 6, 0, 6, 7, 2, 0], [3, 6, 1, 0, 1, 3, 3, 5], [0, 1, 2, 0, 1, 7, 3, 6], [1, 6, 3, 1, 2, 2, 0, 0]]
      statistic: 'median'
      confidence: 0.95
    output: [-1.8, 2.4525, 1.9088453254]
    generated: true
  - label: 'the median of floats'
    input:
      data: [-5.3]
      indices: [[0], [0], [0], [0], [0], [0], [0], [0]]
      statistic: 'median'
      confidence: 0.5
    output: [-5.3, -5.3, 0.0]
    generated: true
  - label: 'the median of floats far from zero'
    input:
      data: [10000000.1, 10000001.6, 9999994.3, 10000000.2, 10000002.3, 10000005.3, 9999992.7, 9999996.5]
      indices: [[1, 0, 6, 7, 2, 0, 1, 0], [0, 3, 3, 0, 7, 5, 7, 3], [3, 4, 7, 0, 1, 7, 4, 6], [1, 4, 5, 3, 4, 0, 1, 1], [6, 1, 4, 6, 1, 0, 0, 3], [3, 0, 7, 6, 6, 6, 1, 3], [4, 5, 1, 4, 5, 0, 6, 1], [2, 3, 1, 0, 0, 7, 7, 2], [3, 7, 3, 2, 6, 6, 1, 6], [6, 3, 0, 4, 4, 0, 3, 2]]
      statistic: 'median'
      confidence: 0.6
    output: [9999998.3, 10000000.44, 1.8855075939]
    generated: true
  - label: 'the median of floats'
    input:
      data: [-2.1, 8.9, -0.3, 2.6, -0.7, 6.6, -4.9, -9.0]
      indices: [[2, 7, 5, 2, 5, 3, 0, 3], [1, 5, 6, 1, 0, 0, 3, 1], [6, 7, 1, 6, 2, 5, 2, 0], [2, 1, 6, 6, 7, 7, 6, 0], [1, 3, 4, 5, 5, 6, 4, 1], [4, 3, 5, 5, 5, 2, 0, 6]]
      statistic: 'median'
      confidence: 0.5
    output: [-0.6125, 3.7375, 3.6209114875]
    generated: true
  - label: 'the mean of integers'
    input:
      data: [3, 7, 3, -6, -8]
      indices: [[1, 2, 0, 3, 1], [4, 0, 2, 1, 0], [2, 3, 3, 1, 2], [2, 1, 3, 4, 4], [3, 2, 3, 2, 0], [2, 4, 2, 3, 4]]
      statistic: 'mean'
      confidence: 0.9
    output: [-3.0, 2.5, 2.2966642477]
    generated: true
  - label: 'the median of integers'
    input:
      data: [4, -4]
      indices: [[0, 1], [1, 1], [1, 1], [0, 1], [0, 1], [1, 1], [1, 0], [0, 1], [0, 0], [0, 0]]
      statistic: 'median'
      confidence: 0.5
    output: [-3.0, 0.0, 2.9514591495]
    generated: true
  - label: 'the median of integers'
    input:
      data: [7, -5, -8, 5]
      indices: [[1, 2, 1, 0], [2, 3, 2, 2]]
      statistic: 'median'
      confidence: 0.8
    output: [-7.7, -5.3, 2.1213203436]
    generated: true
  - label: 'the mean of floats'
    input:
      data: [-1.5, -1.0, -1.6, 2.8, -4.3, 2.4]
      indices: [[0, 2, 2, 2, 5, 1], [5, 4, 2, 0, 1, 4], [2, 0, 1, 4, 5, 5], [0, 3, 3, 4, 5, 5], [2, 1, 2, 2, 2, 3], [0, 2, 3, 3, 4, 5], [1, 4, 2, 4, 0, 2], [0, 0, 4, 2, 1, 3], [1, 2, 2, 2, 3, 3]]
      statistic: 'mean'
      confidence: 0.68
    output: [-1.5673333333, 0.0626666667, 0.958651316]
    generated: true
  - label: 'the median of floats'
    input:
      data: [-5.9, 3.7, 0.7, -4.0, 7.5, -4.5, 5.7]
      indices: [[3, 2, 6, 4, 6, 2, 5], [6, 5, 5, 3, 1, 4, 0], [1, 6, 6, 1, 1, 5, 4], [4, 6, 5, 1, 2, 4, 0], [5, 5, 0, 2, 3, 0, 4], [6, 3, 5, 4, 1, 5, 6]]
      statistic: 'median'
      confidence: 0.95
    output: [-4.4375, 3.7, 3.8985894885]
    generated: true
  - label: 'the median of floats'
    input:
      data: [-4.7, 8.1, 2.3]
      indices: [[0, 1, 1], [1, 1, 0], [1, 2, 0]]
      statistic: 'median'
      confidence: 0.95
    output: [2.59, 8.1, 3.3486315613]
    generated: true
  - label: 'the median of integers'
    input:
      data: [-2]
      indices: [[0], [0], [0], [0], [0], [0], [0], [0], [0], [0]]
      statistic: 'median'
      confidence: 0.5
    output: [-2.0, -2.0, 0.0]
    generated: true
  - label: 'the median of integers'
    input:
      data: [1, -6, -2]
      indices: [[0, 0, 0], [1, 1, 2], [1, 1, 0], [0, 1, 2], [2, 1, 1], [1, 0, 2]]
      statistic: 'median'
      confidence: 0.9
    output: [-6.0, 0.25, 2.9495762408]
    generated: true
