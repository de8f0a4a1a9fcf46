title: 'Eighty rows and five hundred features'
difficulty: medium
topic: Linear Regression
collection: Labs
order: 3405
related: [lasso-coordinate-descent, ridge-regression]
statement: |
  A study measured 500 features of only 80 people, in `X_train`, and a response for each, in
  `y_train`. Return a prediction of the response for each row of `X_test`. The **mean squared error**
  must be at most 2.

  - The features are independent, and each is normal with mean 0 and variance 1.
  - The response is a constant, plus a linear function of just four features, plus normal noise with a
    standard deviation of 0.5.
  - Those four have weights of either sign, with sizes from 1.5 to 2. Which they are differs from one
    data set to the next.

  With so few rows, some useless feature correlates with the response more strongly than a useful
  one does.
constraints:
  - '`X_train` has the shape (80, 500), and `X_test` has (300, 500).'
  - Use only NumPy and the standard library.
function: predict
parameters:
  X_train: ndarray
  y_train: ndarray
  X_test: ndarray
measure: mean squared error
at_most: 2
forbid: [sklearn, scipy, torch, xgboost, lightgbm]
seed: 0
limits: {seconds: 10, memory_mb: 1024}
starter: |
  import numpy as np


  def predict(X_train, y_train, X_test):
      """Return one prediction for each test row."""
      ...
teaching:
  background: |
    With more features than rows, endless sets of weights fit the training data exactly. Only an
    assumption can choose among them, and here the right one is that nearly all the weights are 0.
  approach: |
    Use an L1 penalty, or add features one at a time, each chosen by how well it explains what is
    still unexplained.
  pitfalls: |
    - Ridge regression spreads the weight over all the features, and barely beats the mean.
    - The training error says nothing here.
    - The constant must not be penalised.
make: |
  import numpy as np

  def make(rng):
      while True:  # Until a useless feature outranks a useful one, as the statement promises.
          X, useful = rng.normal(size=(380, 500)), rng.permutation(500)[:4]
          weights = rng.uniform(1.5, 2, 4) * rng.choice([-1, 1], 4)
          y = X[:, useful] @ weights + rng.uniform(5, 10) + rng.normal(0, 0.5, 380)
          strength = abs((y[:80] - y[:80].mean()) @ X[:80]) / X[:80].std(axis=0)
          if set(strength.argsort()[-4:]) != set(useful):
              break
      return {"input": {"X_train": X[:80], "y_train": y[:80], "X_test": X[80:]}, "output": y[80:]}
checker: |
  import numpy as np

  def check(inputs, expected, actual):
      if np.shape(actual) != np.shape(expected):
          return f"Return {len(expected)} numbers in one axis, and not the shape {np.shape(actual)}."
      return float(np.mean((np.array(actual, dtype=float) - expected) ** 2))
examples:
  - made: {seed: 0}
    reasoning: |
      Predicting the mean has an error of about 12. The noise alone causes 0.25.
hidden:
  - {label: a second data set, made: {seed: 4182088948}}
  - {label: a third data set, made: {seed: 2386734178}}
  - {label: a fourth data set, made: {seed: 390856152}}
