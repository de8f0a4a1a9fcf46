title: The backward pass of a convolution
difficulty: hard
topic: Computer Vision
collection: Computer Vision
order: 1703
related: [conv2d, two-layer-backprop]
statement: |
  A convolutional layer takes a batch `x` of shape $(N, C, H, W)$, and has filters `weight` of
  shape $(F, C, A, B)$ and one bias for each filter. It adds `padding` zeros on all four sides of
  each channel, giving $P$. With $K$ for `weight` and $s$ for `stride`, its output is

  $$Y_{n,f,i,j} = \beta_f + \sum_{c,a,b} K_{f,c,a,b} \, P_{n,c,is+a,js+b} .$$

  Indices start at 0, and $\beta_f$ is the bias. The filters are not flipped, and only windows that
  lie wholly inside $P$ are used, so some rows or columns may be left over.

  `grad_output` is the gradient of a loss with respect to $Y$, and has its shape. Return the
  gradients `(grad_x, grad_weight, grad_bias)`. They have the shapes of `x` (without padding), of
  `weight`, and $(F,)$. Nothing is averaged over the batch.
constraints:
  - '$N$, $C$ and $F$ are 1 or 2, $H$ and $W$ are from 1 to 4, and $A$ and $B$ are from 1 to 3.'
  - '`1 <= stride <= 3` and `0 <= padding <= 2`. The filters fit inside the padded image.'
  - 'Each array may hold integers or floats, none larger than 1,000 in magnitude.'
function: conv2d_backward
parameters:
  x: ndarray
  weight: ndarray
  grad_output: ndarray
  stride: int
  padding: int
forbid: [torch, jax, autograd]
starter: |
  import numpy as np


  def conv2d_backward(x, weight, grad_output, stride, padding):
      """Return the gradients of the input, the filters and the biases."""
      ...
teaching:
  background: |
    Each output is a dot product of a filter and a window. The gradient of a dot product with
    respect to one factor is the other factor, and a value that is used many times collects the sum
    of its gradients.
  approach: |
    Walk over the same windows as the forward pass. Collect the input's gradient in a padded array,
    and cut the border off at the end.
  steps: |
    1. Pad `x`, and make float arrays of zeros for the two gradients.
    2. At each output position, add the window times the upstream gradient to the filters'
       gradient.
    3. Add the filters times the upstream gradient to the window's gradient.
    4. Remove the padding, and sum `grad_output` over all but the filter axis for the biases.
  pitfalls: |
    - The slice `[p:-p]` is empty when $p = 0$.
    - Overlapping windows must add up.
    - `np.zeros_like` of an integer array cannot hold fractions.
    - Walking over the windows needs no flip, though writing the same thing as a convolution does.
  complexity: |
    Time is $O(NFCAB)$ for each output position, as in the forward pass.
generate: {cases: 14}
examples:
  - input: {x: [[[[1, 2, 3]]]], weight: [[[[10, 20]]]], grad_output: [[[[1, 2]]]], stride: 1, padding: 0}
    output: [[[[[10.0, 40.0, 40.0]]]], [[[[5.0, 8.0]]]], [3]]
    reasoning: |
      The middle pixel meets the 20 in the first window and the 10 in the second, so its gradient
      is $20 \cdot 1 + 10 \cdot 2 = 40$. The filter's gradient is
      $1 \cdot (1, 2) + 2 \cdot (2, 3) = (5, 8)$, and the bias's is $1 + 2 = 3$.
hidden:
  - label: a row and a column that no window reaches
    input: {x: [[[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]], weight: [[[[0.5, -1.25], [2.5, 0.75]]]], grad_output: [[[[1.5]]]], stride: 2, padding: 0}
    output: [[[[[0.75, -1.875, 0.0], [3.75, 1.125, 0.0], [0.0, 0.0, 0.0]]]], [[[[1.5, 3.0], [6.0, 7.5]]]], [1.5]]
  - label: a filter larger than the image
    input: {x: [[[[2.5]]]], weight: [[[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]], grad_output: [[[[0.5, 1.5], [-1.5, 2.25]]]], stride: 2, padding: 2}
    output: [[[[[12.75]]]], [[[[5.625, 0.0, -3.75], [0.0, 0.0, 0.0], [3.75, 0.0, 1.25]]]], [2.75]]
  - label: large values
    input: {x: [[[[999.13, 998.71, 999.55]]]], weight: [[[[-997.31, 999.17]]]], grad_output: [[[[998.43, -999.29]]]], stride: 1, padding: 0}
    output: [[[[[-995744.2232999998, 1994203.2129999998, -998460.5892999999]]]], [[[[-439.55, -1698.2941999999]]]], [-0.86]]
  - label: integers throughout, two filters
    input: {x: [[[[1, -2]], [[3, 5]]]], weight: [[[[1]], [[2]]], [[[-3]], [[4]]]], grad_output: [[[[1, 2]], [[-1, 3]]]], stride: 1, padding: 0}
    output: [[[[[4.0, -7.0]], [[-2.0, 16.0]]]], [[[[-3.0]], [[13.0]]], [[[-7.0]], [[12.0]]]], [3, 2]]
  - label: only x has fractions
    input:
      x: [[[[-0.93, -0.87, 0.15, 1.65]], [[-2.35, 1.49, 1.78, 2.16]]]]
      weight: [[[[0], [3], [-2]], [[0], [-1], [-2]]], [[[-1], [1], [-2]], [[1], [-1], [2]]]]
      grad_output: [[[[-3, -2, 3]], [[-2, 2, 3]]]]
      stride: 2
      padding: 1
    output: [[[[[0.0, -4.0, 0.0, 12.0]], [[0.0, 0.0, 0.0, -6.0]]]], [[[[0.0], [6.69], [0.0]], [[0.0], [3.5], [0.0]]], [[[0.0], [3.21], [0.0]], [[0.0], [9.46], [0.0]]]], [-2, 3]]
  - label: only weight has fractions
    input:
      x: [[[[1, 3, 3], [-2, 2, -2]]], [[[3, 0, 0], [-1, -1, 1]]]]
      weight: [[[[0.54]]], [[[-1.57]]]]
      grad_output: [[[[0]], [[1]]], [[[-2]], [[1]]]]
      stride: 3
      padding: 0
    output: [[[[[-1.57, 0.0, 0.0], [0.0, 0.0, 0.0]]], [[[-2.65, 0.0, 0.0], [0.0, 0.0, 0.0]]]], [[[[-6.0]]], [[[4.0]]]], [-2, 2]]
  - label: only grad_output has fractions
    input:
      x: [[[[-1, 0, 1, -1]], [[3, 0, -2, -3]]]]
      weight: [[[[-1, 2, 0], [-2, -2, -1], [1, -2, 1]], [[1, -2, 1], [-2, -2, 1], [-2, 2, 0]]]]
      grad_output: [[[[-0.06, 2.63, -0.75, -2.67]]]]
      stride: 1
      padding: 1
    output: [[[[[-5.14, -3.7, 4.21, 6.09]], [[-5.14, -3.82, 9.47, 4.59]]]], [[[[0.0, 0.0, 0.0], [-5.3, 1.98, 3.38], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [13.23, 9.33, -3.01], [0.0, 0.0, 0.0]]]], [-0.85]]
  - label: integers in every array
    input:
      x: [[[[-2, -2, 0]]], [[[0, -2, -3]]]]
      weight: [[[[-2, 1]]]]
      grad_output: [[[[-2]]], [[[0]]]]
      stride: 2
      padding: 0
    output: [[[[[4.0, -2.0, 0.0]]], [[[0.0, 0.0, 0.0]]]], [[[[4.0, 4.0]]]], [-2]]
  - label: 'padding, strided, one image'
    input:
      x: [[[[-1.4, 1.81, 0.55, -2.39]]]]
      weight: [[[[-2.82, -2.85], [0.25, 2.63], [-0.71, -1.7]]], [[[-0.47, -2.83], [-1.67, -0.37], [-0.03, -1.6]]]]
      grad_output: [[[[-2.44, -2.83, 2.01]], [[-0.4, 1.57, -2.99]]]]
      stride: 2
      padding: 1
    output: [[[[[-6.2692, -3.3294, -8.0238, 5.4958]]]], [[[[0.0, 0.0], [-9.9262, 1.8595], [0.0, 0.0]]], [[[0.0, 0.0], [9.9878, 1.4235], [0.0, 0.0]]]], [-3.26, -1.82]]
    generated: true
  - label: 'padding, strided, one image'
    input:
      x: [[[[-1, 1], [3, 3]]]]
      weight: [[[[3, 0], [2, 2]]]]
      grad_output: [[[[-2, -3], [1, 3]]]]
      stride: 3
      padding: 2
    output: [[[[[0.0, 0.0], [0.0, 9.0]]]], [[[[9.0, 0.0], [0.0, 0.0]]]], [-1]]
    generated: true
  - label: 'padding, strided, one image'
    input:
      x: [[[[1.45, 1.03, -2.62, 1.55], [0.55, -1.19, -2.81, 2.19], [-0.16, 1.31, 2.27, 1.28]]]]
      weight: [[[[-0.63, 1.81, -0.33]]], [[[2.61, 2.27, -2.42]]]]
      grad_output: [[[[2.45, -0.18], [0.3, -1.85], [1.3, 0.25]], [[0.3, -0.62], [2.17, -1.61], [-2.09, 2.56]]]]
      stride: 3
      padding: 2
    output: [[[[[0.0, 0.0, 0.0, 0.0], [-5.3504, -3.0366, -7.0032, 4.5067], [0.0, 0.0, 0.0, 0.0]]]], [[[[2.2015, 5.1985, -3.8865]]], [[[1.9159, 4.5241, -2.3324]]]], [2.27, 0.71]]
    generated: true
  - label: 'no padding, strided, one image'
    input:
      x: [[[[0.12, -0.84, 1.68, 1.96], [-1.43, 2.66, -2.85, 0.84], [-1.44, -1.37, -2.01, -1.26]], [[2.2, 2.77, 2.09, -0.77], [2.07, -0.98, -0.67, -1.51], [-1.52, -1.32, 2.67, 1.91]]]]
      weight: [[[[2]], [[-3]]]]
      grad_output: [[[[-0.59, 2.51], [1.8, 1.59]]]]
      stride: 2
      padding: 0
    output: [[[[[-1.18, 0.0, 5.02, 0.0], [0.0, 0.0, 0.0, 0.0], [3.6, 0.0, 3.18, 0.0]], [[1.77, 0.0, -7.53, 0.0], [0.0, 0.0, 0.0, 0.0], [-5.4, 0.0, -4.77, 0.0]]]], [[[[-1.6419]], [[5.4572]]]], [5.31]]
    generated: true
  - label: 'no padding, strided, several images'
    input:
      x: [[[[-2, -2], [1, -1]], [[-2, 2], [-1, 2]]], [[[-3, 1], [0, -2]], [[3, -3], [2, 3]]]]
      weight: [[[[2.23]], [[-1.26]]]]
      grad_output: [[[[-0.19]]], [[[-1.52]]]]
      stride: 3
      padding: 0
    output: [[[[[-0.4237, 0.0], [0.0, 0.0]], [[0.2394, 0.0], [0.0, 0.0]]], [[[-3.3896, 0.0], [0.0, 0.0]], [[1.9152, 0.0], [0.0, 0.0]]]], [[[[4.94]], [[-4.18]]]], [-1.71]]
    generated: true
  - label: 'padding, one image'
    input:
      x: [[[[2.46]], [[0.24]]]]
      weight: [[[[-1.84, 0.32], [1.83, -1.41], [1.82, 1.11]], [[2.07, -0.99], [-2.44, 1.8], [1.83, -0.33]]], [[[-2.44, -1.82], [0.81, -1.25], [2.71, 0.53]], [[-1.79, 0.93], [-0.84, 2.6], [2.46, 0.09]]]]
      grad_output: [[[[1.62, -1.36]], [[1.81, 1.38]]]]
      stride: 1
      padding: 1
    output: [[[[[-5.9177]], [[9.7812]]]], [[[[0.0, 0.0], [-3.3456, 3.9852], [0.0, 0.0]], [[0.0, 0.0], [-0.3264, 0.3888], [0.0, 0.0]]], [[[0.0, 0.0], [3.3948, 4.4526], [0.0, 0.0]], [[0.0, 0.0], [0.3312, 0.4344], [0.0, 0.0]]]], [0.26, 3.19]]
    generated: true
  - label: 'no padding, several images'
    input:
      x: [[[[1], [3], [0]]], [[[-1], [3], [-3]]]]
      weight: [[[[-1.26], [-2.13]]], [[[-2.29], [-1.15]]]]
      grad_output: [[[[-2], [-2]], [[0], [-2]]], [[[0], [-3]], [[0], [3]]]]
      stride: 1
      padding: 0
    output: [[[[[2.52], [11.36], [6.56]]], [[[0.0], [-3.09], [2.94]]]], [[[[-17.0], [3.0]]], [[[3.0], [-9.0]]]], [-7, 1]]
    generated: true
  - label: 'no padding, strided, one image'
    input:
      x: [[[[0.85, -0.25]], [[-0.28, -0.03]]]]
      weight: [[[[2.38]], [[-0.58]]], [[[-0.09]], [[1.55]]]]
      grad_output: [[[[1.87]], [[0.04]]]]
      stride: 3
      padding: 0
    output: [[[[[4.447, 0.0]], [[-1.0226, 0.0]]]], [[[[1.5895]], [[-0.5236]]], [[[0.034]], [[-0.0112]]]], [1.87, 0.04]]
    generated: true
  - label: 'no padding, strided, several images'
    input:
      x: [[[[-1.98, 2.68]], [[2.71, -0.46]]], [[[-1.99, -2.69]], [[-2.21, 2.23]]]]
      weight: [[[[-3, 1]], [[2, 2]]], [[[3, -2]], [[-2, 2]]]]
      grad_output: [[[[-3]], [[0]]], [[[1]], [[-3]]]]
      stride: 3
      padding: 0
    output: [[[[[9.0, -3.0]], [[-6.0, -6.0]]], [[[-12.0, 7.0]], [[8.0, -4.0]]]], [[[[3.95, -10.73]], [[-10.34, 3.61]]], [[[5.97, 8.07]], [[6.63, -6.69]]]], [-2, -3]]
    generated: true
  - label: 'padding, one image'
    input:
      x: [[[[1.61], [2.89], [2.82]], [[0.68], [-2.73], [-2.98]]]]
      weight: [[[[-1.83, 2.46], [0.22, 1.63]], [[-1.56, 1.0], [-0.3, -0.18]]], [[[0.92, -1.05], [0.01, 2.05]], [[2.82, -1.57], [-2.81, -1.19]]]]
      grad_output: [[[[2, -3], [0, -3], [3, 1], [-1, 0]], [[-2, -1], [0, 2], [-1, -2], [-1, -1]]]]
      stride: 1
      padding: 1
    output: [[[[[5.82], [4.12], [0.71]], [[16.05], [-7.35], [3.72]]]], [[[[-1.94, 5.85], [-10.68, 11.68]], [[-4.77, -5.21], [3.17, -7.58]]], [[[-5.38, -5.71], [-1.47, -6.04]], [[9.8, 5.71], [-0.18, 1.62]]]], [-1, -6]]
    generated: true
  - label: 'padding, several images'
    input:
      x: [[[[0.93, -0.56], [0.31, 2.59], [-2.5, -1.48]], [[1.55, 0.08], [-2.82, 0.38], [-2.35, -2.35]]], [[[-1.25, -2.6], [-2.9, 1.11], [-1.72, 2.56]], [[-2.69, -0.75], [1.25, -0.48], [0.4, -1.81]]]]
      weight: [[[[-1, -2, -1], [3, 2, -2], [-2, -2, -3]], [[2, -2, 0], [0, -2, 1], [-2, 1, -2]]], [[[0, -2, -1], [3, 2, -1], [2, -2, -1]], [[2, 1, -2], [3, -2, -1], [2, -1, -1]]]]
      grad_output: [[[[-2.44, -1.18], [-2.46, 1.86], [1.16, -2.75]], [[2.89, 2.79], [0.92, 0.69], [-2.06, -2.91]]], [[[0.17, -2.64], [-1.86, -1.55], [-2.82, -0.22]], [[-0.36, 2.05], [0.11, 0.84], [-0.0, 0.97]]]]
      stride: 1
      padding: 1
    output: [[[[[6.95, 1.65], [16.16, 22.53], [-18.04, -10.22]], [[18.41, -13.42], [-7.94, -3.75], [-12.65, 19.71]]], [[[2.9, 2.01], [9.99, 4.54], [4.89, 14.03]], [[8.94, 5.43], [23.07, -3.81], [11.36, -3.1]]]], [[[[3.4528, 4.1965, 6.0878], [14.5276, 18.2286, -16.4476], [5.3062, -4.6076, -7.2517]], [[14.5325, -5.2339, 2.9926], [4.4644, 6.716, 2.0135], [-4.9634, 11.3836, 8.1388]]], [[[-4.1234, -8.9511, -6.1366], [3.4167, 10.871, 4.8713], [-8.2499, 10.0815, 6.0055]], [[8.2286, 4.7931, -0.7917], [5.1407, 11.4595, 5.639], [-6.5908, -13.7835, -1.0901]]]], [-14.73, 5.93]]
    generated: true
  - label: 'padding, several images'
    input:
      x: [[[[2.86, 0.98, -0.86, -0.82]], [[1.14, 1.04, -2.32, -1.59]]], [[[-0.82, 0.07, 1.86, 0.0]], [[-2.83, 1.94, -0.42, 0.11]]]]
      weight: [[[[1.05, -2.74], [-1.77, 0.64]], [[1.52, -1.68], [-2.53, -1.36]]], [[[-0.4, -0.01], [0.61, 1.36]], [[0.08, -0.79], [-0.96, -0.27]]]]
      grad_output: [[[[2, 1, 1, 0, 1], [-2, 0, -2, 2, -3]], [[2, -3, 1, -1, -1], [2, -3, -3, 2, 0]]], [[[-2, 3, 3, -2, 0], [-2, -1, 1, -2, 1]], [[-3, -2, 2, -1, 0], [1, 0, -1, -3, 1]]]]
      stride: 1
      padding: 1
    output: [[[[[7.06, -5.47, 8.2, -12.39]], [[-1.37, -4.95, 8.26, -10.8]]], [[[-7.47, -0.7, 3.94, 3.52]], [[-1.09, -9.93, -2.77, 10.32]]]], [[[[-4.05, -2.21], [-2.95, 13.27]], [[3.77, 2.26], [-1.24, 11.0]]], [[[-18.89, 1.04], [-6.0, 8.78]], [[-11.75, 0.2], [11.49, 2.09]]]], [-1, -10]]
    generated: true
  - label: 'no padding, strided, several images'
    input:
      x: [[[[-1, 0], [2, 1], [-3, -1]], [[-2, 2], [2, 2], [2, 1]]], [[[3, 2], [-1, 2], [0, 2]], [[0, 0], [-1, 0], [-1, -2]]]]
      weight: [[[[2]], [[3]]]]
      grad_output: [[[[-2.58]]], [[[2.07]]]]
      stride: 3
      padding: 0
    output: [[[[[-5.16, 0.0], [0.0, 0.0], [0.0, 0.0]], [[-7.74, 0.0], [0.0, 0.0], [0.0, 0.0]]], [[[4.14, 0.0], [0.0, 0.0], [0.0, 0.0]], [[6.21, 0.0], [0.0, 0.0], [0.0, 0.0]]]], [[[[8.79]], [[5.16]]]], [-0.51]]
    generated: true
  - label: 'padding, strided, one image'
    input:
      x: [[[[-2, 1, 2], [0, 1, -1], [2, 1, 0]]]]
      weight: [[[[-2, 0, -2]]], [[[2, 0, -2]]]]
      grad_output: [[[[-1.18, 1.11, -0.62], [1.67, -2.29, -1.66], [2.41, -0.85, -1.44], [1.83, 0.79, -2.1]], [[0.31, 0.98, -2.01], [0.91, -2.26, -0.98], [-2.5, -1.77, 2.87], [-0.58, 2.94, -0.37]]]]
      stride: 2
      padding: 2
    output: [[[[[-5.1, 0.0, 10.46], [0.0, 0.0, 0.0], [-1.66, 0.0, 13.86]]]], [[[[-0.44, -3.14, -3.1]]], [[[-0.98, -4.03, -11.34]]]], [-2.33, -2.46]]
    generated: true
