title: A DDIM step with classifier-free guidance
difficulty: medium
topic: Generative Models
collection: Representation Learning and Generative Models
order: 2007
related: [ddpm-reverse-step]
statement: |
  Move the noisy batch `x` from step `t` to the earlier step `t_prev`, which may be several steps
  back. Let $A$ be `alpha_bars[t]` and $P$ be `alpha_bars[t_prev]`. A `t_prev` of $-1$ means the
  clean end, where $P = 1$.

  The network has predicted the noise twice: $u$ is `eps_uncond`, made without the prompt, and $c$
  is `eps_cond`, made with it. With $w$ for `guidance`, the guided prediction is
  $\varepsilon = u + w (c - u)$. It gives an estimate of the clean batch, which is not clamped:

  $$x_0 = (x - \sqrt{1 - A} \, \varepsilon) / \sqrt{A} .$$

  With $\eta$ for `eta`, the variance of the fresh noise is

  $$v = \frac{\eta^2 (1 - P) (1 - A / P)}{1 - A} .$$

  With $z$ for `noise`, return this array, which has the shape of `x`:

  $$\sqrt{P} \, x_0 + \sqrt{1 - P - v} \, \varepsilon + \sqrt{v} \, z .$$
constraints:
  - >-
    `x`, both predictions and `noise` are NumPy arrays of shape $(B, D)$, with $B$ and $D$ from 1
    to 3.
  - 'Each may hold integers or floats, from $-3$ to 3.'
  - '`alpha_bars` is a NumPy array of 1 to 8 strictly falling floats, from 0.99 to 0.01.'
  - '`-1 <= t_prev < t < len(alpha_bars)`, `0 <= guidance <= 10` and `0 <= eta <= 1`.'
function: ddim_step
parameters:
  x: ndarray
  eps_uncond: ndarray
  eps_cond: ndarray
  noise: ndarray
  alpha_bars: ndarray
  t: int
  t_prev: int
  guidance: float
  eta: float
forbid: [diffusers]
starter: |
  import numpy as np


  def ddim_step(x, eps_uncond, eps_cond, noise, alpha_bars, t, t_prev, guidance, eta):
      """Return the batch at step t_prev."""
      ...
teaching:
  background: |
    DDIM estimates the clean image and noises it again to any earlier level, so a sampler can skip
    most steps. With $\eta = 0$ it is deterministic. Guidance above 1 exaggerates what the prompt
    changes in the prediction.
  approach: |
    Combine the two predictions first, and use only the result afterwards. The noise at the new
    level is part predicted and part fresh, and their variances add up to $1 - P$.
  steps: |
    1. Look up $A$ and $P$, and treat $-1$ apart.
    2. Form the guided prediction and the clean estimate.
    3. Find the fresh variance, and add the three terms.
  pitfalls: |
    - In Python, the index $-1$ is the noisiest end of the schedule.
    - The earlier step is `t_prev`, which need not be `t - 1`.
    - Some papers write guidance as $c + w (c - u)$, where $w$ is 1 lower.
    - $\eta$ scales the standard deviation, so the variance has its square.
  complexity: |
    Time and memory are $O(BD)$.
generate: {cases: 15}
examples:
  - input: {x: [[1.4]], eps_uncond: [[0]], eps_cond: [[0.5]], noise: [[3]], alpha_bars: [0.64, 0.5, 0.36], t: 2, t_prev: 0, guidance: 2, eta: 0}
    output: [[1.4]]
    reasoning: |
      The guided prediction is 1, so $x_0 = (1.4 - 0.8) / 0.6 = 1$. There is no fresh noise, and
      the result is $0.8 \cdot 1 + 0.6 \cdot 1$.
hidden:
  - label: from the noisiest step straight to the clean end
    input: {x: [[0.5, -1.5]], eps_uncond: [[0.2, 0.1]], eps_cond: [[0.6, -0.4]], noise: [[1, -1]], alpha_bars: [0.99, 0.5, 0.01], t: 2, t_prev: -1, guidance: 10, eta: 1}
    output: [[-36.7894723585, 33.7543844182]]
  - label: no guidance, with all the fresh noise
    input: {x: [[1], [-2]], eps_uncond: [[1], [0]], eps_cond: [[2], [3]], noise: [[-1], [2]], alpha_bars: [0.99, 0.5, 0.01], t: 2, t_prev: 0, guidance: 0, eta: 1}
    output: [[-0.0491104263], [-19.6997589454]]
  - label: only x has fractions
    input:
      x: [[-0.96, 2.55, 0.27], [-1.13, -1.1, -1.94]]
      eps_uncond: [[1, 1, -1], [0, 1, -3]]
      eps_cond: [[0, -1, -2], [1, 2, 0]]
      noise: [[-2, 3, 1], [2, -1, -2]]
      alpha_bars: [0.94, 0.81, 0.73, 0.53, 0.17, 0.14]
      t: 3
      t_prev: 1
      guidance: 0
      eta: 1
    output: [[-2.5577837033, 3.6505444505, 1.3309530135], [-0.6493137599, -2.3570364262, -1.2759228561]]
  - label: only eps_uncond has fractions
    input:
      x: [[-1, 3], [1, 3]]
      eps_uncond: [[0.9, 0.48], [-2.93, 0.28]]
      eps_cond: [[-1, -1], [-1, 0]]
      noise: [[2, -1], [1, 1]]
      alpha_bars: [0.89, 0.58, 0.53, 0.45, 0.23]
      t: 2
      t_prev: 1
      guidance: 7.5
      eta: 0.3
    output: [[0.114627049, 3.8459477568], [0.2695931542, 3.357125845]]
  - label: only eps_cond has fractions
    input:
      x: [[1, 2, -1], [0, -2, -1]]
      eps_uncond: [[-1, 3, 2], [1, -1, 3]]
      eps_cond: [[-1.49, -2.88, 2.67], [-1.16, 2.58, -2.14]]
      noise: [[-2, 1, 0], [-1, 2, 2]]
      alpha_bars: [0.69, 0.62, 0.02]
      t: 2
      t_prev: 0
      guidance: 0
      eta: 0.3
    output: [[10.8244043044, -3.9361896753, -16.4402002052], [-5.4495304861, -6.1315442237, -21.3909344474]]
  - label: only noise has fractions
    input:
      x: [[0, 0, 0], [-3, 1, -1]]
      eps_uncond: [[2, 1, -3], [1, 3, 3]]
      eps_cond: [[0, -2, -2], [1, 2, -2]]
      noise: [[2.96, 1.23, -0.37], [-1.9, -1.89, 1.81]]
      alpha_bars: [0.85, 0.8, 0.72, 0.49, 0.28, 0.14, 0.09, 0.06]
      t: 4
      t_prev: 3
      guidance: 7.5
      eta: 0
    output: [[5.3086068513, 8.7796190233, -1.8375946793], [-4.3769813398, 3.1604703348, 12.7653502191]]
  - label: integers in every array
    input:
      x: [[0, -1], [1, 0], [3, -1]]
      eps_uncond: [[-2, -1], [0, 1], [-1, 3]]
      eps_cond: [[1, -1], [0, -1], [2, 0]]
      noise: [[2, 2], [0, -1], [-2, -3]]
      alpha_bars: [0.74, 0.44, 0.11]
      t: 2
      t_prev: -1
      guidance: 7.5
      eta: 1
    output: [[-58.3112728849, -0.1706611099], [3.0151134458, 39.8223327019], [-52.1103848834, 52.4517071033]]
  - label: 'to the clean end, with fresh noise'
    input:
      x: [[-2.29, 1.57, -0.17]]
      eps_uncond: [[1.73, -2.44, -2.83]]
      eps_cond: [[-0.4, 1.57, -2.99]]
      noise: [[-1.4, 1.81, 0.55]]
      alpha_bars: [0.41, 0.14]
      t: 0
      t_prev: -1
      guidance: 3.0
      eta: 0.3
    output: [[2.0137262228, -9.0521729038, 3.7051588484]]
    generated: true
  - label: 'one step, with fresh noise'
    input:
      x: [[2.01]]
      eps_uncond: [[2]]
      eps_cond: [[-1.49]]
      noise: [[0.64]]
      alpha_bars: [0.88, 0.75]
      t: 1
      t_prev: 0
      guidance: 7.5
      eta: 1.0
    output: [[10.084582028]]
    generated: true
  - label: 'one step, with fresh noise'
    input:
      x: [[2.5, -0.16, 0.49]]
      eps_uncond: [[-3, 2, -1]]
      eps_cond: [[-1.85, 1.3, 0.25]]
      noise: [[0, 1, -2]]
      alpha_bars: [0.82, 0.67, 0.2]
      t: 2
      t_prev: 1
      guidance: 0.0
      eta: 0.3
    output: [[7.8329938608, -2.3029649613, 1.6598384549]]
    generated: true
  - label: 'one step, with fresh noise'
    input:
      x: [[-1, -2]]
      eps_uncond: [[-2.88, 0.3]]
      eps_cond: [[1.8, 1.59]]
      noise: [[0.12, -0.84]]
      alpha_bars: [0.23, 0.14]
      t: 1
      t_prev: 0
      guidance: 1.0
      eta: 0.3
    output: [[-1.8531621984, -3.2362193569]]
    generated: true
  - label: 'several steps, with fresh noise'
    input:
      x: [[3, 1], [3, -3], [0, 3]]
      eps_uncond: [[-3, -2], [-1, 2], [-1, -2]]
      eps_cond: [[-2.92, -1.7], [-1.32, 2.5], [1.59, -2.04]]
      noise: [[-2.17, 0.7], [-2.24, -2.99], [2.23, -1.74]]
      alpha_bars: [0.7, 0.41, 0.38, 0.28, 0.26, 0.22]
      t: 5
      t_prev: 0
      guidance: 0.5
      eta: 1.0
    output: [[8.3363334885, 4.7054064218], [5.8074777863, -10.0029515333], [0.7366625162, 7.2553096585]]
    generated: true
  - label: 'several steps'
    input:
      x: [[-2.78], [-2.13], [0.52]]
      eps_uncond: [[-1], [2], [-1]]
      eps_cond: [[1.38], [-0.52], [0.23]]
      noise: [[-2], [0], [1]]
      alpha_bars: [0.94, 0.88, 0.85, 0.79, 0.55, 0.43, 0.34, 0.12]
      t: 5
      t_prev: 2
      guidance: 3.0
      eta: 0.0
    output: [[-8.0480773683], [0.7537511186], [-1.0824512282]]
    generated: true
  - label: 'one step, with fresh noise'
    input:
      x: [[-3], [2]]
      eps_uncond: [[-0.81], [-2.65]]
      eps_cond: [[-2], [-2]]
      noise: [[-2.58], [-2.46]]
      alpha_bars: [0.81, 0.75, 0.73, 0.55, 0.29, 0.16, 0.08]
      t: 4
      t_prev: 3
      guidance: 0.0
      eta: 0.3
    output: [[-4.1420269734], [3.7018441391]]
    generated: true
  - label: 'several steps, with fresh noise'
    input:
      x: [[-1.84, -2.74]]
      eps_uncond: [[-1.52, 2.99]]
      eps_cond: [[-0.6, -2.82]]
      noise: [[-0.28, -0.03]]
      alpha_bars: [0.98, 0.63, 0.52, 0.3, 0.25, 0.12, 0.03]
      t: 5
      t_prev: 3
      guidance: 3.0
      eta: 1.0
    output: [[-4.3567449899, 10.2501231481]]
    generated: true
  - label: 'to the clean end, with fresh noise'
    input:
      x: [[-2.17, 2.2, -2.96], [0.02, 2.39, -2.52]]
      eps_uncond: [[3, 1, 1], [-2, 3, 3]]
      eps_cond: [[-2.06, -1.57, -2.33], [0.04, 2.54, 0.54]]
      noise: [[-1, 1, -2], [-1, 1, 1]]
      alpha_bars: [0.99, 0.54, 0.51, 0.35, 0.27, 0.12]
      t: 2
      t_prev: -1
      guidance: 0.0
      eta: 1.0
    output: [[-5.9791959588, 2.100420126, -5.1250251075], [1.9883977193, 0.4060812244, -6.4692939882]]
    generated: true
  - label: 'one step, with fresh noise'
    input:
      x: [[0.47], [-1.76], [1.88]]
      eps_uncond: [[0.92], [-2.04], [0.12]]
      eps_cond: [[-2.54], [2.71], [1.47]]
      noise: [[-2.73], [2.16], [0.62]]
      alpha_bars: [0.87, 0.59, 0.54, 0.49, 0.37, 0.34, 0.23]
      t: 5
      t_prev: 4
      guidance: 0.5
      eta: 1.0
    output: [[-0.1848583188], [-1.269970762], [2.0509018928]]
    generated: true
  - label: 'several steps'
    input:
      x: [[0.05, 0.52, -1.89], [0.07, 0.78, 1.76]]
      eps_uncond: [[-0.32, -2.15, 0.23], [2.34, 0.81, 0.57]]
      eps_cond: [[2.79, 0.92, 0.69], [-2.06, -2.91, 0.17]]
      noise: [[-2.79, 2.28, 0.6], [1.67, -1.04, 0.55]]
      alpha_bars: [0.85, 0.82, 0.67, 0.64, 0.38, 0.3, 0.26, 0.01]
      t: 7
      t_prev: 5
      guidance: 7.5
      eta: 0.0
    output: [[-105.8507483237, -93.4505267023, -27.3282033847], [141.8213771187, 129.2414023962, 20.8497757964]]
    generated: true
  - label: 'one step, with fresh noise'
    input:
      x: [[-0.71, 2.98], [-0.1, 0.86]]
      eps_uncond: [[1.14, 0.61], [0.35, 0.97]]
      eps_cond: [[2.87, -0.79], [-0.96, -1.74]]
      noise: [[2, -3], [1, -1]]
      alpha_bars: [0.85, 0.66, 0.52, 0.12, 0.08, 0.03]
      t: 1
      t_prev: 0
      guidance: 0.0
      eta: 1.0
    output: [[-0.673627901, 2.174373779], [0.0482817313, 0.239944892]]
    generated: true
  - label: 'one step, with fresh noise'
    input:
      x: [[-2, -2], [-2, 1]]
      eps_uncond: [[-2.58, 2.07], [1.47, -2.82]]
      eps_cond: [[2.03, 0.65], [-2.91, -1.34]]
      noise: [[-2.49, 1.76], [2.33, -1.43]]
      alpha_bars: [0.96, 0.58, 0.56]
      t: 1
      t_prev: 0
      guidance: 3.0
      eta: 1.0
    output: [[-11.896725771, -0.5104557365], [7.0495538358, -0.2641030149]]
    generated: true
  - label: 'one step'
    input:
      x: [[1.41, -1.25, -2.56]]
      eps_uncond: [[-1.18, 1.11, -0.62]]
      eps_cond: [[-1.42, 2.22, -1.11]]
      noise: [[-0.84, 0.8, 0.1]]
      alpha_bars: [0.86, 0.85, 0.71, 0.21]
      t: 2
      t_prev: 1
      guidance: 0.0
      eta: 0.0
    output: [[1.7810341217, -1.5918340533, -2.6758531291]]
    generated: true
  - label: 'to the clean end, with fresh noise'
    input:
      x: [[2.48]]
      eps_uncond: [[-2.9]]
      eps_cond: [[-2]]
      noise: [[3]]
      alpha_bars: [0.31]
      t: 0
      t_prev: -1
      guidance: 1.0
      eta: 1.0
    output: [[7.4380388657]]
    generated: true
