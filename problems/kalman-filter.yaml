title: Track a moving object with a Kalman filter
difficulty: medium
topic: Probabilistic Models
collection: Production and Experiments
order: 3508
related: [covariance-matrix, viterbi-decoding]
statement: |
  Your belief about an object's state, such as its position and velocity, has the mean $x$ and the
  covariance $P$. In each time step the state is multiplied by $F$, and gains noise of covariance
  $Q$. A sensor then reads $H$ times the state, with noise of covariance $R$.

  For each entry $z$ of `readings`, first predict:

  $$x \leftarrow F x, \qquad P \leftarrow F P F^\top + Q .$$

  If $z$ is `None`, the sensor saw nothing, and that ends the step. Otherwise, correct the
  prediction:

  $$K = P H^\top (H P H^\top + R)^{-1}, \qquad x \leftarrow x + K (z - H x), \qquad
  P \leftarrow P - K H P .$$

  Return `(track, P)`. `track` has the shape $(T, d)$, and holds the mean at the end of each of the
  $T$ steps. `P` is the covariance at the end of the last.
constraints:
  - '`x` has the shape $(d,)$. `P`, `F` and `Q` are $d \times d$, `H` is $m \times d$, and `R` is $m \times m$, with $d$ and $m$ from 1 to 4.'
  - '`readings` has from 1 to 10 entries, each a list of $m$ numbers or `None`.'
  - '`P` and `Q` are positive semi-definite, and `R` is positive definite. All three may be tiny.'
function: kalman_filter
parameters:
  x: ndarray
  P: ndarray
  F: ndarray
  Q: ndarray
  H: ndarray
  R: ndarray
  readings: list
starter: |
  import numpy as np


  def kalman_filter(x, P, F, Q, H, R, readings):
      """Return (track, P): the mean after each step, and the last covariance."""
      ...
teaching:
  background: |
    With linear motion and Gaussian noise, this belief is the exact posterior. The filter learns a
    velocity that no sensor reads, because motion correlates it with the position.
  approach: |
    The gain $K$ weighs the doubt in the prediction against the doubt in the sensor. Find it by
    solving a linear system.
  steps: |
    1. Move the mean and the covariance forward.
    2. If there is a reading, move the mean by the gain times the surprise, and shrink the covariance.
    3. Record the mean.
  pitfalls: |
    - Time passes, and doubt grows, even when there is no reading.
    - Updating an array in place also changes the rows that you recorded, and fails on integers.
  complexity: |
    Each step takes $O((d + m)^3)$ time.
ruled_out:
  square F: A state keeps its size from step to step.
generate: {cases: 8}
examples:
  - input:
      x: [0, 1]
      P: [[1, 0], [0, 1]]
      F: [[1, 1], [0, 1]]
      Q: [[0, 0], [0, 0]]
      H: [[1, 0]]
      R: [[2]]
      readings: [[3], null]
    output: [[[2.0, 1.5], [3.5, 1.5]], [[2.75, 1.25], [1.25, 0.75]]]
    reasoning: |
      The first prediction is $x = (1, 1)$, with $P$ having the rows $(2, 1)$ and $(1, 1)$. The gain
      is $(0.5, 0.25)$ and the reading is 2 more than expected, so $x = (2, 1.5)$. In the second
      step the object coasts at that velocity.
hidden:
  - label: a missing first reading, and one of zero
    input: {x: [1, -1], P: [[2, 1], [1, 3]], F: [[1, 1], [0, 1]], Q: [[1, 0], [0, 2]], H: [[1, 0]], R: [[2]], readings: [null, [0], null]}
    output: [[[0.0, -1.0], [-0.0833333333, -0.625], [-0.7083333333, -0.625]], [[7.9583333333, 4.375], [4.375, 5.625]]]
  - label: no reading at any step
    input: {x: [1, -1], P: [[2, 1], [1, 3]], F: [[1, 1], [0, 1]], Q: [[1, 0], [0, 2]], H: [[1, 0]], R: [[2]], readings: [null, null]}
    output: [[[0, -1], [-1, -1]], [[22, 9], [9, 7]]]
  - label: tiny variances
    input: {x: [1, -1], P: [[2e-12, 1e-12], [1e-12, 3e-12]], F: [[1, 1], [0, 1]], Q: [[1e-12, 0], [0, 1e-12]], H: [[1, 0]], R: [[2e-12]], readings: [[2], [5]]}
    output: [[[1.6, -0.2], [4.1627906977, 1.1395348837]], [[0.0, 0.0], [0.0, 0.0]]]
  - label: a certain start with no process noise
    input: {x: [1, -1], P: [[0, 0], [0, 0]], F: [[1, 1], [0, 1]], Q: [[0, 0], [0, 0]], H: [[1, 0]], R: [[2]], readings: [[2], [5]]}
    output: [[[0.0, -1.0], [-1.0, -1.0]], [[0.0, 0.0], [0.0, 0.0]]]
  - label: more sensors than states, with correlated noise
    input: {x: [1, -1], P: [[2, 1], [1, 3]], F: [[1, 1], [0, 1]], Q: [[1, 0], [0, 2]], H: [[1, 0], [1, 2], [0, -1]], R: [[2, 1, 0], [1, 3, 1], [0, 1, 2]], readings: [[1, 0, 2], [0, 3, -1]]}
    output: [[[0.849915683, -0.9089376054], [0.2129166537, 1.0688391165]], [[1.0194360743, -0.1507046483], [-0.1507046483, 0.2681701925]]]
  - label: fractions only in x
    input: {x: [0.5, -1.5], P: [[2, 1], [1, 3]], F: [[1, 1], [0, 1]], Q: [[1, 0], [0, 2]], H: [[1, 0]], R: [[2]], readings: [[2], [5]]}
    output: [[[1.4, -0.3], [4.1875, 1.40625]], [[1.5833333333, 0.875], [0.875, 3.5625]]]
  - label: fractions only in P
    input: {x: [1, -1], P: [[2.5, 0.5], [0.5, 1.5]], F: [[1, 1], [0, 1]], Q: [[1, 0], [0, 2]], H: [[1, 0]], R: [[2]], readings: [[2], [5]]}
    output: [[[1.5, -0.5], [4.0588235294, 1.1470588235]], [[1.5294117647, 0.8235294118], [0.8235294118, 3.5588235294]]]
  - label: fractions only in F
    input: {x: [1, -1], P: [[2, 1], [1, 3]], F: [[1, 0.5], [0, 0.9]], Q: [[1, 0], [0, 2]], H: [[1, 0]], R: [[2]], readings: [[2], [5]]}
    output: [[[1.5555555556, -0.4], [3.7839841819, 1.0116658428]], [[1.3326742462, 0.7527434503], [0.7527434503, 4.131705388]]]
  - label: fractions only in Q
    input: {x: [1, -1], P: [[2, 1], [1, 3]], F: [[1, 1], [0, 1]], Q: [[0.3, 0.1], [0.1, 0.2]], H: [[1, 0]], R: [[2]], readings: [[2], [5]]}
    output: [[[1.5698924731, -0.1182795699], [3.9898989899, 1.0808080808]], [[1.4306703398, 0.6758494031], [0.6758494031, 0.790174472]]]
  - label: fractions only in H
    input: {x: [1, -1], P: [[2, 1], [1, 3]], F: [[1, 1], [0, 1]], Q: [[1, 0], [0, 2]], H: [[0.5, 0.2]], R: [[2]], readings: [[2], [5]]}
    output: [[[2.112, 0.32], [6.3201735986, 2.4726220615]], [[3.7906980108, 0.9753345389], [0.9753345389, 3.3482820976]]]
  - label: fractions only in R
    input: {x: [1, -1], P: [[2, 1], [1, 3]], F: [[1, 1], [0, 1]], Q: [[1, 0], [0, 2]], H: [[1, 0]], R: [[0.4]], readings: [[2], [5]]}
    output: [[[1.9047619048, -0.0476190476], [4.7608695652, 1.9166666667]], [[0.3695652174, 0.25], [0.25, 3.0416666667]]]
  - label: fractions only in readings
    input: {x: [1, -1], P: [[2, 1], [1, 3]], F: [[1, 1], [0, 1]], Q: [[1, 0], [0, 2]], H: [[1, 0]], R: [[2]], readings: [[2.5], [4.7]]}
    output: [[[2.0, 0.0], [4.1375, 1.18125]], [[1.5833333333, 0.875], [0.875, 3.5625]]]
  - label: the same reading several times
    input: {x: [0], P: [[2]], F: [[1]], Q: [[0.5]], H: [[1]], R: [[1]], readings: [[3], [3], null, null, [3]]}
    output: [[[2.1428571429], [2.6129032258], [2.6129032258], [2.6129032258], [2.873015873]], [[0.671957672]]]
  - label: sensors on very different scales
    input: {x: [0, 0], P: [[1000, 0], [0, 0.0001]], F: [[1, 0], [0, 1]], Q: [[0, 0], [0, 0]], H: [[1, 0], [0, 1]], R: [[500, 0], [0, 0.0001]], readings: [[30, 2]]}
    output: [[[20.0, 1.0]], [[333.3333333333, 0.0], [0.0, 5e-05]]]
  - label: 'a reading at every step'
    input:
      x: [0.0]
      P: [[1.1]]
      F: [[0.2]]
      Q: [[0.26]]
      H: [[-1.2], [0.0], [-1.5]]
      R: [[1.04, -0.26, -0.45], [-0.26, 1.3, 0.76], [-0.45, 0.76, 1.32]]
      readings: [[-1.8, -3.5, 1.3]]
    output: [[[-0.3390685842]], [[0.1091850798]]]
    generated: true
  - label: 'a reading at every step'
    input: {x: [1.7], P: [[0.11]], F: [[-0.2]], Q: [[0.91]], H: [[-0.9]], R: [[0.91]], readings: [[-0.4]]}
    output: [[[0.0119854798]], [[0.5041025914]]]
    generated: true
  - label: 'missing readings'
    input:
      x: [1.0]
      P: [[0.46]]
      F: [[0.6]]
      Q: [[0.14]]
      H: [[0.8], [-1.5], [0.6]]
      R: [[1.63, -0.03, 0.63], [-0.03, 1.92, -0.77], [0.63, -0.77, 1.2]]
      readings: [[-3.4, -0.3, 2.7], [1.0, 3.0, 2.4], [-4.2, 2.7, -4.9], [1.0, -1.7, 2.0], null]
    output: [[[-0.2363755432], [-0.6205863754], [-0.7355493035], [-0.1342742343], [-0.0805645406]], [[0.1925467631]]]
    generated: true
  - label: 'a reading at every step'
    input:
      x: [-2.5]
      P: [[0.74]]
      F: [[-1.0]]
      Q: [[0.14]]
      H: [[0.2], [1.4]]
      R: [[0.92, -0.51], [-0.51, 0.55]]
      readings: [[4.2, 0.0]]
    output: [[[1.740157383]], [[0.1028770507]]]
    generated: true
  - label: 'missing readings'
    input:
      x: [-2.0, -2.3, -0.7]
      P: [[0.48, 0.72, 0.07], [0.72, 1.72, 0.17], [0.07, 0.17, 1.35]]
      F: [[0.3, -0.2, -0.5], [0.2, -0.5, -0.8], [-0.6, 0.9, 0.9]]
      Q: [[0.98, 0.44, 0.44], [0.44, 2.26, 1.1], [0.44, 1.1, 0.76]]
      H: [[-0.6, -0.5, 1.5], [-0.9, 0.2, 1.3]]
      R: [[1.26, -0.34], [-0.34, 0.51]]
      readings: [[3.8, 4.4], null, null]
    output: [[[-1.1927674127, 0.2067819282, 2.2278017304], [-1.5130874747, -2.124185831, 2.9067857404], [-1.4824819464, -1.5659531718, 1.6121924033]], [[1.7480624532, 1.677021894, -1.1379997713], [1.677021894, 4.5167359677, -1.8333730381], [-1.1379997713, -1.8333730381, 4.8286076574]]]
    generated: true
  - label: 'missing readings'
    input:
      x: [-1.0, 1.9, -2.9]
      P: [[0.55, 0.01, -0.38], [0.01, 1.17, 0.07], [-0.38, 0.07, 1.39]]
      F: [[0.7, -0.2, 0.9], [-0.8, 0.3, 0.0], [-0.8, 0.1, 0.3]]
      Q: [[0.79, 0.55, -0.78], [0.55, 1.27, -0.7], [-0.78, -0.7, 2.04]]
      H: [[1.3, -0.9, 1.1]]
      R: [[1.1]]
      readings: [null, [-1.7], [-4.6], [-5.0]]
    output: [[[-3.69, 1.37, 0.12], [-2.2490703569, 3.1218161368, 3.5197428734], [-0.2459955839, 2.7991196185, -0.5744794334], [-1.7942308663, 1.2206606878, -1.0086535883]], [[1.587997369, 0.8606934623, -0.9762827186], [0.8606934623, 1.9916275908, 0.5460530748], [-0.9762827186, 0.5460530748, 2.0731819136]]]
    generated: true
  - label: 'missing readings'
    input:
      x: [-2.5, -0.3]
      P: [[0.83, 0.55], [0.55, 0.83]]
      F: [[0.7, 0.3], [-0.9, 0.8]]
      Q: [[0.68, -1.0], [-1.0, 2.1]]
      H: [[0.3, 1.5]]
      R: [[0.91]]
      readings: [null, [-4.4], [-4.1], null]
    output: [[[-1.84, 2.01], [0.6510056937, -2.6754150584], [-0.3711827299, -2.6668652184], [-1.0598874764, -1.7994277178]], [[0.8612422303, -1.2932096296], [-1.2932096296, 3.1694718461]]]
    generated: true
  - label: 'missing readings'
    input:
      x: [0.1]
      P: [[0.74]]
      F: [[-0.4]]
      Q: [[0.14]]
      H: [[-1.3], [0.0]]
      R: [[1.19, -0.54], [-0.54, 0.5]]
      readings: [null, [4.0, -4.5], [-4.0, -3.3], [-1.9, 1.4]]
    output: [[[-0.04], [0.2326267978], [1.7235001858], [-0.3879916722]], [[0.1095514456]]]
    generated: true
