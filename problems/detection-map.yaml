title: Mean average precision for detection
difficulty: hard
topic: Computer Vision
collection: Computer Vision
order: 1708
related: [box-iou, non-maximum-suppression, precision-recall-f1]
statement: |
  Score a detector by the PASCAL VOC rules. Each item of `truths` is a real object,
  `[image, class, x1, y1, x2, y2]`. Each item of `detections` is
  `[image, class, x1, y1, x2, y2, score]`. The IoU of two boxes is the area of their intersection
  over the area of their union, where a box's area is $(x_2 - x_1)(y_2 - y_1)$.

  For each class that occurs in `truths`:

  1. Rank its detections, from all images together, by falling score. Equal scores keep their order
     in the list.
  2. For each detection in turn, find the truth of the same image and class with the highest IoU,
     *whether or not it is already claimed*. On a tie, take the earliest in `truths`. If that IoU
     is at least `threshold` and that truth is unclaimed, the detection is a hit, and claims it.
     Otherwise, or if there is no such truth, it is a miss.
  3. The precision at rank $k$ is the share of hits among the first $k$ detections. The
     interpolated precision at rank $k$ is the highest precision at rank $k$ or any later rank.
  4. The class's average precision is the sum of the interpolated precisions at its hits, divided
     by its number of truths. With no hits it is 0.

  Return the mean of the average precisions, as a float. Ignore detections of a class that has no
  truth.
constraints:
  - '`detections` and `truths` are lists of lists. There are 1 to 6 truths and 0 to 24 detections.'
  - 'Images and classes are integers from 0 to 9. Scores are integers or floats from 0 to 100.'
  - >-
    Corners are integers or multiples of 0.25, at most $10^6$ in magnitude, with `x1 < x2` and
    `y1 < y2`.
  - '`threshold` is 0.25, 0.5 or 0.75.'
function: mean_average_precision
parameters:
  detections: list
  truths: list
  threshold: float
forbid: [torchvision, torchmetrics, pycocotools, sklearn]
starter: |
  def mean_average_precision(detections, truths, threshold):
      """Return the mean, over the classes that have truths, of the average precision."""
      ...
teaching:
  background: |
    Average precision is the area under a precision-recall curve. Recall rises by one truth's share
    at each hit, so the area is a sum over the hits. Interpolation flattens the curve's teeth. COCO
    differs from VOC: there a detection may fall back on another unclaimed truth.
  approach: |
    Separate the matching from the arithmetic. First turn a class's ranked detections into hits and
    misses, and then turn those into a number.
  steps: |
    1. Sort the class's detections with a stable sort.
    2. Match each within its image, and remember which truths are claimed.
    3. Take running precisions, and their running maximum from the end.
    4. Average over the classes in `truths`.
  pitfalls: |
    - A second detection of the same object is a miss.
    - Divide by the number of truths, so that objects never found lower the score.
    - A class with truths and no detections counts, as 0.
    - Boxes in different images never match.
  complexity: |
    Time is $O(d \log d + dt)$ for $d$ detections and $t$ truths.
ruled_out:
  tiny: Every corner is a multiple of 0.25.
generate: {cases: 14}
examples:
  - input: {detections: [[0, 0, 0, 0, 2, 2, 0.9], [0, 0, 0, 0, 2, 2, 0.8], [1, 0, 0, 0, 4, 3, 0.7]], truths: [[0, 0, 0, 0, 2, 2], [1, 0, 0, 0, 4, 4]], threshold: 0.5}
    output: 0.8333
    reasoning: |
      The ranks are a hit, a duplicate and a hit, with precisions 1, $1/2$ and $2/3$. The average
      precision is $(1 + 2/3) / 2$, and there is only one class.
hidden:
  - label: no detections
    input: {detections: [], truths: [[0, 1, 0, 0, 2, 2]], threshold: 0.5}
    output: 0.0
  - label: an IoU exactly at the threshold
    input: {detections: [[0, 0, 0, 0, 2, 2, 0.5]], truths: [[0, 0, 0, 0, 4, 2]], threshold: 0.5}
    output: 1.0
    meant: true
  - label: the best truth is claimed and another is free
    input: {detections: [[0, 0, 0, 0, 8, 8, 0.9], [0, 0, 0, 0, 8, 8, 0.8]], truths: [[0, 0, 1, 0, 9, 8], [0, 0, 0, 0, 8, 8]], threshold: 0.5}
    output: 0.5
  - label: two truths tie for a detection
    input: {detections: [[0, 0, 1, 0, 9, 8, 0.9], [0, 0, 0, 0, 8, 8, 0.8]], truths: [[0, 0, 0, 0, 8, 8], [0, 0, 2, 0, 10, 8]], threshold: 0.5}
    output: 0.5
  - label: a miss and then hits, all with one score
    input: {detections: [[0, 0, 5, 5, 7, 7, 0.5], [0, 0, 0, 0, 2, 2, 0.5], [1, 0, 0, 0, 2, 2, 0.5]], truths: [[0, 0, 0, 0, 2, 2], [1, 0, 0, 0, 2, 2]], threshold: 0.75}
    output: 0.6666666667
  - label: a class never detected and a class with no truth
    input: {detections: [[0, 1, 0, 0, 2, 2, 0.6], [0, 7, 0, 0, 2, 2, 0.9]], truths: [[0, 1, 0, 0, 2, 2], [0, 4, 0, 0, 2, 2]], threshold: 0.5}
    output: 0.5
  - label: integer scores and corners
    input: {detections: [[0, 0, 0, 0, 3, 4, 70], [0, 0, 5, 5, 7, 7, 90]], truths: [[0, 0, 0, 0, 4, 4]], threshold: 0.5}
    output: 0.5
  - label: integer detections of fractional truths
    input: {detections: [[0, 0, 0, 0, 1, 1, 70], [1, 0, 0, 0, 1, 1, 90]], truths: [[0, 0, 0.25, 0, 1.25, 1], [1, 0, 0, 0, 1.75, 1.75]], threshold: 0.5}
    output: 0.25
  - label: a precision that rises over several ranks
    input: {detections: [[0, 0, 5, 5, 7, 7, 0.9], [1, 0, 5, 5, 7, 7, 0.8], [0, 0, 0, 0, 2, 2, 0.7], [1, 0, 0, 0, 2, 2, 0.6], [2, 0, 5, 5, 7, 7, 0.5], [2, 0, 0, 0, 2, 2, 0.4], [3, 0, 0, 0, 2, 2, 0.3], [4, 0, 0, 0, 2, 2, 0.2]], truths: [[0, 0, 0, 0, 2, 2], [1, 0, 0, 0, 2, 2], [2, 0, 0, 0, 2, 2], [3, 0, 0, 0, 2, 2], [4, 0, 0, 0, 2, 2]], threshold: 0.5}
    output: 0.625
  - label: 'a few detections'
    input:
      detections: [[1, 0, 0.75, 1.5, 2.5, 2.75, 0.89]]
      truths: [[1, 0, 0.75, 1.5, 2.25, 3.0]]
      threshold: 0.75
    output: 0.0
    generated: true
  - label: 'a few detections'
    input:
      detections: [[0, 0, 3, 1, 11, 4, 0.48], [1, 0, 3, 2, 10, 3, 0.29], [1, 0, 6, 0, 13, 10, 0.65], [1, 0, 5, 2, 10, 4, 0.53], [0, 0, 5, 4, 13, 10, 0.57], [1, 0, 7, 2, 14, 10, 0.67], [1, 0, 6, 1, 15, 10, 0.45], [1, 0, 5, 3, 14, 11, 0.71]]
      truths: [[1, 0, 6, 1, 14, 9], [0, 0, 4, 1, 11, 4], [1, 0, 5, 3, 13, 10]]
      threshold: 0.75
    output: 0.619047619
    generated: true
  - label: 'a few detections'
    input:
      detections: [[0, 5, 1.5, 0.0, 3.0, 0.75, 0.12], [0, 0, 0.75, 1.0, 2.5, 2.25, 0.55], [0, 0, 1.0, 1.25, 2.0, 2.25, 0.68], [1, 0, 0.75, 1.25, 1.25, 3.0, 0.03], [1, 0, 1.0, 1.5, 1.5, 2.5, 0.41], [0, 0, 0.75, 1.25, 1.5, 3.0, 0.27]]
      truths: [[0, 0, 0.75, 1.25, 2.5, 2.0], [1, 0, 0.5, 1.0, 1.5, 2.0], [0, 0, 0.75, 1.25, 1.75, 2.25], [0, 0, 1.25, 0.0, 3.25, 0.75], [1, 0, 0.5, 1.5, 1.25, 2.75]]
      threshold: 0.5
    output: 0.52
    generated: true
  - label: 'a few detections'
    input:
      detections: [[0, 1, 3, 3, 9, 7, 0.0], [0, 8, 3, 6, 7, 8, 0.52]]
      truths: [[0, 8, 3, 3, 7, 6], [0, 1, 3, 4, 8, 7], [1, 8, 2, 6, 6, 9], [1, 8, 0, 6, 8, 11], [1, 8, 1, 2, 6, 10], [1, 8, 6, 4, 11, 12]]
      threshold: 0.75
    output: 0.0
    generated: true
  - label: 'far from the origin'
    input:
      detections: []
      truths: [[0, 1, 900001.5, 900001.25, 900003.5, 900003.0], [0, 8, 900001.5, 900000.25, 900003.5, 900001.0], [0, 8, 900000.5, 900000.75, 900001.5, 900002.25], [1, 8, 900000.0, 900001.25, 900001.0, 900002.75], [0, 8, 900001.5, 900001.5, 900003.0, 900002.5], [0, 8, 900001.0, 900001.0, 900002.5, 900002.0]]
      threshold: 0.5
    output: 0.0
    generated: true
  - label: 'many tied scores'
    input:
      detections: [[1, 0, 0.25, 0.0, 0.75, 1.75, 1.0], [1, 0, 1.0, 0.0, 2.75, 0.75, 0.5], [0, 0, 0.75, 0.25, 2.5, 1.25, 0.5]]
      truths: [[1, 0, 0.0, 0.0, 1.75, 0.75], [1, 0, 1.0, 0.25, 1.75, 1.0], [1, 0, 0.0, 0.25, 0.75, 2.0], [0, 0, 1.5, 1.0, 2.25, 2.0], [0, 0, 0.0, 0.25, 0.75, 2.0], [1, 0, 0.75, 0.25, 2.5, 1.0]]
      threshold: 0.5
    output: 0.1666666667
    generated: true
  - label: 'a few detections'
    input:
      detections: [[0, 1, 1.5, 1.25, 2.25, 2.5, 0.11], [0, 1, 1.25, 1.25, 2.5, 2.75, 0.52], [0, 1, 1.75, 0.75, 2.75, 2.5, 0.12], [0, 8, 0.5, 1.25, 0.75, 2.25, 0.07], [0, 1, 1.75, 0.75, 2.5, 2.75, 0.66], [1, 8, 0.0, 1.5, 0.75, 2.25, 0.04], [0, 5, 1.25, 0.75, 2.75, 2.5, 0.93]]
      truths: [[0, 8, 0.25, 1.25, 1.0, 2.0], [0, 1, 1.5, 1.0, 2.5, 2.5]]
      threshold: 0.75
    output: 0.0
    generated: true
  - label: 'many tied scores'
    input:
      detections: [[0, 5, 1.0, -0.25, 2.0, 1.5, 0.0], [1, 1, 0.5, 1.75, 2.0, 2.5, 0.5], [1, 1, 0.0, 1.75, 2.0, 2.5, 0.5], [1, 1, 0.0, 1.5, 2.25, 2.25, 0.0], [1, 5, 0.0, 1.5, 2.0, 2.25, 0.5]]
      truths: [[1, 1, 0.25, 1.5, 2.25, 2.25], [0, 1, 1.0, 0.0, 2.25, 1.75]]
      threshold: 0.5
    output: 0.1666666667
    generated: true
  - label: 'far from the origin'
    input:
      detections: [[0, 0, 899999.75, 900000.5, 900002.0, 900001.75, 0.46], [1, 0, 900001.0, 900001.5, 900002.5, 900002.25, 0.05], [1, 0, 900000.75, 899999.75, 900002.0, 900001.75, 0.46], [1, 0, 900001.5, 900001.75, 900002.25, 900002.25, 0.6]]
      truths: [[1, 0, 900001.0, 900000.0, 900002.0, 900001.5], [1, 0, 900001.25, 900001.5, 900002.25, 900002.25], [0, 0, 900000.0, 900000.25, 900002.0, 900001.5], [1, 0, 900001.5, 900000.25, 900003.25, 900001.5]]
      threshold: 0.25
    output: 0.75
    generated: true
  - label: 'many tied scores'
    input:
      detections: [[1, 8, -0.25, 1.0, 1.25, 1.75, 0.0], [1, 8, 1.75, 1.0, 2.5, 2.25, 0.0], [0, 8, 0.75, 1.0, 2.5, 2.5, 0.0], [1, 1, 0.25, 0.75, 1.0, 2.5, 0.0], [1, 5, 1.25, 0.75, 2.25, 1.75, 0.5], [0, 5, 1.5, 1.0, 2.0, 2.0, 1.0], [0, 5, 0.0, 0.75, 1.0, 1.75, 0.5], [1, 8, 1.25, 0.75, 2.25, 2.25, 0.0], [1, 8, 1.5, 1.0, 2.25, 2.25, 1.0], [0, 8, 0.25, 0.5, 1.5, 1.5, 0.5], [0, 8, 1.5, 1.0, 2.0, 1.5, 0.5], [1, 1, 0.0, 0.75, 0.75, 2.5, 1.0], [1, 1, 0.0, 0.75, 0.75, 2.5, 0.5], [0, 8, 1.5, 1.0, 2.5, 1.75, 0.0], [1, 8, 1.75, 1.25, 2.25, 1.75, 1.0], [0, 8, 1.25, 0.75, 2.25, 3.0, 0.5], [1, 1, 0.25, 0.75, 1.25, 2.25, 0.5], [1, 8, -0.25, 1.0, 1.0, 1.5, 1.0]]
      truths: [[1, 8, 1.5, 1.0, 2.5, 2.0], [0, 8, 0.0, 0.75, 1.25, 1.75], [0, 8, 1.0, 0.75, 2.5, 2.75], [0, 8, 1.5, 1.0, 2.25, 1.75], [1, 1, 0.25, 1.0, 1.0, 2.5]]
      threshold: 0.5
    output: 0.3674242424
    generated: true
  - label: 'many tied scores'
    input:
      detections: [[0, 8, 1.25, 1.25, 2.75, 2.75, 0.0], [0, 1, 1.0, 0.0, 2.25, 1.5, 0.0], [1, 1, 1.0, 0.25, 1.75, 1.25, 0.5], [0, 8, 1.5, 1.5, 2.75, 2.75, 0.5], [1, 5, 0.5, 0.25, 1.75, 1.75, 0.0], [1, 8, 1.25, 1.75, 3.25, 2.5, 0.5], [1, 8, 1.0, 1.75, 3.25, 2.25, 0.0], [0, 8, 1.25, 1.75, 3.0, 2.75, 0.5], [1, 1, 0.5, 0.0, 2.0, 1.5, 1.0], [1, 1, 0.75, 0.0, 1.75, 1.75, 0.0], [1, 5, 0.75, -0.25, 2.0, 1.25, 1.0], [0, 1, 0.5, -0.25, 1.75, 1.75, 0.5], [1, 1, 0.75, 0.0, 2.0, 1.75, 1.0], [0, 1, 0.75, 0.0, 1.75, 1.5, 0.5]]
      truths: [[1, 1, 0.75, 0.0, 2.0, 1.5], [0, 8, 1.25, 1.5, 3.0, 2.5]]
      threshold: 0.75
    output: 0.5
    generated: true
  - label: 'many tied scores'
    input:
      detections: [[0, 5, 2, 1, 12, 9, 0.5], [1, 1, 7, 5, 14, 9, 0.5], [1, 5, 6, 5, 12, 10, 0.0], [0, 8, 0, 4, 4, 12, 0.5], [0, 1, 1, 5, 7, 11, 1.0], [0, 8, -1, 3, 5, 12, 0.0], [0, 8, 2, 6, 5, 9, 0.0], [1, 1, 5, 3, 12, 10, 1.0], [1, 5, 6, 0, 10, 6, 1.0], [0, 1, 2, 2, 12, 8, 1.0], [1, 5, 5, 5, 14, 9, 1.0], [1, 1, 7, 0, 10, 7, 1.0], [0, 8, 2, 6, 6, 9, 0.0], [0, 1, 2, 2, 12, 7, 0.0], [1, 8, 0, 5, 5, 13, 1.0], [1, 1, 6, 4, 14, 9, 1.0], [0, 8, 1, 4, 5, 9, 0.5], [1, 1, 2, 5, 6, 12, 0.5], [0, 8, 1, 5, 4, 9, 1.0], [1, 1, 1, 5, 7, 10, 0.5]]
      truths: [[0, 8, 1, 5, 5, 9], [1, 8, 0, 4, 4, 12], [0, 1, 3, 1, 11, 8], [1, 1, 6, 1, 9, 6], [0, 1, 1, 6, 6, 11], [1, 1, 6, 4, 13, 10]]
      threshold: 0.25
    output: 1.0
    generated: true
  - label: 'a few detections'
    input:
      detections: [[1, 0, 0.25, 1.5, 1.75, 2.75, 0.77]]
      truths: [[1, 0, 0.5, 0.5, 2.5, 1.25], [0, 0, 0.75, 1.25, 2.25, 2.75], [1, 0, 0.25, 1.5, 1.5, 2.75], [0, 0, 1.5, 1.25, 3.5, 3.0], [0, 0, 1.0, 1.25, 3.0, 2.5], [1, 0, 1.25, 0.0, 2.0, 1.75]]
      threshold: 0.25
    output: 0.1666666667
    generated: true
  - label: 'a few detections'
    input:
      detections: [[1, 0, 0, -1, 6, 6, 0.28], [1, 5, 2, 0, 5, 7, 0.58], [1, 0, 0, 0, 7, 6, 0.56], [1, 5, 2, 0, 6, 5, 0.62], [0, 0, 0, 1, 3, 9, 1.0], [0, 0, 2, 0, 3, 7, 0.14]]
      truths: [[0, 0, 1, 0, 4, 8], [1, 0, 1, 0, 6, 6]]
      threshold: 0.75
    output: 0.0
    generated: true
