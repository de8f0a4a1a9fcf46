title: Bilinear resize
difficulty: medium
topic: Computer Vision
collection: Computer Vision
order: 1702
related: [max-pooling]
statement: |
  Resize `image`, of $H$ rows and $W$ columns, to `height` rows and `width` columns.

  Each output pixel reads the image at a position that may lie between pixels. Along an axis of $n$
  input pixels and $m$ output pixels, both counted from 0, output pixel $i$ reads position $p$:

  - If `align_corners` is true, $p = i (n - 1) / (m - 1)$, or $p = 0$ when $m = 1$.
  - If it is false, $p = (i + 0.5) n / m - 0.5$, clamped to the range from 0 to $n - 1$.

  Write $p = k + f$, with $k$ whole and $0 \le f < 1$. Pixel $k$ has weight $1 - f$, and pixel
  $k + 1$ has weight $f$. The output is the sum over the four pixels around the position, each
  multiplied by its row's weight and its column's weight. There is no antialiasing when the image
  shrinks.

  Return an array of shape `(height, width)`. Do not round it to whole numbers.
constraints:
  - >-
    `image` is a two-dimensional NumPy array of integers or floats, none larger than $10^6$ in
    magnitude.
  - '$H$, $W$, `height` and `width` are from 1 to 6.'
function: bilinear_resize
parameters:
  image: ndarray
  height: int
  width: int
  align_corners: bool
forbid: [torch, scipy, skimage, cv2, PIL]
starter: |
  import numpy as np


  def bilinear_resize(image, height, width, align_corners):
      """Return the image resized to (height, width)."""
      ...
teaching:
  background: |
    Libraries disagree on where a pixel is. One convention lines up the centres of the corner
    pixels, and the other lines up the image's outer edges. Mixing them shifts a segmentation mask
    against its image.
  approach: |
    Bilinear interpolation is linear interpolation done twice. Resize down the rows first, and then
    across the columns.
  steps: |
    1. Work out the position that each output row reads.
    2. Blend the two input rows around it.
    3. Do the same for the columns of the result.
  pitfalls: |
    - Without the clamp, a negative position wraps round or extrapolates.
    - At the last pixel, $k + 1$ is outside the image.
    - An output array of the image's dtype drops fractions.
    - One output pixel with aligned corners divides by zero.
  complexity: |
    Time and memory are proportional to the sizes of the input, the half-resized image and the
    output.
generate: {cases: 18}
examples:
  - input: {image: [[0, 8]], height: 1, width: 4, align_corners: false}
    output: [[0.0, 2.0, 6.0, 8.0]]
    reasoning: |
      The positions are $-0.25$, 0.25, 0.75 and 1.25. The first is clamped to 0, and the last to 1.
  - input: {image: [[0, 2], [4, 10]], height: 3, width: 3, align_corners: true}
    output: [[0.0, 1.0, 2.0], [2.0, 4.0, 6.0], [4.0, 7.0, 10.0]]
    reasoning: |
      The positions on each axis are 0, 0.5 and 1, so the centre is the mean of all four pixels.
hidden:
  - label: one output pixel, corners aligned
    input: {image: [[1, 2, 4], [8, 16, 32]], height: 1, width: 1, align_corners: true}
    output: [[1.0]]
  - label: one output pixel, edges aligned
    input: {image: [[1, 2, 4], [8, 17, 32]], height: 1, width: 1, align_corners: false}
    output: [[9.5]]
  - label: one input pixel
    input: {image: [[2.5]], height: 2, width: 3, align_corners: false}
    output: [[2.5, 2.5, 2.5], [2.5, 2.5, 2.5]]
  - label: shrinking to the corners
    input: {image: [[1, 2, 4], [3, 7, 5], [8, 16, 32]], height: 2, width: 2, align_corners: true}
    output: [[1.0, 4.0], [8.0, 32.0]]
  - label: 'corners aligned, no more pixels, large values'
    input:
      image: [[900002.73, 900005.2, 899992.69, 899991.51, 900006.04], [899998.79, 900004.72, 899991.04, 899999.02, 900003.99]]
      height: 1
      width: 3
      align_corners: true
    output: [[900002.73, 899992.69, 900006.04]]
    generated: true
  - label: 'edges aligned, more pixels'
    input: {image: [[1.91]], height: 1, width: 3, align_corners: false}
    output: [[1.91, 1.91, 1.91]]
    generated: true
  - label: 'corners aligned, no more pixels, large values'
    input:
      image: [[900001, 900002, 900007, 899999, 900001], [899994, 900004, 900001, 900001, 899998]]
      height: 5
      width: 2
      align_corners: true
    output: [[900001.0, 900001.0], [899999.25, 900000.25], [899997.5, 899999.5], [899995.75, 899998.75], [899994.0, 899998.0]]
    generated: true
  - label: 'corners aligned, no more pixels'
    input: {image: [[-7.8, -1.77, 7.52], [5.41, 4.77, -5.01]], height: 1, width: 6, align_corners: true}
    output: [[-7.8, -5.388, -2.976, 0.088, 3.804, 7.52]]
    generated: true
  - label: 'edges aligned, more pixels'
    input:
      image: [[4.97, -4.52, -8.07], [-6.18, -2.31, 6.63], [-2.15, -7.16, -4.51], [4.16, -1.65, -5.72], [6.61, -1.99, 4.71]]
      height: 6
      width: 3
      align_corners: false
    output: [[4.97, -4.52, -8.07], [-3.3925, -2.8625, 2.955], [-3.8291666667, -5.1391666667, 0.1316666667], [0.4791666667, -4.8641666667, -5.0141666667], [4.7725, -1.735, -3.1125], [6.61, -1.99, 4.71]]
    generated: true
  - label: 'corners aligned, more pixels'
    input: {image: [[2], [8], [4], [-3], [-9]], height: 4, width: 3, align_corners: true}
    output: [[2.0, 2.0, 2.0], [6.6666666667, 6.6666666667, 6.6666666667], [-0.6666666667, -0.6666666667, -0.6666666667], [-9.0, -9.0, -9.0]]
    generated: true
  - label: 'corners aligned, more pixels'
    input:
      image: [[1.49, 7.37], [-5.14, -7.45], [-1.47, -4.67]]
      height: 4
      width: 6
      align_corners: true
    output: [[1.49, 2.666, 3.842, 5.018, 6.194, 7.37], [-2.93, -2.846, -2.762, -2.678, -2.594, -2.51], [-3.9166666667, -4.438, -4.9593333333, -5.4806666667, -6.002, -6.5233333333], [-1.47, -2.11, -2.75, -3.39, -4.03, -4.67]]
    generated: true
  - label: 'corners aligned, more pixels'
    input: {image: [[-6.54, 5.6, 0.11], [-1.79, -8.45, -0.23]], height: 4, width: 2, align_corners: true}
    output: [[-6.54, 0.11], [-4.9566666667, -0.0033333333], [-3.3733333333, -0.1166666667], [-1.79, -0.23]]
    generated: true
  - label: 'corners aligned, no more pixels'
    input:
      image: [[0.05, 7.17, -7.55, 0.98, 2.1], [-8.26, -2.18, 3.66, -0.86, 4.05], [-6.17, -4.72, -7.0, 0.11, 7.63], [1.63, 4.94, -2.09, 4.43, -7.17]]
      height: 3
      width: 3
      align_corners: true
    output: [[0.05, -7.55, 2.1], [-7.215, -1.67, 5.84], [1.63, -2.09, -7.17]]
    generated: true
  - label: 'edges aligned, more pixels'
    input: {image: [[5.64], [5.82], [2.76], [-6.12], [0.37]], height: 4, width: 4, align_corners: false}
    output: [[5.6625, 5.6625, 5.6625, 5.6625], [4.6725, 4.6725, 4.6725, 4.6725], [-2.79, -2.79, -2.79, -2.79], [-0.44125, -0.44125, -0.44125, -0.44125]]
    generated: true
  - label: 'edges aligned, no more pixels'
    input:
      image: [[5.47, -0.44, 2.05, -5.65, -0.96], [-6.45, 0.7, 7.03, 2.42, 1.72], [-1.87, -0.85, 4.3, 2.7, 2.22], [5.97, -7.86, -8.36, 6.83, 1.79]]
      height: 4
      width: 4
      align_corners: false
    output: [[4.73125, 0.49375, -2.7625, -1.54625], [-5.55625, 3.07375, 4.14875, 1.8075], [-1.7425, 1.08125, 3.3, 2.28], [4.24125, -8.0475, 1.13375, 2.42]]
    generated: true
  - label: 'edges aligned, more pixels'
    input:
      image: [[-8.8, -2.25, -4.07], [5.59, 3.43, 1.83], [1.05, 2.9, -6.38], [-1.08, -6.08, 7.31]]
      height: 6
      width: 5
      align_corners: false
    output: [[-8.8, -6.18, -2.25, -3.342, -4.07], [-1.605, -0.727, 0.59, -0.436, -1.12], [4.8333333333, 4.2366666667, 3.3416666667, 1.6136666667, 0.4616666667], [1.8066666667, 2.2793333333, 2.9883333333, -1.8116666667, -5.0116666667], [-0.015, -0.645, -1.59, -0.357, 0.465], [-1.08, -3.08, -6.08, 1.954, 7.31]]
    generated: true
  - label: 'edges aligned, more pixels'
    input: {image: [[-5, -6, -5], [4, -7, 1], [-5, -4, -1]], height: 6, width: 6, align_corners: false}
    output: [[-5.0, -5.25, -5.75, -5.75, -5.25, -5.0], [-2.75, -3.625, -5.375, -5.5625, -4.1875, -3.5], [1.75, -0.375, -4.625, -5.1875, -2.0625, -0.5], [1.75, -0.25, -4.25, -4.5625, -1.1875, 0.5], [-2.75, -3.25, -4.25, -3.6875, -1.5625, -0.5], [-5.0, -4.75, -4.25, -3.25, -1.75, -1.0]]
    generated: true
  - label: 'edges aligned, more pixels'
    input: {image: [[4.23, -3.76, -7.69, -0.9, -0.6]], height: 6, width: 6, align_corners: false}
    output: [[4.23, -1.7625, -6.0525, -4.8608333333, -0.825, -0.6], [4.23, -1.7625, -6.0525, -4.8608333333, -0.825, -0.6], [4.23, -1.7625, -6.0525, -4.8608333333, -0.825, -0.6], [4.23, -1.7625, -6.0525, -4.8608333333, -0.825, -0.6], [4.23, -1.7625, -6.0525, -4.8608333333, -0.825, -0.6], [4.23, -1.7625, -6.0525, -4.8608333333, -0.825, -0.6]]
    generated: true
  - label: 'corners aligned, more pixels'
    input: {image: [[-8.01], [5.49]], height: 5, width: 6, align_corners: true}
    output: [[-8.01, -8.01, -8.01, -8.01, -8.01, -8.01], [-4.635, -4.635, -4.635, -4.635, -4.635, -4.635], [-1.26, -1.26, -1.26, -1.26, -1.26, -1.26], [2.115, 2.115, 2.115, 2.115, 2.115, 2.115], [5.49, 5.49, 5.49, 5.49, 5.49, 5.49]]
    generated: true
  - label: 'edges aligned, no more pixels, large values'
    input:
      image: [[899998.37, 900002.84, 899995.66, 900002.43], [899991.18, 899996.44, 899997.03, 899993.56], [900004.38, 899996.58, 900005.21, 900008.21]]
      height: 4
      width: 3
      align_corners: false
    output: [[899999.115, 899999.25, 900001.3016666666], [899994.7035416666, 899997.678125, 899996.8245833335], [899996.1904166668, 899998.2949999999, 899999.2277083334], [900003.08, 900000.895, 900007.71]]
    generated: true
  - label: 'corners aligned, no more pixels'
    input:
      image: [[7.51, -4.52, 5.67, -1.45], [6.47, 5.44, 2.53, 3.32], [4.04, -6.52, 0.92, -6.48], [5.25, -5.46, 6.89, 0.59], [5.43, 3.34, -3.04, -6.78]]
      height: 3
      width: 3
      align_corners: true
    output: [[7.51, 0.575, -1.45], [4.04, -2.8, -6.48], [5.43, 0.15, -6.78]]
    generated: true
  - label: 'corners aligned, more pixels'
    input: {image: [[2.31], [-5.71]], height: 6, width: 4, align_corners: true}
    output: [[2.31, 2.31, 2.31, 2.31], [0.706, 0.706, 0.706, 0.706], [-0.898, -0.898, -0.898, -0.898], [-2.502, -2.502, -2.502, -2.502], [-4.106, -4.106, -4.106, -4.106], [-5.71, -5.71, -5.71, -5.71]]
    generated: true
