title: Two-dimensional convolution with stride and padding
difficulty: medium
topic: Neural Networks
collection: Neural Networks
order: 805
related: [two-layer-backprop]
statement: |
  Slide `kernel` over `image`, as a convolutional layer does, with one channel and no bias.

  First add `padding` rows or columns of zeros on each of the image's four sides, and call the
  result $P$. With $K$ for the kernel, $s$ for `stride`, and indices from 0, the output is

  $$Y_{i,j} = \sum_{a} \sum_{b} K_{a,b} \, P_{i s + a, \, j s + b} .$$

  The kernel is *not* flipped. The first window is at the top left corner of $P$, and the stride
  is the same down and across. Use every window that lies wholly inside $P$, and no other: rows or
  columns left over at the bottom or the right are ignored.

  Raise `ValueError` if the kernel has more rows, or more columns, than the *padded* image.

  Return a two-dimensional array or a list of lists, even if it has only one entry. Rounding is
  optional.
constraints:
  - '`image` and `kernel` are two-dimensional NumPy arrays. Neither need be square.'
  - Each has 1 to 20 rows and 1 to 20 columns.
  - Either may hold integers or floats, none larger than 1,000 in magnitude.
  - '`1 <= stride <= 5` and `0 <= padding <= 3`.'
function: conv2d
parameters:
  image: ndarray
  kernel: ndarray
  stride: int
  padding: int
forbid: [scipy.signal, scipy.ndimage, torch.conv2d, torch.nn.Conv2d, cv2]
starter: |
  import numpy as np


  def conv2d(image, kernel, stride, padding):
      """Return the output map, or raise ValueError if the kernel does not fit."""
      ...
teaching:
  background: |
    A convolutional layer looks for one small pattern everywhere, with the same few weights. Padding
    lets windows reach past the border, and a stride above 1 shrinks the output. In signal
    processing this operation is called cross-correlation, and convolution flips the kernel. A
    learned kernel can do without the flip.
  approach: |
    Pad first, and the borders need no special care. Along an axis of length $n$, with padding $p$
    and a kernel of length $k$, windows start at $0, s, 2s, \ldots$ up to $n + 2p - k$. So there are
    $\lfloor (n + 2p - k) / s \rfloor + 1$ of them.
  steps: |
    1. Pad the image with zeros.
    2. Check that the kernel fits, along both axes.
    3. List the rows and the columns at which a window starts.
    4. Multiply each window by the kernel, entry by entry, and add up the products.
  pitfalls: |
    - The last window may end exactly at the edge. It is easy to stop one short.
    - A kernel larger than the image may still fit once the image is padded.
    - An output array with the image's integer type drops the fractions of a float kernel.
    - The slice `[p:-p]` is empty when `p` is 0.
  complexity: |
    Time is the number of output entries times the number of kernel entries. Memory is that of the
    padded image and the output.
generate: {cases: 24, seed: 2}
examples:
  - input: {image: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], kernel: [[1, 0], [0, 2]], stride: 2, padding: 1}
    output: [[2, 6], [14, 23]]
    reasoning: |
      The padded image is 5 by 5. Windows start at rows and columns 0 and 2, and its last row and
      column are left over. Each output is a window's top left entry plus twice its bottom right:
      $0 + 2 \cdot 1$, $0 + 2 \cdot 3$, $0 + 2 \cdot 7$ and $5 + 2 \cdot 9$.
  - input: {image: [[1, 2], [3, 4]], kernel: [[1, 1, 1]], stride: 1, padding: 0}
    raises: ValueError
    reasoning: |
      The kernel has three columns. The image has two, and there is no padding.
hidden:
  - label: one entry each
    input: {image: [[3]], kernel: [[-2.5]], stride: 1, padding: 0}
    output: [[-7.5]]
  - label: a kernel the size of the image
    input: {image: [[1, 2, 3], [4, 5, 6]], kernel: [[1, 0, -1], [2, 3, 5]], stride: 1, padding: 0}
    output: [[51]]
  - label: a kernel that fits only with the padding
    input: {image: [[2, -3]], kernel: [[1, 2, 3, 4], [5, 6, 7, 8], [9, 1, 2, 3]], stride: 1, padding: 1}
    output: [[-9]]
  - label: a kernel that is too tall
    input: {image: [[1, 2, 3], [4, 5, 6]], kernel: [[1], [2], [3]], stride: 1, padding: 0}
    raises: ValueError
  - label: a kernel too wide despite the padding
    input: {image: [[1], [2], [3]], kernel: [[1, 2, 3, 4]], stride: 2, padding: 1}
    raises: ValueError
  - label: a kernel too large both ways
    input: {image: [[5]], kernel: [[1, 2], [3, 4]], stride: 3, padding: 0}
    raises: ValueError
  - label: an integer image with a fractional kernel
    input: {image: [[1, 4, 2], [7, 0, -3]], kernel: [[0.25, -0.1]], stride: 1, padding: 0}
    output: [[-0.15, 0.8], [1.75, 0.3]]
  - label: a fractional image with an integer kernel
    input: {image: [[0.5, 1.2], [-0.7, 2.9], [0.1, 0.4]], kernel: [[1], [-2]], stride: 1, padding: 1}
    output: [[0.0, -1.0, -2.4, 0.0], [0.0, 1.9, -4.6, 0.0], [0.0, -0.9, 2.1, 0.0], [0.0, 0.1, 0.4, 0.0]]
  - label: a column left over
    input: {image: [[1, 2, 3, 4], [5, 6, 7, 8], [9, 8, 7, 6]], kernel: [[3]], stride: 2, padding: 0}
    output: [[3, 9], [27, 21]]
  - label: a stride longer than the image
    input: {image: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], kernel: [[1, -1], [2, 4]], stride: 5, padding: 0}
    output: [[27]]
  - label: windows that hold only padding
    input: {image: [[1, 2], [3, 4]], kernel: [[1, 2], [-1, 3]], stride: 2, padding: 3}
    output: [[0, 0, 0, 0], [0, 3, -2, 0], [0, 6, 4, 0], [0, 0, 0, 0]]
  - label: fractional inputs
    input:
      image: [[1.5, 2.9, -4.1, -4.7], [3.4, -0.7, 2.6, -5.0]]
      kernel: [[-2.3, 3.0]]
      stride: 3
      padding: 0
    output: [[5.25]]
    generated: true
  - label: fractional inputs
    input: {image: [[-2.5, -2.9], [-4.6, 1.8]], kernel: [[1.4], [3.0]], stride: 3, padding: 0}
    output: [[-17.3]]
    generated: true
  - label: integer and fractional inputs together
    input:
      image: [[1, 4, 0, 1], [-3, 2, 0, 0], [-1, 4, -3, -3]]
      kernel: [[2.4, 1.7], [-4.4, 2.6], [0.9, -2.0]]
      stride: 1
      padding: 0
    output: [[18.7, 10.4, 5.0]]
    generated: true
  - label: integer inputs
    input:
      image: [[-4, -1], [4, 3], [3, -3], [0, -2]]
      kernel: [[3, -2], [4, -5], [1, -2]]
      stride: 2
      padding: 0
    output: [[0]]
    generated: true
  - label: integer inputs
    input:
      image: [[3, 3, -3, -4], [-3, -1, 4, -1], [-4, -3, 2, -1], [-3, 4, -1, 3]]
      kernel: [[-4, 1, -4], [-5, 4, -3], [-3, 5, 4]]
      stride: 3
      padding: 2
    output: [[12, -40], [12, 33]]
    generated: true
  - label: an input that must be refused
    input:
      image: [[2.7, -2.3, 3.0, 2.3, -0.9], [0.4, 1.8, -3.1, 0.5, 3.1]]
      kernel: [[1.6, 1.1, -4.1, -0.8, 4.9, -1.4, -0.9, -2.5, 2.0, 2.6], [2.0, 3.0, -4.0, -4.5, 4.0, 3.3, 4.1, -0.1, 3.3, -3.1]]
      stride: 2
      padding: 2
    raises: ValueError
    generated: true
  - label: an input that must be refused
    input:
      image: [[4, -3, -4, -1, -3], [1, -4, 1, 4, 1], [1, -4, 1, -5, -3]]
      kernel: [[-2], [-4], [-4], [-2], [3], [-3]]
      stride: 3
      padding: 1
    raises: ValueError
    generated: true
  - label: integer and fractional inputs together
    input:
      image: [[-4, 3, 0, -1, -5], [0, -1, 1, 4, -1], [0, 3, 2, 0, 0], [4, 2, 2, -4, 3]]
      kernel: [[1.2]]
      stride: 2
      padding: 0
    output: [[-4.8, 0.0, -6.0], [0.0, 2.4, 0.0]]
    generated: true
  - label: integer inputs
    input:
      image: [[-2, 0, 1, -2], [4, 2, 2, -3], [4, 5, -1, -3], [-4, -4, 4, 5]]
      kernel: [[3]]
      stride: 2
      padding: 1
    output: [[0, 0, 0], [0, 6, -9], [0, -12, 15]]
    generated: true
  - label: an input that must be refused
    input:
      image: [[1.5, -3.4, 0.2, -1.7, -2.5], [4.5, 5.0, -4.6, 3.6, 1.0]]
      kernel: [[-0.8, 3.3, -2.4, -3.3, -2.0, -1.4, -0.4, 3.6, -2.6, -0.6], [-1.2, 0.8, -2.6, -3.1, 4.1, 0.4, 2.7, -2.6, 1.7, -0.5]]
      stride: 3
      padding: 2
    raises: ValueError
    generated: true
  - label: integer and fractional inputs together
    input:
      image: [[-1, -4, 0, 4, 1], [1, -1, 0, 2, 2], [1, 3, -4, -5, 4], [1, 3, -2, 1, -3], [-3, -2, -5, -4, 2]]
      kernel: [[5.0, 5.0, 3.4, 2.1, -1.8, -2.7, -2.1], [-4.3, 2.7, -1.0, 3.5, -1.1, 4.6, 3.5], [-5.0, -2.9, 4.1, -0.3, 4.8, -1.0, -4.3]]
      stride: 3
      padding: 1
    output: [[2.1], [-36.4]]
    generated: true
  - label: an input that must be refused
    input:
      image: [[1.4, -0.4, 3.6, -2.7], [-5.0, 1.2, 4.8, -1.3], [-1.6, -2.9, 0.8, -3.0], [0.1, 3.2, 1.8, 3.0]]
      kernel: [[-5, -4, 4, 0, -4, 5, 4]]
      stride: 1
      padding: 1
    raises: ValueError
    generated: true
  - label: integer and fractional inputs together
    input:
      image: [[1, -3, -4], [3, 2, -5], [-4, 2, 5], [5, 3, -4]]
      kernel: [[3.3], [2.4], [4.5]]
      stride: 2
      padding: 1
    output: [[0.0, 1.8, 0.0], [0.0, 24.9, 0.0]]
    generated: true
  - label: an input that must be refused
    input:
      image: [[-0.3, 3.7, -1.1, 4.1], [-2.4, 3.7, -1.8, 3.1], [-1.4, 1.3, 0.2, -3.4]]
      kernel: [[-3.4, 1.5], [-3.8, -1.6], [-4.2, -3.0], [4.8, -1.0]]
      stride: 2
      padding: 0
    raises: ValueError
    generated: true
  - label: 'a kernel that just fits, or just fails to'
    input:
      image: [[0, -4, -1, 4], [-1, 2, 1, 3], [-3, -3, -2, 2]]
      kernel: [[2.4, -0.7], [-4.0, 4.9], [2.8, 0.9], [-2.6, -4.4]]
      stride: 3
      padding: 0
    raises: ValueError
    generated: true
  - label: 'fractions'
    input: {image: [[-2.1], [1.2], [-4.6], [-1.4], [1.6]], kernel: [[-1.7]], stride: 2, padding: 0}
    output: [[3.57], [7.82], [-2.72]]
    generated: true
  - label: 'an integer image with a fractional kernel'
    input:
      image: [[0, 1], [1, 4], [0, 1], [-3, 2], [0, 0]]
      kernel: [[-1.0, 3.6, -2.7], [-3.5, 4.3, -1.1]]
      stride: 1
      padding: 2
    output: [[0.0, 0.0, 0.0, 0.0], [0.0, -1.1, 4.3, -3.5], [-1.1, -2.8, 17.3, -15.0], [-2.7, -8.3, 17.7, -7.5], [3.3, -17.8, 22.7, -8.0], [8.1, -16.2, 10.2, -2.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]
    generated: true
  - label: 'integers'
    input:
      image: [[2], [-3], [-1], [1]]
      kernel: [[-3, 0, 0], [2, -1, 5], [4, -2, -3]]
      stride: 3
      padding: 1
    output: [[4], [-1]]
    generated: true
  - label: 'a fractional image with an integer kernel'
    input:
      image: [[2.8, 4.8, 2.3, 3.7, 2.6], [-1.6, -0.7, 3.9, -0.7, 0.9]]
      kernel: [[3, -3], [-4, 4], [5, -4]]
      stride: 3
      padding: 2
    output: [[0.0, 14.8, 13.0], [0.0, -13.8, 2.7]]
    generated: true
  - label: 'integers'
    input:
      image: [[1, -5, -3, -4, 2]]
      kernel: [[-1, 2, 0], [-1, -3, 2], [0, 4, -3]]
      stride: 3
      padding: 1
    output: [[-13, 19]]
    generated: true
  - label: 'an integer image with a fractional kernel'
    input:
      image: [[4, 5, -2, 2, 1], [3, 5, -1, 3, 0], [5, 0, -1, -1, -1]]
      kernel: [[1.5], [0.0]]
      stride: 3
      padding: 2
    output: [[0.0, 0.0, 0.0], [0.0, 7.5, 0.0]]
    generated: true
  - label: 'a fractional image with an integer kernel'
    input:
      image: [[-3.9, 4.2, -0.5, -1.0], [2.7, 4.2, 3.6, 2.2], [-0.2, 1.0, -3.6, 2.2], [3.9, 3.2, 3.1, 4.6], [1.2, 4.0, 3.6, 3.7]]
      kernel: [[-3, 3]]
      stride: 2
      padding: 2
    output: [[0.0, 0.0, 0.0, 0.0], [0.0, 24.3, -1.5, 0.0], [0.0, 3.6, 17.4, 0.0], [0.0, 8.4, 0.3, 0.0], [0.0, 0.0, 0.0, 0.0]]
    generated: true
  - label: 'fractions'
    input:
      image: [[2.7, -4.9], [-3.0, -1.2], [2.1, -4.6], [-0.6, -2.4], [2.9, 3.5]]
      kernel: [[-2.5, -4.2], [4.5, -0.4], [4.7, -1.0]]
      stride: 2
      padding: 0
    output: [[15.28], [22.46]]
    generated: true
  - label: 'an integer image with a fractional kernel'
    input:
      image: [[-2, -2, -4, 3], [2, 0, 4, -3], [-4, -1, 1, 4], [-3, 0, 5, 1], [1, 0, 4, -1]]
      kernel: [[-3.7], [-0.4], [-3.0]]
      stride: 3
      padding: 1
    output: [[0.0, -10.4], [0.0, -17.7]]
    generated: true
