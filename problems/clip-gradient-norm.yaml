title: Clip gradients by their global norm
difficulty: easy
topic: Optimisation
collection: Optimisers
order: 701
related: [momentum, adam]
statement: |
  A model has several parameter tensors, and `gradients` holds one flat list of numbers for each.
  The lists may differ in length. Their *global norm* is the Euclidean length of all their entries
  taken together:

  $$N = \sqrt{\sum_{k} \sum_{i} g_{k,i}^2} ,$$

  where $g_{k,i}$ is entry $i$ of list $k$.

  If $N$ is greater than `max_norm`, multiply every entry of every list by `max_norm` divided by
  $N$. Add no epsilon to $N$. Otherwise, and so also when $N = 0$, the entries keep their values.

  Return the tuple `(clipped, norm)`. `clipped` is a list of lists, in the same order and of the
  same lengths as `gradients`. `norm` is $N$ *before* clipping. Rounding is optional.
constraints:
  - '`gradients` is a list of 1 to 20 lists, each of 1 to 50 integers or floats.'
  - No entry is larger than $10^6$ in magnitude.
  - '`max_norm > 0`.'
function: clip_gradient_norm
parameters:
  gradients: list
  max_norm: float
forbid: [torch.nn.utils]
starter: |
  import math


  def clip_gradient_norm(gradients, max_norm):
      """Return (the clipped gradients, their global norm before clipping)."""
      ...
teaching:
  background: |
    One bad batch can give a huge gradient, and one huge step can undo hours of training. Clipping
    caps the length of the step. Every tensor shrinks by the same factor, so the step keeps its
    direction. The norm before clipping is worth logging: its spikes show where training is unstable.
  approach: |
    Think of all the lists as one long vector. Measure it once, choose one factor, and apply that
    factor everywhere. The factor is never above 1.
  steps: |
    1. Add up the squares of all entries, and take the square root.
    2. Choose the factor: 1 if the norm is within the limit, or else the limit over the norm.
    3. Scale each list, and return the lists with the norm from step 1.
  pitfalls: |
    - Clipping each list, or each entry, by itself changes the direction of the step.
    - The global norm is not the sum of the lists' norms. It is their squares that add up.
    - A small gradient must not be stretched up to the limit.
    - Dividing by the norm before you compare it fails when all entries are zero.
  complexity: |
    Time and memory are $O(n)$, for $n$ entries in all.
generate: {cases: 22, seed: 2}
examples:
  - input: {gradients: [[3, -4], [12]], max_norm: 6.5}
    output: [[[1.5, -2.0], [6.0]], 13.0]
    reasoning: |
      The norm is $\sqrt{9 + 16 + 144} = 13$, so each entry is multiplied by $6.5 / 13 = 0.5$. The
      first list shrinks too, though its own norm of 5 is within the limit.
  - input: {gradients: [[0.3], [0.0, -0.4]], max_norm: 1.0}
    output: [[[0.3], [0.0, -0.4]], 0.5]
    reasoning: |
      The norm is $\sqrt{0.09 + 0.16} = 0.5$, which is within the limit, so nothing changes.
hidden:
  - label: all zeros
    input: {gradients: [[0, 0], [0]], max_norm: 1.0}
    output: [[[0.0, 0.0], [0.0]], 0.0]
  - label: one negative entry
    input: {gradients: [[-7.5]], max_norm: 2.0}
    output: [[[-2.0]], 7.5]
  - label: a norm exactly at the limit
    input: {gradients: [[1, 2], [2]], max_norm: 3.0}
    output: [[[1.0, 2.0], [2.0]], 3.0]
  - label: a norm just over the limit
    input: {gradients: [[1, 2], [2]], max_norm: 2.99}
    output: [[[0.9966666667, 1.9933333333], [1.9933333333]], 3.0]
  - label: each list is within the limit, but not all together
    input: {gradients: [[0.8], [-0.7], [0.6, 0.5], [0.9]], max_norm: 1.0}
    output: [[[0.5009794329], [-0.4383570038], [0.3757345747, 0.3131121455], [0.563601862]], 1.5968719423]
  - label: the lists' norms add up to more than the limit
    input: {gradients: [[3], [4]], max_norm: 6.0}
    output: [[[3.0], [4.0]], 5.0]
  - label: integers in lists of equal length
    input: {gradients: [[1, -2, 3], [4, 5, -6]], max_norm: 1.0}
    output: [[[0.1048284837, -0.2096569673, 0.314485451], [0.4193139347, 0.5241424184, -0.628970902]], 9.5393920142]
  - label: one list that explodes
    input: {gradients: [[1000000, -250000], [300.5], [0, 0, 0]], max_norm: 50.0}
    output: [[[48.507122946, -12.1267807365], [0.0145763904], [0.0, 0.0, 0.0]], 1030776.4502064694]
  - label: a norm below 1
    input: {gradients: [[0.02, -0.01], [0.03]], max_norm: 0.01}
    output: [[[0.0053452248, -0.0026726124], [0.0080178373]], 0.0374165739]
  - label: fractional inputs
    input: {gradients: [[-2.4], [2.6, -0.3, -1.2, -2.9], [-4.7, 3.4, -0.7, 2.6], [2.0]], max_norm: 5.75}
    output: [[[-1.681427117], [1.8215460434, -0.2101783896, -0.8407135585, -2.031724433], [-3.2927947707, 2.382021749, -0.4904162424, 1.8215460434], [1.4011892641]], 8.2073138115]
    generated: true
  - label: integer inputs
    input: {gradients: [[-3], [4, 3]], max_norm: 4.08}
    output: [[[-2.0991426821], [2.7988569095, 2.0991426821]], 5.8309518948]
    generated: true
  - label: fractional inputs
    input:
      gradients: [[-1.3, 1.0], [1.1], [-2.4, -2.7, 5.0, -0.3], [-1.0, 3.6, -2.7, -3.5]]
      max_norm: 10.43
    output: [[[-1.3, 1.0], [1.1], [-2.4, -2.7, 5.0, -0.3], [-1.0, 3.6, -2.7, -3.5]], 8.6913750351]
    generated: true
  - label: fractional inputs
    input: {gradients: [[2.2], [-3.5, -4.3, -1.0, 4.2], [-2.8]], max_norm: 9.45}
    output: [[[2.2], [-3.5, -4.3, -1.0, 4.2], [-2.8]], 7.8778169565]
    generated: true
  - label: fractional inputs
    input: {gradients: [[1.18, 1.77, 0.96], [1.36], [0.6, 1.6], [-0.51]], max_norm: 1.29}
    output: [[[0.4702854433, 0.7054281649, 0.3826051064], [0.5420239007], [0.2391281915, 0.6376751773], [-0.2032589628]], 3.2367576369]
    generated: true
  - label: integer inputs
    input: {gradients: [[-8, -6, 2], [-3, -9, 0], [4, -2]], max_norm: 17.55}
    output: [[[-8.0, -6.0, 2.0], [-3.0, -9.0, 0.0], [4.0, -2.0]], 14.6287388383]
    generated: true
  - label: fractional inputs
    input: {gradients: [[0.6, -1.71, 0.14, -0.54], [1.64]], max_norm: 1.0}
    output: [[[0.2393327133, -0.6820982329, 0.0558442998, -0.215399442], [0.654176083]], 2.506970283]
    generated: true
  - label: fractional inputs
    input: {gradients: [[-3.7, 2.0, -4.1, -2.5], [-1.0, -4.7], [-0.5, -0.1, -3.1, 3.3]], max_norm: 0.92}
    output: [[[-0.3700874601, 0.2000472757, -0.4100969153, -0.2500590947], [-0.1000236379, -0.470111098], [-0.0500118189, -0.0100023638, -0.3100732774, 0.330078005]], 9.1978258301]
    generated: true
  - label: fractional inputs
    input:
      gradients: [[-0.14, -0.188, 0.106], [0.002, 0.239, -0.252], [0.137], [0.122, -0.029]]
      max_norm: 1.41
    output: [[[-0.14, -0.188, 0.106], [0.002, 0.239, -0.252], [0.137], [0.122, -0.029]], 0.470428528]
    generated: true
  - label: integer inputs
    input: {gradients: [[1, -5, 6, 6], [-8, 0], [-5]], max_norm: 41.02}
    output: [[[1.0, -5.0, 6.0, 6.0], [-8.0, 0.0], [-5.0]], 13.6747943312]
    generated: true
  - label: fractional inputs
    input:
      gradients: [[-0.029, 0.213, -0.186, 0.182], [0.078, 0.176, -0.244, -0.118], [0.023], [0.057]]
      max_norm: 0.43
    output: [[[-0.0261024932, 0.1917183121, -0.1674159908, 0.163815647], [0.0702067058, 0.1584151311, -0.2196209772, -0.1062101447], [0.0207019774], [0.0513049004]], 0.4777321425]
    generated: true
  - label: fractional inputs
    input: {gradients: [[-0.214, -0.293, -0.075], [0.086, -0.024, 0.219], [0.035, 0.097]], max_norm: 0.18}
    output: [[[-0.085318806, -0.1168150007, -0.0299014507], [0.0342869968, -0.0095684642, 0.087312236], [0.0139540103, 0.0386725429]], 0.4514831115]
    generated: true
  - label: 'small gradients, over the limit'
    input: {gradients: [[-0.038, -0.113, 0.159]], max_norm: 0.02}
    output: [[[-0.0038242655, -0.0113721578, 0.0160015318]], 0.1987309739]
    generated: true
  - label: 'fractions, over the limit'
    input: {gradients: [[-4.7]], max_norm: 3.29}
    output: [[[-3.29]], 4.7]
    generated: true
  - label: 'integers, over the limit'
    input: {gradients: [[7, 0, 1], [7]], max_norm: 8.95}
    output: [[[6.2965619126, 0.0, 0.8995088447], [6.2965619126]], 9.9498743711]
    generated: true
  - label: 'integers, over the limit'
    input: {gradients: [[-9, 3, 3, 0], [-5, 0, 1], [-2]], max_norm: 1.14}
    output: [[[-0.9033426299, 0.30111421, 0.30111421, 0.0], [-0.5018570166, 0.0, 0.1003714033], [-0.2007428066]], 11.3578166916]
    generated: true
  - label: 'small gradients, over the limit'
    input: {gradients: [[0.041, 0.254], [0.29, 0.14, 0.225], [-0.094, -0.041]], max_norm: 0.43}
    output: [[[0.0366783393, 0.2272267852], [0.2594321563, 0.12524311, 0.2012835696], [-0.0840918024, -0.0366783393]], 0.4806651641]
    generated: true
  - label: 'integers, over the limit'
    input: {gradients: [[3], [9], [6]], max_norm: 10.1}
    output: [[[2.6993385433], [8.0980156299], [5.3986770866]], 11.2249721603]
    generated: true
  - label: 'small gradients, within the limit'
    input: {gradients: [[0.269, -0.015, 0.255], [-0.107]], max_norm: 1.16}
    output: [[[0.269, -0.015, 0.255], [-0.107]], 0.3860828927]
    generated: true
  - label: 'small gradients, over the limit'
    input:
      gradients: [[-0.181, -0.233, 0.251, -0.027], [0.219, -0.039, 0.002, 0.063], [0.208, 0.018, -0.229, -0.22]]
      max_norm: 0.06
    output: [[[-0.0183918862, -0.023675743, 0.0255047704, -0.002743541], [0.0222531662, -0.0039628926, 0.0002032253, 0.0064015958], [0.0211354272, 0.0018290274, -0.0232692925, -0.0223547788]], 0.5904777727]
    generated: true
  - label: 'fractions, over the limit'
    input: {gradients: [[0.1, -2.4], [-4.9, -3.0, -1.2, 2.1]], max_norm: 2.67}
    output: [[[0.0399666565, -0.9591997561], [-1.9583661687, -1.1989996951, -0.479599878, 0.8392997866]], 6.6805688381]
    generated: true
  - label: 'integers, within the limit'
    input: {gradients: [[1, 6, -3, -4], [-9], [4]], max_norm: 15.13}
    output: [[[1.0, 6.0, -3.0, -4.0], [-9.0], [4.0]], 12.6095202129]
    generated: true
