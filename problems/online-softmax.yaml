title: Online softmax
difficulty: medium
topic: Inference
collection: LLM Inference and Systems
order: 1503
related: [stable-softmax, running-variance, flash-attention]
statement: |
  The scores of $n$ rows arrive a block at a time, and old blocks are thrown away. For each row,
  two numbers are kept: the largest score so far, $m$, and the sum $s$ of $e^{x - m}$ over the
  scores $x$ so far. At the end, a score's softmax is $e^{x - m} / s$.

  Write `softmax_update(maximum, total, block)`. `maximum` and `total` hold $m$ and $s$ for each
  row, and each row of `block` holds that row's next scores. Return the tuple `(maximum, total)`
  for all the scores so far, old and new, as two arrays or lists of length $n$.

  A score of $-\infty$ is masked, and adds nothing to the sum. A row that has had no finite score
  has $m = -\infty$ and $s = 0$. That is how every row starts, and it stays so after a block that
  is all masked. No result may be NaN.
constraints:
  - '`block` is a NumPy array of shape $(n, b)$, with $n$ from 1 to 4 and $b$ from 1 to 6.'
  - '`maximum` and `total` are NumPy arrays of length $n$. Any of the three can hold integers.'
  - Scores and maxima are $-\infty$ or from $-10^6$ to $10^6$. A total is 0 if its maximum is
    $-\infty$, and from 1 to 100 otherwise.
function: softmax_update
parameters: {maximum: ndarray, total: ndarray, block: ndarray}
starter: |
  import numpy as np


  def softmax_update(maximum, total, block):
      """Return each row's new (maximum, total) after one more block of scores."""
      ...
teaching:
  background: |
    A stable softmax seems to need one pass for the maximum and another for the sum. But a sum that
    was taken against an old maximum can be corrected afterwards, so one pass does both. Flash
    attention rests on this.
  approach: |
    If the maximum rises from $m$ to $m'$, every old term shrinks by the same factor, $e^{m - m'}$.
  steps: |
    1. Find each row's new maximum.
    2. Where it is still $-\infty$, shift by 0 in its place.
    3. Rescale the old total, and add the block's shifted exponentials.
  pitfalls: |
    - $-\infty$ minus $-\infty$ is NaN.
    - The old maximum can be far above the whole block.
    - Adding to `total` in place fails if it holds integers.
  complexity: |
    A block takes $O(nb)$ time, and the state takes $O(n)$ memory.
equivalent_mutants:
  - line: 'shift = np.where(np.isfinite(highest), highest, 1)'
    reason: A row that is all masked sums to 0 with any finite shift.
generate: {cases: 15}
examples:
  - input: {maximum: [1, 5], total: [2, 1], block: [[2, 0], [5, -.inf]]}
    output: [[2.0, 5.0], [1.8711, 2.0]]
    reasoning: |
      The first maximum rises to 2, so its total is $2e^{-1} + 1 + e^{-2} = 1.8711$. The second
      stays at 5, and its total gains 1 and 0.
hidden:
  - label: a first block that is all masked
    input: {maximum: [-.inf, -.inf], total: [0, 0], block: [[-.inf, -.inf], [-.inf, 0.5]]}
    output: [[-.inf, 0.5], [0.0, 1.0]]
    meant: true
  - label: a later block that is all masked
    input: {maximum: [-3.5], total: [2.25], block: [[-.inf, -.inf, -.inf]]}
    output: [[-3.5], [2.25]]
  - label: a first block of very low scores
    input: {maximum: [-.inf], total: [0.0], block: [[-999999.27, -999997.61]]}
    output: [[-999997.61], [1.1901389801]]
  - label: jumps across the whole range
    input: {maximum: [1000000, -1000000], total: [100, 7], block: [[-1000000], [1000000]]}
    output: [[1000000, 1000000], [100.0, 1.0]]
  - label: an integer state and a block of floats
    input: {maximum: [2, -1], total: [3, 1], block: [[2.5, 0.25, 1.5], [-0.75, -3.5, -1.25]]}
    output: [[2.5, -0.75], [3.2928706449, 2.449259304]]
  - label: 'mixed types at large offsets'
    input:
      maximum: [-989999, 1]
      total: [7.31, 3.13]
      block: [[-990002, -990003, -989998, -990000, -989998], [2, 1, -2, -1, -3]]
    output: [[-989998, 2], [4.8495875841, 2.5941827463]]
    generated: true
  - label: 'mixed types at large offsets, with masked scores or fresh rows'
    input: {maximum: [901], total: [5.65], block: [[-.inf]]}
    output: [[901.0], [5.65]]
    generated: true
  - label: 'mixed types'
    input:
      maximum: [-1, -2]
      total: [2.87, 2.21]
      block: [[2.97, -0.18, 2.02, -0.14, 0.83], [2.56, -0.66, -2.91, 1.66, -2.04]]
    output: [[2.97, 2.56], [1.6460157018, 1.4839089362]]
    generated: true
  - label: 'mixed types, with masked scores or fresh rows'
    input: {maximum: [-1, -.inf], total: [8.34, 0], block: [[1.8, -.inf, -1.67], [2.66, -2.85, 0.84]]}
    output: [[1.8, 2.66], [1.538272953, 1.1660718583]]
    generated: true
  - label: 'mixed types'
    input:
      maximum: [-2.32, -2.04, 2.76]
      total: [5, 7, 2]
      block: [[-1.52, 0.26, 0.44, -2.92, -1.7, -1.32], [-2.17, 0.7, -2.24, -2.99, 2.23, -1.74], [-2.0, -1.12, -1.81, 2.26, 0.75, -1.91]]
    output: [[0.44, 2.23, 2.76], [2.6170224399, 1.3624135674, 2.7894659982]]
    generated: true
  - label: 'mixed types'
    input: {maximum: [2.79], total: [7], block: [[-1, -3, 0, -2]]}
    output: [[2.79], [7.0953872553]]
    generated: true
  - label: 'mixed types, with masked scores or fresh rows'
    input: {maximum: [-.inf, -2.65, -2.7], total: [0, 6, 3], block: [[-2, 0], [-.inf, 1], [-.inf, -2]]}
    output: [[0.0, 1.0, -2.0], [1.1353352832, 1.1559467727, 2.4897559114]]
    generated: true
  - label: 'mixed types, with masked scores or fresh rows'
    input: {maximum: [-.inf, 2.38], total: [0, 4], block: [[-1, -3, 0], [0, -.inf, 1]]}
    output: [[0.0, 2.38], [1.4176665095, 4.3441291306]]
    generated: true
  - label: 'mixed types'
    input:
      maximum: [-0.97, 1.22, 1.65, 2.34]
      total: [4.71, 4.62, 4.07, 7.18]
      block: [[1, -1, 3, 1, 1], [1, -2, -2, -2, 0], [1, -2, -1, 1, 1], [2, -1, -1, -3, 1]]
    output: [[3.0, 1.22, 1.65, 2.34], [1.5132153587, 5.8376141397, 5.7327796721, 8.2292857775]]
    generated: true
  - label: 'mixed types at large offsets'
    input: {maximum: [-899.08], total: [2], block: [[-900, -901, -902, -897]]}
    output: [[-897.0], [1.3247010787]]
    generated: true
  - label: 'mixed types'
    input:
      maximum: [0.78, 0.57, -2.64, 0.84]
      total: [7.34, 4.17, 2.52, 5.0]
      block: [[-2, -1, -2, 2, 1], [0, 1, 1, 1, 2], [-2, -3, 0, 0, 2], [1, 0, -1, 3, 3]]
    output: [[2.0, 2.0, 2.0, 3.0], [3.6212872125, 3.2368918125, 1.3200615504, 2.7800635957]]
    generated: true
  - label: 'mixed types'
    input:
      maximum: [-1.36, 2.87, -2.55, 2.51]
      total: [7, 4, 6, 8]
      block: [[1.14, 0.61, 0.35], [-0.96, -1.74, 0.46], [-0.98, -0.57, 2.05], [0.97, -1.66, 2.94]]
    output: [[1.14, 2.87, 2.05, 2.94], [2.6170447553, 4.1214767285, 1.1814295154, 6.3535814497]]
    generated: true
  - label: 'integers'
    input: {maximum: [-2, 3, 2], total: [5, 8, 7], block: [[-2, -1, 0], [-2, 2, 2], [3, 2, -1]]}
    output: [[0, 3, 3], [2.1798911406, 8.7424968293, 3.9613511683]]
    generated: true
  - label: 'mixed types at large offsets'
    input:
      maximum: [-990001]
      total: [6.47]
      block: [[-990000.62, -989998.33, -990002.29, -990001.66, -989997.59]]
    output: [[-989997.59], [1.7653787857]]
    generated: true
  - label: 'integers, with masked scores or fresh rows'
    input: {maximum: [-.inf, -1], total: [0, 3], block: [[-2], [-.inf]]}
    output: [[-2.0, -1.0], [1.0, 3.0]]
    generated: true
