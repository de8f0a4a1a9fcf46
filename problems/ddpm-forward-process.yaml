title: The forward process of a diffusion model
difficulty: easy
topic: Generative Models
collection: Representation Learning and Generative Models
order: 2005
related: [ddpm-reverse-step]
statement: |
  A denoising diffusion model adds noise over $T$ steps, numbered from 0, where $T$ is `steps`. The
  variances $\beta_0, \dots, \beta_{T-1}$ are evenly spaced from `beta_start` to `beta_end`, both
  included. The share of the signal's variance that is left after step $t$ is

  $$A_t = (1 - \beta_0)(1 - \beta_1) \cdots (1 - \beta_t) .$$

  The first axis of `x0` is the batch, and example $i$ has its own step `t[i]`. With $x$ for the
  example and $\varepsilon$ for its part of `noise`, its noisy version is

  $$\sqrt{A_t} \, x + \sqrt{1 - A_t} \, \varepsilon .$$

  Return the noisy batch, with the shape of `x0`.
constraints:
  - >-
    `x0` and `noise` are NumPy arrays of the same shape, with 1 to 4 axes, each of length 1 to 3.
  - 'Either may hold integers or floats, from $-3$ to 3.'
  - '`2 <= steps <= 1000`. `t` is a NumPy array of integers from 0 to `steps - 1`.'
  - '`0 < beta_start <= beta_end <= 0.5`.'
function: add_noise
parameters:
  x0: ndarray
  t: ndarray
  noise: ndarray
  steps: int
  beta_start: float
  beta_end: float
forbid: [diffusers]
starter: |
  import numpy as np


  def add_noise(x0, t, noise, steps, beta_start, beta_end):
      """Return each example as it is after its own step of the forward process."""
      ...
teaching:
  background: |
    A sum of independent Gaussians is Gaussian, so many small noising steps collapse into one.
    Training can then jump to any step at once. Papers write $A_t$ as alpha with a bar.
  approach: |
    Compute the whole schedule, and look up one value for each example. Shape those values so that
    they broadcast along the batch axis.
  steps: |
    1. Make the variances with `np.linspace`.
    2. Take the cumulative product of one minus each.
    3. Index it by `t`, and add an axis of length 1 for each further axis of `x0`.
    4. Mix the signal and the noise.
  pitfalls: |
    - A vector broadcasts along the last axis, and not the first.
    - Step 0 already adds noise.
    - The shares are variances, so the amplitudes are their square roots.
  complexity: |
    Time and memory are $O(T + n)$ for $n$ numbers in the batch.
generate: {cases: 17}
examples:
  - input: {x0: [[1, 0], [1, 0]], t: [0, 1], noise: [[0, 1], [0, 1]], steps: 2, beta_start: 0.36, beta_end: 0.5}
    output: [[0.8, 0.6], [0.5657, 0.8246]]
    reasoning: |
      $A_0 = 0.64$, so the first example's amplitudes are 0.8 and 0.6. $A_1 = 0.32$, so the
      second's are $\sqrt{0.32}$ and $\sqrt{0.68}$.
hidden:
  - label: the first and last steps of a long schedule
    input: {x0: [[1.5, -2], [0.5, 3]], t: [0, 999], noise: [[0.3, 1.1], [-0.7, 0.2]], steps: 1000, beta_start: 0.0001, beta_end: 0.02}
    output: [[1.5029249981, -1.9888999975], [-0.6968094654, 0.2190544184]]
  - label: a constant schedule and one number for each example
    input: {x0: [1, -2, 3], t: [2, 0, 2], noise: [1, 0, -1], steps: 3, beta_start: 0.2, beta_end: 0.2}
    output: [1.4141117207, -1.788854382, 1.4480552905]
  - label: only x0 has fractions
    input:
      x0: [-0.87, -1.16, 1.18]
      t: [23, 61, 60]
      noise: [-2, -1, 3]
      steps: 69
      beta_start: 0.0001
      beta_end: 0.02
    output: [-1.4001119384, -1.5315215632, 2.8430266245]
  - label: only noise has fractions
    input:
      x0: [[[0, -3, -3]], [[-2, 3, -2]]]
      t: [125, 236]
      noise: [[[0.07, 2.36, -1.49]], [[-0.22, 0.54, 1.69]]]
      steps: 376
      beta_start: 0.0001
      beta_end: 0.02
    output: [[[0.0414390943, -1.0207529377, -3.2999031221]], [[-1.1323672104, 1.8840186632, 0.5545070228]]]
  - label: integers in every array
    input:
      x0: [[[0, -1]], [[-2, -1]]]
      t: [2, 2]
      noise: [[[-1, -1]], [[-2, -3]]]
      steps: 3
      beta_start: 0.05
      beta_end: 0.4
    output: [[[-0.7471612945, -1.4118040557]], [[-2.8236081114, -2.9061266447]]]
  - label: 'a long schedule'
    input:
      x0: [[1.57], [-0.17], [-0.72]]
      t: [26, 12, 62]
      noise: [[2.36], [-0.66], [0.64]]
      steps: 122
      beta_start: 0.0001
      beta_end: 0.02
    output: [[2.0950944876], [-0.2470028027], [-0.2721872914]]
    generated: true
  - label: 'a short schedule'
    input: {x0: [1.42], t: [2], noise: [0.64], steps: 4, beta_start: 0.05, beta_end: 0.4}
    output: [1.4905538139]
    generated: true
  - label: 'a short schedule'
    input:
      x0: [[0, 0, 1], [2, 0, 0], [-2, 1, 0]]
      t: [3, 3, 1]
      noise: [[0.81, 2.21, 0.14], [1.45, 1.03, -2.62], [1.55, 0.55, -1.19]]
      steps: 4
      beta_start: 0.05
      beta_end: 0.4
    output: [[0.6578393611, 1.7948456642, 0.6971529991], [2.3445184087, 0.8365117802, -2.1278260816], [-1.0720380719, 1.1407960265, -0.5431582029]]
    generated: true
  - label: 'a long schedule'
    input:
      x0: [[-2.46], [-2.88]]
      t: [281, 469]
      noise: [[1.8], [1.59]]
      steps: 492
      beta_start: 0.0001
      beta_end: 0.02
    output: [[0.5327930534], [1.2844279749]]
    generated: true
  - label: 'a short schedule, more than two axes'
    input:
      x0: [[[1.66, -1.51, -2.69], [-2.06, -0.77, 2.21]], [[-0.72, -2.39, -1.5], [1.39, -0.55, -1.91]], [[2.2, -0.66, 1.57], [-2.57, 0.71, -0.33]]]
      t: [2, 0, 0]
      noise: [[[1.64, 2.76, -2.0], [-2.0, -1.12, -1.81]], [[2.26, 0.75, -1.91], [2.81, -1.82, 2.79]], [[-0.7, -2.87, -0.51], [2.61, -1.42, -1.01]]]
      steps: 8
      beta_start: 0.05
      beta_end: 0.4
    output: [[[2.2724263655, 0.1554741715, -3.3386815424], [-2.8016088518, -1.2418833631, 0.937869804]], [[-0.1964178299, -2.1617787501, -1.8891081354], [1.9831395156, -0.9430380609, -1.2377747541]], [[1.9877699974, -1.2850399363, 1.4162072453], [-1.9213124045, 0.3745007457, -0.5474870791]]]
    generated: true
  - label: 'a long schedule'
    input:
      x0: [-2.13, 0.52]
      t: [23, 20]
      noise: [-1.36, 1.81]
      steps: 39
      beta_start: 0.0001
      beta_end: 0.02
    output: [-2.4822303346, 1.0819254599]
    generated: true
  - label: 'a short schedule, more than two axes'
    input:
      x0: [[[-2, 0, 2], [-2, -2, 0]]]
      t: [0]
      noise: [[[0.31, -2.65, 0.39], [2.68, 0.78, 0.5]]]
      steps: 2
      beta_start: 0.05
      beta_end: 0.4
    output: [[[-1.8800407617, -0.592558014, 2.0365655201], [-1.350092651, -1.7749455667, 0.1118033989]]]
    generated: true
  - label: 'a short schedule'
    input:
      x0: [[-3, -2], [2, 0]]
      t: [1, 2]
      noise: [[-0.25, -0.28], [-0.03, -1.85]]
      steps: 3
      beta_start: 0.05
      beta_end: 0.4
    output: [[-2.7025418364, -1.8598987003], [1.3068706835, -1.3822483948]]
    generated: true
  - label: 'a short schedule, more than two axes'
    input:
      x0: [[[[0]], [[1]]], [[[-1]], [[3]]]]
      t: [0, 3]
      noise: [[[[1.22]], [[-0.29]]], [[[1.35]], [[-2.06]]]]
      steps: 4
      beta_start: 0.05
      beta_end: 0.4
    output: [[[[0.2728002933]], [[0.9098334631]]], [[[0.5129465663]], [[0.0773335461]]]]
    generated: true
  - label: 'a long schedule'
    input:
      x0: [-1.76, 1.88]
      t: [284, 164]
      noise: [0.12, -1.03]
      steps: 593
      beta_start: 0.0001
      beta_end: 0.02
    output: [-0.7728382529, 0.8527482136]
    generated: true
  - label: 'a long schedule, more than two axes'
    input:
      x0: [[[[2]], [[-2]]], [[[-1]], [[-2]]]]
      t: [42, 609]
      noise: [[[[2.79]], [[0.92]]], [[[0.69]], [[-2.06]]]]
      steps: 646
      beta_start: 0.0001
      beta_end: 0.02
    output: [[[[2.464538218]], [[-1.8043763256]]], [[[0.6347417566]], [[-2.1654521054]]]]
    generated: true
  - label: 'a short schedule, more than two axes'
    input:
      x0: [[[[-1.36, 1.86]], [[1.14, 0.61]]], [[[0.35, 0.97]], [[-2.13, -0.36]]]]
      t: [1, 2]
      noise: [[[[-2.65, 1.91]], [[-2.55, 1.12]]], [[[-0.98, -0.57]], [[2.05, -2.89]]]]
      steps: 4
      beta_start: 0.05
      beta_end: 0.4
    output: [[[[-2.4196228497, 2.5267388664]], [[-0.1495880008, 1.0539591981]]], [[[-0.3809660313, 0.3557175982]], [[-0.2559944657, -2.172070063]]]]
    generated: true
  - label: 'a short schedule, more than two axes'
    input:
      x0: [[[1.0, 2.22, 0.85], [-1.88, -2.58, 2.07], [1.47, -2.82, -2.24]], [[1.1, 2.99, 2.96], [2.01, -2.49, 1.76], [2.33, -1.43, -0.29]]]
      t: [3, 1]
      noise: [[[-0.87, -1.6, 2.39], [0.3, 2.89, 1.02], [2.33, 0.83, 0.93]], [[-0.92, 0.57, 0.8], [-1.42, -0.31, 0.67], [2.92, -0.36, 1.37]]]
      steps: 7
      beta_start: 0.05
      beta_end: 0.4
    output: [[[0.1541373115, 0.5652161322, 2.2371617219], [-1.1886333211, 0.0366781848, 2.2175222794], [2.655361754, -1.5272110128, -1.0309172129]], [[0.6526464737, 2.9748061886, 3.0371355391], [1.294661555, -2.4129486798, 1.8818540479], [3.2863183055, -1.4569073802, 0.2688248039]]]
    generated: true
  - label: 'a short schedule'
    input:
      x0: [-1, 1, 1]
      t: [2, 3, 3]
      noise: [1.67, -2.29, -1.66]
      steps: 4
      beta_start: 0.05
      beta_end: 0.4
    output: [0.3452135883, -1.2763650842, -0.7647122477]
    generated: true
  - label: 'a short schedule'
    input:
      x0: [[-2.9, 2.28, 1.09]]
      t: [2]
      noise: [[-1.56, -0.97, 1.25]]
      steps: 3
      beta_start: 0.05
      beta_end: 0.4
    output: [[-3.0930356269, 0.7906390398, 1.6584122278]]
    generated: true
  - label: 'a long schedule, more than two axes'
    input:
      x0: [[[-2.96, 2.12], [1.27, -1.57]], [[-1.67, -1.22], [1.89, 1.0]]]
      t: [190, 154]
      noise: [[[-2.87, -1.68], [0.62, -2.88]], [[-2.08, 0.64], [0.79, -0.21]]]
      steps: 234
      beta_start: 0.0001
      beta_end: 0.02
    output: [[[-3.9016476134, -0.5331444532], [1.1294043206, -3.2789078299]], [[-2.6653578082, -0.2109763467], [1.7590776897, 0.4258497484]]]
    generated: true
  - label: 'a long schedule, more than two axes'
    input:
      x0: [[[[-1.51], [1.89]], [[-0.48], [2.16]]], [[[1.81], [0.84]], [[1.11], [1.35]]]]
      t: [17, 70]
      noise: [[[[-2.16], [1.75]], [[-1.82], [2.3]]], [[[0.2], [1.81]], [[1.11], [-1.01]]]]
      steps: 114
      beta_start: 0.0001
      beta_end: 0.02
    output: [[[[-1.8522140265], [2.1577344782]], [[-0.7796647268], [2.5165077378]]], [[[1.5678125171], [1.7581910585]], [[1.5540449078], [0.4736724576]]]]
    generated: true
