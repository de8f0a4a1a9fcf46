title: Convolution as one matrix product
difficulty: medium
topic: Neural Networks
collection: Make It Fast
order: 3303
related: [conv2d, conv2d-backward]
statement: |
  The starter is a convolutional layer written as seven loops. It is right, and far too slow for a
  real batch. Make `conv_layer(images, filters, stride, padding)` fast with NumPy, without changing
  its answers.

  `images` has the shape $(N, C, H, W)$ and `filters` has $(F, C, A, B)$. Add `padding` rows or
  columns of zeros on all four sides of each channel, and call the result $P$. With $K$ for
  `filters`, $s$ for `stride` and indices from 0,

  $$Y_{n,f,i,j} = \sum_{c,a,b} K_{f,c,a,b} \, P_{n,\,c,\,i s + a,\,j s + b} .$$

  The filters are not flipped, and there is no bias. Use each window that lies wholly inside $P$,
  and ignore any rows or columns left over. Return $Y$ as an array with four axes, in that order.

  The usual way is to lay every window out as a row of one matrix, and to multiply that by the
  filters. Any method within the limit passes, but an answer can have a million entries, so there
  is no time for a Python step for each of them.
constraints:
  - Either array may hold integers or floats, of at most 100 in size. Every axis has at least one entry.
  - Neither images nor filters need be square. A filter always fits in the padded image.
  - '`1 <= stride <= 3` and `0 <= padding <= 2`.'
  - 'The largest cases have 192 filters of $3 \times 3$ and one channel, for one image of $72 \times 72$, and for 320 images of $4 \times 4$.'
function: conv_layer
parameters: {images: ndarray, filters: ndarray, stride: int, padding: int}
forbid: [scipy, torch, cv2, jax]
limits: {seconds: 0.3}
all_or_nothing: true
starter_exceeds: time
starter: |
  import numpy as np


  def conv_layer(images, filters, stride, padding):
      padded = np.pad(images, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
      count, channels, height, width = padded.shape
      kinds, _, rows, columns = filters.shape
      down, across = (height - rows) // stride + 1, (width - columns) // stride + 1
      out = np.zeros((count, kinds, down, across))
      for n in range(count):
          for f in range(kinds):
              for i in range(down):
                  for j in range(across):
                      for c in range(channels):
                          for a in range(rows):
                              for b in range(columns):
                                  pixel = padded[n, c, i * stride + a, j * stride + b]
                                  out[n, f, i, j] += filters[f, c, a, b] * pixel
      return out
teaching:
  background: |
    Each entry of the answer is the dot product of one window with one filter. All such dot products
    together are a matrix product, which a numerical library does hundreds of times faster than
    Python's loops. The layout is known as *im2col*. It copies each pixel up to $A B$ times, and so
    spends memory to save time.
  approach: |
    `sliding_window_view` shows every window without copying, and slicing it applies the stride.
    Put a window's three axes (channel, row, column) last and flatten them, in the order in which a
    filter flattens.
  steps: |
    1. Pad the last two axes.
    2. Take the windows, and keep every `stride`-th down and across.
    3. Reshape them to $(N H' W', C A B)$, and multiply by the filters as $(C A B, F)$.
    4. Reshape to $(N, H', W', F)$, and move the filters' axis to second place.
  pitfalls: |
    - `reshape` never reorders axes. Straight to $(N, F, H', W')$, it scrambles the answer.
    - A buffer made like an array of integers drops the fractions.
  complexity: |
    The arithmetic is still $O(N F H' W' C A B)$. The matrix of windows takes $O(N H' W' C A B)$ memory.
make: |
  def make(rng, images, side):
      given = {
          "images": rng.randint(-8, 9, (images, 1, side, side)) / 4,
          "filters": rng.randint(-4, 5, (192, 1, 3, 3)) / 2,
      }
      return {"input": given | {"stride": 1, "padding": 1}}
generate: {cases: 12, seed: 1}
examples:
  - input:
      images: [[[[1, 2, 3], [4, 5, 6]]]]
      filters: [[[[1, 0], [0, -1]]], [[[0.5, 0.5], [0, 0]]]]
      stride: 1
      padding: 0
    output: [[[[-4.0, -4.0]], [[1.5, 2.5]]]]
    reasoning: |
      Two windows fit. The first filter gives $1 - 5$ and $2 - 6$, and the second gives the mean of
      each window's top row.
  - label: many small images
    made: {seed: 1, images: 320, side: 4}
    script: &digest |
      Y = np.asarray(conv_layer(images, filters, stride, padding))
      Y.shape, Y.flat[::70001], np.abs(Y).sum()
    output: [[320, 192, 4, 4], [1.25, 2.25, 0.0, -6.75, 5.875, 2.625, -12.0, -3.125, -7.5, 2.75, 1.0, 2.25, 5.0, 6.625, 1.25], 3113569.0]
    reasoning: The answer is large, so only its shape, some entries and one sum are compared.
hidden:
  - {label: one pixel, input: {images: [[[[3]]]], filters: [[[[-2]]]], stride: 1, padding: 0}, output: [[[[-6]]]]}
  - {label: a filter larger than the image, input: {images: [[[[2, 1]]]], filters: [[[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]], stride: 1, padding: 1}, output: [[[[16, 13]]]]}
  - {label: windows of padding alone, input: {images: [[[[1.5]]]], filters: [[[[2]]]], stride: 2, padding: 2}, output: [[[[0.0, 0.0, 0.0], [0.0, 3.0, 0.0], [0.0, 0.0, 0.0]]]]}
  - {label: a column left over, input: {images: [[[[1, 2, 3, 4, 5], [6, 7, 8, 9, 0]]]], filters: [[[[1, -2]]]], stride: 2, padding: 0}, output: [[[[-3, -5]]]]}
  - {label: integer images and fractional filters, input: {images: [[[[1, 2], [3, 5]], [[0, 1], [7, 2]]]], filters: [[[[0.25], [0.5]], [[0.1], [-0.3]]]], stride: 1, padding: 0}, output: [[[[-0.35, 2.5]]]]}
  - {label: fractional images and integer filters, input: {images: [[[[0.5, 1.25]]], [[[-0.75, 2.5]]]], filters: [[[[3]]], [[[-1]]]], stride: 1, padding: 0}, output: [[[[1.5, 3.75]], [[-0.5, -1.25]]], [[[-2.25, 7.5]], [[0.75, -2.5]]]]}
  - {label: large values, input: {images: [[[[99.37, -98.11, 97.53], [96.29, 99.91, 95.07]]]], filters: [[[[99.13, -97.77], [98.41, 96.59]]]], stride: 1, padding: 0}, output: [[[[38568.9686, -246.198]]]]}
  - label: one large image
    made: {seed: 1840271139, images: 1, side: 72}
    script: *digest
    output: [[1, 192, 72, 72], [1.125, -0.625, -3.5, -5.0, -1.625, 1.25, 11.0, -5.25, 4.375, 4.0, -0.75, 13.25, -8.0, 3.625, 5.5], 3716268.375]
  - {label: large integers, input: {images: [[[[100, 99], [98, 97]]]], filters: [[[[100, 96], [95, 94]]]], stride: 1, padding: 0}, output: [[[[37932]]]]}
  - label: 'fractions'
    input: {images: [[[[-0.7, 3.0], [2.5, 2.6]]]], filters: [[[[1.5]]], [[[4.2]]]], stride: 3, padding: 0}
    output: [[[[-1.05]], [[-2.94]]]]
    generated: true
  - label: 'integers'
    input: {images: [[[[1, 1], [-3, -1]]]], filters: [[[[-1, 2, 5], [4, 0, -1]]]], stride: 3, padding: 1}
    output: [[[[-1]]]]
    generated: true
  - label: 'integers'
    input: {images: [[[[-4], [-4], [3]]]], filters: [[[[-2], [4]]]], stride: 2, padding: 1}
    output: [[[[0, 0], [0, 0]]]]
    generated: true
  - label: 'fractions'
    input:
      images: [[[[2.5, -2.9], [1.7, 0.9], [1.2, 1.7]], [[0.7, 1.1], [-2.0, 0.8], [-2.3, -0.3]]]]
      filters: [[[[-4.3], [4.6], [4.2]], [[3.1], [-3.0], [1.2]]]]
      stride: 1
      padding: 0
    output: [[[[7.52, 24.4]]]]
    generated: true
  - label: 'fractions'
    input:
      images: [[[[4.4], [4.3], [-2.6]], [[2.3], [3.4], [2.9]]]]
      filters: [[[[1.8], [4.7], [-3.4]], [[-0.4], [2.8], [3.9]]], [[[4.5], [-3.7], [0.0]], [[-4.8], [1.3], [-1.3]]]]
      stride: 2
      padding: 0
    output: [[[[56.88]], [[-6.5]]]]
    generated: true
  - label: 'fractions'
    input:
      images: [[[[-3.0], [0.2], [-3.7]], [[-1.8], [2.1], [-0.8]]], [[[-2.7], [-3.1], [4.0]], [[-1.7], [-2.6], [4.4]]]]
      filters: [[[[-0.2]], [[1.2]]]]
      stride: 1
      padding: 0
    output: [[[[-1.56], [2.48], [-0.22]]], [[[-1.5], [-2.5], [4.48]]]]
    generated: true
  - label: 'fractions'
    input:
      images: [[[[0.8, 1.8, 4.6, -4.2]], [[-2.4, 3.0, -0.5, 1.5]]]]
      filters: [[[[-3.4, -3.2, -4.3]], [[1.6, -0.8, 4.0]]], [[[2.3, -0.9, -1.4]], [[-0.6, -1.4, 4.0]]]]
      stride: 3
      padding: 0
    output: [[[[-36.5]], [[-10.98]]]]
    generated: true
  - label: 'fractions'
    input: {images: [[[[0.6], [-0.2]]]], filters: [[[[0.1], [4.9]]]], stride: 3, padding: 0}
    output: [[[[-0.92]]]]
    generated: true
  - label: 'fractions'
    input: {images: [[[[-0.1]], [[4.9]]]], filters: [[[[-2.9]], [[1.4]]]], stride: 2, padding: 0}
    output: [[[[7.15]]]]
    generated: true
  - label: 'integers'
    input: {images: [[[[3, -2]]]], filters: [[[[-3, 3]]]], stride: 1, padding: 1}
    output: [[[[0, 0, 0], [9, -15, 6], [0, 0, 0]]]]
    generated: true
  - label: 'fractions'
    input:
      images: [[[[3.8, 1.5], [1.1, -1.5], [2.2, -3.7]]]]
      filters: [[[[-1.8, -0.9, 4.6], [-1.7, -2.7, -2.7], [4.2, -4.3, 1.0]]], [[[4.9, 3.1, 1.6], [4.1, 3.6, -4.5], [0.2, 3.4, 2.2]]]]
      stride: 1
      padding: 1
    output: [[[[-20.54, 0.56], [-8.6, 19.14], [-3.84, 5.62]], [[7.37, 16.1], [24.23, 10.24], [25.58, -3.56]]]]
    generated: true
  - label: 'integers'
    input: {images: [[[[-3, 3]]], [[[-1, -5]]]], filters: [[[[-4]]]], stride: 1, padding: 1}
    output: [[[[0, 0, 0, 0], [0, 12, -12, 0], [0, 0, 0, 0]]], [[[0, 0, 0, 0], [0, 4, 20, 0], [0, 0, 0, 0]]]]
    generated: true
