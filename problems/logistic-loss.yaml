title: Logistic loss from logits
difficulty: medium
topic: Logistic Regression
collection: Regression and Classification
order: 304
related: [logistic-regression, roc-auc]
statement: |
  A binary classifier gives each sample a *logit* $z_i$, which stands for the probability
  $p_i = 1 / (1 + e^{-z_i})$ that its label $y_i$ is 1. Return the mean logistic loss, also called
  binary cross-entropy,

  $$L = -\frac{1}{n} \sum_{i=1}^{n} \bigl( y_i \ln p_i + (1 - y_i) \ln (1 - p_i) \bigr) .$$

  The logarithm is natural, and each label is 0 or 1.

  A logit may be as large as $\pm 10^6$. In floating point, $p_i$ then becomes exactly 0 or 1, and
  the formula as written breaks down, although $L$ is always finite. Return its true value: do not
  clip the logits or the probabilities, and do not add an epsilon.

  Return one float. Rounding is optional.
constraints:
  - '`logits` and `y` are 1-D arrays of equal length, from 1 to 1,000.'
  - '`logits` holds integers or floats, with $|z_i| \le 10^6$.'
  - '`y` holds the integers 0 and 1. One of them may be absent.'
function: logistic_loss
parameters:
  logits: ndarray
  y: ndarray
forbid: [sklearn, torch.binary_cross_entropy_with_logits, torch.nn.BCEWithLogitsLoss]
starter: |
  import numpy as np


  def logistic_loss(logits, y):
      """Return the mean binary cross-entropy, accurate even for huge logits."""
      ...
teaching:
  background: |
    The loss is the negative log of the probability given to the true label. In 64-bit floats,
    $1 + e^{-z}$ equals 1 once $z$ passes about 37, and $e^z$ overflows past about 709. This is why
    libraries offer losses that take logits rather than probabilities.
  approach: |
    Substitute $p$ and simplify: one sample's loss is $\ln(1 + e^z) - y z$. Then take the larger of
    1 and $e^z$ out of the logarithm:

    $$\ln(1 + e^z) = \max(z, 0) + \ln(1 + e^{-|z|}) .$$

    The exponent is never positive, so nothing overflows. `np.logaddexp` uses the same idea.
  steps: |
    1. Compute $\ln(1 + e^z)$ for each logit, in the safe form.
    2. Subtract $y z$.
    3. Take the mean.
  pitfalls: |
    - A safe sigmoid is not enough: $1 - p$ still becomes 0, and its logarithm is infinite.
    - Zero times infinity is NaN, so even a confident right answer can spoil the mean.
    - Clipping $p$ at $10^{-15}$ caps a sample's loss near 34.5, where the truth may be 1,000.
    - The form $\ln(1 + e^{-yz})$ is for labels $-1$ and $1$.
  complexity: |
    Time is $O(n)$. Extra memory is $O(n)$, or $O(1)$ with a running sum.
generate: {cases: 22, seed: 2}
examples:
  - input: {logits: [0, 2, -1], y: [1, 1, 0]}
    output: 0.3778
    reasoning: |
      The true labels get probabilities 0.5, 0.8808 and 0.7311. Their negative logarithms are
      0.6931, 0.1269 and 0.3133, with mean 0.3778.
  - input: {logits: [1000, -1000], y: [1, 1]}
    output: 500.0
    reasoning: |
      The first sample is confident and right, and costs almost nothing. The second has
      $p \approx e^{-1000}$, so it costs 1,000. The mean is 500.
hidden:
  - label: one sample with no opinion
    input: {logits: [0], y: [0]}
    output: 0.6931471806
  - label: one sample with a mild opinion
    input: {logits: [-0.7], y: [1]}
    output: 1.1031860489
  - label: integer logits
    input: {logits: [3, -2, 1, -4, 0], y: [1, 1, 0, 0, 1]}
    output: 0.8400148317
  - label: logits that look like probabilities
    input: {logits: [0.9, 0.2, 0.6], y: [1, 0, 0]}
    output: 0.7255935649
  - label: one class only
    input: {logits: [1.5, -0.3, 4.2], y: [0, 0, 0]}
    output: 2.156884259
  - label: confident and right
    input: {logits: [800, -800], y: [1, 0]}
    output: 0.0
  - label: confidently positive, and wrong
    input: {logits: [750.5], y: [0]}
    output: 750.5
  - label: confidently negative, and wrong
    input: {logits: [-912.25], y: [1]}
    output: 912.25
  - label: a probability that loses digits near 1
    input: {logits: [34.5, 1], y: [0, 1]}
    output: 17.4066308438
  - label: a probability that rounds to 1
    input: {logits: [50, -60, 2], y: [0, 1, 1]}
    output: 36.7089760037
  - label: the largest logits, wrong
    input: {logits: [1000000, -1000000, 0.5, -1.2], y: [0, 1, 1, 1]}
    output: 500000.4843398629
  - label: the largest logits, right
    input: {logits: [1000000, -1000000, 0.3], y: [1, 0, 0]}
    output: 0.2847850815
  - label: moderately large logits
    input: {logits: [6, -7, 8], y: [0, 1, 1]}
    output: 4.334574186
  - label: fractional inputs
    input: {logits: [-1.96, 2.09, 1.21], y: [0, 1, 0]}
    output: 0.5731243125
    generated: true
  - label: integer inputs
    input: {logits: [-3, 2, -2, 1, 4, 2, 0, 0], y: [0, 1, 1, 1, 1, 1, 0, 0]}
    output: 0.5183846702
    generated: true
  - label: fractional inputs
    input: {logits: [-15.61, 1.01, 12.67], y: [1, 0, 0]}
    output: 9.8668617997
    generated: true
  - label: fractional inputs
    input: {logits: [1.8, -2.8, -3.8], y: [0, 0, 1]}
    output: 1.9447115511
    generated: true
  - label: fractional inputs, with large values
    input: {logits: [1771.2, 912.2, -56.5, 2.2, 1.2, -46.4], y: [0, 1, 0, 0, 0, 0]}
    output: 295.8280609645
    generated: true
  - label: fractional inputs
    input: {logits: [-0.12, -3.71, 1.3, 3.72, -1.44, -1.82, 1.84, 3.28], y: [0, 1, 0, 1, 1, 0, 1, 1]}
    output: 0.9901519264
    generated: true
  - label: integer inputs
    input: {logits: [1, 3, -1, 3], y: [0, 0, 1, 1]}
    output: 1.4309245195
    generated: true
  - label: fractional inputs, with large values
    input: {logits: [-747338.2, -3.6, -505118.0], y: [0, 1, 0]}
    output: 1.2089856977
    generated: true
  - label: fractional inputs, with large values
    input: {logits: [-1.86, 2.93, -19.4, 3.19, -995.86], y: [0, 1, 0, 1, 1]}
    output: 199.2194099273
    generated: true
  - label: integer inputs, with large values
    input: {logits: [0, -1763, 647178, 2, 124, -847821], y: [1, 0, 1, 0, 1, 1]}
    output: 141303.9700125319
    generated: true
  - label: fractional inputs, with large values
    input: {logits: [-96335.36, -620195.94, -48473.53, 2.34, -0.43], y: [0, 0, 1, 1, 0]}
    output: 9694.8246099733
    generated: true
  - label: fractional inputs, with large values
    input: {logits: [-2.9, 59.6, -27.1, 1143.6, -2.2], y: [0, 1, 1, 0, 1]}
    output: 234.6117292192
    generated: true
  - label: 'ordinary logits'
    input: {logits: [-0.3, -0.9, 0.7, -1.0, -1.5, -0.6, -1.5], y: [1, 1, 0, 1, 0, 1, 1]}
    output: 1.0646101946
    generated: true
  - label: 'the largest logits'
    input: {logits: [-2, -927146], y: [0, 1]}
    output: 463573.0634640055
    generated: true
  - label: 'probabilities very near 0 or 1'
    input: {logits: [-37, 5, -1, -2, 44, 2], y: [1, 0, 0, 1, 1, 0]}
    output: 7.7623055097
    generated: true
  - label: 'ordinary logits'
    input: {logits: [-0.8, 3.3, -1.8, 0.4, -0.2, -0.7, 4.0, -0.1], y: [0, 0, 1, 1, 0, 0, 1, 0]}
    output: 0.9796480368
    generated: true
  - label: 'logits that can overflow'
    input: {logits: [199, 2678, 3, 1, 3, -2], y: [1, 1, 0, 1, 0, 1]}
    output: 1.422894067
    generated: true
  - label: 'ordinary logits'
    input: {logits: [3.9], y: [0]}
    output: 3.9200397673
    generated: true
  - label: 'probabilities very near 0 or 1'
    input: {logits: [-7.4, 0.5, -8.7, 3.5, 0.0, 0.2, 2.7, 50.6], y: [0, 1, 0, 1, 0, 0, 1, 1]}
    output: 0.2576168315
    generated: true
  - label: 'logits that can overflow'
    input: {logits: [-1855.5, 2506.8, 2.8, -3.1], y: [1, 0, 0, 1]}
    output: 1092.0757741986
    generated: true
  - label: 'the largest logits'
    input: {logits: [692006, -248852, -914686], y: [1, 1, 0]}
    output: 82950.6666666667
    generated: true
  - label: 'probabilities very near 0 or 1'
    input: {logits: [38.1, -3.7, 2.9, 3.7, 11.5, -54.2, -39.0], y: [0, 1, 1, 0, 0, 0, 0]}
    output: 8.1574883712
    generated: true
