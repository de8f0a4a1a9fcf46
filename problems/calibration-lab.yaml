title: 'Repair an overconfident classifier'
difficulty: easy
topic: Model Evaluation
collection: Labs
order: 3407
related: [expected-calibration-error, softmax-cross-entropy]
statement: |
  A network sorts images into five equally common classes, numbered 0 to 4. It is right about two
  times in three, but the softmax of its logits is far too sure. You have its `logits` on a
  validation set, with the true `labels`, and its `test_logits` on other images.

  Return probabilities for the test images, with a row for each image and a column for each class.
  Their **log loss**, the mean of $-\ln p$ over the true classes, must be at most 0.98.

  The logits do rank the classes well, and a wider lead does mean a likelier class. They are just
  several times too large, by a factor that is about the same for every image and class, but differs
  from one network to the next. Adding a constant to a row means nothing, and each row has an
  arbitrary one.
constraints:
  - '`logits` has the shape (1500, 5), and `test_logits` has (6000, 5). Both are drawn alike, and logits may be in the hundreds.'
  - No probability may be negative, and each row must sum to 1 within 0.001. One below $10^{-15}$ counts as that.
  - Use only NumPy and the standard library.
function: calibrate
parameters:
  logits: ndarray
  labels: ndarray
  test_logits: ndarray
measure: log loss
at_most: 0.98
forbid: [sklearn, scipy, torch, xgboost, lightgbm]
seed: 0
limits: {seconds: 10, memory_mb: 1024}
starter: |
  import numpy as np


  def calibrate(logits, labels, test_logits):
      """Return the probability of each class, for each row of test_logits."""
      ...
teaching:
  background: |
    Training drives a network's logits up long after its accuracy has stopped improving. Log loss
    punishes a confident mistake without limit, so such a network can score worse than one that
    always says a fifth.
  approach: |
    Divide the logits by a temperature, and search for the one with the least log loss on the
    validation set. This changes no prediction.
  pitfalls: |
    - Accuracy cannot choose a temperature.
    - Subtract each row's maximum before taking exponentials.
make: |
  import numpy as np

  def make(rng):
      y = rng.randint(5, size=7500)
      # For a unit Gaussian around each class's corner, these are the true log-odds.
      honest = 1.55 * (1.55 * np.eye(5)[y] + rng.normal(size=(7500, 5)))
      logits = np.exp(rng.uniform(1.2, 2.8)) * (honest + rng.normal(0, 0.1, (7500, 5)))
      logits += rng.normal(0, 5, (7500, 1))
      given = {"logits": logits[:1500], "labels": y[:1500], "test_logits": logits[1500:]}
      return {"input": given, "output": y[1500:]}
checker: |
  import numpy as np

  def check(inputs, expected, actual):
      p, shape = np.array(actual, dtype=float), inputs["test_logits"].shape
      if p.shape != shape:
          return f"Return the shape {shape}, and not {p.shape}."
      if p.min() < 0 or np.abs(p.sum(axis=1) - 1).max() > 0.001:
          return "Each row must sum to 1, and hold no negative number."
      return float(-np.log(np.maximum(p[np.arange(len(p)), expected], 1e-15)).mean())
examples:
  - made: {seed: 0}
    reasoning: |
      Giving every class a fifth has the log loss $\ln 5 = 1.61$. The plain softmax does worse than
      that.
hidden:
  - {label: a second data set, made: {seed: 703992973}}
  - {label: a third data set, made: {seed: 1592861723}}
  - {label: a fourth data set, made: {seed: 3354949025}}
