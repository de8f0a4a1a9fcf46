title: Per-channel INT8 quantisation
difficulty: medium
topic: Inference
collection: LLM Inference and Systems
order: 1505
related: [standardize-features]
statement: |
  Write `quantise(weights, axis)`, which stores weights as symmetric 8-bit integers with one scale
  for each channel. Channel $c$ is all the entries whose index along `axis` is $c$. So for a
  matrix, `axis=0` gives each **row** a scale. A negative `axis` counts from the end.

  1. A channel's scale is its largest absolute value divided by 127. If the channel is all zeros,
     its scale is 1.
  2. An entry's code is the entry divided by its channel's scale, rounded to the nearest integer. A
     half goes to the even integer. So codes run from $-127$ to 127.
  3. An entry's restored value is its code times its channel's scale.

  Return the tuple `(codes, scales, restored)`, as arrays or lists. `codes` and `restored` have the
  shape of `weights`, and `scales` has one axis, with an entry for each channel. Only values are
  compared, not data types.
constraints:
  - '`weights` is a NumPy array with 1 to 3 axes, each of length 1 to 5, and `axis` is one of
    them.'
  - Its entries are integers or floats. Each is 0, or from $10^{-12}$ to 1,000 in magnitude.
  - A quotient lies on a half only if its scale is a power of two, so that the division is exact.
function: quantise
parameters: {weights: ndarray, axis: int}
decimals: 6
forbid: [torch.quantize_per_channel, torch.fake_quantize_per_channel_affine, torch.ao]
starter: |
  import numpy as np


  def quantise(weights, axis):
      """Return (codes, scales, restored), with one scale for each index along `axis`."""
      ...
teaching:
  background: |
    Generating a token reads every weight, so weights of one byte save both memory and time. With
    one scale for the whole tensor, a single outlier would round most other weights to zero. A
    scale for each channel confines the damage.
  approach: |
    Reduce over every axis except `axis`, and keep the reduced axes, so that the scales broadcast.
  steps: |
    1. Find each channel's largest absolute value.
    2. Turn it into a scale, with 1 for an empty range.
    3. Divide and round, and multiply back.
  pitfalls: |
    - `axis` is the axis that is kept, and not the one that is reduced.
    - Casting to an integer rounds towards zero.
    - An epsilon or a floor on the scale spoils a channel of tiny weights.
  complexity: |
    Time and memory are linear in the number of weights.
ruled_out:
  tiny: An entry is 0 or at least 1e-12 in size, and a case reaches that bound.
generate: {cases: 15}
examples:
  - input: {weights: [[1.27, -0.5, 0.016], [-254, 5, 7]], axis: 0}
    output: [[[127, -50, 2], [-127, 2, 4]], [0.01, 2.0], [[1.27, -0.5, 0.02], [-254.0, 4.0, 8.0]]]
    reasoning: |
      The scales are 0.01 and 2. In the first row, 1.6 rounds to 2. In the second, 2.5 and 3.5
      round to the even codes 2 and 4.
hidden:
  - label: a channel of zeros
    input: {weights: [[0.0, 1.5], [0.0, -0.4], [0.0, 0.2]], axis: 1}
    output: [[[0, 127], [0, -34], [0, 17]], [1.0, 0.011811023622], [[0.0, 1.5], [0.0, -0.40157480315], [0.0, 0.200787401575]]]
  - label: halves of both signs
    input: {weights: [[254, 1, 3, -1, -5], [2, 6, 10, -508, -14]], axis: 0}
    output: [[[127, 0, 2, 0, -2], [0, 2, 2, -127, -4]], [2.0, 4.0], [[254.0, 0.0, 4.0, 0.0, -4.0], [0.0, 8.0, 8.0, -508.0, -16.0]]]
  - label: a channel of tiny weights
    input: {weights: [[3e-12, -1e-12], [1000, 0.01]], axis: -2}
    output: [[[127, -42], [127, 0]], [0.0, 7.874015748031], [[3e-12, -1e-12], [1000.0, 0.0]]]
  - label: one axis, so that each entry is a channel
    input: {weights: [0.3, -2, 0], axis: 0}
    output: [[127, -127, 0], [0.002362204724, 0.015748031496, 1.0], [0.3, -2.0, 0.0]]
  - label: a square matrix
    input: {weights: [[1, -7, 3], [20, 4, -9], [-2, -6, -5]], axis: -1}
    output: [[[6, -127, 42], [127, 73, -127], [-13, -109, -71]], [0.157480314961, 0.055118110236, 0.070866141732], [[0.944881889764, -7.0, 2.976377952756], [20.0, 4.023622047244, -9.0], [-2.047244094488, -6.007874015748, -5.031496062992]]]
  - label: 'floats with two axes'
    input: {weights: [[-4.83], [-0.95], [3.24], [-2.69], [-3.87]], axis: 1}
    output: [[[-127], [-25], [85], [-71], [-102]], [0.038031496063], [[-4.83], [-0.950787401575], [3.232677165354], [-2.700236220472], [-3.879212598425]]]
    generated: true
  - label: 'floats with two axes'
    input: {weights: [[2.57]], axis: 1}
    output: [[[127]], [0.020236220472], [[2.57]]]
    generated: true
  - label: 'floats with two axes'
    input:
      weights: [[5.48, -5.07, 5.99, -6.15, -6.41], [0.09, 0.02, 0.04, -0.13, 0.04], [-0.15, -0.11, 0.12, 0.14, 0.01], [0.07, -0.1, -0.02, -0.11, -0.11], [-7.31, 0.77, 4.5, 1.79, -4.57]]
      axis: 0
    output: [[[109, -100, 119, -122, -127], [88, 20, 39, -127, 39], [-127, -93, 102, 119, 8], [81, -115, -23, -127, -127], [-127, 13, 78, 31, -79]], [0.050472440945, 0.001023622047, 0.001181102362, 0.000866141732, 0.057559055118], [[5.501496062992, -5.047244094488, 6.006220472441, -6.157637795276, -6.41], [0.090078740157, 0.020472440945, 0.039921259843, -0.13, 0.039921259843], [-0.15, -0.109842519685, 0.120472440945, 0.140551181102, 0.009448818898], [0.070157480315, -0.099606299213, -0.019921259843, -0.11, -0.11], [-7.31, 0.748267716535, 4.489606299213, 1.784330708661, -4.547165354331]]]
    generated: true
  - label: 'integers with two axes'
    input: {weights: [[1], [1], [0]], axis: 1}
    output: [[[127], [127], [0]], [0.007874015748], [[1.0], [1.0], [0.0]]]
    generated: true
  - label: 'floats with three axes and a negative axis'
    input:
      weights: [[[0.2, -0.59, 0.12], [-0.14, 0.25, -1.87]], [[0.29, -2.01, -1.51], [-0.26, 2.53, -1.16]], [[0.28, -1.26, 1.29], [-0.19, -2.47, 1.29]]]
      axis: -1
    output: [[[[88, -30, 8], [-61, 13, -127]], [[127, -101, -103], [-114, 127, -79]], [[123, -63, 88], [-83, -124, 88]]], [0.002283464567, 0.019921259843, 0.014724409449], [[[0.20094488189, -0.597637795276, 0.117795275591], [-0.139291338583, 0.258976377953, -1.87]], [[0.29, -2.012047244094, -1.516614173228], [-0.26031496063, 2.53, -1.163228346457]], [[0.280866141732, -1.255039370079, 1.295748031496], [-0.189527559055, -2.470236220472, 1.295748031496]]]]
    generated: true
  - label: 'integers with two axes'
    input: {weights: [[727, 777, -123], [203, 8, 72], [-679, -499, 190], [419, -163, 36]], axis: 0}
    output: [[[119, 127, -20], [127, 5, 45], [-127, -93, 36], [127, -49, 11]], [6.11811023622, 1.59842519685, 5.346456692913, 3.299212598425], [[728.055118110236, 777.0, -122.362204724409], [203.0, 7.992125984252, 71.929133858268], [-679.0, -497.220472440945, 192.472440944882], [419.0, -161.661417322835, 36.291338582677]]]
    generated: true
  - label: 'floats with three axes'
    input: {weights: [[[0.14, -0.2, 0.09], [-0.23, -0.21, -0.18]]], axis: 0}
    output: [[[[77, -110, 50], [-127, -116, -99]]], [0.001811023622], [[[0.139448818898, -0.199212598425, 0.090551181102], [-0.23, -0.210078740157, -0.179291338583]]]]
    generated: true
  - label: 'floats with two axes'
    input:
      weights: [[-0.02, 0.07, -0.03, 0.09], [-4.65, 0.41, 1.21, -2.69], [1.49, -2.29, 1.19, -2.39]]
      axis: 0
    output: [[[-28, 99, -42, 127], [-127, 11, 33, -73], [79, -122, 63, -127]], [0.000708661417, 0.036614173228, 0.018818897638], [[-0.019842519685, 0.070157480315, -0.029763779528, 0.09], [-4.65, 0.402755905512, 1.208267716535, -2.672834645669], [1.486692913386, -2.295905511811, 1.185590551181, -2.39]]]
    generated: true
  - label: 'floats with three axes'
    input:
      weights: [[[-0.21, 0.08], [0.17, -0.16]], [[1.73, 0.43], [-0.93, -0.87]], [[0.07, 0.09], [0.09, 0.03]]]
      axis: 0
    output: [[[[-127, 48], [103, -97]], [[127, 32], [-68, -64]], [[99, 127], [127, 42]]], [0.001653543307, 0.013622047244, 0.000708661417], [[[-0.21, 0.07937007874], [0.17031496063, -0.160393700787]], [[1.73, 0.435905511811], [-0.926299212598, -0.871811023622]], [[0.070157480315, 0.09], [0.09, 0.029763779528]]]]
    generated: true
  - label: 'floats with two axes'
    input:
      weights: [[-2.85, -2.5, 2.48, 2.16], [-0.21, 0.03, -0.15, -0.23], [-0.23, -2.91, -1.13, 0.19], [7.87, 1.13, 4.69, -0.19]]
      axis: 0
    output: [[[-127, -111, 111, 96], [-116, 17, -83, -127], [-10, -127, -49, 8], [127, 18, 76, -3]], [0.022440944882, 0.001811023622, 0.022913385827, 0.061968503937], [[-2.85, -2.49094488189, 2.49094488189, 2.154330708661], [-0.210078740157, 0.030787401575, -0.15031496063, -0.23], [-0.229133858268, -2.91, -1.122755905512, 0.183307086614], [7.87, 1.115433070866, 4.709606299213, -0.185905511811]]]
    generated: true
  - label: 'integers with three axes and a negative axis'
    input:
      weights: [[[612, 39], [-264, 18]], [[-453, 39], [269, -19]], [[645, -38], [-355, 28]]]
      axis: -1
    output: [[[[121, 127], [-52, 59]], [[-89, 127], [53, -62]], [[127, -124], [-70, 91]]], [5.07874015748, 0.307086614173], [[[614.527559055118, 39.0], [-264.094488188976, 18.11811023622]], [[-452.007874015748, 39.0], [269.173228346457, -19.03937007874]], [[645.0, -38.07874015748], [-355.511811023622, 27.944881889764]]]]
    generated: true
  - label: 'integers with three axes'
    input:
      weights: [[[7, -21, 5], [-6, 17, 5], [18, 8, 0]], [[6, -19, 5], [23, 39, 1], [15, -13, -4]]]
      axis: 2
    output: [[[[39, -68, 127], [-33, 55, 127], [99, 26, 0]], [[33, -62, 127], [127, 127, 25], [83, -42, -102]]], [0.181102362205, 0.307086614173, 0.03937007874], [[[7.062992125984, -20.88188976378, 5.0], [-5.976377952756, 16.889763779528, 5.0], [17.929133858268, 7.984251968504, 0.0]], [[5.976377952756, -19.03937007874, 5.0], [23.0, 39.0, 0.984251968504], [15.031496062992, -12.897637795276, -4.015748031496]]]]
    generated: true
  - label: 'integers with three axes and a negative axis'
    input:
      weights: [[[-15, 8, -10], [-11, -13, 2], [12, -9, 8]], [[-122, 12, -54], [-129, 5, 101], [94, -58, 2]]]
      axis: -3
    output: [[[[-127, 68, -85], [-93, -110, 17], [102, -76, 68]], [[-120, 12, -53], [-127, 5, 99], [93, -57, 2]]], [0.11811023622, 1.015748031496], [[[-15.0, 8.031496062992, -10.03937007874], [-10.984251968504, -12.992125984252, 2.007874015748], [12.047244094488, -8.976377952756, 8.031496062992]], [[-121.889763779528, 12.188976377953, -53.834645669291], [-129.0, 5.07874015748, 100.55905511811], [94.464566929134, -57.897637795276, 2.031496062992]]]]
    generated: true
  - label: 'floats with two axes'
    input:
      weights: [[-6.03, 5.97, 1.7, -7.51, 2.04], [-0.03, 0.17, 0.05, -0.01, 0.06], [-1.69, 1.64, -1.34, -1.07, 1.35], [-0.04, 0.07, 0.08, 0.11, 0.17], [-1.37, 0.64, 0.78, -1.85, -0.86]]
      axis: 0
    output: [[[-102, 101, 29, -127, 34], [-22, 127, 37, -7, 45], [-127, 123, -101, -80, 101], [-30, 52, 60, 82, 127], [-94, 44, 54, -127, -59]], [0.059133858268, 0.001338582677, 0.013307086614, 0.001338582677, 0.014566929134], [[-6.031653543307, 5.972519685039, 1.714881889764, -7.51, 2.010551181102], [-0.029448818898, 0.17, 0.049527559055, -0.00937007874, 0.060236220472], [-1.69, 1.636771653543, -1.344015748031, -1.064566929134, 1.344015748031], [-0.040157480315, 0.069606299213, 0.08031496063, 0.109763779528, 0.17], [-1.369291338583, 0.64094488189, 0.786614173228, -1.85, -0.859448818898]]]
    generated: true
  - label: 'floats with two axes'
    input: {weights: [[0.01, 0.01, -0.01, 0.01, 0.0]], axis: 0}
    output: [[[127, 127, -127, 127, 0]], [7.8740157e-05], [[0.01, 0.01, -0.01, 0.01, 0.0]]]
    generated: true
