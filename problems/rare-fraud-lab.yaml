title: 'Catch rare fraud'
difficulty: medium
topic: Classification
collection: Labs
order: 3401
related: [precision-recall-f1, knn-classifier]
statement: |
  Learn from the payments in `X_train`, whose label in `y_train` is 1 for fraud and 0 otherwise.
  Return one score for each row of `X_test`, higher where fraud is likelier. Only the order of the
  scores matters. Their **average precision** must be at least 0.82: that is the mean, over the
  frauds, of the share of fraud among all the payments that score as high or higher.

  This is what the analysts know:

  - 3% of the payments are fraud.
  - Column 0 is the amount. It is positive and very skewed, but its logarithm is bell-shaped.
  - The other five columns are bell-shaped, each in its own unit. Their spreads differ a
    thousandfold.
  - With the amount as a logarithm, honest payments form one Gaussian cloud.
  - Fraud comes in four kinds. Each is a smaller cloud at the edge of the honest one, and they lie on
    opposite sides of it, so no linear model separates them.
  - Each value of a fraud is ordinary taken alone. The combination gives it away, so a model that
    scores each column apart, as naive Bayes does, is not enough either.
constraints:
  - '`X_train` and `X_test` each have 4,000 rows and 6 columns, drawn alike and in random order. Nothing is missing.'
  - Use only NumPy and the standard library.
function: fraud_scores
parameters:
  X_train: ndarray
  y_train: ndarray
  X_test: ndarray
measure: average precision
at_least: 0.82
forbid: [sklearn, scipy, torch, xgboost, lightgbm]
seed: 0
limits: {seconds: 10, memory_mb: 1024}
starter: |
  import numpy as np


  def fraud_scores(X_train, y_train, X_test):
      """Return one score for each test row, higher where fraud is likelier."""
      ...
teaching:
  background: |
    Calling every payment honest is 97% accurate and useless. Average precision asks how clean the
    top of the ranking is, and a random ranking scores only the share of fraud.
  approach: |
    Take the amount's logarithm and standardise. Then use any model with a curved boundary, such as
    a Gaussian with a full covariance for each class, logistic regression on products of features,
    or nearest neighbours.
  pitfalls: |
    - Labels of 0 and 1 throw the ranking away, so return scores.
    - Without scaling, one column decides every distance.
make: |
  import numpy as np

  def make(rng):
      def sample():
          y = rng.permutation(4000) < 120
          X = rng.normal(size=(4000, 6))
          X[y] = 0.6 * X[y] + centres[np.arange(120) % 4]
          X = X * units + offsets
          X[:, 0] = np.exp(X[:, 0])
          return X, y.astype(int)

      signs = np.array([[1, 1, 1, 1, 1, 1], [1, -1, 1, -1, 1, -1]]) * rng.choice([-1, 1], 6)
      centres = 1.55 * np.vstack([signs, -signs])
      units = np.append(1.1, rng.permutation([0.1, 1, 5, 20, 100]))
      offsets = units * rng.uniform(2, 5, 6)
      (X_train, y_train), (X_test, y_test) = sample(), sample()
      return {"input": {"X_train": X_train, "y_train": y_train, "X_test": X_test}, "output": y_test}
checker: |
  import numpy as np

  def check(inputs, expected, actual):
      scores = np.array(actual, dtype=float)
      if scores.shape != np.shape(expected):
          return f"Return {len(expected)} scores in one axis, and not the shape {scores.shape}."
      frauds = scores[np.array(expected) == 1]
      caught, flagged = (len(s) - np.searchsorted(np.sort(s), frauds) for s in (frauds, scores))
      return float(np.mean(caught / flagged))
examples:
  - made: {seed: 0}
    reasoning: |
      A random ranking has an average precision of about 0.03.
hidden:
  - {label: a second data set, made: {seed: 217358483}}
  - {label: a third data set, made: {seed: 2079559685}}
  - {label: a fourth data set, made: {seed: 3808084415}}
