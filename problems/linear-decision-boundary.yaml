title: Linear decision boundary
difficulty: easy
topic: Classification
collection: Machine Learning 1
order: 102
related: [hinge-loss, polynomial-kernel, gradient-descent-simple]
statement: |
  A linear classifier with weights $w$ and bias $b$ gives a point $x$ the score

  $$s = w \cdot x + b .$$

  Its decision boundary is the set of points whose score is 0. For each row of `X`, find:

  - its label: `1` if $s \ge 0$, and `-1` otherwise, so a point on the boundary gets `1`;
  - its signed distance from the boundary, $s / \|w\|$, where $\|w\| = \sqrt{\sum_j w_j^2}$. The
    bias is no part of that length.

  Return the tuple `(labels, distances)`. Each is a list or 1-D array with an entry for each row of
  `X`, in order. Labels are integers. Rounding the distances to 4 decimals is optional.
constraints:
  - '`X` is an $n \times d$ array and `w` is a 1-D array of length $d$. Either may hold integers.'
  - $1 \le n \le 200$ and $1 \le d \le 10$. No number is over 1,000 in size.
  - At least one weight is not zero.
  - A score is either exactly 0, with whole numbers in `X`, `w` and `b`, or at least $10^{-6}$ in size.
function: classify
parameters:
  X: ndarray
  w: ndarray
  b: float
starter: |
  import numpy as np


  def classify(X, w, b):
      """Return (labels, distances): each row's side of the boundary, and its signed distance."""
      ...
teaching:
  background: |
    Perceptrons, logistic regression and linear support vector machines are trained differently, but
    all predict by asking which side of a flat boundary a point is on. The boundary is a line in two
    dimensions, and a plane in three.
  approach: |
    The vector $w$ is at right angles to the boundary. A step of length 1 along it raises the score
    by $\|w\|$, so dividing the score by $\|w\|$ turns it into a distance. Doubling both $w$ and $b$
    doubles the scores, but moves neither the boundary nor the distances.
  steps: |
    1. Take the dot product of each row with `w`, and add `b`.
    2. Label each row by its score.
    3. Divide the scores by the Euclidean length of `w`.
  pitfalls: |
    - `np.sign` gives 0 on the boundary, which is not a label.
    - Take the label from the score, and not from a rounded distance.
    - The distance keeps its sign.
  complexity: |
    Time is $O(nd)$, and the answer takes $O(n)$ memory.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [[3, 2], [0, 0], [1, 1]], w: [3, 4], b: -5}
    output: [[1, -1, 1], [2.4, -1.0, 0.4]]
    reasoning: |
      The scores are $9 + 8 - 5 = 12$, then $-5$, then $3 + 4 - 5 = 2$. Their signs give the labels.
      The length of $w$ is $\sqrt{9 + 16} = 5$, so the distances are 2.4, -1 and 0.4.
hidden:
  # Points exactly on the boundary. These sums are exact in any order.
  - label: a point on the boundary
    input: {X: [[5, 3], [-1, 2], [0, 4]], w: [0, 2], b: -6}
    output: [[1, -1, 1], [0.0, -1.0, 1.0]]
    meant: true
  - label: points on a boundary through the origin
    input: {X: [[0, 0], [2, 2], [1, 3]], w: [1, -1], b: 0}
    output: [[1, 1, -1], [0.0, 0.0, -1.4142135624]]
  - label: one point
    input: {X: [[1.5, -2.0, 0.3]], w: [0.4, 1.1, -2.0], b: 0.7}
    output: [[-1], [-0.647297778]]
  - label: one feature with a negative weight
    input: {X: [[-2], [1], [4]], w: [-3], b: 5}
    output: [[1, 1, -1], [3.6666666667, 0.6666666667, -2.3333333333]]
  - label: the bias makes every score negative
    input: {X: [[1, 2], [3, 1], [2, 2]], w: [1, 2], b: -40}
    output: [[-1, -1, -1], [-15.6524758425, -15.6524758425, -15.205262247]]
  - label: the bias makes every score positive
    input: {X: [[-1, -2], [-3, 0]], w: [2, 1], b: 12.5}
    output: [[1, 1], [3.8013155617, 2.9068883707]]
  - label: distances that round to zero
    input: {X: [[0.99998, 7.0], [1.00002, -3.0]], w: [1.0, 0.0], b: -1.0}
    output: [[-1, 1], [-2e-05, 2e-05]]
  - label: tiny weights
    input: {X: [[4, 1], [-2, 3], [1, 1]], w: [0.0001, -0.0002], b: 0.0003}
    output: [[1, -1, 1], [2.2360679775, -2.2360679775, 0.894427191]]
  - label: large weights
    input: {X: [[4, 1], [-2, 3], [1, 1]], w: [100, -200], b: 300}
    output: [[1, -1, 1], [2.2360679775, -2.2360679775, 0.894427191]]
  - label: a square of points
    input: {X: [[1, 2, 0], [-3, 1, 4], [2, -5, 1]], w: [2, -1, 1], b: -0.5}
    output: [[-1, -1, 1], [-0.2041241452, -1.4288690166, 3.8783587594]]
  - label: fractional points with integer weights
    input: {X: [[0.5, -1.75], [2.25, 0.5]], w: [2, 1], b: 0.5}
    output: [[-1, 1], [-0.1118033989, 2.4596747752]]
  - label: fractional inputs
    input: {X: [[2.6], [-0.3], [-1.2]], w: [-1.7], b: -0.1}
    output: [[-1, 1, 1], [-2.6588235294, 0.2411764706, 1.1411764706]]
    generated: true
  - label: integer inputs
    input: {X: [[4, -5, 4, -5], [-3, 1, 5, 1]], w: [-1, 1, 1, -1], b: 0.0}
    output: [[1, 1], [0.0, 4.0]]
    generated: true
  - label: fractional inputs
    input: {X: [[-0.26, 0.81], [1.06, 4.09], [-0.31, 0.51]], w: [-1.85, 1.3], b: 0.33}
    output: [[1, 1, 1], [0.8243834178, 1.6301916728, 0.6928093476]]
    generated: true
  - label: integer inputs
    input: {X: [[-4, -5, 1, -10], [-1, -5, -2, 3], [3, 0, -1, -3]], w: [1, 1, -1, -1], b: 0.0}
    output: [[1, -1, 1], [0.0, -3.5, 3.5]]
    generated: true
  - label: fractional inputs
    input:
      X: [[4.42, 2.4, 4.22], [-4.71, -0.34, 4.43], [1.49, 4.01, -3.87], [-0.31, -2.53, 0.44], [0.74, -4.87, -2.83], [-2.21, 4.16, 2.66]]
      w: [-2.04, 1.78, -2.17]
      b: 0.94
    output: [[-1, 1, 1, -1, -1, 1], [-3.7358145961, 0.0951375845, 3.8723965449, -1.1199201029, -0.8926101576, 2.0408035021]]
    generated: true
  - label: fractional inputs
    input: {X: [[-4.6], [-3.5], [0.9], [4.7], [2.3], [-1.8]], w: [-2.9], b: -0.1}
    output: [[1, 1, -1, -1, -1, 1], [4.5655172414, 3.4655172414, -0.9344827586, -4.7344827586, -2.3344827586, 1.7655172414]]
    generated: true
  - label: integer inputs
    input: {X: [[-4, 0], [-1, -4], [0, -5], [-1, -4]], w: [-2, 0], b: 3.0}
    output: [[1, 1, 1, 1], [5.5, 2.5, 1.5, 2.5]]
    generated: true
  - label: integer inputs
    input: {X: [[-3, -5, -4], [3, 0, -1], [-5, 0, -1]], w: [0, 2, -1], b: 0.0}
    output: [[-1, 1, 1], [-2.683281573, 0.4472135955, 0.4472135955]]
    generated: true
  - label: integer inputs
    input: {X: [[4, -5, 0], [4, -4, 1], [1, -5, -1], [2, 0, 2], [-3, -3, -4]], w: [0, 3, 1], b: 2.0}
    output: [[-1, -1, -1, 1, -1], [-4.1109609582, -2.8460498942, -4.4271887242, 1.2649110641, -3.4785054262]]
    generated: true
  - label: fractional inputs
    input: {X: [[-4.85], [-0.37], [-0.09], [-2.22], [3.11], [-4.66]], w: [-0.06], b: -3.39}
    output: [[-1, -1, -1, -1, -1, -1], [-51.65, -56.13, -56.41, -54.28, -59.61, -51.84]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-3.1, 3.04, -0.24, 1.14], [-3.14, -0.53, -3.58, 0.39], [3.9, 1.34, 0.95, -1.04], [-0.47, 2.39, 1.5, 1.23], [3.32, -4.37, -4.64, 3.8]]
      w: [0.6, 1.67, -1.04, 0.55]
      b: -2.44
    output: [[1, -1, 1, 1, -1], [0.7765779833, -0.5971581275, 0.2713842741, 0.1812046607, -0.3899798594]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-1.5, -1.18, 4.97], [-0.17, 1.43, -0.4], [3.64, -2.72, -4.98], [1.24, 4.78, -1.32], [-1.6, -2.9, 0.76]]
      w: [-1.8, 0.08, 1.92]
      b: 1.45
    output: [[1, 1, -1, -1, 1], [5.1644098526, 0.4186825578, -5.6517587806, -1.1143093475, 2.1105793817]]
    generated: true
  - label: 'fractions'
    input: {X: [[-4.73]], w: [-1.26], b: 1.0}
    output: [[1], [5.5236507937]]
    generated: true
  - label: 'integer points with fractional weights'
    input: {X: [[-1, 1], [1, -4], [-5, 3], [-2, -3], [5, 0]], w: [2.0, -0.1], b: 1.1}
    output: [[-1, 1, -1, -1, 1], [-0.4993761694, 1.747816593, -4.5942607588, -1.2983780405, 5.5430754808]]
    generated: true
  - label: 'integers'
    input: {X: [[-5, 2, 2, 0], [4, -2, -3, 3], [0, -4, 2, -4]], w: [3, -1, 0, 2], b: 2.8}
    output: [[-1, 1, -1], [-3.7951096352, 6.0935563156, -0.3207134903]]
    generated: true
  - label: 'fractional points with integer weights'
    input:
      X: [[0.7, 4.2], [2.8, 4.8], [2.3, 3.7], [2.6, -1.6], [-0.7, 3.9], [-0.7, 0.9]]
      w: [2, -2]
      b: -2.8
    output: [[-1, -1, -1, 1, -1, -1], [-3.4648232278, -2.404163056, -1.9798989873, 1.9798989873, -4.2426406871, -2.1213203436]]
    generated: true
  - label: 'integers'
    input: {X: [[2], [0], [1]], w: [-3], b: -2.2}
    output: [[-1, -1, -1], [-2.7333333333, -0.7333333333, -1.7333333333]]
    generated: true
  - label: 'integer points with fractional weights'
    input: {X: [[4, 0, 4], [5, -2, 2], [1, 3, 5], [-1, 3, 0], [5, 0, -1]], w: [-0.6, -0.7, 0.9], b: 0.0}
    output: [[1, 1, 1, -1, -1], [0.9313806308, 0.1552301051, 1.3970709463, -1.1642257886, -3.0269870503]]
    generated: true
  - label: 'fractional points with integer weights'
    input:
      X: [[-3.0, -3.9, 4.2, -0.5], [-1.0, 2.7, 4.2, 3.6], [2.2, -0.2, 1.0, -3.6], [2.2, 3.9, 3.2, 3.1], [4.6, 1.2, 4.0, 3.6], [3.7, -3.3, 3.2, -1.1]]
      w: [-2, 0, 0, -1]
      b: -2.9
    output: [[1, -1, -1, -1, -1, -1], [1.6099689438, -2.0124611797, -1.6546903033, -4.6510213932, -7.0212534493, -4.1143650786]]
    generated: true
  - label: 'fractions'
    input: {X: [[0.09, -2.4], [-1.22, 3.46]], w: [-0.12, 1.99], b: -1.6}
    output: [[-1, 1], [-3.2036278907, 2.7245985433]]
    generated: true
  - label: 'integer points with fractional weights'
    input: {X: [[1, 3, -2, -2], [-4, 3, 2, 0], [4, -3, -4, -1]], w: [0.8, 2.2, -2.1, -0.1], b: 3.7}
    output: [[1, 1, 1], [4.9262233778, 0.9216805029, 2.7968235951]]
    generated: true
  - label: 'fractional points with integer weights'
    input:
      X: [[-4.6, -3.6], [-3.6, 4.3], [-4.4, 4.7], [4.8, -1.0], [-4.8, 1.3], [-2.4, 2.1]]
      w: [-2, -2]
      b: 1.6
    output: [[1, 1, 1, -1, 1, 1], [6.3639610307, 0.0707106781, 0.3535533906, -2.1213203436, 3.0405591591, 0.7778174593]]
    generated: true
