title: Masked mean pooling
difficulty: easy
topic: Array Programming
collection: Tensor Fluency
order: 253
related: [pad-and-mask, pairwise-cosine-similarity]
statement: |
  `states` has shape $(B, T, D)$: it holds $B$ sequences of $T$ vectors each. `mask` has shape
  $(B, T)$, and is 1 where a vector is real and 0 where it is padding. Padding can be anywhere in a
  sequence.

  Return an array of shape $(B, D)$ that holds the mean of each sequence's real vectors. A sequence
  with no real vector gives a vector of zeros.

  Padding may hold anything, even NaN or infinity, and must not affect the result.
constraints:
  - '$B$, $T$ and $D$ are from 1 to 6.'
  - 'Real entries of `states` are integers or floats from $-10^4$ to $10^4$.'
  - '`mask` is an array of the integers 0 and 1.'
function: masked_mean
parameters:
  states: ndarray
  mask: ndarray
forbid: [torch, numpy.ma, map, numpy.vectorize, numpy.apply_along_axis]
loops: false
starter: |
  import numpy as np


  def masked_mean(states, mask):
      """Return the mean of each sequence's real vectors, with shape (B, D)."""
      ...
teaching:
  background: |
    A sentence embedding is often the mean of its token vectors. If padding counted, a sentence's
    embedding would depend on the other sentences in its batch.
  approach: |
    Replace the padding with zeros, so that it adds nothing to a sum. Then divide each sum by that
    sequence's own count.
  steps: |
    1. Give the mask a last axis, so that it broadcasts over the features.
    2. Select the real entries, with 0 for the others, and sum over time.
    3. Divide by the number of real vectors, or by 1 if there are none.
  pitfalls: |
    - Zero times NaN or infinity is NaN, so multiplying by the mask is not enough.
    - A plain mean divides by $T$.
    - An epsilon added to every count changes every answer a little.
  complexity: |
    Time and memory are $O(BTD)$.
generate: {cases: 18}
examples:
  - input: {states: [[[1, 2], [3, 5], [9, 9]], [[4, 4], [7, 7], [8, 8]]], mask: [[1, 1, 0], [0, 0, 0]]}
    output: [[2.0, 3.5], [0.0, 0.0]]
    reasoning: |
      The first sequence has the real vectors $(1, 2)$ and $(3, 5)$, whose mean is $(2, 3.5)$. The
      second has none.
hidden:
  - label: one real number
    input: {states: [[[-2.5]]], mask: [[1]]}
    output: [[-2.5]]
  - label: nothing but padding
    input: {states: [[[1.5, 2], [3, 4]]], mask: [[0, 0]]}
    output: [[0.0, 0.0]]
  - label: padding that is not finite
    input: {states: [[[.nan, .inf], [1.5, -2], [2, 7]], [[3, 0.25], [-.inf, 1], [.nan, .nan]]], mask: [[0, 1, 1], [1, 0, 0]]}
    output: [[1.75, 2.5], [3.0, 0.25]]
  - label: large values with fractions
    input: {states: [[[9999.13, -9876.57], [0, 0], [9998.41, -9999.99]]], mask: [[1, 0, 1]]}
    output: [[9998.77, -9938.28]]
  - label: one real vector at the end of the range
    input: {states: [[[10000, -10000], [1, 2]]], mask: [[1, 0]]}
    output: [[10000.0, -10000.0]]
  - label: real vectors that are zero
    input: {states: [[[0, 0], [3, 1], [5, 5]]], mask: [[1, 1, 0]]}
    output: [[1.5, 0.5]]
  - label: 'extreme values in the padding'
    input: {states: [[[-6.88], [4.7], [-0.5], [.inf], [-5.22]]], mask: [[1, 1, 1, 0, 0]]}
    output: [[-0.8933333333]]
    generated: true
  - label: 'extreme values in the padding'
    input: {states: [[[.nan]]], mask: [[0]]}
    output: [[0.0]]
    generated: true
  - label: 'extreme values in the padding'
    input:
      states: [[[-2, 2, 2], [-8, -9, 6], [-4, -5, 9], [-1, 6, 0], [1e+30, 1e+30, 1e+30]]]
      mask: [[0, 1, 0, 1, 0]]
    output: [[-4.5, -1.5, 3.0]]
    generated: true
  - label: 'float states'
    input: {states: [[[-0.38], [-7.38], [-8.64]]], mask: [[0, 1, 1]]}
    output: [[-8.01]]
    generated: true
  - label: 'float states'
    input:
      states: [[[5.31, 7.96, 4.32], [7.6, -8.48, -0.62], [7.98, 2.68, 7.22]], [[-6.96, -0.56, -4.56], [0.79, 1.33, -8.76], [-5.1, -3.97, 7.49]], [[4.78, -6.13, 5.35], [-6.5, 2.11, -6.72], [-8.97, 6.69, -5.23]]]
      mask: [[1, 1, 1], [1, 1, 1], [0, 0, 0]]
    output: [[6.9633333333, 0.72, 3.64], [-3.7566666667, -1.0666666667, -1.9433333333], [0.0, 0.0, 0.0]]
    generated: true
  - label: 'extreme values in the padding'
    input: {states: [[[-8.34, -6.38]], [[1.56, 8.38]], [[.nan, .nan]]], mask: [[1], [1], [0]]}
    output: [[-8.34, -6.38], [1.56, 8.38], [0.0, 0.0]]
    generated: true
  - label: 'extreme values in the padding'
    input: {states: [[[.nan, .nan], [-2, -8]], [[0, -8], [-1, -8]]], mask: [[0, 0], [1, 1]]}
    output: [[0.0, 0.0], [-0.5, -8.0]]
    generated: true
  - label: 'integer states'
    input: {states: [[[-6, -8], [-7, 6], [0, -2]]], mask: [[1, 1, 1]]}
    output: [[-4.3333333333, -1.3333333333]]
    generated: true
  - label: 'extreme values in the padding'
    input:
      states: [[[-6.51, 6.6], [-8.88, 0.05], [7.17, -7.55], [.inf, .inf], [-8.26, -2.18]], [[3.66, -0.86], [4.05, -6.17], [-4.72, -7.0], [0.11, 7.63], [1.63, 4.94]]]
      mask: [[1, 0, 1, 0, 1], [0, 1, 0, 1, 1]]
    output: [[-2.5333333333, -1.0433333333], [1.93, 2.1333333333]]
    generated: true
  - label: 'float states'
    input: {states: [[[1.41, -5.29]], [[5.64, 5.82]], [[2.76, -6.12]]], mask: [[0], [1], [1]]}
    output: [[0.0, 0.0], [5.64, 5.82], [2.76, -6.12]]
    generated: true
  - label: 'float states'
    input:
      states: [[[0.14, 1.57], [-5.68, 0.21], [2.34, 5.27], [-7.31, -3.54], [-7.37, 5.57]], [[3.48, -8.25], [8.68, 8.37], [2.77, 2.08], [-6.17, -8.73], [0.51, -7.93]]]
      mask: [[1, 1, 0, 1, 1], [1, 1, 0, 1, 0]]
    output: [[-5.055, 0.9525], [1.9966666667, -2.87]]
    generated: true
  - label: 'float states'
    input:
      states: [[[-6.43, -8.8, -2.25], [-4.07, 5.59, 3.43], [1.83, 1.05, 2.9]], [[-6.38, -1.08, -6.08], [7.31, -7.94, 5.74], [-7.66, 3.37, -2.93]]]
      mask: [[1, 1, 1], [1, 0, 0]]
    output: [[-2.89, -0.72, 1.36], [-6.38, -1.08, -6.08]]
    generated: true
  - label: 'extreme values in the padding'
    input:
      states: [[[3, 3, 7], [3, -6, -8], [6, 4, -8]], [[-7, 3, 9], [9, 6, -7], [.nan, .nan, .nan]]]
      mask: [[1, 0, 1], [1, 1, 0]]
    output: [[4.5, 3.5, -0.5], [1.0, 4.5, 1.0]]
    generated: true
  - label: 'integer states'
    input:
      states: [[[-4, -4, 4], [3, -4, 3], [-2, 5, -7], [-5, 7, -3], [-4, 5, 2]]]
      mask: [[1, 1, 0, 0, 0]]
    output: [[-0.5, -4.0, 3.5]]
    generated: true
  - label: 'integer states'
    input: {states: [[[-6, 9, -9]]], mask: [[0]]}
    output: [[0.0, 0.0, 0.0]]
    generated: true
  - label: 'extreme values in the padding'
    input:
      states: [[[-1.49, -0.96], [-1.63, 2.84], [.inf, .inf], [-8.82, -3.56]], [[-2.97, -6.44], [4.38, -3.42], [5.21, 8.21], [-4.44, 7.08]]]
      mask: [[0, 0, 0, 1], [1, 1, 0, 0]]
    output: [[-8.82, -3.56], [0.705, -4.93]]
    generated: true
  - label: 'extreme values in the padding'
    input:
      states: [[[-3.79, 4.79], [3.68, 2.9], [-7.02, -8.52], [-2.08, 4.44]], [[-4.46, 0.03], [-3.29, 6.23], [8.01, -1.77], [8.97, -7.88]], [[5.63, 6.76], [-6.28, 3.7], [1e+30, 1e+30], [-5.22, 0.72]]]
      mask: [[0, 0, 1, 1], [1, 1, 0, 1], [0, 0, 0, 0]]
    output: [[-4.55, -2.04], [0.4066666667, -0.54], [0.0, 0.0]]
    generated: true
  - label: 'float states'
    input: {states: [[[-2.98, -5.44, -0.19]]], mask: [[1]]}
    output: [[-2.98, -5.44, -0.19]]
    generated: true
