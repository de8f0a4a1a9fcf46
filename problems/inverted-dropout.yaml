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
generate: {cases: 12}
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
  # Nothing is dropped at p = 0.
  - input: {x: [0.5, -1.5, 2.0], p: 0.0, training: true}
    output: [0.5, -1.5, 2.0]
  # Everything is dropped.
  - input: {x: [3.0, -1.0, 2.5], p: 0.99, training: true}
    output: [0.0, 0.0, 0.0]
  # Few survive, and they grow tenfold.
  - input: {x: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], p: 0.9, training: true}
    output: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 90.0, 0.0]
  # One entry.
  - input: {x: [-2.2], p: 0.3, training: true}
    output: [-3.1428571429]
    seed: 3
  # Integers that become fractions, in a matrix that is not square.
  - input: {x: [[1, -2, 3], [4, 5, -6]], p: 0.3, training: true}
    output: [[1.4285714286, -2.8571428571, 0.0], [5.7142857143, 0.0, 0.0]]
    seed: 1
  # Three dimensions, with zeros that use up draws too.
  - input: {x: [[[0.0, 1.1], [2.2, 0.0]], [[-3.3, 4.4], [0.0, 5.5]]], p: 0.5, training: true}
    output: [[[0.0, 2.2], [0.0, 0.0]], [[0.0, 8.8], [0.0, 11.0]]]
    seed: 5
  # Outside training, with a high p.
  - input: {x: [[7, -3, 1]], p: 0.95, training: false}
    output: [[7, -3, 1]]
  # p is the first draw, bit for bit, so that entry is kept.
  - input: {x: [1.0, 2.0, 3.0, 4.0], p: 0.5488135039273248, training: true}
    output: [2.2163783905, 4.4327567811, 6.6491351716, 0.0]
    meant: true
  # Two calls draw two masks.
  - input: {x: [1, 2, 3, 4, 5, 6], p: 0.4, training: true}
    script: '[inverted_dropout(x.copy(), p, training) for _ in range(2)]'
    output: [[0.0, 0.0, 5.0, 6.6666666667, 8.3333333333, 10.0], [0.0, 3.3333333333, 5.0, 6.6666666667, 8.3333333333, 0.0]]
    seed: 11
  - input: {x: [[4, 3], [-3, 0], [-1, 2], [3, -5]], p: 0.1, training: false}
    seed: 6386
    output: [[4, 3], [-3, 0], [-1, 2], [3, -5]]
    generated: true
  - input: {x: [-5, 4, 3, 2, -2], p: 0.5, training: true}
    seed: 585
    output: [0.0, 8.0, 6.0, 0.0, -4.0]
    generated: true
  - input: {x: [[1, -2], [1, 2], [-5, -6], [4, -3]], p: 0.25, training: true}
    seed: 7704
    output: [[1.3333333333, -2.6666666667], [1.3333333333, 2.6666666667], [-6.6666666667, -8.0], [5.3333333333, -4.0]]
    generated: true
  - input: {x: [[-5, -1, -4, -5], [-1, 5, 4, 3]], p: 0.25, training: true}
    seed: 5902
    output: [[0.0, 0.0, -5.3333333333, -6.6666666667], [-1.3333333333, 6.6666666667, 5.3333333333, 4.0]]
    generated: true
  - input: {x: [[2.9, 3.54, 5.31, 2.88], [5.07, -5.65, -0.41, 5.32]], p: 0.7, training: true}
    seed: 2569
    output: [[9.6666666667, 0.0, 0.0, 9.6], [0.0, 0.0, 0.0, 0.0]]
    generated: true
  - input: {x: [-0.18, -2.86, -5.99, 1.95, -0.36], p: 0.7, training: true}
    seed: 358
    output: [-0.6, 0.0, 0.0, 6.5, -1.2]
    generated: true
  - input: {x: [-1.3, -5.4, 3.9, -4.9, 1.0, 4.9, -3.4, -5.0], p: 0.4, training: true}
    seed: 1486
    output: [0.0, 0.0, 6.5, -8.1666666667, 1.6666666667, 0.0, -5.6666666667, 0.0]
    generated: true
  - input: {x: [[6, -4, 2, -5], [-3, 6, -3, 2]], p: 0.4, training: true}
    seed: 6397
    output: [[10.0, -6.6666666667, 3.3333333333, -8.3333333333], [-5.0, 10.0, 0.0, 3.3333333333]]
    generated: true
  - input: {x: [[-1.5, -4.3], [4.4, -5.9], [0.0, 4.8], [-5.0, 0.7]], p: 0.5, training: true}
    seed: 6209
    output: [[0.0, 0.0], [0.0, 0.0], [0.0, 9.6], [0.0, 1.4]]
    generated: true
  - input: {x: [-0.85, 0.94, -3.53, 3.76, 3.88], p: 0.7, training: false}
    seed: 563
    output: [-0.85, 0.94, -3.53, 3.76, 3.88]
    generated: true
  - input: {x: [[4.3, 3.4], [-0.6, 4.3], [-3.7, 3.6], [-0.3, 1.4]], p: 0.25, training: true}
    seed: 4970
    output: [[0.0, 4.5333333333], [-0.8, 5.7333333333], [0.0, 4.8], [-0.4, 1.8666666667]]
    generated: true
  - input: {x: [[1.9, 2.0, -4.3, -5.9], [-1.5, -2.7, 3.7, 2.3]], p: 0.5, training: true}
    seed: 27
    output: [[0.0, 4.0, -8.6, -11.8], [0.0, -5.4, 7.4, 0.0]]
    generated: true
