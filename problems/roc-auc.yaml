title: Area under the ROC curve
difficulty: hard
topic: Model Evaluation
collection: Metrics
order: 405
related: [precision-recall-f1, confusion-matrix, logistic-regression]
statement: |
  A binary classifier gives each sample a score, where higher means more likely to be positive.
  `y_true` holds the true labels: 1 for positive, and 0 for negative.

  At a threshold $t$, a sample is called positive if its score is at least $t$. The *true positive
  rate* is the share of the positives that are called positive. The *false positive rate* is the
  share of the negatives that are called positive.

  The ROC curve starts at $(0, 0)$. It then has one point, (false positive rate, true positive rate),
  for each **distinct** score taken as the threshold, from highest to lowest, and so ends at
  $(1, 1)$. Straight lines join the points. Return the area under this curve.

  Samples with equal scores cross the threshold together, so a tie between the classes makes a
  sloping line, and the order of the samples never matters. Scores tie only if they are exactly
  equal. An area below 0.5 is returned as it is.

  If `y_true` holds only one class, the curve is undefined: raise `ValueError`, with any message.
  Otherwise return one float. Rounding is optional.
constraints:
  - '`y_true` and `scores` are lists of equal length, from 1 to 1,000, in no particular order.'
  - Each label is the integer 0 or 1.
  - Scores are finite integers or floats. They need not lie between 0 and 1.
function: roc_auc
parameters:
  y_true: list
  scores: list
forbid: [sklearn, scipy.stats.mannwhitneyu, torchmetrics]
starter: |
  def roc_auc(y_true, scores):
      """Return the area under the ROC curve, or raise ValueError if a class is missing."""
      ...
teaching:
  background: |
    The area judges a ranking, with no need to choose a threshold. It equals the chance that a
    random positive scores above a random negative, with a tie counted as half. So a perfect ranking
    has area 1, and scores that carry no information have 0.5 on average. Any strictly increasing
    change of the scores leaves it the same.
  approach: |
    Sweep the threshold down through the scores, one group of equal scores at a time. The group's
    negatives move the curve right, and its positives move it up, which adds one trapezoid. Work in
    counts, and divide once at the end. Comparing every positive with every negative gives the same
    area, more slowly, and is a good check.
  steps: |
    1. Count the positives $P$ and the negatives $N$. Raise the error if either is 0.
    2. Group the samples by score, from highest to lowest.
    3. For each group, add its negatives times the mean of the positives seen before and after it.
    4. Divide the total by $P N$.
  pitfalls: |
    - Taking tied samples one by one draws a staircase that depends on their order.
    - Without the point $(0, 0)$, a tie at the top score loses its triangle.
    - A fixed grid of thresholds misses scores that are close together, or outside the grid.
    - Turning the scores into labels first leaves a curve with a single corner.
  complexity: |
    Sorting takes $O(n \log n)$ time and $O(n)$ memory. Comparing all pairs takes $O(P N)$ time.
generate: {cases: 24, seed: 2}
examples:
  - input: {y_true: [1, 0, 1, 0, 0], scores: [0.9, 0.7, 0.6, 0.3, 0.2]}
    output: 0.8333
    reasoning: |
      The curve passes through $(0, 0)$, $(0, 1/2)$, $(1/3, 1/2)$, $(1/3, 1)$, $(2/3, 1)$ and
      $(1, 1)$. Its area is $1/3 \cdot 1/2 + 2/3 \cdot 1 = 5/6$.
  - input: {y_true: [0, 1, 0, 1], scores: [1, 4, 4, 7]}
    output: 0.875
    reasoning: |
      The score 7 leads to $(0, 1/2)$. The two samples at 4 cross together, along a slope to
      $(1/2, 1)$, with area $3/8$ beneath it. The last stretch adds $1/2$.
hidden:
  - label: two samples in the right order
    input: {y_true: [0, 1], scores: [0.2, 0.3]}
    output: 1.0
  - label: two samples reversed
    input: {y_true: [1, 0], scores: [0.2, 0.3]}
    output: 0.0
  - label: two samples that tie
    input: {y_true: [1, 0], scores: [5, 5]}
    output: 0.5
  - label: every score the same
    input: {y_true: [0, 0, 1, 0, 1, 0, 0], scores: [0.4, 0.4, 0.4, 0.4, 0.4, 0.4, 0.4]}
    output: 0.5
  - label: a tie at the top
    input: {y_true: [1, 1, 0, 1, 0], scores: [9, 9, 9, 4, 2]}
    output: 0.6666666667
  - label: a tie at the top, in another order
    input: {y_true: [0, 1, 1, 1, 0], scores: [9, 9, 9, 4, 2]}
    output: 0.6666666667
  - label: a tie at the bottom
    input: {y_true: [1, 0, 0, 1, 0], scores: [0, 0, 0, 3, 1]}
    output: 0.6666666667
  - label: ties within a class only
    input: {y_true: [1, 1, 0, 0, 1, 0], scores: [0.8, 0.8, 0.6, 0.6, 0.3, 0.1]}
    output: 0.7777777778
  - label: scores that are very close but not tied
    input: {y_true: [0, 1, 0, 1, 1], scores: [0.5, 0.5000000001, 0.5000000002, 0.5000000003, 0.5000000004]}
    output: 0.8333333333
  - label: negative and huge scores
    input: {y_true: [0, 1, 0, 1, 0, 1], scores: [-900, -800, 50, 60, -2.5, 1e6]}
    output: 0.7777777778
  - label: worse than chance
    input: {y_true: [0, 0, 1, 0], scores: [0.9, 0.1, 0.2, 0.6]}
    output: 0.3333333333
  - label: only positives
    input: {y_true: [1, 1, 1], scores: [0.2, 0.5, 0.9]}
    raises: ValueError
  - label: only negatives
    input: {y_true: [0, 0], scores: [0.7, 0.1]}
    raises: ValueError
  - label: one sample
    input: {y_true: [1], scores: [3]}
    raises: ValueError
  - label: tiny scores, which do not tie
    input: {y_true: [0, 1, 0, 1, 1], scores: [1e-14, 5e-14, 3e-14, 2e-14, 8e-14]}
    output: 0.8333333333
  - label: integer inputs
    input: {y_true: [0, 0, 0, 0, 1, 0], scores: [1, 1, 2, -2, 3, 0]}
    output: 1.0
    generated: true
  - label: an input that must be refused
    input: {y_true: [1, 1, 1, 1], scores: [0.312, 0.355, 0.634, 0.697]}
    raises: ValueError
    generated: true
  - label: integer inputs
    input: {y_true: [1, 0, 0, 1, 0, 0, 0], scores: [1, 10, -5, 1, -4, 1, 3]}
    output: 0.5
    generated: true
  - label: integer inputs
    input: {y_true: [1, 1, 1, 1, 1, 0, 1], scores: [0, 11, 5, 3, -2, 4, 3]}
    output: 0.3333333333
    generated: true
  - label: integer inputs
    input:
      y_true: [1, 1, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, 0]
      scores: [3, 5, 4, 9, -1, 5, 2, -2, 4, -1, -2, -2, 6]
    output: 0.880952381
    generated: true
  - label: integer inputs
    input:
      y_true: [1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1, 0]
      scores: [3, 0, -4, -1, 2, 7, 4, 1, 5, -4, 5, 1, 5]
    output: 0.775
    generated: true
  - label: fractional inputs
    input:
      y_true: [0, 1, 1, 1, 0, 1, 1, 1, 1]
      scores: [4.86, 1.54, -0.76, 5.19, 6.42, 1.21, 5.54, -3.42, -2.68]
    output: 0.1428571429
    generated: true
  - label: fractional inputs
    input: {y_true: [0, 1, 1, 0, 1, 0, 1], scores: [-3.08, -5.5, -6.78, 2.1, 2.15, 9.21, 1.9]}
    output: 0.25
    generated: true
  - label: integer inputs
    input: {y_true: [0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 1], scores: [7, -2, -2, 1, 2, 0, 6, -6, 3, 2, 1]}
    output: 0.5333333333
    generated: true
  - label: an input that must be refused
    input:
      y_true: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
      scores: [0.7, 0.5, 0.6, 0.7, 0.5, 0.8, 0.8, 0.5, 0.8, 0.8, 0.5, 0.8, 0.8]
    raises: ValueError
    generated: true
  - label: fractional inputs
    input:
      y_true: [0, 1, 1, 1, 0, 1, 1, 1, 1, 0, 1]
      scores: [-0.008, 0.204, 0.127, 0.104, 0.225, 0.439, 0.285, 0.016, 0.035, 0.136, 0.355]
    output: 0.625
    generated: true
  - label: fractional inputs
    input:
      y_true: [1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0]
      scores: [6.01, -0.91, 3.76, -0.26, -2.82, 1.92, -3.94, -2.52, -10.2, -1.77, -3.33]
    output: 0.5555555556
    generated: true
  - label: fractional inputs
    input: {y_true: [1, 1, 0, 1, 0, 1, 1, 1], scores: [0.5, 0.0, 0.5, 0.3, 0.1, -0.4, 0.7, 0.3]}
    output: 0.4583333333
    generated: true
  - label: integer inputs
    input: {y_true: [0, 1, 1, 0, 0], scores: [-1, -3, 0, -1, 1]}
    output: 0.3333333333
    generated: true
  - label: 'few distinct integer scores'
    input: {y_true: [1, 1, 1, 0, 1], scores: [1, -1, 0, 2, 0]}
    output: 0.0
    generated: true
  - label: 'one class only'
    input: {y_true: [0, 0], scores: [100000000.44, 100000000.21]}
    raises: ValueError
    generated: true
  - label: 'coarse probabilities'
    input:
      y_true: [0, 1, 1, 0, 0, 1, 1, 0, 0, 1]
      scores: [0.5, 0.5, 0.4, 0.9, 0.2, 0.2, 0.9, 0.4, 0.0, 0.8]
    output: 0.64
    generated: true
  - label: 'few distinct integer scores'
    input: {y_true: [1, 0, 0, 1, 1, 0], scores: [-1, 1, 0, -1, 1, -1]}
    output: 0.3888888889
    generated: true
  - label: 'scores of either sign'
    input:
      y_true: [0, 1, 1, 1, 0, 1, 0, 1, 1, 1, 0, 0]
      scores: [1.5, -2.59, -2.91, 1.46, -2.13, -2.74, 3.6, 3.39, -2.49, -1.34, 3.54, -0.87]
    output: 0.1714285714
    generated: true
  - label: 'few distinct integer scores'
    input: {y_true: [0, 0, 0, 0, 1], scores: [-1, 0, 1, 0, 0]}
    output: 0.5
    generated: true
  - label: 'coarse probabilities'
    input:
      y_true: [1, 1, 0, 1, 0, 1, 0, 0, 1, 1]
      scores: [0.4, 0.4, 0.8, 0.6, 0.3, 0.5, 0.9, 0.6, 0.0, 0.8]
    output: 0.2916666667
    generated: true
  - label: 'scores of either sign'
    input:
      y_true: [1, 0, 1, 0, 0, 1, 0, 1, 1, 1, 0]
      scores: [-3.81, -3.66, -3.25, -1.38, -0.16, -1.57, -4.82, -3.31, 2.11, -2.67, -4.61]
    output: 0.6333333333
    generated: true
  - label: 'close scores far from zero'
    input: {y_true: [0, 1, 1, 0], scores: [100000000.85, 100000000.48, 100000000.83, 100000000.3]}
    output: 0.5
    generated: true
  - label: 'coarse probabilities'
    input: {y_true: [1, 0, 1, 1, 0, 0], scores: [0.8, 0.7, 0.5, 0.9, 0.2, 0.1]}
    output: 0.8888888889
    generated: true
