title: The two losses of a GAN
difficulty: easy
topic: Generative Models
collection: Representation Learning and Generative Models
order: 2004
related: [logistic-loss, vae-elbo]
statement: |
  A discriminator has given the logits `real_logits` to a batch of real examples, and `fake_logits`
  to a batch of generated ones. With $\sigma(z) = 1 / (1 + e^{-z})$ and natural logarithms, the
  loss of a logit $z$ against a target $y$ is

  $$\ell(z, y) = -y \log \sigma(z) - (1 - y) \log(1 - \sigma(z)) .$$

  The discriminator's loss is the sum of two means: that of the real logits against the target
  `1 - smoothing`, and that of the fake logits against 0. The generator's loss is the mean of the
  fake logits' losses against 1, with no smoothing.

  Return `(discriminator_loss, generator_loss)`, as two floats.
constraints:
  - 'Both are one-dimensional NumPy arrays of 1 to 6 entries. Their lengths may differ.'
  - 'Logits are integers or floats from $-10^4$ to $10^4$, and `0 <= smoothing <= 0.3`.'
function: gan_losses
parameters:
  real_logits: ndarray
  fake_logits: ndarray
  smoothing: float
forbid: [torch, sklearn]
starter: |
  import numpy as np


  def gan_losses(real_logits, fake_logits, smoothing):
      """Return the discriminator's loss and the generator's non-saturating loss."""
      ...
teaching:
  background: |
    In the original game the generator minimises $\log(1 - \sigma(z))$, which is flat just when its
    fakes are easy to spot. Minimising $-\log \sigma(z)$ instead gives it a strong gradient there.
    Smoothing only the real target keeps the discriminator from growing too sure.
  approach: |
    All three terms are one binary cross-entropy with different targets. It simplifies to
    $\log(1 + e^z) - yz$, which never needs the sigmoid.
  steps: |
    1. Write the mean loss of some logits against a target, with `np.logaddexp`.
    2. Add the real and the fake means for the discriminator.
    3. Score the fakes against 1 for the generator.
  pitfalls: |
    - One mean over both batches weighs them by their sizes.
    - The generator's loss is not the negative of the discriminator's.
    - Clipping probabilities caps the loss of a large logit.
  complexity: |
    Time and memory are linear in the number of logits.
generate: {cases: 17}
examples:
  - input: {real_logits: [0, 0], fake_logits: [-2], smoothing: 0}
    output: [0.8201, 2.1269]
    reasoning: |
      A logit of 0 loses $\log 2 = 0.6931$. The fake loses $\log(1 + e^{-2}) = 0.1269$ against 0,
      and 2 more than that against 1.
hidden:
  - label: a discriminator that is sure and wrong
    input: {real_logits: [-10000, -800.5], fake_logits: [10000], smoothing: 0.1}
    output: [14860.225, 0.0]
  - label: a discriminator that is sure and right
    input: {real_logits: [900], fake_logits: [-900, -10000], smoothing: 0}
    output: [0.0, 5450.0]
  - label: only real_logits has fractions
    input:
      real_logits: [2.1, -3.42, 0.94, -0.44]
      fake_logits: [4, -4]
      smoothing: 0
    output: [3.2268044458, 2.0181499279]
  - label: only fake_logits has fractions
    input:
      real_logits: [-1, -4]
      fake_logits: [-2.87, 3.38, 0.96, -2.65]
      smoothing: 0.3
    output: [3.1209746004, 1.5002687927]
  - label: integers in every array
    input:
      real_logits: [-2, -1, 3, -2, -3]
      fake_logits: [-1, 1, 3, 0, 3, -2]
      smoothing: 0.3
    output: [2.8568206942, 0.757295545]
  - label: 'small logits, with smoothing'
    input: {real_logits: [-1.96, -0.04, -0.4, 1.21, 2.31], fake_logits: [-3.77], smoothing: 0.1}
    output: [0.8599420501, 3.7927903784]
    generated: true
  - label: 'small logits, with smoothing'
    input: {real_logits: [-1.11], fake_logits: [2, 3], smoothing: 0.1}
    output: [3.8716049603, 0.0877576813]
    generated: true
  - label: 'small logits, with smoothing'
    input: {real_logits: [-3, 3, 0, 1, 1], fake_logits: [0.41, -2.47, 1.74, 0.33], smoothing: 0.3}
    output: [1.9467742347, 0.9409051829]
    generated: true
  - label: 'small logits, with smoothing'
    input: {real_logits: [1.77, -0.17, -3.28], fake_logits: [0.4], smoothing: 0.1}
    output: [2.2756756656, 0.5130152524]
    generated: true
  - label: 'large logits, with smoothing'
    input:
      real_logits: [35.42, 53.09, 28.79, 50.68, -56.52, -4.13]
      fake_logits: [-54, -41]
      smoothing: 0.1
    output: [11.8998258199, 47.5]
    generated: true
  - label: 'small logits, with smoothing'
    input:
      real_logits: [-3.71, -2.84, 0.69, 3.72]
      fake_logits: [-1.44, -3.82, -0.09, -2.42, 2.98, 3.28]
      smoothing: 0.3
    output: [2.8240482775, 1.4708585475]
    generated: true
  - label: 'large logits'
    input:
      real_logits: [18.11, -51.31]
      fake_logits: [-16.12, -53.04, 0.89, -55.5, -7.96]
      smoothing: 0.0
    output: [25.901880779, 26.5928807722]
    generated: true
  - label: 'small logits, with smoothing'
    input: {real_logits: [-2.99, 1.64, -3.32], fake_logits: [-2, 1], smoothing: 0.1}
    output: [2.7550517925, 1.2200948493]
    generated: true
  - label: 'huge logits, with smoothing'
    input:
      real_logits: [-931.46, -1255.42, 706.57, -646.7, -145.11]
      fake_logits: [-663.9, 1745.54, 800.39, 912.77, -1322.34]
      smoothing: 0.1
    output: [1242.0356, 397.248]
    generated: true
  - label: 'small logits, with smoothing'
    input:
      real_logits: [0.62, -2.35, 2.51, 2.59]
      fake_logits: [-3.72, -0.08, -3.39, 3.62, 1.96, -1.11]
      smoothing: 0.1
    output: [1.9621036177, 1.575683917]
    generated: true
  - label: 'huge logits'
    input:
      real_logits: [-192.67, 1420.18, -1240.39, 1215.6, -96.95]
      fake_logits: [-1623.51, -786.39, -1637.32, 1238.58, 773.75]
      smoothing: 0.0
    output: [708.468, 809.444]
    generated: true
  - label: 'huge logits, with smoothing'
    input: {real_logits: [117, -601, -473], fake_logits: [-903.81, 1241.39, 762.37], smoothing: 0.3}
    output: [930.22, 301.27]
    generated: true
  - label: 'large logits, with smoothing'
    input:
      real_logits: [49, 36, 47]
      fake_logits: [19.94, 44.31, 16.91, -37.52, -51.5, 41.49]
      smoothing: 0.3
    output: [33.6416666746, 14.8366666746]
    generated: true
  - label: 'small logits, with smoothing'
    input: {real_logits: [2, 0, -2, 2, -2], fake_logits: [0], smoothing: 0.1}
    output: [1.7333190255, 0.6931471806]
    generated: true
  - label: 'small logits, with smoothing'
    input: {real_logits: [2], fake_logits: [-3.86, 3.04], smoothing: 0.3}
    output: [2.2807155926, 1.9637875816]
    generated: true
  - label: 'large logits, with smoothing'
    input:
      real_logits: [-25.81, -32.8, -59.3, 42.5]
      fake_logits: [-31.46, -33.31, -24.41, 37.79, 20.01, 54.2]
      smoothing: 0.3
    output: [42.488416667, 14.8633333337]
    generated: true
  - label: 'huge logits, with smoothing'
    input:
      real_logits: [-841.5, 1064.43, 816.88]
      fake_logits: [-1559.35, -1892.25, -463.32, 985.58, -990.46, 6.41]
      smoothing: 0.1
    output: [480.4922739455, 817.5636072788]
    generated: true
