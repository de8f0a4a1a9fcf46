title: Feature drift by population stability
difficulty: medium
topic: Monitoring
collection: Production and Experiments
order: 3501
related: [kl-js-divergence]
statement: |
  Measure how far a feature has drifted from its values in training, `reference`, to those of
  today, `current`. Either may hold NaN for a missing value.

  1. Sort the $m$ values of `reference` that are not NaN, keeping repeats, into
     $s_0, \dots, s_{m-1}$. With $B$ for `bins`, cut the number line at
     $s_{\lfloor k m / B \rfloor}$ for $k = 1, \dots, B - 1$. The first and last bins have no outer
     limit, and a value that equals a cut belongs above it. Equal cuts count as one.
  2. NaN has one more bin of its own.
  3. Let $p_i$ be the share of all of `reference` that lies in bin $i$, and $q_i$ that of `current`.
     Raise any share that is below `floor` to `floor`, and do not rescale the others.

  Return the population stability index, $\sum_i (q_i - p_i) \ln(q_i / p_i)$.
constraints:
  - Each array has from 1 to 60 entries, none infinite. At least one of `reference` is not NaN.
  - '`bins` is from 1 to 20, and may exceed $m$. `floor` is from $10^{-12}$ to 0.1.'
function: stability_index
parameters:
  reference: ndarray
  current: ndarray
  bins: int
  floor: float
starter: |
  import numpy as np


  def stability_index(reference, current, bins, floor):
      """Return the population stability index of current against reference."""
      ...
teaching:
  background: |
    Labels often arrive weeks late, so a shift in the inputs is the first sign that a model is going
    stale. The index is the KL divergence taken both ways and added.
  approach: |
    Take the cuts from the reference alone, and count both samples with one function.
  steps: |
    1. Sort the known reference values, and pick the cuts by integer division.
    2. Find each known value's bin by binary search, and count the missing ones apart.
    3. Divide by the whole length, apply the floor, and sum.
  pitfalls: |
    - Values beyond the reference's range are the plainest drift, so they must not be dropped.
    - A broken pipeline often shows only as more missing values.
    - `np.quantile` interpolates, which moves the cuts.
  complexity: |
    For $n$ values in all, time is $O(n \log n)$ and memory is $O(n)$.
equivalent_mutants:
  - line: 'counts = np.bincount(places, minlength=bins + 2)'
    reason: A bin that is empty in both samples adds nothing.
generate: {cases: 12}
examples:
  - input: {reference: [1, 2, 3, 4], current: [0, 3, 5, 9], bins: 2, floor: 0.01}
    output: 0.2747
    reasoning: |
      The one cut is $s_2 = 3$. The shares are $(0.5, 0.5)$ and $(0.25, 0.75)$, and the empty bin
      for NaN adds nothing. The index is $-0.25 \ln 0.5 + 0.25 \ln 1.5$.
  - input: {reference: [5, 7], current: [6, .nan], bins: 1, floor: 0.01}
    output: 2.2635
    reasoning: |
      There are no cuts. After the floor, the shares are $(1, 0.01)$ and $(0.5, 0.5)$.
hidden:
  - label: no drift
    input: {reference: [3, 1, 2, 2], current: [2, 3, 2, 1], bins: 3, floor: 0.001}
    output: 0.0
  - label: a constant reference
    input: {reference: [4, 4, 4], current: [3, 4, 5, 5], bins: 4, floor: 0.001}
    output: 1.4467642867
  - label: every current value is missing
    input: {reference: [1.5, .nan, 0.5, 2.5], current: [.nan, .nan], bins: 2, floor: 1e-4}
    output: 7.2526947453
  - label: more bins than values
    input: {reference: [9, 2], current: [1.5, 2.5, 8.5, 9.5, 11], bins: 7, floor: 0.01}
    output: 0.6138178422
  - label: a floor above some shares that are not zero
    input: {reference: [1, 2, 3, 4], current: [0, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 6, 7], bins: 4, floor: 0.1}
    output: 0.6506946871
  - label: tiny values and a tiny floor
    input: {reference: [1e-15, 2e-15, 3e-15, 4e-15], current: [5e-16, 2.5e-15, 2.9e-15], bins: 4, floor: 1e-12}
    output: 13.5550157388
  - label: values far from zero
    input: {reference: [100000001, 100000002, 100000003, 100000005], current: [100000000, 100000004, 100000004], bins: 3, floor: 0.01}
    output: 0.8444507161
  - label: fractional cuts and whole current values
    input: {reference: [0.5, 1.5, 2.5, 3.5, -1.5], current: [1, 1, 2, 3, -1, 0], bins: 4, floor: 0.01}
    output: 0.3465735903
  - label: one value in each sample
    input: {reference: [0], current: [-1], bins: 2, floor: 0.05}
    output: 5.6918913198
  - label: a position that floats would round down
    input: {reference: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54], current: [14, 14, 29, 29, 3, 50], bins: 11, floor: 0.01}
    output: 1.9719143907
  - label: repeats that move the cuts
    input: {reference: [1, 2, 2, 2, 2, 2, 3, 4, 5, 6], current: [1, 1, 2, 3, 3, 4, 6], bins: 2, floor: 0.001}
    output: 0.2378877142
  - label: 'repeated integers'
    input:
      reference: [-3, 3, 3, 3, 2]
      current: [-1, -3, 3, -4, 2, 2, -4, 3, 0, -1, -3, 1, -4, -4, -4, 4, -4, 2, -1]
      bins: 7
      floor: 0.1
    output: 0.9511916809
    generated: true
  - label: 'repeated integers'
    input: {reference: [-2, 0], current: [0, -1, -4], bins: 3, floor: 0.01}
    output: 1.2689420895
    generated: true
  - label: 'missing values'
    input:
      reference: [-1.22, 4.37, 1.18, -0.15, 1.4, 0.94, .nan, 1.2]
      current: [-5.865, 3.305, .nan, -1.195, -3.345, -0.355, -3.605, -4.035, 1.345, -1.185, -0.465, 2.565, -0.375, -1.125, .nan, .nan, .nan, -4.455, -3.625]
      bins: 5
      floor: 0.01
    output: 2.1159809973
    generated: true
  - label: 'repeated integers'
    input:
      reference: [3, -2, -3, -3, -4, 2, 4, 0]
      current: [-3, 0, 5, 5, 2, 1, -1, -2, 1, 0]
      bins: 1
      floor: 0.1
    output: 0.0
    generated: true
  - label: 'missing values'
    input:
      reference: [3.14, 2.07, .nan, 3.61, 2.57, 1.67, .nan, 0.42, -4.71, .nan, -0.24, .nan, -2.45, 1.64, .nan, .nan, -3.4, .nan, -1.2, -0.2]
      current: [.nan, -2.475, .nan, 0.565, -3.955, .nan, -4.865, 2.485, .nan]
      bins: 6
      floor: 0.01
    output: 1.0994226909
    generated: true
  - label: 'fractions'
    input:
      reference: [-4.63, -5.0, -3.51, 1.78, 1.0, -0.19, 4.88, 2.77, 2.52, -1.18, -1.73, 2.88, -4.78, -2.21, 0.0, 3.21, -2.98, 2.47, 3.93]
      current: [-0.765, 4.325, 0.515]
      bins: 2
      floor: 0.0001
    output: 0.082496374
    generated: true
  - label: 'fractions'
    input:
      reference: [-4.26, 3.4, 0.48, -4.04, -1.26, 0.96, -4.41, 4.31, 0.19, -2.81, -4.62]
      current: [-6.115, -2.555, -2.715, -6.285, -4.535]
      bins: 2
      floor: 0.1
    output: 1.1857586982
    generated: true
  - label: 'fractions'
    input:
      reference: [-3.03, 2.21, -4.56, -4.13, -3.6, -2.47, 3.3, 0.18]
      current: [-3.855, -1.895, 0.575, -5.685, -1.295, -1.005, -1.355, -2.005, -0.935, -0.135, -4.035, 3.185]
      bins: 7
      floor: 0.0001
    output: 2.7162133984
    generated: true
  - label: 'fractions'
    input:
      reference: [-3.59, -3.1, 3.87, 1.92, -4.94, -1.54, 0.14, -0.26, 4.19, 1.19, -4.18, -1.58, 0.67, 4.58, 1.31]
      current: [2.165, -4.585, 2.455, -1.115, -3.265, 2.205, 4.685, -0.375, 4.745, 2.425, -0.675, -3.395, -3.275, -2.565, -4.475, -3.865, -3.645, 0.185, 3.925, 4.465]
      bins: 2
      floor: 0.1
    output: 0.027850174
    generated: true
  - label: 'fractions'
    input:
      reference: [0.91, -4.85, -2.89, -0.27, 3.32, 0.03, 3.43, -2.16, 1.69, 3.3, -3.36, -4.65, 0.33, 0.01, -1.65, -4.23, -2.45, 4.75, 2.63]
      current: [-0.305, -3.545]
      bins: 7
      floor: 0.0001
    output: 5.738590997
    generated: true
  - label: 'fractions'
    input:
      reference: [0.2, 3.75, 1.01, -3.06, -3.11, 3.23, 0.24, -0.13, 1.44, 1.28, 3.12, -3.1, -4.04, -0.43, -1.9]
      current: [-2.545, -3.075, 1.515, 4.295, 5.115, 3.105, 2.495, -3.575, 2.095, 0.055, 5.875, 0.635, 2.695, 3.565, 2.305, 2.655, -2.385, 2.385]
      bins: 1
      floor: 0.1
    output: 0.0
    generated: true
  - label: 'missing values'
    input:
      reference: [1.82, -1.42, -3.54, .nan, -4.89, -1.17, -0.06, -2.2, .nan, 3.29, -0.29, 2.07, 3.85, 1.15, -2.67, 0.71]
      current: [-2.985, 3.775, 3.395, -1.515, 1.505, 0.765, -1.335, 0.475, 6.275]
      bins: 2
      floor: 0.01
    output: 0.4153133085
    generated: true
