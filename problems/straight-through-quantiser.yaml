title: Train through a quantiser
difficulty: medium
topic: Autograd
collection: Plumbing and Current Systems
order: 3604
related: [int8-quantisation, custom-autograd-function]
statement: |
  Rounding has a gradient of zero, so nothing could be learned through it. Quantisation-aware
  training pretends that it has a gradient of one. Write `fake_quantise(x, scale, bits)` in this way,
  with a learned step size `scale[i]` for each row $i$ of the matrix `x`.

  The codes run from $L = -2^{\text{bits} - 1}$ to $H = 2^{\text{bits} - 1} - 1$. For an entry $x$ whose
  row has the scale $s$, let $v = x / s$. Its code $q$ is $v$ clamped to $[L, H]$, and rounded to the
  nearest integer, with a half going to the even one. Return the tensor of the values $y = q s$.

  Autograd must find these derivatives, with no further scaling:

  | Where | $\partial y / \partial x$ | $\partial y / \partial s$ |
  |---|---|---|
  | $L < v < H$ | 1 | $q - v$ |
  | $v < L$ or $v > H$ | 0 | $q$ |
constraints:
  - '`x` has 1 to 3 rows and 1 to 4 columns, and `bits` is from 2 to 8.'
  - Each scale is positive, and may be tiny. No $v$ is exactly $L$ or $H$.
function: fake_quantise
parameters: {x: tensor, scale: tensor, bits: int}
gradients: [x, scale]
teaching:
  background: |
    This is the straight-through estimator. With the scale as a parameter it is learned step size
    quantisation (Esser et al., 2020), less that paper's scaling of the gradient.
  approach: |
    The table is what the chain rule gives if only the rounding is treated as the identity. A value
    plus a detached correction has one number going forward, and another's gradient going back.
  pitfalls: |
    - Skipping the whole quantiser in the backward pass gives clipped entries a gradient.
    - A value just beyond $H$ rounds to $H$, but it is still outside the range.
generate: {cases: 16}
examples:
  - input: {x: [[0.3, 2.0, -0.6]], scale: [0.5], bits: 2}
    output: {'output': [[0.5, 0.5, -0.5]], 'x.grad': [[1.0, 0.0, -0.416147]], 'scale.grad': [0.857073]}
    reasoning: The codes run from $-2$ to 1. Here $v$ is 0.6, 4 and $-1.2$, so $q$ is 1, 1 and $-1$. The middle entry is clipped.
hidden:
  - label: halves
    input: {x: [[0.25, 0.75, -0.25, -1.25]], scale: [0.5], bits: 4}
    output: {'output': [[0.0, 1.0, 0.0, -1.0]], 'x.grad': [[1.0, 0.540302, -0.416147, -0.989992]], 'scale.grad': [-0.932919]}
    meant: true
  - label: just outside and just inside the range
    input: {x: [[3.2, -4.3, 2.8, -3.7]], scale: [1.0], bits: 3}
    output: {'output': [[3.0, -4.0, 3.0, -4.0]], 'x.grad': [[0.0, 0.0, -0.416147, -0.989992]], 'scale.grad': [1.052559]}
  - label: a tiny scale
    input: {x: [[1.3e-15, -2.8e-15, 9e-15]], scale: [1e-15], bits: 3}
    output: {'output': [[0.0, 0.0, 0.0]], 'x.grad': [[1.0, 0.540302, 0.0]], 'scale.grad': [-1.656501]}
  - label: eight bits
    input: {x: [[1.4, -1.5], [0.0, 0.33]], scale: [0.01, 0.1], bits: 8}
    output: {'output': [[1.27, -1.28], [0.0, 0.3]], 'x.grad': [[0.0, 0.0], [-0.416147, -0.989993]], 'scale.grad': [57.841301, 0.296998]}
  - label: '3 bits'
    input: {x: [[0.36]], scale: [0.2], bits: 3}
    output: {'output': [[0.4]], 'x.grad': [[1.0]], 'scale.grad': [0.2]}
    generated: true
  - label: '2 bits'
    input: {x: [[1.38]], scale: [0.6], bits: 2}
    output: {'output': [[0.6]], 'x.grad': [[0.0]], 'scale.grad': [1.0]}
    generated: true
  - label: '3 bits'
    input: {x: [[5.7, 6.15]], scale: [1.5], bits: 3}
    output: {'output': [[4.5, 4.5]], 'x.grad': [[0.0, 0.0]], 'scale.grad': [4.620907]}
    generated: true
  - label: '2 bits'
    input: {x: [[-0.24, -3.48, -4.68]], scale: [1.2], bits: 2}
    output: {'output': [[0.0, -2.4, -2.4]], 'x.grad': [[1.0, 0.0, 0.0]], 'scale.grad': [-0.048311]}
    generated: true
  - label: '4 bits'
    input:
      x: [[3.66, 2.58, -5.22], [-8.32, 6.89, 2.73], [9.96, -11.64, 4.32]]
      scale: [0.6, 1.3, 1.2]
      bits: 4
    output: {'output': [[3.6, 2.4, -4.8], [-7.8, 6.5, 2.6], [8.400001, -9.6, 4.8]], 'x.grad': [[1.0, 0.540302, 0.0], [-0.989992, -0.653644, 0.283662], [0.0, 0.0, -0.1455]], 'scale.grad': [3.067084, -0.22827, 0.631774]}
    generated: true
  - label: '3 bits'
    input: {x: [[-7.41], [2.4], [-0.04]], scale: [1.3, 0.5, 0.1], bits: 3}
    output: {'output': [[-5.2], [1.5], [0.0]], 'x.grad': [[0.0], [0.0], [-0.416147]], 'scale.grad': [-4.0, 1.620907, -0.166459]}
    generated: true
  - label: '3 bits'
    input: {x: [[-5.39, -0.99], [0.23, -0.59]], scale: [1.1, 0.1], bits: 3}
    output: {'output': [[-4.4, -1.1], [0.2, -0.4]], 'x.grad': [[0.0, 0.540302], [-0.416147, 0.0]], 'scale.grad': [-4.05403, 4.084814]}
    generated: true
  - label: '3 bits'
    input: {x: [[-0.87, -1.41, -0.81]], scale: [0.3], bits: 3}
    output: {'output': [[-0.9, -1.2, -0.9]], 'x.grad': [[1.0, 0.0, -0.416147]], 'scale.grad': [-2.136365]}
    generated: true
  - label: '3 bits'
    input: {x: [[1.23, -0.06, 0.93], [-0.27, 0.09, 0.54]], scale: [0.3, 0.3], bits: 3}
    output: {'output': [[0.9, 0.0, 0.9], [-0.3, 0.0, 0.6]], 'x.grad': [[0.0, 0.540302, 0.0], [-0.989992, -0.653644, 0.283662]], 'scale.grad': [1.85962, 0.351825]}
    generated: true
  - label: '3 bits'
    input: {x: [[-1.76], [1.6], [0.43]], scale: [0.8, 1.0, 0.1], bits: 3}
    output: {'output': [[-1.6], [2.0], [0.3]], 'x.grad': [[1.0], [0.540302], [0.0]], 'scale.grad': [0.2, 0.216121, -1.248441]}
    generated: true
  - label: '3 bits'
    input: {x: [[2.97, -2.88, 3.87, -3.78], [-2.38, -6.86, 5.32, 1.82]], scale: [0.9, 1.4], bits: 3}
    output: {'output': [[2.7, -2.7, 2.7, -3.6], [-2.8, -5.6, 4.2, 1.4]], 'x.grad': [[0.0, 0.540302, 0.0, 0.0], [-0.653644, 0.0, 0.0, 0.753902]], 'scale.grad': [5.81959, 1.715784]}
    generated: true
  - label: '4 bits'
    input: {x: [[1.17, 1.89, 1.62], [-1.32, -3.19, -5.72]], scale: [0.9, 1.1], bits: 4}
    output: {'output': [[0.9, 1.8, 1.8], [-1.1, -3.3, -5.5]], 'x.grad': [[1.0, 0.540302, -0.416147], [-0.989992, -0.653644, 0.283662]], 'scale.grad': [-0.43726, -0.075902]}
    generated: true
  - label: '4 bits'
    input: {x: [[-7.05, -8.55, -7.05], [-8.47, -0.99, 3.63]], scale: [1.5, 1.1], bits: 4}
    output: {'output': [[-7.5, -9.0, -7.5], [-8.8, -1.1, 3.3]], 'x.grad': [[1.0, 0.540302, -0.416147], [-0.989992, -0.653644, 0.283662]], 'scale.grad': [-0.337245, 0.277263]}
    generated: true
  - label: '3 bits'
    input: {x: [[-1.68, -5.04]], scale: [1.2], bits: 3}
    output: {'output': [[-1.2, -4.8]], 'x.grad': [[1.0, 0.0]], 'scale.grad': [-1.761209]}
    generated: true
  - label: '4 bits'
    input: {x: [[-10.44]], scale: [1.2], bits: 4}
    output: {'output': [[-9.6]], 'x.grad': [[0.0]], 'scale.grad': [-8.0]}
    generated: true
  - label: '3 bits'
    input: {x: [[-1.1, -2.6, 2.3, -1.35], [-3.78, -0.98, 3.01, 2.52]], scale: [0.5, 0.7], bits: 3}
    output: {'output': [[-1.0, -2.0, 1.5, -1.5], [-2.8, -0.7, 2.1, 2.1]], 'x.grad': [[1.0, 0.0, 0.0, -0.989992], [0.0, 0.283662, 0.0, 0.0]], 'scale.grad': [-2.912652, 7.870257]}
    generated: true
