title: Segment sum by scatter-add
difficulty: medium
topic: Array Programming
collection: Tensor Fluency
order: 256
related: [one-hot-encoding, k-means]
statement: |
  `values` has $n$ rows of $d$ numbers, and row $i$ belongs to the segment `segment_ids[i]`. The ids
  come in any order, and may repeat. A row whose id is -1 belongs to no segment, and is left out.

  Return an array of shape `(num_segments, d)` whose row $s$ is the sum of the rows in segment $s$.
  A segment with no rows gives a row of zeros.
constraints:
  - '`values` has shape $(n, d)$, with $n$ from 1 to 12 and $d$ from 1 to 4.'
  - 'Its entries are integers or floats from $-10^6$ to $10^6$.'
  - '`num_segments` is from 1 to 6. `segment_ids` holds $n$ integers from -1 to `num_segments - 1`.'
function: segment_sum
parameters:
  values: ndarray
  segment_ids: ndarray
  num_segments: int
forbid: [torch, pandas, scipy, map, numpy.vectorize, numpy.apply_along_axis]
loops: false
starter: |
  import numpy as np


  def segment_sum(values, segment_ids, num_segments):
      """Return the sum of the rows in each segment, with shape (num_segments, d)."""
      ...
teaching:
  background: |
    Scatter-add is the reverse of looking rows up by index. It gives the gradient of an embedding
    table, and gathers the messages sent to each node of a graph.
  approach: |
    Start from zeros and add each row at its id. The addition must be unbuffered, as `np.add.at` is,
    so that repeated ids all count. A product with a one-hot matrix works too.
  steps: |
    1. Make a float array of zeros with a row for each segment.
    2. Drop the rows whose id is -1.
    3. Scatter-add the rest.
  pitfalls: |
    - `totals[ids] += values` keeps only one row for each repeated id.
    - As an index, -1 means the last segment.
    - The last segments may be empty, so the largest id does not give the size.
  complexity: |
    Scatter-add takes $O(nd + kd)$ time for $k$ segments. The one-hot product takes $O(nkd)$.
generate: {cases: 20}
examples:
  - input: {values: [[1, 2], [3, 4], [5, 6], [7, 8]], segment_ids: [2, 0, 2, -1], num_segments: 3}
    output: [[3.0, 4.0], [0.0, 0.0], [6.0, 8.0]]
    reasoning: |
      Segment 0 holds $(3, 4)$, and segment 1 is empty. Segment 2 is $(1, 2) + (5, 6)$. The last row
      is left out.
hidden:
  - label: a single value
    input: {values: [[-1.5]], segment_ids: [0], num_segments: 1}
    output: [[-1.5]]
  - label: every row is left out
    input: {values: [[1, 2], [3, 4]], segment_ids: [-1, -1], num_segments: 2}
    output: [[0.0, 0.0], [0.0, 0.0]]
  - label: all rows in one segment
    input: {values: [[0.5], [0.5], [2.25]], segment_ids: [1, 1, 1], num_segments: 4}
    output: [[0.0], [3.25], [0.0], [0.0]]
  - label: large values that cancel
    input: {values: [[999999.13, 1], [0.07, 2], [-999998.71, 3]], segment_ids: [0, 1, 0], num_segments: 2}
    output: [[0.42, 4.0], [0.07, 2.0]]
  - label: 'integer rows that all count'
    input: {values: [[5], [-7], [-8]], segment_ids: [2, 2, 2], num_segments: 3}
    output: [[0.0], [0.0], [-10.0]]
    generated: true
  - label: 'float rows that all count'
    input: {values: [[-4.47]], segment_ids: [0], num_segments: 1}
    output: [[-4.47]]
    generated: true
  - label: 'float rows that all count'
    input:
      values: [[0.91, -5.55], [3.91, 0.74], [0.89, -1.85], [6.5, -4.83]]
      segment_ids: [2, 0, 1, 1]
      num_segments: 3
    output: [[3.91, 0.74], [7.39, -6.68], [0.91, -5.55]]
    generated: true
  - label: 'float rows with some left out'
    input:
      values: [[-1.77, 7.52, 5.41], [4.77, -5.01, 0.66], [-4.02, -5.89, -7.09], [-5.14, 7.69, 5.92]]
      segment_ids: [-1, -1, -1, -1]
      num_segments: 1
    output: [[0.0, 0.0, 0.0]]
    generated: true
  - label: 'float rows that all count'
    input:
      values: [[0.79, 1.33, -8.76], [-5.1, -3.97, 7.49], [4.78, -6.13, 5.35], [-6.5, 2.11, -6.72], [-8.97, 6.69, -5.23], [-5.12, 8.68, 6.7], [-3.79, 8.31, 0.71], [3.2, -5.31, 7.94], [3.43, 8.4, 7.09], [-3.62, -2.5, -6.01]]
      segment_ids: [3, 1, 5, 0, 1, 0, 2, 3, 1, 3]
      num_segments: 6
    output: [[-11.62, 10.79, -0.02], [-10.64, 11.12, 9.35], [-3.79, 8.31, 0.71], [0.37, -6.48, -6.83], [0.0, 0.0, 0.0], [4.78, -6.13, 5.35]]
    generated: true
  - label: 'float rows that all count'
    input:
      values: [[7.39], [0.71], [-7.3], [1.14], [3.59], [4.12], [2.93], [1.98], [-7.41], [-1.36]]
      segment_ids: [0, 1, 3, 2, 2, 0, 2, 3, 1, 3]
      num_segments: 4
    output: [[11.51], [-6.7], [7.66], [-6.68]]
    generated: true
  - label: 'integer rows that all count'
    input:
      values: [[-1, -8], [-7, -1], [6, -7], [-5, 2], [8, 1], [-2, 9]]
      segment_ids: [0, 2, 0, 1, 0, 0]
      num_segments: 4
    output: [[11.0, -5.0], [-5.0, 2.0], [-7.0, -1.0], [0.0, 0.0]]
    generated: true
  - label: 'integer rows that all count'
    input:
      values: [[6, 0, -2], [-8, 0, -2], [1, 7, -2], [0, 5, 4]]
      segment_ids: [0, 0, 1, 1]
      num_segments: 4
    output: [[-2.0, 0.0, -4.0], [1.0, 12.0, 2.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
    generated: true
  - label: 'integer rows that all count'
    input:
      values: [[1, 2, -8], [-2, 4, -1], [4, -6, -5], [-7, 0, 8], [2, 5, -2], [4, -7, -4], [3, 4, -1], [-7, -4, -5]]
      segment_ids: [2, 0, 1, 2, 1, 2, 0, 1]
      num_segments: 3
    output: [[1.0, 8.0, -2.0], [-1.0, -5.0, -12.0], [-2.0, -5.0, -4.0]]
    generated: true
  - label: 'float rows that all count'
    input:
      values: [[8.14], [4.42], [-2.5], [-1.43], [-6.5], [-2.61], [-1.42], [5.88], [-4.28], [-5.86]]
      segment_ids: [1, 3, 3, 2, 1, 0, 3, 2, 0, 1]
      num_segments: 4
    output: [[-6.89], [-4.22], [4.45], [0.5]]
    generated: true
  - label: 'integer rows that all count'
    input:
      values: [[2, -2, -1, 4], [3, 2, 6, -8], [-8, 7, 2, 5], [-3, 2, -5, -5], [-4, -9, -7, 3], [-2, 1, 8, -8], [-4, 5, 0, -8], [1, -7, -7, -4]]
      segment_ids: [3, 1, 0, 3, 2, 1, 0, 0]
      num_segments: 4
    output: [[-11.0, 5.0, -5.0, -7.0], [1.0, 3.0, 14.0, -16.0], [-4.0, -9.0, -7.0, 3.0], [-1.0, 0.0, -6.0, -1.0]]
    generated: true
  - label: 'float rows that all count'
    input:
      values: [[6.56, -4.9, -8.97], [2.24, 8.6, -2.38], [-2.89, -5.22, 1.37], [-5.41, 0.24, 5.75], [3.27, 5.36, -7.43], [7.54, 5.75, 2.92], [-4.98, 8.81, -1.37], [-1.01, 2.9, 8.48]]
      segment_ids: [3, 0, 2, 3, 2, 5, 3, 5]
      num_segments: 6
    output: [[2.24, 8.6, -2.38], [0.0, 0.0, 0.0], [0.38, 0.14, -6.06], [-3.83, 4.15, -4.59], [0.0, 0.0, 0.0], [6.53, 8.65, 11.4]]
    generated: true
  - label: 'integer rows that all count'
    input:
      values: [[-6, -8, 6], [4, -8, -7], [3, 9, 9], [6, -7, 5], [7, -4, -1]]
      segment_ids: [5, 1, 1, 5, 5]
      num_segments: 6
    output: [[0.0, 0.0, 0.0], [7.0, 1.0, 2.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [7.0, -19.0, 10.0]]
    generated: true
  - label: 'float rows with some left out'
    input: {values: [[-3.55, 3.32], [-1.86, 5.0]], segment_ids: [-1, 2], num_segments: 3}
    output: [[0.0, 0.0], [0.0, 0.0], [-1.86, 5.0]]
    generated: true
  - label: 'integer rows that all count'
    input: {values: [[6], [9], [-5], [-3]], segment_ids: [1, 0, 0, 1], num_segments: 5}
    output: [[4.0], [3.0], [0.0], [0.0], [0.0]]
    generated: true
  - label: 'float rows with some left out'
    input:
      values: [[2.43, -8.82, -3.56, -2.97], [-6.44, 4.38, -3.42, 5.21], [8.21, -4.44, 7.08, 5.54], [3.01, -8.51, -0.78, 2.28], [-3.67, -4.96, -3.42, -4.35], [5.18, -2.74, -1.38, 2.57]]
      segment_ids: [0, 2, -1, 2, 1, 0]
      num_segments: 4
    output: [[7.61, -11.56, -4.94, -0.4], [-3.67, -4.96, -3.42, -4.35], [-3.43, -4.13, -4.2, 7.49], [0.0, 0.0, 0.0, 0.0]]
    generated: true
  - label: 'float rows with some left out'
    input:
      values: [[2.53, 3.32, 4.04, -6.52], [0.92, -6.48, 5.25, -5.46], [6.89, 0.59, 5.43, 3.34], [-3.04, -6.78, 3.88, -7.75], [-1.63, 0.13, 6.46, 2.52], [1.8, 3.29, -1.64, 0.11], [-2.95, -1.21, 1.29, 7.14], [4.3, -8.09, -0.41, 1.44], [-8.91, -1.7, -6.89, -5.15]]
      segment_ids: [0, 1, -1, -1, 0, 2, 2, 1, 1]
      num_segments: 3
    output: [[0.9, 3.45, 10.5, -4.0], [-3.69, -16.27, -2.05, -9.17], [-1.15, 2.08, -0.35, 7.25]]
    generated: true
  - label: 'float rows that all count'
    input: {values: [[2.31], [-5.71], [-3.68]], segment_ids: [0, 0, 2], num_segments: 6}
    output: [[-3.4], [0.0], [-3.68], [0.0], [0.0], [0.0]]
    generated: true
  - label: 'integer rows that all count'
    input:
      values: [[-3], [-4], [-7], [-3], [-3], [1], [-5], [-8], [-5], [1], [-2]]
      segment_ids: [3, 2, 4, 2, 4, 1, 4, 2, 0, 2, 3]
      num_segments: 5
    output: [[-5.0], [1.0], [-14.0], [-5.0], [-15.0]]
    generated: true
  - label: 'integer rows with some left out'
    input:
      values: [[-5, 2], [3, -3], [-7, 0], [6, -2], [-5, -5], [-5, -7], [-4, 5], [-4, -4], [2, 7], [-4, -5], [6, 1], [-8, 5]]
      segment_ids: [0, -1, 2, 2, -1, -1, 0, 1, 2, 2, 2, 0]
      num_segments: 3
    output: [[-17.0, 12.0], [-4.0, -4.0], [3.0, 1.0]]
    generated: true
