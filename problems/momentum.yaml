title: Gradient descent with momentum
difficulty: medium
topic: Optimisation
collection: Optimisers
order: 703
related: [gradient-descent-matrix, adam]
statement: |
  Descend the quadratic $f(w) = \frac{1}{2} w^T A w - b^T w$ with momentum. $A$ is symmetric, so
  the gradient is $A w - b$.

  Start from the given `w`, with a velocity $v$ of zeros. With $\beta$ for `beta` and $\eta$ for
  `learning_rate`, one step makes these updates, in this order:

  $$g \leftarrow A w - b$$

  $$v \leftarrow \beta v + g$$

  $$w \leftarrow w - \eta v$$

  Texts differ, so follow these to the letter: the gradient is taken at the current $w$, it enters
  the velocity with weight 1, and the learning rate is no part of the velocity.

  Take exactly `steps` steps, and return the tuple `(w, v)`, each an array or a list of length
  $d$. After no steps, that is the starting `w` and zeros. Rounding the result is optional.
constraints:
  - '`A` is a symmetric NumPy array of shape $(d, d)$, with $d$ from 1 to 8.'
  - '`b` and `w` are NumPy arrays of length $d$. Any of the three may hold integers.'
  - '`learning_rate > 0`, `0 <= beta < 1` and `0 <= steps <= 1000`.'
  - The numbers stay below $10^6$ in magnitude throughout.
function: momentum_descent
parameters:
  A: ndarray
  b: ndarray
  w: ndarray
  learning_rate: float
  beta: float
  steps: int
forbid: [torch.optim]
starter: |
  import numpy as np


  def momentum_descent(A, b, w, learning_rate, beta, steps):
      """Return (w, v): the position and the velocity after `steps` steps."""
      ...
teaching:
  background: |
    In a narrow valley, plain descent bounces between the steep walls and creeps along the floor.
    The velocity is a sum of past gradients, each fading by $\beta$ at every step. Parts that keep
    changing sign cancel, and a steady part builds up to $1 / (1 - \beta)$ times the gradient.
  approach: |
    The state is two vectors, position and velocity, and both carry over between steps. The
    gradient changes the velocity, and the new velocity changes the position. With $\beta = 0$
    this is plain gradient descent, which makes a good first test.
  steps: |
    1. Set the velocity to zeros, once.
    2. Take the gradient at the current position.
    3. Fade the velocity, and add the gradient.
    4. Move against the new velocity. Repeat from step 2.
  pitfalls: |
    - Weighting the gradient by $1 - \beta$ gives a moving average, and smaller steps.
    - Keeping $-\eta v$ as the velocity gives the same positions, but not the $v$ asked for.
    - Taking the gradient at a point ahead is Nesterov's method, which is a different one.
    - `w -= ...` raises an error if `w` is an integer array and the step is not.
  complexity: |
    Each step takes $O(d^2)$ time, for the product $A w$. Extra memory is $O(d)$.
generate: {cases: 22, seed: 2}
examples:
  - input: {A: [[2]], b: [0], w: [1.0], learning_rate: 0.1, beta: 0.9, steps: 2}
    output: [[0.46], [3.4]]
    reasoning: |
      The first step has $g = 2$, so $v = 2$ and $w = 0.8$. The second has $g = 1.6$, so
      $v = 0.9 \cdot 2 + 1.6 = 3.4$ and $w = 0.8 - 0.34 = 0.46$. Plain descent would be at 0.64.
  - input: {A: [[2, 1], [1, 3]], b: [1, -2], w: [0, 0], learning_rate: 0.1, beta: 0.5, steps: 2}
    output: [[0.25, -0.45], [-1.5, 2.5]]
    reasoning: |
      First $v = g = (-1, 2)$ and $w = (0.1, -0.2)$. Then $g = (-1, 1.5)$, so $v = (-1.5, 2.5)$
      and $w = (0.25, -0.45)$.
hidden:
  - label: no steps
    input: {A: [[2, 0], [0, 1]], b: [1, 1], w: [0.5, -3], learning_rate: 0.1, beta: 0.9, steps: 0}
    output: [[0.5, -3.0], [0.0, 0.0]]
  - label: one step
    input: {A: [[2, 0], [0, 1]], b: [3, 1], w: [0.5, -3], learning_rate: 0.1, beta: 0.9, steps: 1}
    output: [[0.7, -2.6], [-2.0, -4.0]]
  - label: no momentum
    input: {A: [[3, -1], [-1, 2]], b: [1, 4], w: [2.5, 1], learning_rate: 0.2, beta: 0.0, steps: 5}
    output: [[1.132, 2.484], [-0.1, -0.24]]
  - label: a start at the minimum
    input: {A: [[2, 1], [1, 2]], b: [4, 5], w: [1, 2], learning_rate: 0.1, beta: 0.9, steps: 8}
    output: [[1.0, 2.0], [0.0, 0.0]]
  - label: a constant slope
    input: {A: [[0]], b: [1.5], w: [0.0], learning_rate: 0.05, beta: 0.8, steps: 20}
    output: [[6.0172938226], [-7.4135308872]]
  - label: a first step that lands on the minimum
    input: {A: [[2]], b: [6], w: [1], learning_rate: 0.5, beta: 0.7, steps: 3}
    output: [[3.98], [0.84]]
  - label: a narrow valley, in integers
    input: {A: [[50, 0], [0, 1]], b: [0, 0], w: [1, 9], learning_rate: 0.03, beta: 0.8, steps: 15}
    output: [[-0.2210926814, -0.0568952434], [8.693217351, 10.6912909617]]
  - label: very many tiny steps
    input: {A: [[1]], b: [0.2], w: [0.1], learning_rate: 1e-5, beta: 0.9, steps: 1000}
    output: [[0.1094432056], [-0.9064752367]]
  - label: heavy momentum
    input: {A: [[4, 1], [1, 2]], b: [-1, 3], w: [9, -7], learning_rate: 0.02, beta: 0.99, steps: 300}
    output: [[-2.0084757115, 4.0788369724], [15.1931676357, 11.4784162328]]
  - label: only A has fractions
    input:
      A: [[1.5, 0.25], [0.25, 2.5]]
      b: [1, -2]
      w: [3, 1]
      learning_rate: 0.1
      beta: 0.5
      steps: 3
    output: [[1.669828125, -0.705640625], [4.62046875, 5.33765625]]
  - label: only b has fractions
    input:
      A: [[2, 1], [1, 3]]
      b: [0.5, -1.25]
      w: [3, 1]
      learning_rate: 0.1
      beta: 0.5
      steps: 3
    output: [[0.97875, -1.05625], [5.9875, 5.2625]]
  - label: fractional inputs
    input:
      A: [[5.4, -0.5], [-0.5, 5.1]]
      b: [-0.0, -0.4]
      w: [0.9, 1.7]
      learning_rate: 0.003
      beta: 0.9
      steps: 2
    output: [[0.865269096, 1.625383613], [7.566968, 16.252129]]
    generated: true
  - label: integer inputs
    input: {A: [[1]], b: [3], w: [1], learning_rate: 0.04, beta: 0.8, steps: 8}
    output: [[2.4861666181], [-5.0754806297]]
    generated: true
  - label: fractional inputs
    input:
      A: [[4.2, 0.2], [0.2, 3.5]]
      b: [1.0, -3.5]
      w: [-2.9, 2.0]
      learning_rate: 0.04
      beta: 0.95
      steps: 9
    output: [[2.2593523896, -3.3644090374], [13.1355738611, -3.951398636]]
    generated: true
  - label: fractional inputs
    input:
      A: [[2.4, -0.7], [-0.7, 3.6]]
      b: [-3.5, -0.8]
      w: [2.5, 1.8]
      learning_rate: 0.003
      beta: 0.5
      steps: 18
    output: [[1.7264234875, 1.2939958228], [13.802696019, 8.7670858816]]
    generated: true
  - label: fractional inputs
    input:
      A: [[4.4, 0.7, 0.1], [0.7, 5.8, 0.7], [0.1, 0.7, 5.6]]
      b: [2.2, -2.0, -3.6]
      w: [-2.1, -0.8, 2.2]
      learning_rate: 0.1
      beta: 0.95
      steps: 5
    output: [[2.5866833716, -0.0682258686, -2.0038343393], [4.847934524, 2.4593902856, -12.1445451672]]
    generated: true
  - label: fractional inputs
    input: {A: [[4.0]], b: [-3.7], w: [-2.1], learning_rate: 0.1, beta: 0.8, steps: 12}
    output: [[-0.8069335888], [-2.164657195]]
    generated: true
  - label: integer inputs
    input:
      A: [[5, 1, 0], [1, 3, 1], [0, 1, 3]]
      b: [-2, -3, -1]
      w: [-2, 0, -3]
      learning_rate: 0.003
      beta: 0.5
      steps: 20
    output: [[-1.2894630361, 0.1242712853, -2.2185843288], [-9.2268080659, -0.5508646784, -11.4932520855]]
    generated: true
  - label: fractional inputs
    input:
      A: [[5.8, 0.4], [0.4, 2.5]]
      b: [-3.3, -2.0]
      w: [3.0, -1.7]
      learning_rate: 0.003
      beta: 0.9
      steps: 17
    output: [[-0.778534147, -1.3255588113], [59.4170572768, -12.4829283543]]
    generated: true
  - label: fractional inputs
    input:
      A: [[5.5, 0.7, 0.0, 0.1], [0.7, 4.6, 0.8, 0.2], [0.0, 0.8, 4.0, -0.9], [0.1, 0.2, -0.9, 4.3]]
      b: [-1.0, 1.6, -0.4, 1.8]
      w: [-2.1, -1.6, -2.3, 0.0]
      learning_rate: 0.003
      beta: 0.9
      steps: 5
    output: [[-1.659829742, -1.136168013, -1.9162674551, 0.0114328338], [-44.1149483996, -46.5713413304, -38.7516208536, -1.2809363362]]
    generated: true
  - label: fractional inputs
    input: {A: [[2.9]], b: [-3.9], w: [-0.2], learning_rate: 0.1, beta: 0.8, steps: 7}
    output: [[-1.6666989539], [-2.3171224593]]
    generated: true
  - label: fractional inputs
    input:
      A: [[7.4, -0.1, -0.6, 0.2], [-0.1, 7.1, 0.6, -0.6], [-0.6, 0.6, 7.4, -0.1], [0.2, -0.6, -0.1, 5.9]]
      b: [-2.9, 0.3, 3.1, 1.1]
      w: [0.6, -0.6, -0.3, 1.4]
      learning_rate: 0.01
      beta: 0.95
      steps: 2
    output: [[0.374527, -0.438534, -0.1231499, 1.1788177], [14.6873, -10.5066, -11.50501, 14.44823]]
    generated: true
  - label: fractional inputs
    input:
      A: [[6.6, -0.7, -0.3, 0.4], [-0.7, 6.7, -0.5, 0.2], [-0.3, -0.5, 4.0, 0.1], [0.4, 0.2, 0.1, 7.2]]
      b: [1.3, -2.8, -0.5, -2.7]
      w: [2.4, -2.6, 1.9, -2.6]
      learning_rate: 0.04
      beta: 0.9
      steps: 4
    output: [[-0.9927034616, 1.2283454204, -0.4099023783, 0.900492124], [20.3483132595, -20.6178766291, 17.2609180186, -20.6244903008]]
    generated: true
  - label: 'fractions'
    input: {A: [[2.0]], b: [-0.8], w: [1.4], learning_rate: 0.04, beta: 0.95, steps: 13}
    output: [[-1.4398094837], [-5.1394446651]]
    generated: true
  - label: 'only w has fractions'
    input: {A: [[3]], b: [-4], w: [-1.3], learning_rate: 0.04, beta: 0.5, steps: 18}
    output: [[-1.3334362893], [-0.0009287192]]
    generated: true
  - label: 'only A has fractions'
    input:
      A: [[3.5, 0.3], [0.3, 4.4]]
      b: [-3, -4]
      w: [2, -1]
      learning_rate: 0.04
      beta: 0.3
      steps: 15
    output: [[-0.7097540501, -0.8747936996], [0.5323545432, -0.1222718673]]
    generated: true
  - label: 'integers'
    input:
      A: [[6, -1, 0], [-1, 6, 0], [0, 0, 6]]
      b: [3, -2, -3]
      w: [2, 0, -3]
      learning_rate: 0.04
      beta: 0.8
      steps: 8
    output: [[0.0977429669, -0.5194174629, 0.0580119507], [-6.2447036557, 1.2901820557, 11.4133163729]]
    generated: true
  - label: 'only b has fractions'
    input: {A: [[4, 1], [1, 6]], b: [3.9, 1.9], w: [2, 2], learning_rate: 0.01, beta: 0.3, steps: 13}
    output: [[1.295870744, 0.6595196852], [3.1642466045, 5.5731078493]]
    generated: true
  - label: 'integers'
    input:
      A: [[3, 0, 1], [0, 5, 1], [1, 1, 6]]
      b: [3, 3, -3]
      w: [-1, 2, -1]
      learning_rate: 0.003
      beta: 0.95
      steps: 6
    output: [[-0.607166953, 1.6679841622, -0.8913955749], [-34.9410294785, 29.1888602075, -9.395566281]]
    generated: true
  - label: 'only A has fractions'
    input:
      A: [[6.8, 0.9, -0.4], [0.9, 4.9, 0.4], [-0.4, 0.4, 6.9]]
      b: [0, 2, 4]
      w: [-1, 2, 0]
      learning_rate: 0.01
      beta: 0.9
      steps: 16
    output: [[0.3537281237, -0.3730266436, 0.7724607125], [4.2221697866, -2.2319660415, 2.3553299307]]
    generated: true
  - label: 'only b has fractions'
    input:
      A: [[5, 1, 0, 1], [1, 4, 1, 0], [0, 1, 6, 0], [1, 0, 0, 8]]
      b: [0.8, -2.9, 1.8, 3.1]
      w: [2, 2, 3, 1]
      learning_rate: 0.04
      beta: 0.3
      steps: 5
    output: [[0.2958426304, -0.4430094227, 0.472082953, 0.2823103866], [3.06187184, 5.872453968, 4.372902176, -0.067538064]]
    generated: true
  - label: 'only w has fractions'
    input: {A: [[4, 0], [0, 5]], b: [-2, -1], w: [2.1, -0.1], learning_rate: 0.01, beta: 0.5, steps: 20}
    output: [[-0.0390919856, -0.1895333035], [4.4813860798, 0.1358893222]]
    generated: true
  - label: 'only A has fractions'
    input:
      A: [[5.5, 0.9, 0.6], [0.9, 6.9, -0.4], [0.6, -0.4, 5.2]]
      b: [-2, -3, 2]
      w: [1, 0, 2]
      learning_rate: 0.04
      beta: 0.5
      steps: 13
    output: [[-0.3307194997, -0.3648210206, 0.4077115414], [0.0303604522, 0.1299697001, -0.1308128114]]
    generated: true
