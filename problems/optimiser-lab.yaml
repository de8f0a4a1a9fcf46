title: 'An optimiser that wins in 200 steps'
difficulty: medium
topic: Optimisation
collection: Labs
order: 3408
related: [momentum, adam]
statement: |
  Write a class `Optimiser`, which is made with no arguments. Its method `step(x, gradient)` gets the
  current point and the loss's exact gradient there, as arrays of 256 numbers, and returns the next
  point. It is called 200 times, and may remember whatever it likes. It never sees the loss.

  The loss is a narrow valley, $\frac12 (x - c)^\top A (x - c)$, where $A$ is symmetric:

  - The eigenvalues of $A$, its curvatures, run from 1 to 1,000, spread evenly on a log scale.
  - Its eigenvectors point in random directions, so scaling each coordinate does not help.
  - The first point is 0, and the entries of $c$ are standard normal.

  Your **digits gained** are $\log_{10}$ of the first loss divided by the loss at the last point that
  you return. They must be at least 4, which no fixed learning rate reaches with plain gradient
  descent. Adam with its usual settings falls short too.
constraints:
  - Learn about the loss only from the arguments of `step`.
  - Use only NumPy and the standard library.
function: Optimiser
parameters:
  A: ndarray
  b: ndarray
measure: digits gained
at_least: 4
forbid: [sklearn, scipy, torch, xgboost, lightgbm]
seed: 0
limits: {seconds: 10, memory_mb: 1024}
starter: |
  import numpy as np


  class Optimiser:
      def step(self, x, gradient):
          """Return the next point."""
          return x - 0.001 * gradient
teaching:
  background: |
    The steepest direction limits the learning rate, and the flattest sets how far there is to go.
    If their curvatures have the ratio $\kappa$, gradient descent needs on the order of $\kappa$
    steps, and momentum only $\sqrt{\kappa}$.
  approach: |
    Add momentum, with a learning rate near one over the largest curvature. Or estimate the
    curvature from how the gradient changed over your last steps, as the Barzilai-Borwein and quasi-
    Newton methods do.
  pitfalls: |
    - Plain gradient descent diverges once its rate is above 2 over the largest curvature.
    - Adam moves each coordinate by about its learning rate in a step, so with 0.001 it never arrives.
make: |
  import numpy as np

  def make(rng):
      directions = np.linalg.qr(rng.normal(size=(256, 256)))[0]
      A, c = (directions * np.geomspace(1, 1000, 256)) @ directions.T, rng.normal(size=256)
      return {"input": {"A": A, "b": A @ c}, "output": c}
script: |
  optimiser, x = Optimiser(), np.zeros(len(b))
  for _ in range(200):
      x = np.array(optimiser.step(x, A @ x - b), dtype=float)
      assert x.shape == b.shape, "`step` must return the next point, as 256 numbers in one axis."
  x
checker: |
  import numpy as np

  def check(inputs, expected, actual):
      if np.shape(actual) != np.shape(expected):
          return f"Return {len(expected)} numbers in one axis, and not the shape {np.shape(actual)}."
      A, c = inputs["A"], np.array(expected)
      # The bounds keep the figure finite for a run that diverges, or that is exact.
      miss = np.clip(np.array(actual, dtype=float) - c, -1e100, 1e100)
      return float(-np.log10(max(miss @ A @ miss / (c @ A @ c), 1e-30)))
examples:
  - made: {seed: 0}
    reasoning: |
      The starter gains about 2.8 digits. It soon settles the steep directions, and then crawls
      along the flat ones.
hidden:
  - {label: a second data set, made: {seed: 2753033982}}
  - {label: a third data set, made: {seed: 3541091944}}
  - {label: a fourth data set, made: {seed: 1243191250}}
