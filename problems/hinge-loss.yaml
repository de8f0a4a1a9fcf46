title: Hinge loss
difficulty: easy
topic: Loss Functions
collection: Machine Learning 1
order: 101
related: [linear-decision-boundary, gradient-descent-simple]
statement: |
  A binary classifier gives each of $n$ samples a real score $s_i$. The true label $y_i$ is $-1$ or
  $+1$, and a positive score is a vote for $+1$. Return the mean hinge loss

  $$L = \frac{1}{n} \sum_{i=1}^{n} \max(0, 1 - y_i s_i)$$

  as one number. Use the scores as they are given, and add no regularisation term. Rounding to 4
  decimals is optional.
constraints:
  - '`y` and `scores` are lists of equal length, from 1 to 1,000.'
  - Each label is the integer -1 or 1. All labels may be the same.
  - Each score is an integer or a float from -1,000 to 1,000.
function: hinge_loss
parameters:
  y: list
  scores: list
forbid: [sklearn]
starter: |
  def hinge_loss(y, scores):
      """Return the mean hinge loss of `scores` against the labels `y`, each -1 or 1."""
      ...
teaching:
  background: |
    A support vector machine minimises the hinge loss, plus a penalty on its weights. The loss asks
    for more than the right sign: a sample costs nothing only when it is right by a margin of 1.
  approach: |
    The product $y_i s_i$ is the sample's margin. It is positive when the score has the right sign,
    whichever the class. The loss is how far that margin falls short of 1.
  steps: |
    1. Multiply each score by its label.
    2. Subtract that from 1, and raise a negative result to 0.
    3. Average over all the samples.
  pitfalls: |
    - Clip each sample's loss, and not the mean. One easy sample must not pay for a wrong one.
    - A sample with the right sign still costs something when its margin is under 1.
    - Samples that cost nothing still count in $n$.
    - `np.maximum` compares entry by entry, but the second argument of `np.max` is an axis.
  complexity: |
    Time is $O(n)$. Extra memory is $O(1)$ with a running sum.
generate: {cases: 22, seed: 2}
examples:
  - input: {y: [1, -1, 1, -1], scores: [2.0, -0.4, -0.5, -1.0]}
    output: 0.525
    reasoning: |
      The margins $y_i s_i$ are 2, 0.4, -0.5 and 1, so the losses are 0, 0.6, 1.5 and 0. The second
      sample has the right sign, but is inside the margin. The mean is $2.1 / 4 = 0.525$.
hidden:
  - label: one sample inside the margin
    input: {y: [1], scores: [0.3]}
    output: 0.7
  - label: one sample on the wrong side
    input: {y: [-1], scores: [2.6]}
    output: 3.6
  - label: every sample beyond the margin
    input: {y: [1, -1, -1], scores: [3.2, -1.5, -8.0]}
    output: 0.0
  - label: samples exactly on the margin
    input: {y: [1, -1], scores: [1, -1]}
    output: 0.0
  - label: scores of zero
    input: {y: [1, -1, -1], scores: [0, 0, 0]}
    output: 1.0
  - label: integer scores
    input: {y: [1, -1, 1], scores: [-2, 3, 5]}
    output: 2.3333333333
  - label: only negative labels
    input: {y: [-1, -1, -1, -1], scores: [-0.2, 0.7, -3.0, 1.1]}
    output: 1.15
  - label: only positive labels
    input: {y: [1, 1, 1], scores: [0.9, -0.6, 1.4]}
    output: 0.5666666667
  - label: a very easy sample beside a wrong one
    input: {y: [1, 1, -1], scores: [950.0, -0.25, 0.5]}
    output: 0.9166666667
  - label: large losses
    input: {y: [-1, 1, 1], scores: [999.37, -812.45, 0.01]}
    output: 604.9366666667
  - label: fractional inputs
    input: {y: [-1, 1, -1, 1], scores: [-0.284, -0.202, 2.362, 0.95]}
    output: 1.3325
    generated: true
  - label: fractional inputs
    input: {y: [-1, -1], scores: [1.67, -8.48]}
    output: 1.335
    generated: true
  - label: fractional inputs
    input: {y: [-1, 1, 1, -1, -1], scores: [0.379, 1.057, -0.836, -0.244, -1.129]}
    output: 0.7942
    generated: true
  - label: integer inputs
    input: {y: [1, -1, 1, 1, -1], scores: [-2, 0, 0, 0, -1]}
    output: 1.2
    generated: true
  - label: integer inputs
    input: {y: [1, -1, 1, -1, -1, -1], scores: [0, 0, 0, 1, -1, 0]}
    output: 1.0
    generated: true
  - label: integer inputs
    input: {y: [1, 1, -1], scores: [-7, 1, -5]}
    output: 2.6666666667
    generated: true
  - label: fractional inputs
    input: {y: [-1, 1, -1, -1, -1, 1, -1], scores: [-0.5, 0.1, -0.1, 0.3, -2.9, -1.9, -0.9]}
    output: 0.9428571429
    generated: true
  - label: integer inputs
    input: {y: [1, 1, -1, -1, -1], scores: [1, 5, -4, 1, -2]}
    output: 0.4
    generated: true
  - label: integer inputs
    input: {y: [1, 1, -1, -1, -1, 1, 1, -1, 1], scores: [1, 0, -1, -1, -1, 1, -1, -1, 0]}
    output: 0.4444444444
    generated: true
  - label: integer inputs
    input: {y: [1, 1], scores: [1, -2]}
    output: 1.5
    generated: true
  - label: fractional inputs
    input:
      y: [1, 1, -1, -1, 1, -1, -1, 1, 1]
      scores: [-3.9, -4.3, -3.2, 3.0, -0.7, -5.5, -5.1, -5.6, 0.7]
    output: 2.5333333333
    generated: true
  - label: fractional inputs
    input: {y: [1, 1, -1, 1, -1, 1, 1, 1, 1], scores: [-7.2, -7.2, -3.1, 3.3, 0.7, 5.7, 2.1, 5.2, 3.2]}
    output: 2.0111111111
    generated: true
  - label: 'large scores'
    input: {y: [1, 1], scores: [-179.3, 411.9]}
    output: 90.15
    generated: true
  - label: 'scores near the margin'
    input: {y: [-1, -1], scores: [-0.25, -1.15]}
    output: 0.375
    generated: true
  - label: 'integer scores'
    input: {y: [-1, 1, 1, -1, -1, 1, 1, -1, -1], scores: [4, 0, 3, 0, 1, -3, 1, 3, 0]}
    output: 2.0
    generated: true
  - label: 'integer scores'
    input: {y: [1, -1, -1, 1, 1, -1], scores: [-3, 2, 0, -4, 2, -3]}
    output: 2.1666666667
    generated: true
  - label: 'large scores'
    input: {y: [-1, 1, 1, 1, -1], scores: [-280.6, -123.1, 699.4, -121.6, 157.3]}
    output: 81.0
    generated: true
  - label: 'integer scores'
    input: {y: [-1, -1, -1, -1, 1], scores: [-3, -1, 2, -2, 0]}
    output: 0.8
    generated: true
  - label: 'large scores'
    input: {y: [1, 1, -1], scores: [765.3, 835.2, -320.5]}
    output: 0.0
    generated: true
  - label: 'large scores'
    input: {y: [1, -1, 1, -1, -1, 1], scores: [-556.6, 655.9, -117.1, 5.7, 189.5, 839.5]}
    output: 254.9666666667
    generated: true
  - label: 'scores near the margin'
    input: {y: [-1, 1, 1, -1], scores: [1.38, -0.08, 1.33, -0.8]}
    output: 0.915
    generated: true
  - label: 'integer scores'
    input: {y: [1, -1, 1, 1, -1, -1], scores: [2, 2, 0, 3, -3, -3]}
    output: 0.6666666667
    generated: true
