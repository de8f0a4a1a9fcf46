title: Inverse-CDF categorical sampling
difficulty: easy
topic: Sampling
collection: Probability and Statistics
order: 902
related: [reservoir-sampling, stable-softmax]
statement: |
  Category $i$, counted from 0, has a probability in proportion to `weights[i]`. Let $F_i$ be the
  sum of the weights of categories 0 to $i$, divided by the sum of all the weights.

  Each number $u$ in `uniforms` is a random draw from $[0, 1)$, and selects the smallest $i$ with
  $u < F_i$. The comparison is strict, so a category of weight 0 is never selected.

  Return the selected indices as a list or array of integers, in the order of `uniforms`.
constraints:
  - '`weights` holds 1 to 10 integers or floats from 0 to $10^6$, with a positive sum.'
  - '`uniforms` holds 1 to 10 floats in $[0, 1)$.'
  - >-
    A draw is either more than $10^{-9}$ from every $F_i$, or exactly equal to one. Equality happens
    only at 0, or with integer weights whose sum is a power of two, where floats are exact.
function: sample_categorical
parameters:
  weights: ndarray
  uniforms: ndarray

starter: |
  import numpy as np


  def sample_categorical(weights, uniforms):
      """Return one category index for each uniform draw."""
      ...
teaching:
  background: |
    Lay the probabilities end to end along $[0, 1)$. A uniform point lands in each piece with a
    chance equal to its length. Language models draw their next token in this way.
  approach: |
    The running totals are the right ends of the pieces. They are sorted, so a binary search finds
    the first one that lies beyond the draw.
  steps: |
    1. Take the running totals of the weights.
    2. Divide them by the sum.
    3. For each draw, find the first total that is strictly greater.
  pitfalls: |
    - A search that accepts equality can select a category of weight 0.
    - The weights need not add up to 1.
    - Sorting the weights keeps the distribution, but changes which draw gives which category.
  complexity: |
    Time is $O(k + n \log k)$ for $k$ categories and $n$ draws.
generate: {cases: 18}
examples:
  - input: {weights: [1, 0, 3], uniforms: [0.1, 0.25, 0.9]}
    output: [0, 2, 2]
    meant: true
    reasoning: |
      $F = (0.25, 0.25, 1)$. The draw 0.1 is below $F_0$. The draw 0.25 is not below $F_0$ or $F_1$,
      so it selects category 2, as 0.9 does.
hidden:
  - label: one category
    input: {weights: [0.3], uniforms: [0.0, 0.99]}
    output: [0, 0]
  - label: a draw of zero after empty categories
    input: {weights: [0, 0, 1.5, 2], uniforms: [0.0, 0.6]}
    output: [2, 3]
  - label: draws on every boundary
    input: {weights: [2, 1, 1, 4], uniforms: [0.5, 0.25, 0.375, 0.0]}
    output: [3, 1, 2, 0]
    meant: true
  - label: a high draw before empty categories
    input: {weights: [0.1, 0.2, 0, 0], uniforms: [0.99999999]}
    output: [1]
  - label: weights that are all tiny
    input: {weights: [1e-20, 3e-20, 1e-20], uniforms: [0.7, 0.1, 0.9]}
    output: [1, 0, 2]
  - label: a very rare category
    input: {weights: [1000000, 0.02, 1000000], uniforms: [0.49999999, 0.5, 0.50000001]}
    output: [0, 1, 2]
  - label: 'integer weights'
    input: {weights: [3, 7, 6], uniforms: [0.02, 0.83, 0.43, 0.76, 0.0, 0.44, 0.72, 0.22, 0.94, 0.9]}
    output: [0, 2, 1, 2, 0, 1, 2, 1, 2, 2]
    generated: true
  - label: 'draws exactly on boundaries'
    input: {weights: [8], uniforms: [0.0, 0.0]}
    output: [0, 0]
    meant: true
    generated: true
  - label: 'integer weights'
    input: {weights: [0, 0, 2, 8], uniforms: [0.24, 0.99, 0.48, 0.83, 0.48, 0.64, 0.15, 0.64, 0.87, 0.53]}
    output: [3, 3, 3, 3, 3, 3, 2, 3, 3, 3]
    generated: true
  - label: 'integer weights'
    input: {weights: [7, 2, 0, 8], uniforms: [0.53, 0.27, 0.17, 0.1, 0.21]}
    output: [3, 0, 0, 0, 0]
    generated: true
  - label: 'float weights'
    input:
      weights: [0.0, 0.0, 1.23, 7.21, 6.19, 1.91, 7.95, 0.0, 0.0, 2.73]
      uniforms: [0.19, 0.86, 0.39, 0.76, 0.08]
    output: [3, 6, 4, 6, 3]
    generated: true
  - label: 'float weights'
    input: {weights: [7.1, 0.0, 0.0, 3.99, 3.18, 6.84, 0.0, 6.46, 0.0, 7.44], uniforms: [0.66, 0.61]}
    output: [7, 7]
    generated: true
  - label: 'float weights'
    input: {weights: [6.21, 7.57, 3.93, 8.28, 1.3, 4.35], uniforms: [0.09, 0.42, 0.82]}
    output: [0, 1, 3]
    generated: true
  - label: 'float weights'
    input: {weights: [0.0, 1.35, 0.0, 0.0], uniforms: [0.03, 0.49, 0.39, 0.57, 0.89, 0.4]}
    output: [1, 1, 1, 1, 1, 1]
    generated: true
  - label: 'float weights'
    input:
      weights: [3.14, 7.93, 3.71, 8.19, 0.0, 0.0, 0.0, 0.0]
      uniforms: [0.42, 0.16, 0.05, 0.13, 0.87, 0.99, 0.06, 0.68, 0.78, 0.88]
    output: [1, 1, 0, 0, 3, 3, 0, 3, 3, 3]
    generated: true
  - label: 'float weights'
    input: {weights: [4.86, 2.65, 0.0, 7.48, 5.17, 0.0, 8.97, 4.36, 5.83, 0.0], uniforms: [0.26]}
    output: [3]
    generated: true
  - label: 'float weights'
    input:
      weights: [0.0, 0.0, 0.0, 7.34, 4.57, 0.0, 0.0, 8.86]
      uniforms: [0.65, 0.61, 0.16, 0.02, 0.53, 0.06, 0.19, 0.24, 0.03]
    output: [7, 7, 3, 3, 4, 3, 3, 3, 3]
    generated: true
  - label: 'float weights'
    input:
      weights: [2.14, 8.97, 3.19, 0.0, 2.82, 6.29, 8.82, 2.3]
      uniforms: [0.05, 0.81, 0.07, 0.68, 0.33]
    output: [0, 6, 1, 6, 2]
    generated: true
  - label: 'integer weights'
    input: {weights: [0, 2, 6, 0, 0], uniforms: [0.44, 0.84, 0.61, 0.02, 0.29]}
    output: [2, 2, 2, 1, 2]
    generated: true
  - label: 'draws exactly on boundaries'
    input: {weights: [3, 5], uniforms: [0.375, 0.375, 0.375, 0.375, 0.0, 0.375, 0.0, 0.375, 0.375, 0.375]}
    output: [1, 1, 1, 1, 0, 1, 0, 1, 1, 1]
    meant: true
    generated: true
  - label: 'integer weights'
    input: {weights: [2, 0, 0, 9], uniforms: [0.46]}
    output: [3]
    generated: true
  - label: 'float weights'
    input:
      weights: [3.28, 4.57, 0.0, 0.0, 2.78, 3.42]
      uniforms: [0.66, 0.95, 0.6, 0.02, 0.22, 0.6, 0.02, 0.15]
    output: [4, 5, 4, 0, 0, 4, 0, 0]
    generated: true
  - label: 'float weights'
    input:
      weights: [8.68, 0.0, 0.0, 3.23, 0.0, 0.0, 0.0, 0.0, 0.0]
      uniforms: [0.06, 0.81, 0.87, 0.15, 0.7, 0.55, 0.95]
    output: [0, 3, 3, 0, 0, 0, 3]
    generated: true
  - label: 'float weights'
    input: {weights: [3.68, 0.0, 4.95], uniforms: [0.29, 0.88]}
    output: [0, 2]
    generated: true
