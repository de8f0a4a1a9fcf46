title: Sparse logistic regression on millions of features
difficulty: hard
topic: Logistic Regression
collection: Make It Fast
order: 3308
related: [logistic-regression, pegasos-svm]
statement: |
  A click model has four million hashed features, and each row uses only a handful. The starter
  still touches every weight at every step. Make
  `fit_predict(rows, labels, tests, rate, l2, epochs)` fast, without changing its answers.

  A row $x$ is a dict from a feature's index to its value, and every other feature is 0. The weights
  $w$ and the bias $b$ start at 0. Go through `rows` in order, `epochs` times. For a row with the
  label $y$, and with $\eta$ for `rate` and $\lambda$ for `l2`, take one step:

  $$g = \sigma(w \cdot x + b) - y, \qquad w \leftarrow (1 - \eta \lambda) \, w - \eta g x, \qquad b \leftarrow b - \eta g .$$

  Here $\sigma(z) = 1 / (1 + e^{-z})$, and $g$ uses the weights from before the step. **Every**
  weight shrinks at every step, whether the row has its feature or not. The bias never shrinks.

  Return the list of the final probabilities $\sigma(w \cdot x + b)$ for the rows of `tests`.

  Any method within the limit passes. Plain Python is enough, if a step's cost depends on the size
  of its row alone.
constraints:
  - Indices are integers from 0 to 3,999,999. Values are integers or floats of at most 1,000 in size.
  - A row has 0 to 8 features. `rows` and `tests` may be empty, and a test may have features that no row has.
  - Labels are 0 or 1. `epochs` is at least 1, and there are at most 4,000 steps in all.
  - '$0 < \eta \le 1$, $\lambda \ge 0$ and $\eta \lambda \le 1/2$. So $(1 - \eta \lambda)^t$ can become too small for a float.'
  - '$w \cdot x + b$ can be too large in size for `math.exp`.'
function: fit_predict
parameters: {rows: list, labels: list, tests: list, rate: float, l2: float, epochs: int}
forbid: [sklearn]
decimals: 6
limits: {seconds: 0.3}
all_or_nothing: true
starter_exceeds: time
starter: |
  import numpy as np


  def dense(row, width):
      x = np.zeros(width)
      for index, value in row.items():
          x[index] = value
      return x


  def sigmoid(z):
      return (1 + np.tanh(z / 2)) / 2


  def fit_predict(rows, labels, tests, rate, l2, epochs):
      width = 1 + max((index for row in rows + tests for index in row), default=0)
      w, b = np.zeros(width), 0.0
      for _ in range(epochs):
          for row, y in zip(rows, labels):
              x = dense(row, width)
              g = sigmoid(w @ x + b) - y
              w = (1 - rate * l2) * w - rate * g * x
              b -= rate * g
      return [sigmoid(w @ dense(row, width) + b) for row in tests]
teaching:
  background: |
    The gradient of the loss is as sparse as the row, and only the penalty is dense. But between two
    rows that use a feature, its weight is merely multiplied by the same factor again and again. That
    can be put off, and done at once when the weight is next needed. It is called *lazy*
    regularisation.
  approach: |
    Store with each weight the step at which it was last right. To read it $d$ steps later, multiply
    it by $(1 - \eta \lambda)^d$. Another way keeps $w = s v$ with one scale $s$ for all, which must
    be folded back into $v$ before it underflows.
  steps: |
    1. Bring the row's weights up to date, and compute $g$.
    2. Shrink and move just those weights, and note the step.
    3. Bring a weight up to date when you predict, too.
  pitfalls: |
    - Shrinking only the row's own weights is fast, and trains another model.
    - Shrinking every weight seen so far is right, and slow once many have been seen.
    - $\sigma(z) = (1 + \tanh(z / 2)) / 2$ cannot overflow.
  complexity: |
    Each epoch takes time in proportion to the number of entries in the rows.
make: |
  def make(rng, in_use, l2):
      known = rng.randint(0, 4000000, in_use)
      indices = known[(in_use * rng.rand(4008, 4) ** 2).astype(int)]
      values = rng.randint(1, 9, (4008, 4)) / 4
      rows = [dict(zip(*row)) for row in zip(indices.tolist(), values.tolist())]
      labels = ((values * (indices % 3 - 1)).sum(axis=1) > rng.randn(4008)).astype(int).tolist()
      given = {"rows": rows[:4000], "labels": labels[:4000], "tests": rows[3996:]}
      return {"input": given | {"rate": 0.1, "l2": l2, "epochs": 1}}
generate: {cases: 12, seed: 1}
examples:
  - input: {rows: [{7: 2}, {90: 1}], labels: [1, 0], tests: [{7: 1}, {}], rate: 0.5, l2: 0.4, epochs: 1}
    output: [0.591196, 0.492229]
    reasoning: |
      The first step has $g = -0.5$, and gives $w_7 = 0.5$ and $b = 0.25$. The second has
      $g = \sigma(0.25) = 0.5622$, and gives $b = -0.0311$. It also shrinks $w_7$ to 0.4, though its
      row lacks that feature. The answers are $\sigma(0.3689)$ and $\sigma(-0.0311)$.
  - label: many rows that use few of the features
    made: {seed: 1, in_use: 50, l2: 0.01}
    output: [0.040114, 0.983691, 0.689224, 0.969131, 0.820881, 0.788862, 0.877488, 0.132339, 0.792849, 0.961467, 0.342983, 0.479379]
    reasoning: These rows share 50 features. Those of a hidden case use over ten thousand.
hidden:
  - {label: no rows, input: {rows: [], labels: [], tests: [{3: 1}], rate: 0.1, l2: 0.1, epochs: 2}, output: [0.5]}
  - {label: no tests, input: {rows: [{0: 1}], labels: [1], tests: [], rate: 0.1, l2: 0.1, epochs: 1}, output: []}
  - {label: a row with no features, input: {rows: [{5: 1.5}, {}, {}], labels: [1, 0, 1], tests: [{5: 2}, {6: 2}], rate: 1, l2: 0.3, epochs: 2}, output: [0.763954434425, 0.626020257107]}
  - {label: no penalty, input: {rows: [{0: 1, 999999: -2}, {0: 3}], labels: [0, 1], tests: [{999999: 1}, {0: 1}], rate: 0.3, l2: 0, epochs: 1}, output: [0.585088261732, 0.616516281626]}
  - {label: a weight that waits, input: {rows: [{1: 2}, {2: 1}, {2: -1}, {2: 1}, {1: 1}], labels: [1, 0, 1, 0, 0], tests: [{1: 3}, {2: 3}], rate: 0.5, l2: 0.5, epochs: 1}, output: [0.343741628571, 0.178822981883]}
  - {label: a strong penalty for many steps, input: {rows: [{1: 1}, {2: 1, 1: -0.5}, {3999999: 2}], labels: [1, 0, 1], tests: [{1: 4}, {2: 4}, {3999999: 1}], rate: 0.5, l2: 1, epochs: 400}, output: [0.769353438512, 0.479216436968, 0.739017426528]}
  - {label: huge scores, input: {rows: [{1: 1000}, {1: -900}, {1: 800}], labels: [1, 1, 0], tests: [{1: 1000}, {1: -1000}, {1: 0.001}], rate: 1, l2: 0.1, epochs: 1}, output: [0.0, 1.0, 0.749322084405]}
  - {label: a tiny value, input: {rows: [{1: 0.000005}], labels: [1], tests: [{1: 1000}], rate: 1, l2: 0, epochs: 2}, output: [0.707221667744]}
  - {label: many rows that use many features, made: {seed: 3872210459, in_use: 200000, l2: 0.002}, output: [0.662605654662, 0.636902113904, 0.436525976556, 0.643987542699, 0.519992036408, 0.519992036408, 0.534315185219, 0.519992036408, 0.525219159076, 0.519992036408, 0.519992036408, 0.519992036408]}
  - {label: a tiny rate, input: {rows: [{1: 1000}], labels: [1], tests: [{1: 1000}], rate: 0.000001, l2: 0, epochs: 2}, output: [0.706312485807]}
  - label: 'fractions'
    input:
      rows: [{2: 0.6}, {1: -0.7}]
      labels: [0, 1]
      tests: [{5: 1.9}, {3: 0.9, 0: -2.4}, {0: -2.4, 3: 0.0}]
      rate: 0.3
      l2: 1.0
      epochs: 2
    output: [0.504832111277, 0.504832111277, 0.504832111277]
    generated: true
  - label: 'counts'
    input: {rows: [{1: 1, 5: 2}], labels: [1], tests: [{1: 1, 4: 1, 3: 1}], rate: 0.5, l2: 0.4, epochs: 3}
    output: [0.671806257865]
    generated: true
  - label: 'counts'
    input: {rows: [{0: 0, 1: 2, 4: 1}], labels: [0], tests: [{0: 1, 2: 1}], rate: 0.5, l2: 0.4, epochs: 1}
    output: [0.437823499114]
    generated: true
  - label: 'fractions'
    input:
      rows: [{1: 1.0, 0: -0.8}, {1: -1.0, 4: -1.2}]
      labels: [1, 1]
      tests: [{4: -0.9, 0: 1.8}]
      rate: 0.1
      l2: 0.0
      epochs: 3
    output: [0.55585424553]
    generated: true
  - label: 'fractions'
    input:
      rows: [{0: -0.9, 1: 1.7, 5: 2.8}, {2: 2.6, 1: -1.1, 5: 2.0}]
      labels: [0, 0]
      tests: [{3: 1.9, 4: 2.3}, {3: 0.0}]
      rate: 0.1
      l2: 1.0
      epochs: 1
    output: [0.476488625744, 0.476488625744]
    generated: true
  - label: 'counts'
    input:
      rows: [{2: 3, 0: -3}, {3: -2, 4: -2, 0: -1}, {5: -1, 1: 2}, {1: -1, 4: 0}, {4: 0, 5: -1, 3: -2}, {3: 2, 2: 1}]
      labels: [0, 1, 1, 1, 1, 1]
      tests: [{3: -1, 2: 1}, {1: 0, 5: 1}]
      rate: 0.4
      l2: 0.8
      epochs: 2
    output: [0.760899447175, 0.760099863821]
    generated: true
  - label: 'fractions'
    input:
      rows: [{3: 2.5}, {0: 0.6}]
      labels: [1, 0]
      tests: [{2: -1.3, 1: -0.3}, {5: -2.0, 1: -0.1, 0: 0.9}]
      rate: 0.4
      l2: 0.0
      epochs: 3
    output: [0.43917530248, 0.361898039249]
    generated: true
  - label: 'counts'
    input:
      rows: [{3: -3}]
      labels: [0]
      tests: [{3: 0, 4: 0, 5: 0}, {2: -2, 3: 2}, {3: 2}]
      rate: 0.4
      l2: 0.6
      epochs: 3
    output: [0.427144230427, 0.709306920704, 0.709306920704]
    generated: true
  - label: 'fractions'
    input: {rows: [{0: 1.9}], labels: [1], tests: [{0: 0.9}], rate: 0.3, l2: 1.0, epochs: 3}
    output: [0.671678944976]
    generated: true
  - label: 'counts'
    input: {rows: [{5: -2}], labels: [0], tests: [{0: 2}], rate: 0.3, l2: 0.2, epochs: 2}
    output: [0.438747604996]
    generated: true
  - label: 'fractions'
    input:
      rows: [{5: -2.2}]
      labels: [1]
      tests: [{2: 0.9, 5: -0.0}, {3: -0.9, 5: -2.0, 4: -1.1}, {2: 2.4, 1: -1.6}]
      rate: 0.1
      l2: 0.8
      epochs: 3
    output: [0.532449997779, 0.657701054073, 0.532449997779]
    generated: true
  - label: 'counts'
    input:
      rows: [{0: -2}, {0: -2}, {2: 2, 1: -2}, {0: -1}, {0: -2}]
      labels: [0, 0, 1, 1, 1]
      tests: [{4: 0, 1: 0, 0: 2}, {0: -2}]
      rate: 0.1
      l2: 0.4
      epochs: 3
    output: [0.550330228464, 0.532493558575]
    generated: true
