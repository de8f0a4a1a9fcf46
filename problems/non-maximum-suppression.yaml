title: Non-maximum suppression
difficulty: medium
topic: Computer Vision
collection: Computer Vision
order: 1707
related: [box-iou, detection-map]
statement: |
  A detector reports each object many times. Box $i$ has corners `boxes[i] = [x1, y1, x2, y2]`, the
  score `scores[i]` and the class `classes[i]`. Remove the duplicates.

  Visit the boxes from the highest score to the lowest. Among equal scores, visit the lower index
  first. Keep a box unless its IoU with a box *of the same class* that you have already *kept* is
  strictly greater than `threshold`.

  The IoU of two boxes is the area of their intersection over the area of their union. A box's area
  is $(x_2 - x_1)(y_2 - y_1)$, with no 1 added.

  Return the indices of the kept boxes, in the order in which you visited them.
constraints:
  - 'There are 1 to 24 boxes. `boxes`, `scores` and `classes` are NumPy arrays.'
  - >-
    Corners are integers or multiples of 0.25, at most $10^6$ in magnitude, with `x1 < x2` and
    `y1 < y2`.
  - 'Scores are integers or floats, and may be negative. Classes are integers from 0 to 9.'
  - '`threshold` is a multiple of 0.125, from 0 to 1.'
function: nms
parameters:
  boxes: ndarray
  scores: ndarray
  classes: ndarray
  threshold: float
forbid: [torchvision, cv2]
starter: |
  import numpy as np


  def nms(boxes, scores, classes, threshold):
      """Return the indices of the boxes to keep, best first."""
      ...
teaching:
  background: |
    Neighbouring anchors of a detector fire on the same object. Non-maximum suppression keeps the
    most confident box of each cluster. It works class by class, so that a rider does not remove
    the bicycle.
  approach: |
    Be greedy. The best box left is always kept, and only kept boxes can remove others.
  steps: |
    1. Sort the indices by falling score, with a stable sort.
    2. Compare each box with the kept boxes of its class.
    3. Keep it if no IoU is above the threshold.
  pitfalls: |
    - Reversing an ascending sort also reverses the ties, and NumPy's default sort is not stable.
    - A removed box removes nothing.
    - An IoU that equals the threshold is not above it.
  complexity: |
    Time is $O(n^2)$ at worst, and memory is $O(n)$.
generate: {cases: 16}
examples:
  - input: {boxes: [[0, 0, 4, 4], [1, 0, 5, 4], [0, 0, 4, 4]], scores: [0.8, 0.9, 0.3], classes: [0, 0, 1], threshold: 0.5}
    output: [1, 2]
    reasoning: |
      Box 1 is visited first. Box 0 has an IoU of $12 / 20$ with it, and is removed. Box 2 is of
      another class, and stays.
hidden:
  - label: an IoU exactly at the threshold
    input: {boxes: [[0, 0, 4, 2], [0, 0, 2, 2]], scores: [0.9, 0.8], classes: [0, 0], threshold: 0.5}
    output: [0, 1]
    meant: true
  - label: a chain in which the middle box is removed
    input: {boxes: [[0, 0, 4, 4], [1, 0, 5, 4], [2, 0, 6, 4]], scores: [3, 2, 1], classes: [2, 2, 2], threshold: 0.5}
    output: [0, 2]
  - label: boxes that touch or lie apart, with a threshold of zero
    input: {boxes: [[0, 0, 2, 2], [2, 0, 4, 2], [5, 3, 7, 5], [1, 1, 2, 2]], scores: [0.9, 0.8, 0.7, 0.6], classes: [0, 0, 0, 0], threshold: 0}
    output: [0, 1, 2]
  - label: equal boxes, with a threshold of one
    input: {boxes: [[0, 0, 2, 2], [0, 0, 2, 2]], scores: [-1.5, -0.5], classes: [1, 1], threshold: 1}
    output: [1, 0]
    meant: true
  - label: a single box
    input: {boxes: [[0.5, 0.25, 1.0, 0.75]], scores: [0], classes: [9], threshold: 0.25}
    output: [0]
  - label: many separate boxes with tied scores
    input: {boxes: [[0, 0, 1, 1], [1, 0, 2, 1], [2, 0, 3, 1], [3, 0, 4, 1], [4, 0, 5, 1], [5, 0, 6, 1], [6, 0, 7, 1], [7, 0, 8, 1], [8, 0, 9, 1], [9, 0, 10, 1], [10, 0, 11, 1], [11, 0, 12, 1], [12, 0, 13, 1], [13, 0, 14, 1], [14, 0, 15, 1], [15, 0, 16, 1], [16, 0, 17, 1], [17, 0, 18, 1], [18, 0, 19, 1], [19, 0, 20, 1], [20, 0, 21, 1], [21, 0, 22, 1], [22, 0, 23, 1], [23, 0, 24, 1]], scores: [0, 1, 4, 4, 1, 0, 1, 4, 4, 1, 0, 1, 4, 4, 1, 0, 1, 4, 4, 1, 0, 1, 4, 4], classes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], threshold: 0.5}
    output: [2, 3, 7, 8, 12, 13, 17, 18, 22, 23, 1, 4, 6, 9, 11, 14, 16, 19, 21, 0, 5, 10, 15, 20]
  - label: equal boxes of different classes, at negative coordinates
    input: {boxes: [[-9, -9, -1, -1], [-9, -9, -1, -1], [-8, -9, -1, -1]], scores: [0.9, 0.8, 0.7], classes: [0, 1, 1], threshold: 0.5}
    output: [0, 1]
  - label: tiny scores, which do not tie
    input:
      {boxes: [[0, 0, 4, 4], [0, 1, 4, 5], [7, 7, 9, 9]], scores: [1e-14, 3e-14, 5e-14], classes: [0, 0, 0], threshold: 0.5}
    output: [2, 1]
  - label: 'a few crowded boxes'
    input:
      boxes: [[0, 3, 8, 11], [3, 1, 5, 9], [0, 3, 7, 4], [3, 2, 7, 4], [2, 0, 3, 1]]
      scores: [0.66, -0.02, 0.46, 0.84, 0.24]
      classes: [9, 0, 3, 0, 3]
      threshold: 0.5
    output: [3, 0, 2, 4, 1]
    generated: true
  - label: 'a few crowded boxes'
    input: {boxes: [[1, 2, 6, 6]], scores: [0.02], classes: [0], threshold: 0.25}
    output: [0]
    generated: true
  - label: 'a few crowded boxes'
    input:
      boxes: [[4, 3, 6, 4], [3, 2, 7, 6], [3, 4, 11, 11], [1, 1, 4, 8], [0, 0, 3, 1]]
      scores: [0.96, 0.0, 0.32, 0.58, 0.74]
      classes: [1, 1, 1, 1, 8]
      threshold: 0.375
    output: [0, 4, 3, 2, 1]
    generated: true
  - label: 'a few crowded boxes'
    input:
      boxes: [[3, 1, 5, 3], [0, 3, 5, 4], [1, 4, 7, 9]]
      scores: [0.1, 0.3, 0.24]
      classes: [0, 0, 0]
      threshold: 0.25
    output: [1, 2, 0]
    generated: true
  - label: 'far from the origin'
    input:
      boxes: [[900000.75, 900000.25, 900001.0, 900001.0], [900000.0, 900000.5, 900002.0, 900001.5], [900000.75, 900001.0, 900001.25, 900002.0]]
      scores: [45, 12, 25]
      classes: [0, 0, 0]
      threshold: 0.25
    output: [0, 2, 1]
    generated: true
  - label: 'far from the origin'
    input:
      boxes: [[900002, 900000, 900003, 900003], [900004, 900003, 900010, 900009], [900000, 900002, 900008, 900006], [900003, 900004, 900005, 900008], [900004, 900004, 900009, 900006], [900003, 900002, 900005, 900008], [900003, 900002, 900011, 900004]]
      scores: [0.86, 0.78, 0.98, 0.34, 0.1, 0.02, 0.72]
      classes: [0, 0, 0, 0, 0, 0, 0]
      threshold: 0.5
    output: [2, 0, 1, 6, 3, 4]
    generated: true
  - label: 'many boxes with tied scores'
    input:
      boxes: [[0.0, 1.0, 0.5, 2.5], [1.0, 0.0, 2.0, 0.25], [0.0, 0.75, 1.75, 1.25], [0.25, 0.0, 2.0, 0.25], [1.0, 0.0, 2.0, 0.25]]
      scores: [2, -1, 0, -1, 0]
      classes: [9, 9, 3, 0, 3]
      threshold: 0.375
    output: [0, 2, 4, 1, 3]
    generated: true
  - label: 'a few crowded boxes'
    input:
      boxes: [[0.25, 0.0, 0.75, 0.75], [0.25, 1.0, 1.25, 2.75], [0.0, 0.75, 2.0, 2.75]]
      scores: [30, 35, 11]
      classes: [1, 8, 1]
      threshold: 0.25
    output: [1, 0, 2]
    generated: true
  - label: 'many boxes with tied scores'
    input:
      boxes: [[0.25, 0.25, 0.5, 1.75], [1.0, 0.75, 1.5, 2.25], [1.0, 1.0, 1.25, 2.75], [0.25, 0.75, 2.0, 1.5], [0.25, 0.25, 0.5, 0.75], [0.25, 1.0, 0.75, 2.75], [0.0, 0.5, 1.0, 1.5], [0.75, 0.0, 2.0, 1.0], [0.75, 0.5, 2.25, 0.75], [0.25, 0.0, 2.0, 0.25], [0.75, 0.75, 1.5, 1.0], [0.25, 0.75, 0.75, 1.0], [0.0, 1.0, 1.0, 2.0], [0.5, 0.0, 1.0, 0.75], [1.0, 0.0, 1.5, 2.0], [1.0, 0.25, 2.75, 0.75], [0.75, 0.25, 1.25, 1.0], [0.25, 1.0, 0.5, 1.25], [0.5, 1.0, 1.25, 2.25], [1.0, 0.0, 1.5, 1.75]]
      scores: [0.0, -0.02, 0.02, -0.02, 0.02, -0.02, 0.02, 0.04, 0.0, 0.04, 0.0, -0.02, 0.04, 0.02, -0.02, 0.04, -0.02, 0.0, 0.0, 0.04]
      classes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      threshold: 0.25
    output: [7, 9, 12, 2, 4, 13, 8, 10, 17, 3, 11]
    generated: true
  - label: 'far from the origin'
    input:
      boxes: [[900001.0, 900000.0, 900002.0, 900002.0]]
      scores: [0.32]
      classes: [8]
      threshold: 0.125
    output: [0]
    generated: true
  - label: 'many boxes with tied scores'
    input:
      boxes: [[1.0, 1.0, 2.0, 1.75], [1.0, 0.75, 1.75, 1.25], [0.75, 0.5, 1.5, 1.0], [1.0, 0.0, 2.75, 2.0], [1.0, 0.25, 1.25, 0.75], [0.0, 0.0, 1.0, 1.0], [1.0, 0.0, 3.0, 1.5], [0.75, 1.0, 1.75, 2.0], [0.5, 0.75, 0.75, 1.25], [0.75, 0.5, 2.5, 1.0], [0.5, 0.5, 1.5, 1.75], [0.0, 0.0, 0.5, 1.75], [0.0, 0.5, 1.75, 1.0], [0.0, 0.0, 1.0, 1.0], [0.0, 0.75, 1.75, 2.5], [0.75, 0.0, 1.75, 1.25], [0.5, 0.0, 1.75, 1.5], [0.0, 0.75, 0.5, 1.5]]
      scores: [-0.02, -0.02, -0.02, 0.04, 0.04, 0.0, 0.0, 0.04, 0.0, 0.0, 0.04, 0.04, -0.02, 0.04, 0.04, 0.0, -0.02, 0.02]
      classes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      threshold: 0.25
    output: [3, 4, 7, 11, 8, 9, 1]
    generated: true
  - label: 'many boxes with tied scores'
    input:
      boxes: [[0.75, 0.0, 2.25, 2.0], [0.5, 0.75, 1.5, 1.0], [1.0, 0.25, 3.0, 1.75], [0.25, 0.5, 1.25, 0.75], [1.0, 0.25, 1.5, 1.75], [0.75, 0.0, 1.0, 0.25], [1.0, 0.25, 1.5, 2.0], [0.75, 0.0, 2.5, 0.75], [1.0, 0.5, 1.75, 0.75]]
      scores: [0, -1, 2, 2, 2, 2, 2, -1, -1]
      classes: [3, 0, 9, 9, 9, 0, 9, 0, 9]
      threshold: 0.125
    output: [2, 3, 5, 0, 1, 7]
    generated: true
  - label: 'many boxes with tied scores'
    input:
      boxes: [[1, 1, 4, 4], [0, 4, 4, 9], [0, 3, 3, 4], [2, 1, 4, 6], [3, 3, 6, 8], [2, 1, 10, 8], [2, 3, 8, 5], [2, 4, 7, 12], [4, 4, 7, 12], [3, 4, 6, 9]]
      scores: [0, 1, 1, 1, 2, 1, 1, 2, 0, 2]
      classes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      threshold: 0.5
    output: [4, 7, 1, 2, 3, 5, 6, 0]
    generated: true
  - label: 'a few crowded boxes'
    input:
      boxes: [[2, 2, 4, 10], [2, 3, 9, 10], [0, 2, 4, 8], [2, 2, 8, 5], [1, 4, 6, 7]]
      scores: [0.8, 0.06, 0.12, 0.74, 0.4]
      classes: [0, 0, 0, 0, 0]
      threshold: 0.5
    output: [0, 3, 4, 2, 1]
    generated: true
  - label: 'a few crowded boxes'
    input: {boxes: [[1, 0, 2, 3]], scores: [22], classes: [3], threshold: 0.125}
    output: [0]
    generated: true
  - label: 'many boxes with tied scores'
    input:
      boxes: [[0.75, 0.25, 2.75, 0.5], [0.75, 0.5, 1.75, 1.5], [0.0, 0.5, 1.25, 2.0], [0.25, 1.0, 1.5, 1.25], [0.25, 1.0, 1.5, 1.25], [0.25, 1.0, 0.5, 3.0], [0.75, 1.0, 2.0, 2.0], [0.5, 0.5, 1.75, 2.25], [0.0, 0.5, 2.0, 2.25], [1.0, 0.25, 2.25, 0.5], [0.5, 0.0, 0.75, 1.5], [0.25, 0.75, 1.0, 2.0], [0.5, 0.5, 2.5, 2.5], [0.0, 0.25, 2.0, 0.5], [0.75, 0.75, 1.0, 2.75], [0.0, 0.75, 0.5, 2.75]]
      scores: [-0.02, 0.0, 0.0, 0.04, 0.02, -0.02, -0.02, 0.04, 0.02, 0.04, -0.02, 0.0, 0.02, -0.02, -0.02, -0.02]
      classes: [3, 3, 9, 0, 3, 3, 0, 0, 3, 9, 3, 0, 0, 9, 3, 3]
      threshold: 0.125
    output: [3, 7, 9, 4, 8, 2, 0, 5, 10, 14]
    generated: true
