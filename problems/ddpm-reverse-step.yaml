title: One reverse step of a diffusion model
difficulty: medium
topic: Generative Models
collection: Representation Learning and Generative Models
order: 2006
related: [ddpm-forward-process, ddim-guided-step]
statement: |
  Take one sampling step of a denoising diffusion model. `betas` holds the variances
  $\beta_0, \beta_1, \dots$ of its steps. Let $A_t = (1 - \beta_0) \cdots (1 - \beta_t)$, with
  $A_{-1} = 1$.

  Row $i$ of `x` is a noisy example $x$ at its own step $t$, which is `t[i]`. Its row of
  `predicted_noise` is $\varepsilon$, and its row of `noise` is a fresh draw $z$. First estimate the
  clean example:

  $$c = (x - \sqrt{1 - A_t} \, \varepsilon) / \sqrt{A_t} .$$

  If `clip` is true, clamp each entry of $c$ to the range from $-1$ to 1. The previous step then
  has this mean and variance:

  $$m = \frac{\beta_t \sqrt{A_{t-1}} \, c + (1 - A_{t-1}) \sqrt{1 - \beta_t} \, x}{1 - A_t}$$

  $$v = \beta_t (1 - A_{t-1}) / (1 - A_t)$$

  Return $m + \sqrt{v} \, z$ for every row, as an array with the shape of `x`.
constraints:
  - >-
    `x`, `predicted_noise` and `noise` are NumPy arrays of shape $(B, D)$, with $B$ and $D$ from 1
    to 4.
  - 'Each may hold integers or floats, from $-3$ to 3.'
  - >-
    `betas` is a NumPy array of 1 to 8 floats from 0.0001 to 0.5. `t` is a NumPy array of indices
    into it, from 0.
function: reverse_step
parameters:
  x: ndarray
  t: ndarray
  predicted_noise: ndarray
  noise: ndarray
  betas: ndarray
  clip: bool
forbid: [diffusers]
starter: |
  import numpy as np


  def reverse_step(x, t, predicted_noise, noise, betas, clip):
      """Return a sample of the previous step for each row."""
      ...
teaching:
  background: |
    Given the clean example, the previous step of the forward process is a known Gaussian. The
    sampler puts the network's estimate in the clean example's place. Clamping that estimate keeps
    it in the range of real pixels.
  approach: |
    Look up three numbers for each row, as columns: its $\beta_t$, $A_t$ and $A_{t-1}$. The rest is
    broadcasting.
  steps: |
    1. Take the cumulative product, and put a 1 before it.
    2. Estimate the clean rows, and clamp them if asked.
    3. Form the mean, and add the scaled noise.
  pitfalls: |
    - At step 0, the index `t - 1` wraps round to the end of the schedule.
    - The shorter formula for the mean, in terms of $\varepsilon$ alone, cannot clamp.
    - Some samplers use $\beta_t$ as the variance, and this one does not.
    - Clamp the estimate, and not the result.
  complexity: |
    Time and memory are $O(T + BD)$ for $T$ steps.
generate: {cases: 16}
examples:
  - input: {x: [[1.0, 0.2]], t: [0], predicted_noise: [[-1, 1]], noise: [[2, 2]], betas: [0.36, 0.5], clip: true}
    output: [[1.0, -0.5]]
    reasoning: |
      $A_0 = 0.64$, so $c = (1.6, -0.4) / 0.8 = (2, -0.5)$, which is clamped to $(1, -0.5)$. At
      step 0 the mean is $c$ and the variance is 0.
hidden:
  - label: a tiny first variance
    input: {x: [[0.5, -2.5], [1.5, 0.25]], t: [0, 1], predicted_noise: [[1.2, -0.3], [0.4, 2.0]], noise: [[1.0, -1.5], [0.6, 2.2]], betas: [0.0001, 0.0002], clip: false}
    output: [[0.4880244018, -2.4971248594], [1.5004297472, 0.2448914369]]
  - label: an estimate past both limits
    input: {x: [[3, -3, 0]], t: [2], predicted_noise: [[-1, 1, 0]], noise: [[3, -2, 1]], betas: [0.1, 0.2, 0.3], clip: true}
    output: [[3.1647292399, -2.753201794, 0.4115274459]]
  - label: only x has fractions
    input:
      x: [[1.1, -1.0, -1.79], [-1.37, -0.51, 1.47], [-0.48, -1.59, -1.0]]
      predicted_noise: [[-1, -1, 2], [1, -1, 1], [-1, 0, -1]]
      noise: [[2, -2, 1], [2, -1, -1], [-1, -1, 2]]
      t: [0, 0, 0]
      betas: [0.25]
      clip: true
    output: [[1.0, -0.5773502692, -1.0], [-1.0, -0.0115470054, 1.0], [0.0230940108, -1.0, -0.5773502692]]
  - label: only predicted_noise has fractions
    input:
      x: [[-2, 0, 1, 2]]
      predicted_noise: [[-1.96, -1.63, 0.74, -0.04]]
      noise: [[2, 0, -2, 1]]
      t: [0]
      betas: [0.37, 0.41]
      clip: false
    output: [[-1.0177053057, 1.2491603529, 0.6927781036, 2.5504173952]]
  - label: only noise has fractions
    input:
      x: [[0, -1], [1, 0], [-1, -1]]
      predicted_noise: [[0, 0], [-1, -2], [-1, 0]]
      noise: [[-1.64, -1.5], [0.38, -1.05], [1.51, -0.08]]
      t: [2, 0, 4]
      betas: [0.02, 0.04, 0.25, 0.35, 0.47]
      clip: false
    output: [[-0.3677103066, -1.4910209407], [1.1530096874, 0.2857142857], [0.2439219596, -1.4199884198]]
  - label: integers in every array
    input:
      x: [[2, 1], [1, -1], [0, -1], [-1, -1]]
      predicted_noise: [[1, 1], [0, 1], [-1, -1], [1, 2]]
      noise: [[0, 0], [0, 1], [0, -2], [-2, -1]]
      t: [0, 1, 1, 1]
      betas: [0.01, 0.28]
      clip: true
    output: [[1.0, 0.9045340337], [0.9995883139, -0.900849752], [0.6157431163, -0.7602453096], [-1.1970654379, -1.0983268759]]
  - label: 'clamped'
    input:
      x: [[-0.02], [-0.2]]
      predicted_noise: [[0], [-1]]
      noise: [[-1.89], [1.34]]
      t: [3, 4]
      betas: [0.01, 0.29, 0.45, 0.49, 0.5]
      clip: true
    output: [[-1.1844371527], [1.0145519796]]
    generated: true
  - label: 'not clamped, with a row at the first step'
    input:
      x: [[1.34]]
      predicted_noise: [[1]]
      noise: [[-0.99]]
      t: [0]
      betas: [0.03, 0.39]
      clip: false
    output: [[1.1847007468]]
    generated: true
  - label: 'not clamped'
    input:
      x: [[0, 0], [0, 2]]
      predicted_noise: [[-0.96, -1.06], [1.98, -0.12]]
      noise: [[0, 1], [-1, 1]]
      t: [4, 3]
      betas: [0.01, 0.05, 0.11, 0.43, 0.48, 0.5]
      clip: false
    output: [[0.7369377364, 1.3914567185], [-1.9255997263, 3.1096525478]]
    generated: true
  - label: 'not clamped, with a row at the first step'
    input:
      x: [[0, -1, -2], [0, 2, 1]]
      predicted_noise: [[-1.11, 0.15, -0.89], [-1.31, -1.58, -1.14]]
      noise: [[1.32, 1.23, 1.2], [-1.23, -0.76, 0.51]]
      t: [1, 0]
      betas: [0.22, 0.39]
      clip: false
    output: [[1.2995852517, -0.8861988717, -1.4614317502], [0.695721356, 3.1036683755, 1.7377139393]]
    generated: true
  - label: 'clamped, with a row at the first step'
    input:
      x: [[1.1, -1.0, -1.79], [-1.37, -0.51, 1.47], [-0.48, -1.59, -1.0]]
      predicted_noise: [[-1, -1, 2], [1, -1, 1], [-1, 0, -1]]
      noise: [[1.89, -1.98, 1.09], [1.84, -1.34, -1.33], [-0.75, -1.2, 1.5]]
      t: [0, 0, 0]
      betas: [0.25]
      clip: true
    output: [[1.0, -0.5773502692, -1.0], [-1.0, -0.0115470054, 1.0], [0.0230940108, -1.0, -0.5773502692]]
    generated: true
  - label: 'clamped'
    input:
      x: [[-2.0, 0.65, -0.12, 1.04]]
      predicted_noise: [[-0.72, -1.91, -0.04, -1.21]]
      noise: [[1.64, 0.16, -1.62, 0.25]]
      t: [2]
      betas: [0.06, 0.28, 0.4, 0.43, 0.44]
      clip: true
    output: [[-0.6319603749, 0.9027040457, -0.8839336166, 1.1090870029]]
    generated: true
  - label: 'not clamped'
    input:
      x: [[-2, 1], [-2, 0], [2, -1]]
      predicted_noise: [[-0.27, -1.72], [-1.64, -0.3], [1.31, -1.5]]
      noise: [[0.52, 0.33], [-1.75, 0.34], [-1.8, -1.12]]
      t: [4, 6, 1]
      betas: [0.08, 0.1, 0.19, 0.2, 0.27, 0.35, 0.37]
      clip: false
    output: [[-1.9955848717, 2.01697002], [-2.6884284381, 0.3474883423], [1.3870319114, -0.9143915395]]
    generated: true
  - label: 'clamped'
    input:
      x: [[-1.23, -1.82, -1.45], [1.25, 0.03, -0.4]]
      predicted_noise: [[-0.16, -0.19, -0.02], [-1.23, 1.32, -1.64]]
      noise: [[1.04, 0.8, 0.08], [-0.1, 1.64, 0.9]]
      t: [5, 2]
      betas: [0.05, 0.07, 0.07, 0.25, 0.25, 0.4, 0.43]
      clip: true
    output: [[-0.5178902924, -0.9889368281, -1.1684812071], [1.1349815048, 0.1549181567, 0.0595557165]]
    generated: true
  - label: 'not clamped, with a row at the first step'
    input:
      x: [[-1.26, 0.71, -0.65], [-0.15, 0.42, -0.66], [1.75, 0.8, 0.91], [-1.32, 1.78, 1.81]]
      predicted_noise: [[-1.37, -1.05, -1.56], [0.03, 1.7, 0.36], [1.1, -0.47, 0.98], [-1.59, -0.84, 0.7]]
      noise: [[1, 2, 1], [2, 0, -1], [-2, 1, -2], [0, 2, 1]]
      t: [1, 0, 1, 3]
      betas: [0.01, 0.08, 0.08, 0.39, 0.48]
      clip: false
    output: [[-0.8363475362, 1.2228579762, -0.1473185732], [-0.1537707857, 0.2512594538, -0.6995063194], [1.3279061588, 1.0600140856, 0.4856571988], [-0.5545401438, 3.5981084169, 2.1771115718]]
    generated: true
  - label: 'not clamped'
    input:
      x: [[-2, 0, 0, -1]]
      predicted_noise: [[-1.86, -0.04, -1.7, 1.81]]
      noise: [[2, -2, 1, 0]]
      t: [6]
      betas: [0.12, 0.17, 0.19, 0.2, 0.27, 0.3, 0.44, 0.44]
      clip: false
    output: [[-0.2541093818, -1.2170286456, 1.6961648248, -2.4808686564]]
    generated: true
  - label: 'not clamped'
    input:
      x: [[1, -1, 1, 0], [0, -1, 0, -1], [0, 2, 1, 0], [0, 0, 1, 1]]
      predicted_noise: [[-2, 0, -2, -1], [-1, -2, 0, 0], [1, 0, 1, 0], [1, 0, -1, 2]]
      noise: [[0.83, -0.74, -1.08, -0.84], [-1.72, 1.07, -0.4, 1.39], [-0.45, 1.83, 1.39, -2.0], [-1.16, 1.64, -0.12, 1.92]]
      t: [6, 6, 1, 3]
      betas: [0.01, 0.06, 0.18, 0.2, 0.22, 0.22, 0.44, 0.5]
      clip: false
    output: [[3.1481546174, -1.773602647, 2.0194570559, 0.1642930837], [-0.3557351122, 0.6173680699, -0.2363764527, -0.5148980365], [-0.2767549022, 2.2329983797, 0.9257520448, -0.1859627182], [-0.7628457169, 0.5719792323, 1.4344568902, 1.0711181312]]
    generated: true
  - label: 'not clamped'
    input:
      x: [[-0.47, 1.99, -0.07], [0.57, -0.16, 1.46], [-1.09, -1.99, 0.5], [1.91, -0.53, -0.64]]
      predicted_noise: [[-1.76, 1.28, -1.7], [0.75, -0.65, -0.38], [1.37, -1.93, -1.76], [1.66, 0.04, -1.64]]
      noise: [[1.79, -1.55, -0.31], [-1.46, -0.75, 0.49], [-1.35, 0.79, -1.79], [-1.32, 1.26, -0.4]]
      t: [3, 5, 4, 3]
      betas: [0.02, 0.25, 0.31, 0.35, 0.39, 0.42]
      clip: false
    output: [[1.2582463467, 1.0033343247, 0.657303329], [-0.5914480283, -0.2909303973, 2.4420392504], [-2.9332362476, -1.017796476, 0.5994614744], [0.8192935096, -0.0394319778, -0.1271624889]]
    generated: true
  - label: 'not clamped, with a row at the first step'
    input:
      x: [[-1, -1, -1], [1, -1, 0], [-1, -1, 0]]
      predicted_noise: [[0, -2, -1], [-1, 1, 1], [1, 1, 1]]
      noise: [[1.18, -0.97, 1.4], [-0.05, 1.02, 0.26], [-0.28, -0.54, -0.28]]
      t: [1, 2, 0]
      betas: [0.23, 0.39, 0.41]
      clip: false
    output: [[-0.7950608386, -0.3078934689, -0.0188722308], [1.9022739199, -1.3702976344, -0.4852146864], [-1.6861414896, -1.6861414896, -0.546535725]]
    generated: true
  - label: 'not clamped'
    input:
      x: [[-1, 1]]
      predicted_noise: [[0, 0]]
      noise: [[-0.42, 1.64]]
      t: [2]
      betas: [0.15, 0.17, 0.21, 0.23, 0.24]
      clip: false
    output: [[-1.2820767842, 1.7380921119]]
    generated: true
  - label: 'clamped, with a row at the first step'
    input:
      x: [[1.65], [-1.04]]
      predicted_noise: [[1.52], [0.73]]
      noise: [[2], [-1]]
      t: [0, 0]
      betas: [0.46]
      clip: true
    output: [[0.8424691229], [-1.0]]
    generated: true
  - label: 'not clamped'
    input:
      x: [[-0.33, -0.21, -0.36, 0.63], [-0.96, 0.54, -1.96, -0.79], [-0.66, -1.43, 0.97, -0.76]]
      predicted_noise: [[1.82, -0.99, 1.57, 1.23], [0.67, -1.89, -0.17, 0.51], [-0.82, -1.1, -0.76, -0.97]]
      noise: [[-0.61, -0.31, 0.57, 1.79], [-0.83, -1.82, 1.9, 1.33], [1.16, 0.09, -1.06, -1.38]]
      t: [4, 5, 7]
      betas: [0.01, 0.05, 0.11, 0.29, 0.3, 0.31, 0.45, 0.47]
      clip: false
    output: [[-1.5268703548, 0.0720016365, -0.9067302622, 0.9930329855], [-1.8700789251, 0.5683182152, -1.3269966486, -0.5062601853], [0.4088278214, -1.1632362719, 1.1483069539, -1.2967120891]]
    generated: true
