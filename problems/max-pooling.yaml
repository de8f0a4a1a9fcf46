title: Max pooling, forward and backward
difficulty: medium
topic: Computer Vision
collection: Computer Vision
order: 1701
related: [conv2d, conv2d-backward]
statement: |
  Max pooling slides a `size` by `size` window over each channel of `x`, and keeps the largest
  entry of each window. The first window is at the top left corner, and the window moves by
  `stride` both down and across. There is no padding: use only the windows that lie wholly inside
  the channel.

  `grad_output` is the gradient of a loss with respect to the pooled output, and has its shape.
  Each window passes the whole of its gradient back to the one entry that it kept. If several
  entries tie for the largest, it keeps the first in reading order: the topmost, and then the
  leftmost. An entry that several windows keep gets the sum of their gradients, and an entry that
  none keeps gets 0.

  Return the pair `(output, grad_x)`, where `grad_x` has the shape of `x`.
constraints:
  - '`x` is a NumPy array of shape $(C, H, W)$, with 1 or 2 channels and sides from `size` to 6.'
  - '`size` and `stride` are from 1 to 3.'
  - 'Either array may hold integers or floats, none larger than $10^6$ in magnitude.'
function: max_pool
parameters:
  x: ndarray
  grad_output: ndarray
  size: int
  stride: int
forbid: [torch, scipy, skimage]
starter: |
  import numpy as np


  def max_pool(x, grad_output, size, stride):
      """Return the pooled output and the gradient with respect to x."""
      ...
teaching:
  background: |
    Pooling shrinks a feature map, and makes it less sensitive to small shifts. A small change to
    an entry that is not its window's largest changes nothing, so that entry has no gradient.
  approach: |
    Find the position of each window's maximum once. It tells you both what to read on the way
    forward and where to add on the way back.
  steps: |
    1. Make a float array of zeros for the gradient.
    2. For each window, find the row and column of its first maximum.
    3. Copy that entry to the output, and add the window's gradient at that position.
  pitfalls: |
    - A mask such as `window == window.max()` sends the gradient to every tied entry.
    - Windows overlap when `stride < size`, so add instead of assigning.
    - `np.zeros_like(x)` holds integers if `x` does.
    - A running maximum that starts at 0 is wrong for negative windows.
  complexity: |
    Time is $O(CHWk^2)$ at most, for windows of side $k$. Memory is $O(CHW)$.
generate: {cases: 15}
examples:
  - input: {x: [[[1, 5, 2], [3, 4, 0]]], grad_output: [[[0.5, 2]]], size: 2, stride: 1}
    output: [[[[5.0, 5.0]]], [[[0.0, 2.5, 0.0], [0.0, 0.0, 0.0]]]]
    reasoning: |
      Both windows keep the 5, so it gets $0.5 + 2 = 2.5$.
  - input: {x: [[[0, 7], [7, 1]]], grad_output: [[[3]]], size: 2, stride: 2}
    output: [[[[7.0]]], [[[0.0, 3.0], [0.0, 0.0]]]]
    reasoning: |
      The two sevens tie, and the one in the top row comes first.
hidden:
  - label: a single entry
    input: {x: [[[-2.5]]], grad_output: [[[1.5]]], size: 1, stride: 1}
    output: [[[[-2.5]]], [[[1.5]]]]
  - label: equal entries in overlapping windows
    input: {x: [[[1, 1, 1], [1, 1, 1], [1, 1, 1]]], grad_output: [[[0.5, 1.5], [2.5, 3.5]]], size: 2, stride: 1}
    output: [[[[1.0, 1.0], [1.0, 1.0]]], [[[0.5, 1.5, 0.0], [2.5, 3.5, 0.0], [0.0, 0.0, 0.0]]]]
  - label: a peak shared by every window
    input: {x: [[[1, 2, 1], [0, 9, 3], [1, 4, 1]]], grad_output: [[[0.25, 1.5], [2.5, -3.5]]], size: 2, stride: 1}
    output: [[[[9.0, 9.0], [9.0, 9.0]]], [[[0.0, 0.0, 0.0], [0.0, 0.75, 0.0], [0.0, 0.0, 0.0]]]]
  - label: the largest image, with entries left over
    input: {x: [[[1, 2, 3, 4, 5, 9], [6, 5, 4, 3, 2, 9], [0, 8, 0, 7, 0, 9], [1, 1, 2, 2, 3, 9], [5, 0, 5, 0, 6, 9], [9, 9, 9, 9, 9, 9]]], grad_output: [[[1, 2], [3, 900000.25]]], size: 3, stride: 2}
    output: [[[[8.0, 7.0], [8.0, 7.0]]], [[[0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 4.0, 0.0, 900002.25, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]]]
  - label: only x has fractions
    input:
      x: [[[-0.58, 0.03], [-0.27, -0.7], [-0.45, 0.41]], [[-0.82, 0.37], [-0.39, 0.6], [0.25, 0.44]]]
      grad_output: [[[3], [-2]], [[-3], [3]]]
      size: 2
      stride: 1
    output: [[[[0.03], [0.41]], [[0.6], [0.6]]], [[[0.0, 3.0], [0.0, 0.0], [0.0, -2.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]]
  - label: only grad_output has fractions
    input:
      x: [[[1, 1, 0]], [[0, 1, 0]]]
      grad_output: [[[-2.43]], [[0.27]]]
      size: 1
      stride: 3
    output: [[[[1.0]], [[0.0]]], [[[-2.43, 0.0, 0.0]], [[0.27, 0.0, 0.0]]]]
  - label: integers in every array
    input:
      x: [[[1, 0, 0], [-1, 0, 0], [1, 1, 0]], [[0, 1, -1], [-1, 0, 0], [-1, 0, 1]]]
      grad_output: [[[0]], [[3]]]
      size: 2
      stride: 3
    output: [[[[1.0]], [[1.0]]], [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 3.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]]
  - label: tiny entries, which do not tie
    input:
      {x: [[[1e-14, 3e-14, 2e-14], [2e-14, -1e-14, 7e-14]]], grad_output: [[[1.5, -2]]], size: 2, stride: 1}
    output: [[[[0.0, 0.0]]], [[[0.0, 1.5, 0.0], [0.0, 0.0, -2.0]]]]
  - label: 'entries close together, separate windows'
    input: {x: [[[-0.06], [-0.24], [-0.58]]], grad_output: [[[-2.83]]], size: 1, stride: 3}
    output: [[[[-0.06]]], [[[-2.83], [0.0], [0.0]]]]
    generated: true
  - label: 'entries far below zero, separate windows'
    input:
      x: [[[-899998, -900001], [-900002, -900003], [-899999, -899997]]]
      grad_output: [[[-1, 1], [3, 3], [0, 0]]]
      size: 1
      stride: 1
    output: [[[[-899998.0, -900001.0], [-900002.0, -900003.0], [-899999.0, -899997.0]]], [[[-1.0, 1.0], [3.0, 3.0], [0.0, 0.0]]]]
    generated: true
  - label: 'entries close together, separate windows'
    input:
      x: [[[0, 0, 1, 0, 0], [-1, 0, 0, 0, 0], [1, -1, -1, 1, 0]]]
      grad_output: [[[1.03, -2.62]]]
      size: 1
      stride: 3
    output: [[[[0.0, 0.0]]], [[[1.03, 0.0, 0.0, -2.62, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0]]]]
    generated: true
  - label: 'ordinary entries, separate windows'
    input:
      x: [[[-4.33, -0.98, 4.18, 3.0], [2.65, -2.78, 0.37, -2.23], [-3.27, -3.94, -2.86, 4.27], [3.29, 3.07, 3.0, -3.07]]]
      grad_output: [[[-1.26, 2.2], [2.77, 2.09]]]
      size: 1
      stride: 2
    output: [[[[-4.33, 4.18], [-3.27, -2.86]]], [[[-1.26, 0.0, 2.2, 0.0], [0.0, 0.0, 0.0, 0.0], [2.77, 0.0, 2.09, 0.0], [0.0, 0.0, 0.0, 0.0]]]]
    generated: true
  - label: 'ordinary entries, overlapping windows'
    input:
      x: [[[-4, -3, -1, 4], [-1, -4, -3, 2], [-1, -3, 4, -1]], [[3, -4, 1, -1], [-4, 5, -5, 3], [5, -3, -3, -2]]]
      grad_output: [[[0.24]], [[1.07]]]
      size: 3
      stride: 2
    output: [[[[4.0]], [[5.0]]], [[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.24, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.0, 1.07, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]]]
    generated: true
  - label: 'ordinary entries, overlapping windows'
    input:
      x: [[[1.63, -0.3, 2.6], [-1.27, 2.7, -2.27], [3.02, 2.3, -0.86], [0.38, 1.82, -3.07]], [[0.54, 3.05, -2.34], [3.03, 1.86, 3.44], [-1.64, -4.07, 3.0], [3.05, -0.55, -4.06]]]
      grad_output: [[[1.2], [1.78]], [[-2.41], [-2.73]]]
      size: 3
      stride: 1
    output: [[[[3.02], [3.02]], [[3.44], [3.44]]], [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [2.98, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, -5.14], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]]
    generated: true
  - label: 'ordinary entries, overlapping windows'
    input:
      x: [[[-4, 1], [4, -3], [-4, -1], [-3, 1]], [[-4, 1], [4, 1], [1, -4], [1, -5]]]
      grad_output: [[[-2.72], [2.15], [-1.26]], [[-2.13], [-2.29], [-1.15]]]
      size: 2
      stride: 1
    output: [[[[4.0], [4.0], [1.0]], [[4.0], [4.0], [1.0]]], [[[0.0, 0.0], [-0.57, 0.0], [0.0, 0.0], [0.0, -1.26]], [[0.0, 0.0], [-4.42, 0.0], [-1.15, 0.0], [0.0, 0.0]]]]
    generated: true
  - label: 'entries far below zero, separate windows'
    input:
      x: [[[-900002.49, -900001.52], [-899997.01, -900001.74]], [[-899999.15, -900000.25], [-900000.28, -900000.03]]]
      grad_output: [[[2.38]], [[-0.58]]]
      size: 1
      stride: 2
    output: [[[[-900002.49]], [[-899999.15]]], [[[2.38, 0.0], [0.0, 0.0]], [[-0.58, 0.0], [0.0, 0.0]]]]
    generated: true
  - label: 'ordinary entries, separate windows'
    input:
      x: [[[-5, 0, 4], [-4, 1, 1], [-5, -1, 2]], [[0, 2, -3], [-3, -4, 0], [4, 1, 3]]]
      grad_output: [[[1.74]], [[2.32]]]
      size: 2
      stride: 3
    output: [[[[1.0]], [[2.0]]], [[[0.0, 0.0, 0.0], [0.0, 1.74, 0.0], [0.0, 0.0, 0.0]], [[0.0, 2.32, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]]
    generated: true
  - label: 'ordinary entries, overlapping windows'
    input:
      x: [[[-0.37, -0.09, -2.22, 3.11, -4.66], [-0.1, -4.24, 4.52, 2.46, -1.39], [-0.8, -3.61, -1.45, -0.79, 3.27], [-2.38, -3.25, -1.97, -1.37, -0.43]], [[3.6, -2.61, -0.6, -1.25, 0.83], [-2.64, -3.05, 4.1, 0.36, 2.72], [-2.6, 1.67, -0.49, -0.3, 1.53], [-1.75, 0.02, 3.42, 4.7, -2.62]]]
      grad_output: [[[-0.02, 1.91, 0.95], [0.2, 2.13, -2.1]], [[0.4, -0.75, 0.61], [-2.32, 1.65, -2.42]]]
      size: 3
      stride: 1
    output: [[[[4.52, 4.52, 4.52], [4.52, 4.52, 4.52]], [[4.1, 4.1, 4.1], [4.1, 4.7, 4.7]]], [[[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 3.07, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, -2.06, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, -0.77, 0.0]]]]
    generated: true
  - label: 'ordinary entries, separate windows'
    input:
      x: [[[0, 1, -3], [-1, -4, 0], [4, 1, 1]], [[-1, 0, 2], [2, 1, 3], [-4, -5, 4]]]
      grad_output: [[[-3]], [[0]]]
      size: 2
      stride: 3
    output: [[[[1.0]], [[2.0]]], [[[0.0, -3.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]]
    generated: true
  - label: 'ordinary entries, separate windows'
    input:
      x: [[[-0.17, 1.43, -0.4, 3.64, -2.72], [-4.98, 1.24, 4.78, -1.32, -1.6]], [[-2.9, 0.76, -3.0, 0.14, 3.19], [1.81, 2.98, -4.13, 4.19, 3.2]]]
      grad_output: [[[0, -2]], [[3, 3]]]
      size: 2
      stride: 2
    output: [[[[1.43, 4.78]], [[2.98, 4.19]]], [[[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, -2.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 3.0, 0.0, 3.0, 0.0]]]]
    generated: true
  - label: 'entries far below zero, separate windows'
    input:
      x: [[[-899997.78, -899999.15, -900001.88], [-900002.58, -899997.93, -899998.53], [-900002.82, -900002.24, -899998.9], [-899997.01, -899997.04, -899997.99]]]
      grad_output: [[[2.23], [1.86]]]
      size: 2
      stride: 2
    output: [[[[-899997.78], [-899997.01]]], [[[2.23, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [1.86, 0.0, 0.0]]]]
    generated: true
  - label: 'entries close together, separate windows'
    input: {x: [[[-1, 0, 0], [1, 0, 1], [0, 1, 0]]], grad_output: [[[-0.84]]], size: 1, stride: 3}
    output: [[[[-1.0]]], [[[-0.84, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]]
    generated: true
  - label: 'ordinary entries, separate windows'
    input:
      x: [[[3.79, 1.81], [3.57, 5.0]]]
      grad_output: [[[-2.3, -0.2], [-0.87, -0.65]]]
      size: 1
      stride: 1
    output: [[[[3.79, 1.81], [3.57, 5.0]]], [[[-2.3, -0.2], [-0.87, -0.65]]]]
    generated: true
