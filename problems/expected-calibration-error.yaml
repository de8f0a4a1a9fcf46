title: Expected calibration error
difficulty: medium
topic: Model Evaluation
collection: Retrieval and Ranking
order: 1905
related: [roc-auc, label-smoothing-loss]
statement: |
  A classifier is calibrated if it is right about 80% of the times that it is 80% sure. Measure how
  far it is from that.

  Each of the $n$ rows of `probabilities` holds one example's class probabilities. Its confidence is
  the largest of them, and its prediction is that class, or the lowest such class in a tie. `labels`
  holds the true classes, counted from 0.

  Split the confidences into $B$ bins of equal width, where $B$ is `bins`. Bin $j$, counted from 1,
  holds each confidence $c$ with

  $$(j - 1) / B < c \le j / B .$$

  So a confidence on an edge belongs to the lower bin. Let bin $j$ have $n_j$ examples, of which the
  fraction $a_j$ are predicted correctly, and let $c_j$ be their mean confidence. Return this sum
  over the bins that are not empty, as a float:

  $$\text{ECE} = \sum_j \frac{n_j}{n} |a_j - c_j| .$$
constraints:
  - '`probabilities` has 1 to 12 rows and 1 to 4 columns. Its entries are integers or floats from 0 to 1, and each row sums to 1.'
  - '`labels` is an integer array with one class for each row.'
  - '`bins` is from 1 to 15.'
  - A confidence is on an edge only if it is 1, or `bins` is a power of two. Any other is at least $10^{-6}$ from every edge.
function: calibration_error
parameters:
  probabilities: ndarray
  labels: ndarray
  bins: int
forbid: [sklearn.calibration, torchmetrics]
starter: |
  import numpy as np


  def calibration_error(probabilities, labels, bins):
      """Return the expected calibration error of the most likely class."""
      ...
teaching:
  background: |
    One prediction is simply right or wrong, so calibration shows only in groups. Binning gathers
    predictions of similar confidence, and compares that confidence with how often they were right.
  approach: |
    A bin's size times its gap is the absolute sum, over its examples, of correctness minus
    confidence. So no mean is needed, and empty bins add zero by themselves.
  steps: |
    1. Find each row's confidence, and whether its prediction is right.
    2. Find its bin by rounding $cB$ up.
    3. Sum correctness minus confidence in each bin.
    4. Add the absolute sums, and divide by $n$.
  pitfalls: |
    - Rounding down puts an edge in the upper bin, and a confidence of 1 in a bin of its own.
    - Take the absolute value for each bin, and not for each example or for the total.
    - Bins count in proportion to their sizes.
  complexity: |
    Time is $O(nk + B)$ for $k$ classes.
generate: {cases: 13}
examples:
  - input: {probabilities: [[0.9, 0.1], [0.2, 0.8], [0.6, 0.4]], labels: [0, 0, 0], bins: 4}
    output: 0.3667
    reasoning: |
      The top bin holds 0.9 and 0.8, with accuracy 0.5 and mean confidence 0.85. The bin below holds
      0.6, with accuracy 1. The error is $(2 \cdot 0.35 + 0.4) / 3$.
hidden:
  - label: a single class
    input: {probabilities: [[1], [1]], labels: [0, 0], bins: 3}
    output: 0.0
  - label: hard predictions given as integers
    input: {probabilities: [[1, 0], [0, 1], [1, 0]], labels: [0, 0, 0], bins: 10}
    output: 0.3333333333
  - label: full confidence shares the top bin
    input: {probabilities: [[1.0, 0.0], [0.15, 0.85]], labels: [1, 1], bins: 5}
    output: 0.425
    meant: true
  - label: a confidence exactly on an edge
    input: {probabilities: [[0.75, 0.25], [0.4, 0.6], [0.1, 0.9]], labels: [0, 0, 1], bins: 4}
    output: 0.15
    meant: true
  - label: a tie for the most likely class
    input:
      probabilities: [[0.4, 0.4, 0.2], [0.1, 0.45, 0.45], [0.42, 0.16, 0.42]]
      labels: [0, 2, 0]
      bins: 3
    output: 0.2433333333
    meant: true
  - label: one bin, in which errors cancel
    input: {probabilities: [[0.6, 0.4], [0.1, 0.9], [0.7, 0.3]], labels: [0, 0, 0], bins: 1}
    output: 0.0666666667
  - label: low confidences in neighbouring bins
    input:
      probabilities: [[0.3, 0.25, 0.25, 0.2], [0.2, 0.2, 0.36, 0.24]]
      labels: [0, 1]
      bins: 3
    output: 0.53
  - label: confidences just above and just below an edge
    input: {probabilities: [[0.700002, 0.299998], [0.300002, 0.699998]], labels: [0, 0], bins: 10}
    output: 0.499998
  - label: 'random predictions in wide bins'
    input: {probabilities: [[1.0], [1.0], [1.0]], labels: [0, 0, 0], bins: 5}
    output: 0.0
    generated: true
  - label: 'random predictions in wide bins'
    input: {probabilities: [[1.0]], labels: [0], bins: 2}
    output: 0.0
    generated: true
  - label: 'random predictions in narrow bins'
    input:
      probabilities: [[0.77, 0.23], [0.6, 0.4], [0.8, 0.2], [0.74, 0.26]]
      labels: [0, 0, 1, 0]
      bins: 6
    output: 0.1775
    generated: true
  - label: 'random predictions in wide bins'
    input:
      probabilities: [[0.501, 0.419, 0.08], [0.19, 0.42, 0.39], [0.08, 0.03, 0.89], [0.02, 0.49, 0.49]]
      labels: [1, 0, 2, 1]
      bins: 2
    output: 0.12025
    generated: true
  - label: 'random predictions in narrow bins'
    input:
      probabilities: [[0.45, 0.43, 0.12], [0.83, 0.11, 0.06], [0.03, 0.64, 0.33], [0.59, 0.4, 0.01], [0.31, 0.52, 0.17], [0.06, 0.14, 0.8], [0.14, 0.33, 0.53], [0.31, 0.29, 0.4], [0.48, 0.21, 0.31], [0.13, 0.6, 0.27]]
      labels: [0, 1, 1, 1, 1, 0, 1, 2, 0, 0]
      bins: 12
    output: 0.418
    generated: true
  - label: 'random predictions in narrow bins'
    input:
      probabilities: [[1.0], [1.0], [1.0], [1.0], [1.0], [1.0], [1.0], [1.0], [1.0], [1.0]]
      labels: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      bins: 8
    output: 0.0
    generated: true
  - label: 'random predictions in narrow bins'
    input:
      probabilities: [[0.83, 0.17], [0.06, 0.94], [0.09, 0.91], [0.68, 0.32], [0.12, 0.88], [0.46, 0.54]]
      labels: [0, 1, 1, 0, 1, 1]
      bins: 7
    output: 0.2033333333
    generated: true
  - label: 'random predictions in narrow bins'
    input:
      probabilities: [[0.16, 0.08, 0.76], [0.05, 0.85, 0.1], [0.1, 0.07, 0.83], [0.31, 0.33, 0.36]]
      labels: [2, 1, 2, 2]
      bins: 7
    output: 0.3
    generated: true
  - label: 'random predictions in wide bins'
    input:
      probabilities: [[0.17, 0.06, 0.77], [0.0, 0.86, 0.14], [0.43, 0.21, 0.36], [0.59, 0.18, 0.23], [0.1, 0.32, 0.58], [0.7, 0.08, 0.22], [0.05, 0.84, 0.11], [0.48, 0.45, 0.07]]
      labels: [2, 2, 0, 0, 2, 0, 2, 0]
      bins: 5
    output: 0.51875
    generated: true
  - label: 'random predictions in narrow bins'
    input:
      probabilities: [[1.0], [1.0], [1.0], [1.0], [1.0], [1.0], [1.0], [1.0], [1.0], [1.0]]
      labels: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      bins: 7
    output: 0.0
    generated: true
  - label: 'random predictions in narrow bins'
    input:
      probabilities: [[0.24, 0.41, 0.1, 0.25], [0.23, 0.37, 0.05, 0.35], [0.23, 0.55, 0.02, 0.2], [0.12, 0.26, 0.19, 0.43], [0.109, 0.07, 0.501, 0.32], [0.05, 0.76, 0.07, 0.12], [0.501, 0.069, 0.19, 0.24], [0.78, 0.05, 0.11, 0.06]]
      labels: [0, 0, 1, 3, 2, 1, 0, 0]
      bins: 8
    output: 0.30475
    generated: true
  - label: 'random predictions in narrow bins'
    input:
      probabilities: [[0.67, 0.18, 0.15], [0.18, 0.26, 0.56], [0.01, 0.47, 0.52], [0.47, 0.14, 0.39], [0.35, 0.47, 0.18], [0.58, 0.3, 0.12], [0.29, 0.47, 0.24], [0.0, 0.71, 0.29]]
      labels: [0, 1, 2, 0, 0, 0, 1, 0]
      bins: 11
    output: 0.19875
    generated: true
  - label: 'random predictions in narrow bins'
    input:
      probabilities: [[0.23, 0.64, 0.13], [0.29, 0.54, 0.17], [0.18, 0.67, 0.15], [0.28, 0.54, 0.18], [0.23, 0.7, 0.07]]
      labels: [1, 0, 0, 1, 2]
      bins: 11
    output: 0.218
    generated: true
