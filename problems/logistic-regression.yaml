title: Logistic regression by gradient descent
difficulty: medium
topic: Logistic Regression
collection: Regression and Classification
order: 305
related: [logistic-loss, gradient-descent-matrix, gaussian-naive-bayes]
statement: |
  Write a class `LogisticRegression` for labels 0 and 1. It has a weight $w_j$ for each feature and
  a bias $b$. A sample $x$ gets the score $z = w \cdot x + b$, and the probability
  $p = 1 / (1 + e^{-z})$ that its label is 1.

  - `LogisticRegression(learning_rate, iterations)` stores the two settings.
  - `fit(X, y)` trains on an $n \times d$ array `X`, which has no bias column, and its $n$ labels.
    It leaves $w$ in the attribute `weights` (a flat list or 1-D array), and $b$ in `bias` (a
    number). What it returns is ignored.
  - `predict_proba(X)` returns $p$ for each row, as a flat list or 1-D array.
  - `predict(X)` returns an integer for each row: 1 where $p \ge 0.5$, that is, where $z \ge 0$,
    and 0 elsewhere.

  Every call of `fit` starts afresh from $w = 0$ and $b = 0$. It takes exactly `iterations` steps of
  batch gradient descent on the mean logistic loss, with no penalty and no scaling of the features.
  With $\eta$ for `learning_rate`, one step computes every $p_i$ once, and then sets

  $$w \leftarrow w - \frac{\eta}{n} \sum_{i=1}^{n} (p_i - y_i) \, x_i$$

  $$b \leftarrow b - \frac{\eta}{n} \sum_{i=1}^{n} (p_i - y_i) .$$

  A score may be in the thousands, of either sign, and must not cause an exception. Rounding the
  results is optional.
constraints:
  - '`X` and `X_new` are 2-D arrays of integers or floats. Each has 1 to 50 rows, and both have the
    same 1 to 5 columns.'
  - '`y` is a 1-D array of the integers 0 and 1. One of them may be absent.'
  - '`learning_rate > 0`, and `1 <= iterations <= 1000`.'
function: LogisticRegression
parameters:
  X: ndarray
  y: ndarray
  learning_rate: float
  iterations: int
  X_new: ndarray
script: |
  model = LogisticRegression(learning_rate, iterations)
  model.fit(X, y)
  {
      "weights": model.weights,
      "bias": model.bias,
      "probabilities": model.predict_proba(X_new),
      "labels": model.predict(X_new),
  }
forbid: [sklearn, torch.optim]
starter: |
  import numpy as np


  class LogisticRegression:
      def __init__(self, learning_rate, iterations):
          """Store the settings."""
          ...

      def fit(self, X, y):
          """Train from zeros, and set self.weights and self.bias."""
          ...

      def predict_proba(self, X):
          """Return the probability of label 1 for each row."""
          ...

      def predict(self, X):
          """Return 0 or 1 for each row."""
          ...
teaching:
  background: |
    Logistic regression models the log-odds of label 1 as a linear function, so its decision
    boundary is a hyperplane. The loss is convex, but has no closed-form minimum. If a hyperplane
    separates the classes, it has no minimum at all, and the weights grow for as long as you train.
  approach: |
    The derivative of one sample's loss with respect to its score is simply $p - y$: the slope of
    the sigmoid cancels against the logarithm. So the loop is that of linear regression, with
    probabilities in place of predictions, and `fit` can call `predict_proba`.
  steps: |
    1. In `fit`, set the weights and the bias to zero.
    2. Compute the errors $p_i - y_i$ for all rows.
    3. Update the weights and the bias from those same errors, and repeat from step 2.
    4. In `predict`, compare each probability with 0.5.
  pitfalls: |
    - A further factor $p(1 - p)$ belongs to the squared error, not to the logistic loss.
    - Train on probabilities. Rounded labels give the perceptron instead.
    - `math.exp` raises an error above about 709. Branch on the sign of $z$, or use
      $p = (1 + \tanh(z / 2)) / 2$.
    - `round(0.5)` is 0, but a probability of 0.5 has label 1 here.
  complexity: |
    Time is $O(n d)$ for each step, and $O(d)$ for each prediction. Extra memory is $O(n + d)$.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [[-1], [0], [2], [3]], y: [0, 1, 1, 1], learning_rate: 0.4, iterations: 1, X_new: [[-2], [3]]}
    output: {'weights': [0.3], 'bias': 0.1, 'probabilities': [0.3775, 0.7311], 'labels': [0, 1]}
    reasoning: |
      At the start every $p_i$ is 0.5, so the errors are 0.5, -0.5, -0.5 and -0.5. The gradients
      are $-3/4$ for $w$ and $-1/4$ for $b$, which gives $w = 0.3$ and $b = 0.1$. The new rows score
      -0.5 and 1, for probabilities of 0.3775 and 0.7311.
hidden:
  - label: two steps
    input: {X: [[1, 2], [2, -1], [-1, 0]], y: [1, 0, 1], learning_rate: 0.3, iterations: 2, X_new: [[0, 0], [3, -1]]}
    output: {'weights': [-0.1875861622, 0.2801204481], 'bias': 0.0974836171, 'probabilities': [0.5243516227, 0.3218254648], 'labels': [1, 0]}
  - label: one sample
    input: {X: [[2, -1]], y: [1], learning_rate: 0.1, iterations: 5, X_new: [[-1, 1]]}
    output: {'weights': [0.3763921028, -0.1881960514], 'bias': 0.1881960514, 'probabilities': [0.4069973719], 'labels': [0]}
  - label: one class only
    input: {X: [[1], [2], [4]], y: [0, 0, 0], learning_rate: 0.2, iterations: 10, X_new: [[3], [-5]]}
    output: {'weights': [-0.8568923712], 'bias': -0.4485230217, 'probabilities': [0.0465659737, 0.9788748357], 'labels': [0, 1]}
  - label: a probability of exactly one half
    input: {X: [[-2], [-1], [1], [4]], y: [0, 0, 1, 1], learning_rate: 0.5, iterations: 1, X_new: [[0], [-1], [1]]}
    output: {'weights': [0.5], 'bias': 0.0, 'probabilities': [0.5, 0.3775406688, 0.6224593312], 'labels': [1, 0, 1]}
  - label: features of zero
    input: {X: [[0], [0], [0]], y: [1, 1, 0], learning_rate: 1.0, iterations: 20, X_new: [[7]]}
    output: {'weights': [0.0], 'bias': 0.6891101651, 'probabilities': [0.6657689493], 'labels': [1]}
  - label: huge scores in prediction
    input: {X: [[-1], [1], [2]], y: [0, 1, 1], learning_rate: 0.5, iterations: 15, X_new: [[-3000], [3000]]}
    output: {'weights': [1.8526885371], 'bias': 0.1652550708, 'probabilities': [0.0, 1.0], 'labels': [0, 1]}
  - label: huge scores in training
    input: {X: [[-150], [90], [200]], y: [0, 1, 1], learning_rate: 0.5, iterations: 3, X_new: [[0], [-20]]}
    output: {'weights': [36.6666666667], 'bias': 0.0833333333, 'probabilities': [0.5208212854, 0.0], 'labels': [1, 0]}
  - label: a long run on separable classes
    input: {X: [[0, 0], [0, 1], [1, 0], [1, 1]], y: [0, 0, 0, 1], learning_rate: 0.8, iterations: 1000, X_new: [[1, 1], [1, 0]]}
    output: {'weights': [6.9614773514, 6.9614773514], 'bias': -10.6159664554, 'probabilities': [0.9646677722, 0.0252220988], 'labels': [1, 0]}
  - label: a long run on overlapping classes
    input: {X: [[0.5], [1.5], [2], [3.5], [4]], y: [0, 1, 0, 1, 1], learning_rate: 0.3, iterations: 600, X_new: [[1], [2.5]]}
    output: {'weights': [1.6027198059], 'bias': -2.8513255549, 'probabilities': [0.2229415837, 0.7605093373], 'labels': [0, 1]}
  - label: very many tiny steps
    input: {X: [[1], [2], [-1]], y: [1, 1, 0], learning_rate: 2e-5, iterations: 900, X_new: [[40], [-40]]}
    output: {'weights': [0.0119417654], 'bias': 0.0029753732, 'probabilities': [0.6179004041, 0.3835055464], 'labels': [1, 0]}
  - label: a second fit forgets the first
    input: {X: [[1, 0], [2, 1], [-1, 3]], y: [1, 0, 0], learning_rate: 0.2, iterations: 6, X_new: [[1, 1], [0, -4]]}
    script: |
      model = LogisticRegression(learning_rate, iterations)
      model.fit(X, 1 - y)
      model.fit(X, y)
      model.predict_proba(X_new)
    output: [0.3471049698, 0.8879550585]
  - label: two models share nothing
    input: {X: [[-2], [1], [3]], y: [0, 1, 1], learning_rate: 0.3, iterations: 4, X_new: [[2], [-3]]}
    script: |
      model = LogisticRegression(learning_rate, iterations)
      other = LogisticRegression(1.0, 2)
      model.fit(X, y)
      other.fit(X, 1 - y)
      [model.predict(X_new), model.predict_proba(X_new)]
    output: [[1, 0], [0.8375494546, 0.105047744]]
  - label: integer training rows with fractional new rows
    input:
      X: [[-2], [1], [3]]
      y: [0, 1, 1]
      learning_rate: 0.5
      iterations: 3
      X_new: [[0.9], [-0.8]]
    output: {'weights': [0.9015409803], 'bias': 0.1536812029, 'probabilities': [0.7241353719, 0.3618019764], 'labels': [1, 0]}
  - label: fractional training rows with integer new rows
    input:
      X: [[-0.9], [0.5], [1.75]]
      y: [0, 1, 1]
      learning_rate: 0.5
      iterations: 3
      X_new: [[1], [-2]]
    output: {'weights': [0.654224252], 'bias': 0.1838864878, 'probabilities': [0.6980671668, 0.2451660572], 'labels': [1, 0]}
  - label: fractional inputs
    input:
      X: [[-1.47], [-0.03], [-0.3]]
      y: [0, 0, 0]
      learning_rate: 0.3
      iterations: 30
      X_new: [[1.17]]
    output: {'weights': [0.8740206032], 'bias': -1.8576976714, 'probabilities': [0.3025691409], 'labels': [0]}
    generated: true
  - label: integer inputs
    input:
      X: [[1], [1], [-1]]
      y: [0, 0, 1]
      learning_rate: 0.3
      iterations: 43
      X_new: [[2], [2], [0], [-1]]
    output: {'weights': [-2.403220251], 'bias': -0.3611622102, 'probabilities': [0.0056659271, 0.0056659271, 0.4106782568, 0.8851426648], 'labels': [0, 0, 0, 1]}
    generated: true
  - label: fractional inputs
    input:
      X: [[2.5], [-0.16], [0.49], [0.63], [2.45]]
      y: [0, 1, 1, 1, 0]
      learning_rate: 0.3
      iterations: 43
      X_new: [[-1.61], [-2.09]]
    output: {'weights': [-1.5056474801], 'bias': 1.7403014231, 'probabilities': [0.984698639, 0.9925132432], 'labels': [1, 1]}
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.1], [-2.5], [-2.9], [0.3], [-1.3]]
      y: [1, 1, 1, 0, 1]
      learning_rate: 0.1
      iterations: 16
      X_new: [[2.0]]
    output: {'weights': [-0.6515756135], 'bias': 0.2585055609, 'probabilities': [0.2602546047], 'labels': [0]}
    generated: true
  - label: fractional inputs
    input:
      X: [[0.9, 0.2, 2.0], [1.7, -1.5, -2.7], [-2.1, -0.8, 2.2], [-0.7, -2.4, -1.5], [1.4, -0.6, -1.9], [2.2, -0.7, 1.6], [-2.6, 0.7, -0.3]]
      y: [1, 0, 1, 0, 0, 1, 0]
      learning_rate: 0.05
      iterations: 37
      X_new: [[-1.9, 2.8, -1.8], [2.8, -0.7, -2.9]]
    output: {'weights': [0.1858084147, 0.1190613787, 0.8795576213], 'bias': -0.0818641145, 'probabilities': [0.1564698956, 0.1001408442], 'labels': [0, 0]}
    generated: true
  - label: integer inputs
    input:
      X: [[1, 3, 1], [-1, -3, 0], [-2, 2, 2], [0, -2, 0], [1, 1, 1], [1, -2, 0], [3, -1, -1]]
      y: [0, 1, 0, 0, 0, 1, 1]
      learning_rate: 0.1
      iterations: 34
      X_new: [[0, 1, 1], [2, 3, -3]]
    output: {'weights': [0.2685773716, -0.6520080247, -0.5064926783], 'bias': -0.2704800458, 'probabilities': [0.193257545, 0.4576339927], 'labels': [0, 0]}
    generated: true
  - label: integer inputs
    input:
      X: [[-2, 0], [2, -2], [-2, 0], [-2, 0], [-3, 0], [3, 1], [0, -3]]
      y: [1, 1, 1, 1, 1, 0, 1]
      learning_rate: 0.5
      iterations: 55
      X_new: [[-2, 0], [-2, -2]]
    output: {'weights': [-1.2271518382, -1.8768935442], 'bias': 1.4608197452, 'probabilities': [0.9804516686, 0.9995330916], 'labels': [1, 1]}
    generated: true
  - label: fractional inputs
    input:
      X: [[-1.8], [-2.7], [-2.2]]
      y: [0, 0, 0]
      learning_rate: 0.3
      iterations: 32
      X_new: [[-0.0], [-1.8], [2.0], [-2.5]]
    output: {'weights': [1.5137030825], 'bias': -0.703807307, 'probabilities': [0.3309686401, 0.0314173705, 0.9108127189, 0.0111173907], 'labels': [0, 0, 1, 0]}
    generated: true
  - label: fractional inputs
    input:
      X: [[-2.96, 0.02], [2.39, -2.52], [0.33, 0.7], [-2.75, -0.73], [1.22, -0.29], [1.35, -2.06], [-1.57, -2.33]]
      y: [0, 1, 0, 1, 0, 1, 1]
      learning_rate: 0.05
      iterations: 49
      X_new: [[2.34, 1.64], [2.47, -0.62], [-0.95, -2.74], [1.25, -2.97]]
    output: {'weights': [0.0038729495, -0.8012114067], 'bias': -0.0749328617, 'probabilities': [0.2010319885, 0.6062042009, 0.892516446, 0.9096612845], 'labels': [0, 1, 1, 1]}
    generated: true
  - label: integer inputs
    input:
      X: [[2, 1, -2], [0, -1, -2], [3, 3, -3], [2, 1, -1], [-1, 1, 0]]
      y: [1, 0, 1, 1, 1]
      learning_rate: 0.5
      iterations: 27
      X_new: [[0, -2, -2]]
    output: {'weights': [0.5864864727, 2.0367795281, 0.3454003839], 'bias': 0.5621914783, 'probabilities': [0.014742503], 'labels': [0]}
    generated: true
  - label: fractional inputs
    input:
      X: [[0.05, 0.52], [-1.89, 0.07], [0.78, 1.76], [-2.44, -1.18], [-2.46, 1.86]]
      y: [1, 0, 1, 0, 0]
      learning_rate: 0.05
      iterations: 42
      X_new: [[1.99, -2.62]]
    output: {'weights': [0.8594367802, 0.2501039152], 'bias': 0.0234228028, 'probabilities': [0.7461967107], 'labels': [1]}
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.7, 3.0], [-0.1, 0.9], [-0.2, 2.2]]
      y: [1, 1, 0]
      learning_rate: 0.1
      iterations: 13
      X_new: [[2.4, -2.6], [1.9, -2.6], [1.1, -1.0]]
    output: {'weights': [-0.0919725721, 0.1540548854], 'bias': 0.1242989364, 'probabilities': [0.3782511268, 0.3891250177, 0.4673152311], 'labels': [0, 0, 0]}
    generated: true
  - label: 'integers'
    input:
      X: [[-1, 1], [3, 2], [1, 0], [-1, 1]]
      y: [1, 1, 1, 1]
      learning_rate: 0.05
      iterations: 19
      X_new: [[1, 2]]
    output: {'weights': [0.1277765766, 0.3530815544], 'bias': 0.380347507, 'probabilities': [0.7710566391], 'labels': [1]}
    generated: true
  - label: 'fractions'
    input:
      X: [[-2.56], [-0.37], [-1.72], [-2.14], [0.41]]
      y: [1, 1, 0, 1, 1]
      learning_rate: 0.02
      iterations: 36
      X_new: [[1.76], [2.32], [1.62]]
    output: {'weights': [-0.1485377981], 'bias': 0.18073124, 'probabilities': [0.4798371189, 0.4591223287, 0.4850294777], 'labels': [0, 0, 0]}
    generated: true
  - label: 'integer training rows with fractional new rows'
    input:
      X: [[-2, 2, 0], [0, 1, 2], [0, 0, -2], [1, 0, 0], [-1, 2, -2]]
      y: [0, 1, 0, 0, 0]
      learning_rate: 0.02
      iterations: 3
      X_new: [[1.7, 1.9, -1.4], [0.6, 2.5, -0.7], [1.7, -0.4, 1.4]]
    output: {'weights': [0.0117140006, -0.0176067425, 0.0354749364], 'bias': -0.0177257664, 'probabilities': [0.4797786139, 0.4801238103, 0.5147196561], 'labels': [0, 0, 1]}
    generated: true
  - label: 'integers'
    input:
      X: [[1, 0], [1, 1], [-2, -1], [1, -2], [0, 0], [1, -1]]
      y: [0, 1, 1, 0, 1, 0]
      learning_rate: 0.05
      iterations: 36
      X_new: [[-1, -1], [0, 0], [3, 1]]
    output: {'weights': [-0.4604390775, 0.3610209392], 'bias': 0.0661262171, 'probabilities': [0.5412918319, 0.516525533, 0.2780469598], 'labels': [1, 1, 0]}
    generated: true
  - label: 'fractional training rows with integer new rows'
    input:
      X: [[0.4, 2.5, 1.7], [2.9, 1.4, 2.2]]
      y: [0, 1]
      learning_rate: 0.3
      iterations: 28
      X_new: [[3, -1, -2], [1, -2, -2], [1, -1, -2], [2, 2, -1]]
    output: {'weights': [1.5667344216, -1.1770942484, 0.0180836606], 'bias': -0.1822612492, 'probabilities': [0.9965256551, 0.9759316381, 0.9259033888, 0.6408224135], 'labels': [1, 1, 1, 1]}
    generated: true
  - label: 'integers'
    input:
      X: [[1, 0]]
      y: [0]
      learning_rate: 0.3
      iterations: 5
      X_new: [[-2, -1], [2, -1], [0, 1], [-2, -1]]
    output: {'weights': [-0.5645881542, 0.0], 'bias': -0.5645881542, 'probabilities': [0.6375134845, 0.1552814179, 0.3624865155, 0.6375134845], 'labels': [1, 0, 0, 1]}
    generated: true
  - label: 'integer training rows with fractional new rows'
    input:
      X: [[3, 0, 3], [3, -1, 1], [0, 2, 3]]
      y: [1, 1, 1]
      learning_rate: 0.02
      iterations: 40
      X_new: [[-0.4, -0.6, -0.7], [0.9, 0.0, 0.0], [0.1, -2.7, 2.0]]
    output: {'weights': [0.3705475677, 0.0738766861, 0.4449885907], 'bias': 0.1968282052, 'probabilities': [0.4237961734, 0.6295579808, 0.715936382], 'labels': [0, 1, 1]}
    generated: true
  - label: 'fractional training rows with integer new rows'
    input:
      X: [[-0.7, -0.7, -2.7], [2.9, -1.9, 2.2], [-0.4, 0.0, 0.6], [2.8, 2.1, 0.2], [-2.3, -2.2, -2.0]]
      y: [1, 1, 1, 0, 0]
      learning_rate: 0.3
      iterations: 11
      X_new: [[2, -1, -2]]
    output: {'weights': [0.1062676385, -0.4175693608, 0.2429644301], 'bias': 0.175826983, 'probabilities': [0.5793249249], 'labels': [1]}
    generated: true
  - label: 'fractions'
    input:
      X: [[1.97], [-2.12], [0.85], [1.62], [-2.95]]
      y: [0, 1, 1, 1, 0]
      learning_rate: 0.05
      iterations: 2
      X_new: [[-1.89], [-0.22], [1.23]]
    output: {'weights': [0.0129683206], 'bias': 0.0099479752, 'probabilities': [0.4963595267, 0.5017737287, 0.5064743905], 'labels': [0, 1, 1]}
    generated: true
  - label: 'integer training rows with fractional new rows'
    input:
      X: [[2, 2], [-1, 2], [-3, 2], [3, -3], [-3, 3]]
      y: [0, 0, 1, 0, 0]
      learning_rate: 0.1
      iterations: 11
      X_new: [[2.2, 0.9], [-1.6, -2.8], [-2.7, 2.9], [-1.9, 2.1]]
    output: {'weights': [-0.3028557162, -0.2064838727], 'bias': -0.2798997397, 'probabilities': [0.2437889152, 0.686288485, 0.4847565911, 0.4655322514], 'labels': [0, 1, 0, 0]}
    generated: true
