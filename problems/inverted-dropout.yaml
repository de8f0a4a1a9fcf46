title: Inverted dropout
difficulty: easy
topic: Neural Networks
collection: Neural Networks
order: 802
related: [layer-normalization, two-layer-backprop]
statement: |
  Apply dropout to the activations `x`, where `p` is the probability of *dropping* an entry.

  If `training` is true, draw one number for each entry with exactly this call, made once:

  ```python
  u = np.random.random(x.shape)
  ```

  An entry is kept where its draw is at least `p`, and is then scaled up. The others become 0:

  $$y_i = \frac{x_i}{1 - p} \text{ if } u_i \ge p, \qquad y_i = 0 \text{ if } u_i < p .$$

  The judge seeds NumPy's global generator before each case. Do not seed it yourself, make a
  generator of your own, or draw anything else first.

  If `training` is false, return the values of `x` as they are.

  Return an array or nested lists with the shape of `x`. Rounding is optional.
constraints:
  - '`x` is a NumPy array of integers or floats, with 1 to 3 dimensions and 1 to 200 entries.'
  - '`0 <= p < 1`.'
function: inverted_dropout
parameters:
  x: ndarray
  p: float
  training: bool
seed: 0
starter: |
  import numpy as np


  def inverted_dropout(x, p, training):
      """Return x after dropout. Draw the mask from np.random.random(x.shape)."""
      ...
teaching:
  background: |
    Dropout silences a random share of the units on each training pass, so that no unit can rely on
    any other. That alone would lower the expected activation to $(1 - p) x$. The *inverted* form
    makes up for it during training, so that the layer has nothing to do at test time.
  approach: |
    A uniform draw from $[0, 1)$ is at least $p$ with probability $1 - p$. Dividing the survivors
    by $1 - p$ therefore makes each entry's expected value $x$ again.
  steps: |
    1. Outside training, return `x`.
    2. Draw the uniform numbers, and compare them with `p` to get a mask.
    3. Zero the dropped entries, and scale the rest.
  pitfalls: |
    - Some texts use $p$ for the probability of keeping an entry.
    - Keeping draws below $1 - p$ is valid dropout, but gives another mask than the one asked for.
    - Scale by the expected share of survivors, not by the share that happened to survive.
    - Seeding inside the layer would drop the same units on every pass.
  complexity: |
    Time and memory are $O(n)$ for $n$ entries.
generate: {cases: 22, seed: 2}
examples:
  - input: {x: [1, 2, 3, 4, 5], p: 0.6, training: true}
    output: [0.0, 5.0, 7.5, 0.0, 0.0]
    reasoning: |
      With seed 0 the draws are about 0.549, 0.715, 0.603, 0.545 and 0.424. Only the second and the
      third are at least 0.6. Those entries are divided by 0.4, which gives 5 and 7.5.
  - input: {x: [[1.5, -2.0], [0.0, 4.0]], p: 0.6, training: false}
    output: [[1.5, -2.0], [0.0, 4.0]]
    reasoning: |
      Outside training, nothing is dropped and nothing is scaled.
hidden:
  - label: nothing is dropped
    input: {x: [0.5, -1.5, 2.0], p: 0.0, training: true}
    output: [0.5, -1.5, 2.0]
  - label: nearly certain dropping
    input: {x: [3.0, -1.0, 2.5], p: 0.99, training: true}
    output: [0.0, 0.0, 0.0]
  - label: few entries survive
    input: {x: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], p: 0.9, training: true}
    output: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 90.0, 0.0]
  - label: one entry
    input: {x: [-2.2], p: 0.3, training: true}
    output: [-3.1428571429]
    seed: 3
  - label: integers in a matrix that is not square
    input: {x: [[1, -2, 3], [4, 5, -6]], p: 0.3, training: true}
    output: [[1.4285714286, -2.8571428571, 0.0], [5.7142857143, 0.0, 0.0]]
    seed: 1
  - label: three dimensions, with zeros
    input: {x: [[[0.0, 1.1], [2.2, 0.0]], [[-3.3, 4.4], [0.0, 5.5]]], p: 0.5, training: true}
    output: [[[0.0, 2.2], [0.0, 0.0]], [[0.0, 8.8], [0.0, 11.0]]]
    seed: 5
  - label: outside training
    input: {x: [[7, -3, 1]], p: 0.95, training: false}
    output: [[7, -3, 1]]
  - label: a draw exactly equal to p
    input: {x: [1.0, 2.0, 3.0, 4.0], p: 0.5488135039273248, training: true}
    output: [2.2163783905, 4.4327567811, 6.6491351716, 0.0]
    meant: true
  - label: two calls draw two masks
    input: {x: [1, 2, 3, 4, 5, 6], p: 0.4, training: true}
    script: '[inverted_dropout(x.copy(), p, training) for _ in range(2)]'
    output: [[0.0, 0.0, 5.0, 6.6666666667, 8.3333333333, 10.0], [0.0, 3.3333333333, 5.0, 6.6666666667, 8.3333333333, 0.0]]
    seed: 11
  - label: integer inputs
    input: {x: [[4, 3], [-3, 0], [-1, 2], [3, -5]], p: 0.1, training: false}
    seed: 6386
    output: [[4, 3], [-3, 0], [-1, 2], [3, -5]]
    generated: true
  - label: integer inputs
    input: {x: [-5, 4, 3, 2, -2], p: 0.5, training: true}
    seed: 585
    output: [0.0, 8.0, 6.0, 0.0, -4.0]
    generated: true
  - label: integer inputs
    input: {x: [[1, -2], [1, 2], [-5, -6], [4, -3]], p: 0.25, training: true}
    seed: 7704
    output: [[1.3333333333, -2.6666666667], [1.3333333333, 2.6666666667], [-6.6666666667, -8.0], [5.3333333333, -4.0]]
    generated: true
  - label: integer inputs
    input: {x: [[-5, -1, -4, -5], [-1, 5, 4, 3]], p: 0.25, training: true}
    seed: 5902
    output: [[0.0, 0.0, -5.3333333333, -6.6666666667], [-1.3333333333, 6.6666666667, 5.3333333333, 4.0]]
    generated: true
  - label: fractional inputs
    input: {x: [[2.9, 3.54, 5.31, 2.88], [5.07, -5.65, -0.41, 5.32]], p: 0.7, training: true}
    seed: 2569
    output: [[9.6666666667, 0.0, 0.0, 9.6], [0.0, 0.0, 0.0, 0.0]]
    generated: true
  - label: fractional inputs
    input: {x: [-0.18, -2.86, -5.99, 1.95, -0.36], p: 0.7, training: true}
    seed: 358
    output: [-0.6, 0.0, 0.0, 6.5, -1.2]
    generated: true
  - label: fractional inputs
    input: {x: [-1.3, -5.4, 3.9, -4.9, 1.0, 4.9, -3.4, -5.0], p: 0.4, training: true}
    seed: 1486
    output: [0.0, 0.0, 6.5, -8.1666666667, 1.6666666667, 0.0, -5.6666666667, 0.0]
    generated: true
  - label: integer inputs
    input: {x: [[6, -4, 2, -5], [-3, 6, -3, 2]], p: 0.4, training: true}
    seed: 6397
    output: [[10.0, -6.6666666667, 3.3333333333, -8.3333333333], [-5.0, 10.0, 0.0, 3.3333333333]]
    generated: true
  - label: fractional inputs
    input: {x: [[-1.5, -4.3], [4.4, -5.9], [0.0, 4.8], [-5.0, 0.7]], p: 0.5, training: true}
    seed: 6209
    output: [[0.0, 0.0], [0.0, 0.0], [0.0, 9.6], [0.0, 1.4]]
    generated: true
  - label: fractional inputs
    input: {x: [-0.85, 0.94, -3.53, 3.76, 3.88], p: 0.7, training: false}
    seed: 563
    output: [-0.85, 0.94, -3.53, 3.76, 3.88]
    generated: true
  - label: fractional inputs
    input: {x: [[4.3, 3.4], [-0.6, 4.3], [-3.7, 3.6], [-0.3, 1.4]], p: 0.25, training: true}
    seed: 4970
    output: [[0.0, 4.5333333333], [-0.8, 5.7333333333], [0.0, 4.8], [-0.4, 1.8666666667]]
    generated: true
  - label: fractional inputs
    input: {x: [[1.9, 2.0, -4.3, -5.9], [-1.5, -2.7, 3.7, 2.3]], p: 0.5, training: true}
    seed: 27
    output: [[0.0, 4.0, -8.6, -11.8], [0.0, -5.4, 7.4, 0.0]]
    generated: true
  - label: 'integers, in training'
    input: {x: [[3, 5, 3], [2, 1, -1], [2, -1, -1], [0, -2, -6]], p: 0.1, training: true}
    seed: 2590
    output: [[3.3333333333, 5.5555555556, 3.3333333333], [2.2222222222, 1.1111111111, -1.1111111111], [2.2222222222, -1.1111111111, -1.1111111111], [0.0, -2.2222222222, -6.6666666667]]
    generated: true
  - label: 'fractions, in training'
    input: {x: [[[-2.5, 1.5, -5.6, -1.7]]], p: 0.1, training: true}
    seed: 5001
    output: [[[-2.7777777778, 1.6666666667, -6.2222222222, -1.8888888889]]]
    generated: true
  - label: 'integers, in training'
    input: {x: [[1], [5], [0], [1]], p: 0.25, training: true}
    seed: 7704
    output: [[1.3333333333], [6.6666666667], [0.0], [1.3333333333]]
    generated: true
  - label: 'integers, in training'
    input: {x: [[[0, 5]], [[-3, -4]], [[4, 0]], [[-5, 3]]], p: 0.25, training: true}
    seed: 4148
    output: [[[0.0, 6.6666666667]], [[-4.0, 0.0]], [[5.3333333333, 0.0]], [[-6.6666666667, 4.0]]]
    generated: true
  - label: 'fractions, in training'
    input:
      x: [[[3.2, -1.9, -0.8, 4.7], [-0.8, 1.0, 4.0, -4.1], [-4.3, 5.0, 5.9, -4.5]], [[1.9, -3.0, 2.5, 2.1], [0.3, 4.9, 1.5, 2.7], [-4.8, 2.6, 4.3, 2.2]], [[1.0, 2.5, 2.2, 2.6], [-0.8, 0.2, 0.1, -3.8], [4.1, -3.3, 1.5, -1.7]]]
      p: 0.3
      training: true
    seed: 223
    output: [[[4.5714285714, -2.7142857143, -1.1428571429, 6.7142857143], [0.0, 1.4285714286, 5.7142857143, -5.8571428571], [-6.1428571429, 7.1428571429, 8.4285714286, 0.0]], [[0.0, -4.2857142857, 3.5714285714, 3.0], [0.4285714286, 7.0, 0.0, 3.8571428571], [-6.8571428571, 3.7142857143, 0.0, 0.0]], [[1.4285714286, 3.5714285714, 3.1428571429, 0.0], [-1.1428571429, 0.2857142857, 0.1428571429, 0.0], [0.0, -4.7142857143, 2.1428571429, -2.4285714286]]]
    generated: true
  - label: 'integers, in training'
    input: {x: [6], p: 0.5, training: true}
    seed: 6886
    output: [12.0]
    generated: true
  - label: 'integers, in training'
    input:
      x: [[[6, -2, 3], [1, 4, 5]], [[-2, 3, 0], [6, 1, -1]], [[-1, -1, 2], [0, 0, 0]], [[-5, 4, 4], [2, 3, -6]]]
      p: 0.1
      training: true
    seed: 9720
    output: [[[6.6666666667, -2.2222222222, 3.3333333333], [1.1111111111, 4.4444444444, 5.5555555556]], [[-2.2222222222, 3.3333333333, 0.0], [6.6666666667, 1.1111111111, -1.1111111111]], [[-1.1111111111, -1.1111111111, 2.2222222222], [0.0, 0.0, 0.0]], [[-5.5555555556, 4.4444444444, 4.4444444444], [2.2222222222, 3.3333333333, -6.6666666667]]]
    generated: true
  - label: 'fractions, outside training'
    input: {x: [-4.7, 5.0, -0.5, -1.2], p: 0.3, training: false}
    seed: 8243
    output: [-4.7, 5.0, -0.5, -1.2]
    generated: true
  - label: 'fractions, in training'
    input:
      x: [[[-5.9, -3.6, -1.5, 2.5], [-5.5, -0.7, -2.9, 3.4], [4.2, -3.0, -5.0, 5.4]], [[-0.4, 5.7, -1.2, -2.8], [-5.3, -0.3, -5.1, 1.5], [5.4, 5.9, -4.9, -3.0]]]
      p: 0.3
      training: true
    seed: 6947
    output: [[[0.0, -5.1428571429, 0.0, 3.5714285714], [-7.8571428571, 0.0, -4.1428571429, 0.0], [6.0, -4.2857142857, 0.0, 0.0]], [[0.0, 8.1428571429, -1.7142857143, 0.0], [-7.5714285714, -0.4285714286, -7.2857142857, 0.0], [0.0, 8.4285714286, -7.0, -4.2857142857]]]
    generated: true
  - label: 'integers, in training'
    input: {x: [[[4, 6, -6]], [[-6, 6, 1]], [[2, 4, 2]], [[-6, -3, -2]]], p: 0.3, training: true}
    seed: 9068
    output: [[[0.0, 8.5714285714, -8.5714285714]], [[-8.5714285714, 8.5714285714, 0.0]], [[2.8571428571, 0.0, 2.8571428571]], [[-8.5714285714, -4.2857142857, 0.0]]]
    generated: true
