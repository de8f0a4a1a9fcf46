title: Dynamic loss scaling
difficulty: medium
topic: Training
collection: Training
order: 1208
related: [training-step, clip-gradient-norm]
statement: |
  Half precision loses tiny gradients and overflows on large ones. Mixed-precision training
  multiplies the loss by a scale, and adjusts that scale as it goes. Simulate this for gradient
  descent on `weights`.

  Each row of `gradients` is the true gradient at one step. For each row in turn:

  1. Multiply it by the current scale, and round the product to half precision, as
     `.astype(np.float16)` does. All other arithmetic is in float64.
  2. If any rounded entry is infinite or NaN, the step is bad. Leave all the weights as they are,
     halve the scale, and reset the count of good steps to 0.
  3. Otherwise the step is good. Divide the rounded row by the scale, and subtract `lr` times the
     result from the weights. Add 1 to the count, which starts at 0. If it reaches `interval`,
     double the scale and reset the count to 0.

  The scale starts at `scale`, and has no upper or lower limit. Return the tuple
  `(weights, scales)`: the final weights, and a list of the scale after each step.
constraints:
  - '`gradients` has shape $(n, d)$, and `weights` has shape $(d,)$, with $n$ from 1 to 8 and $d$ from 1 to 3.'
  - Both hold integers or floats from $-10^5$ to $10^5$. A gradient may also be infinite or NaN.
  - '`scale` is a power of two from $2^{-20}$ to $2^{16}$, given as an integer or a float.'
  - '`lr` is from 0.1 to 1, and `interval` is from 1 to 4.'
function: scaled_descent
parameters:
  weights: ndarray
  gradients: ndarray
  lr: float
  scale: float
  interval: int
forbid: [torch]
starter: |
  import numpy as np


  def scaled_descent(weights, gradients, lr, scale, interval):
      """Return the final weights, and the scale after each step."""
      ...
teaching:
  background: |
    The largest float16 is 65504, and the smallest positive one is about $6 \cdot 10^{-8}$. Scaling
    moves the gradients into that window. The best scale is the largest that does not overflow, so
    the trainer keeps trying a larger one and backs off when it fails.
  approach: |
    Keep the weights, the scale and the count of good steps. Use half precision only for the one
    rounding, and widen the result at once.
  steps: |
    1. Scale and round the row, and convert it back to float64.
    2. On overflow, skip the update and back off.
    3. Otherwise unscale and update, and only then consider growing.
  pitfalls: |
    - A float16 array stays float16 when it is divided by a Python number.
    - Unscale by the scale that was applied, before you double it.
    - A check for infinity alone lets NaN into the weights.
    - A bad step resets the count.
  complexity: |
    Time is $O(nd)$.
generate: {cases: 14}
examples:
  - input:
      weights: [1.0]
      gradients: [[0.5], [3.0], [1.0], [-0.25]]
      lr: 0.1
      scale: 32768
      interval: 2
    output: [[0.875], [32768.0, 16384.0, 16384.0, 32768.0]]
    reasoning: |
      The first step is good. The second gives 98304, which overflows, so it is skipped and the
      scale halves. Two good steps then double it again. The weight moves by
      $-0.1 (0.5 + 1 - 0.25)$.
hidden:
  - label: a NaN in one entry
    input:
      weights: [1.0, 2.0]
      gradients: [[0.3, .nan], [0.7, -1.1]]
      lr: 0.5
      scale: 1024
      interval: 1
    output: [[0.6499023438, 2.5498046875], [512.0, 1024.0]]
  - label: infinite gradients that take the scale below one
    input: {weights: [0.5], gradients: [[.inf], [-.inf], [1.3]], lr: 1, scale: 2, interval: 2}
    output: [[-0.7998046875], [1.0, 0.5, 0.5]]
  - label: a product that rounds down to the largest half, and one that overflows
    input: {weights: [0], gradients: [[65519], [-65520], [-65000]], lr: 1, scale: 1, interval: 3}
    output: [[-512.0], [1.0, 0.5, 0.5]]
    meant: true
  - label: a scale so small that gradients underflow
    input:
      weights: [1.0, 1.0]
      gradients: [[0.02, 0.7]]
      lr: 1
      scale: 9.5367431640625e-07
      interval: 2
    output: [[1.0, 0.3125], [9.537e-07]]
  - label: a bad step in the middle of a good run
    input:
      weights: [2, -1]
      gradients: [[1, 1], [1, 2], [1, 90], [1, 0], [2, 1], [0, 1]]
      lr: 0.3
      scale: 1024
      interval: 3
    output: [[0.5, -2.5], [1024.0, 1024.0, 512.0, 512.0, 512.0, 1024.0]]
  - label: growth past the largest half
    input:
      weights: [0.0]
      gradients: [[0.11], [0.07], [0.03], [0.9]]
      lr: 0.7
      scale: 65536
      interval: 1
    output: [[-0.1469940186], [131072.0, 262144.0, 524288.0, 262144.0]]
  - label: a bad step at the smallest starting scale
    input:
      weights: [1.0]
      gradients: [[.inf], [0.3], [0.4]]
      lr: 1
      scale: 9.5367431640625e-07
      interval: 3
    output: [[0.375], [4.768e-07, 4.768e-07, 4.768e-07]]
  - label: 'floats, starting from a safe scale'
    input:
      weights: [-0.02, -0.2, 0.61]
      gradients: [[2.31, -3.25, -3.77], [2.69, -0.54, 2.1], [-3.98, -0.44, 1.77]]
      lr: 0.1
      scale: 8.0
      interval: 1
    output: [[-0.121953125, 0.2229980469, 0.6000390625], [16.0, 32.0, 64.0]]
    generated: true
  - label: 'floats, starting from a safe scale'
    input: {weights: [0.94], gradients: [[1.36]], lr: 0.3, scale: 8.0, interval: 3}
    output: [[0.5318945312], [8.0]]
    generated: true
  - label: 'mixed types, starting from a high scale'
    input:
      weights: [2, 0, 0]
      gradients: [[0.84, 3.27, -0.25], [0.41, -2.47, 1.74], [0.33, 0.4, -0.82], [2.89, -2.14, -2.79]]
      lr: 1.0
      scale: 16384.0
      interval: 4
    output: [[-2.4704589844, 0.9418945312, 2.1186523438], [16384.0, 16384.0, 16384.0, 32768.0]]
    generated: true
  - label: 'mixed types, starting from a high scale'
    input:
      weights: [-0.08, -1.64]
      gradients: [[-4, 0], [-2, 4], [-4, 0], [-1, 2]]
      lr: 0.1
      scale: 16384.0
      interval: 3
    output: [[0.62, -2.24], [8192.0, 8192.0, 8192.0, 16384.0]]
    generated: true
  - label: 'mixed types, starting from too high a scale'
    input:
      weights: [0.61, 0.12, 1.36]
      gradients: [[2, -2, -4], [-3, -1, 3], [-1, -3, -2], [2, -1, -3], [3, -1, 2]]
      lr: 0.1
      scale: 65536.0
      interval: 2
    output: [[0.51, 0.52, 1.86], [32768.0, 16384.0, 16384.0, 32768.0, 16384.0]]
    generated: true
  - label: 'floats, starting from a safe scale'
    input:
      weights: [-1.42, 0.35]
      gradients: [[3.72, 1.88], [-1.44, -3.82]]
      lr: 0.3
      scale: 8.0
      interval: 2
    output: [[-2.1040820312, 0.9321289062], [8.0, 16.0]]
    generated: true
  - label: 'mixed types, starting from a safe scale'
    input:
      weights: [-1.71]
      gradients: [[0], [-1], [-4], [0], [-4], [-1]]
      lr: 0.1
      scale: 8.0
      interval: 2
    output: [[-0.71], [8.0, 16.0, 16.0, 32.0, 32.0, 64.0]]
    generated: true
  - label: 'floats, starting from a safe scale'
    input:
      weights: [0.82, -1.66]
      gradients: [[-2.02, 3.99], [-2.32, 1.13], [-0.33, -0.37], [-0.04, -2.46]]
      lr: 0.3
      scale: 8.0
      interval: 1
    output: [[2.232979126, -2.34671875], [16.0, 32.0, 64.0, 128.0]]
    generated: true
  - label: 'floats, starting from a safe scale'
    input:
      weights: [-1.26, 0.71, -0.65]
      gradients: [[-0.29, 0.84, -1.33], [3.49, 1.6, 1.83], [-2.64, 3.57, 3.61], [-0.62, -2.65, -3.59], [-2.94, 2.97, 3.93], [-3.49, 1.51, 2.32], [3.1, 3.35, -2.36], [-2.21, 2.34, 3.12]]
      lr: 0.3
      scale: 8.0
      interval: 2
    output: [[0.42046875, -3.3487890625, -2.9087890625], [8.0, 16.0, 16.0, 32.0, 32.0, 64.0, 64.0, 128.0]]
    generated: true
  - label: 'mixed types, starting from a safe scale'
    input: {weights: [-1.18, 1.25], gradients: [[3, 1]], lr: 0.1, scale: 8.0, interval: 1}
    output: [[-1.48, 1.15], [16.0]]
    generated: true
  - label: 'floats, starting from too high a scale'
    input:
      weights: [1.42, -1.24, 1.22]
      gradients: [[-0.19, 0.91, -2.51], [-0.43, -2.87, 0.31], [3.12, 1.08, 0.76], [-0.83, -0.38, 1.91], [1.2, 0.99, 2.65], [-3.49, -3.71, 3.04], [0.8, 2.22, -1.39], [0.73, -2.44, -2.13]]
      lr: 0.3
      scale: 65536.0
      interval: 4
    output: [[1.2012988281, 0.0979882813, -0.6485546875], [32768.0, 16384.0, 16384.0, 16384.0, 16384.0, 32768.0, 16384.0, 16384.0]]
    generated: true
  - label: 'integers, starting from too high a scale'
    input:
      weights: [-1, 0]
      gradients: [[4, 0], [1, 0], [3, -2], [-4, 1], [4, -1], [-1, -2], [1, -2], [0, 3]]
      lr: 1.0
      scale: 65536.0
      interval: 4
    output: [[-6.0, 2.0], [32768.0, 32768.0, 16384.0, 8192.0, 8192.0, 8192.0, 8192.0, 16384.0]]
    generated: true
  - label: 'integers, starting from a safe scale'
    input:
      weights: [1, 1]
      gradients: [[3, 1], [-3, -3], [3, 2], [-4, -3], [1, 4]]
      lr: 0.3
      scale: 8.0
      interval: 2
    output: [[1.0, 0.7], [8.0, 16.0, 16.0, 32.0, 32.0]]
    generated: true
  - label: 'integers, starting from too high a scale'
    input:
      weights: [2, -1, -1]
      gradients: [[2, 1, -2], [1, -1, 2]]
      lr: 0.1
      scale: 65536.0
      interval: 3
    output: [[2, -1, -1], [32768.0, 16384.0]]
    generated: true
