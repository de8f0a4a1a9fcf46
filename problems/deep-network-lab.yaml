title: 'Make a 30-layer network learn'
difficulty: hard
topic: Neural Networks
collection: Labs
order: 3404
related: [two-layer-backprop, residual-block]
statement: |
  A colleague's network never does better than guessing. It has 30 linear layers without biases, and
  a ReLU after each but the last. There is no normalisation, and there are no skip connections. You
  may change only the weights that it starts from.

  Write `initialise(sizes, X, rng)`. `sizes` holds the 31 widths: 16 inputs, 29 hidden layers of 48
  units, and 3 classes. `X` holds the training inputs, whose columns have a mean near 0 and a variance
  near 1. `rng` is a `np.random.RandomState`. You need not use `X` or `rng`.

  Return a list of 30 arrays, where array `i` has the shape `(sizes[i], sizes[i + 1])`, so that a
  layer computes `h @ W`.

  The example's script then trains the network briefly, by SGD with momentum and clipped gradients.
  Its **accuracy** on held-out points must be at least 0.8. The classes are well apart, so that
  follows if the signal keeps about its size all the way through the layers.
constraints:
  - '`X` has the shape (1200, 16).'
  - Use only NumPy and the standard library.
function: initialise
parameters:
  X: ndarray
  y: ndarray
  X_test: ndarray
measure: accuracy
at_least: 0.8
forbid: [sklearn, scipy, torch, xgboost, lightgbm]
seed: 0
limits: {seconds: 10, memory_mb: 1024}
starter: |
  import numpy as np


  def initialise(sizes, X, rng):
      """Return one matrix for each layer, of shape (sizes[i], sizes[i + 1])."""
      return [rng.normal(0, 0.01, shape) for shape in zip(sizes, sizes[1:])]
teaching:
  background: |
    Each layer multiplies the size of the signal, and of the gradient, by some factor. Over 30
    layers, any factor that is not close to 1 makes them vanish or explode.
  approach: |
    A layer with $n$ inputs multiplies the mean square by $n$ times the variance of its weights, and
    a ReLU halves it. Choose the variance to cancel both, or measure each layer's output on the data
    and rescale it, or start each hidden layer as the identity.
  pitfalls: |
    - A variance of $1 / n$ suits tanh, but under ReLU it leaves $2^{-29}$ of the mean square.
    - Units that start with equal weights stay equal.
make: |
  import numpy as np

  def make(rng):
      centres = np.linalg.qr(rng.normal(size=(16, 3)))[0].T * 6
      y = rng.randint(3, size=1700)
      X = centres[y] + rng.normal(size=(1700, 16))
      X = (X - X.mean(axis=0)) / X.std(axis=0)
      return {"input": {"X": X[:1200], "y": y[:1200], "X_test": X[1200:]}, "output": y[1200:]}
script: |
  sizes = [16] + [48] * 29 + [3]
  start = initialise(list(sizes), X.copy(), np.random.RandomState(0))
  weights = [np.array(W, dtype=np.float32) for W in start]
  assert [W.shape for W in weights] == list(zip(sizes, sizes[1:])), "The shapes must follow sizes."

  def forward(batch):
      layers = [batch.astype(np.float32)]
      for W in weights[:-1]:
          layers.append(np.maximum(layers[-1] @ W, 0))
      return layers, layers[-1] @ weights[-1]

  velocities = [np.zeros_like(W) for W in weights]
  for step in range(150):
      rows = np.arange(32 * step, 32 * step + 32) % len(X)
      layers, logits = forward(X[rows])
      odds = np.exp(logits - logits.max(axis=1, keepdims=True))
      delta = (odds / odds.sum(axis=1, keepdims=True) - (y[rows, None] == np.arange(3))) / 32
      gradients = []
      for W, h in zip(weights[::-1], layers[::-1]):
          gradients.insert(0, h.T @ delta)
          delta = delta @ W.T * (h > 0)
      norm = sum(float(np.vdot(g, g)) for g in gradients) ** 0.5
      for W, velocity, g in zip(weights, velocities, gradients):
          velocity[:] = 0.8 * velocity + g / max(norm, 1)
          W -= 0.04 * (1 - step / 150) * velocity
  forward(X_test)[1].argmax(axis=1)
checker: |
  import numpy as np

  def check(inputs, expected, actual):
      if np.shape(actual) != np.shape(expected):
          return f"Return {len(expected)} labels in one axis, and not the shape {np.shape(actual)}."
      return float(np.mean(np.array(actual, dtype=float) == expected))
examples:
  - made: {seed: 0}
    reasoning: |
      With the starter's weights, almost no gradient reaches any layer, and the accuracy stays near
      a third.
hidden:
  - {label: a second data set, made: {seed: 246877125}}
  - {label: a third data set, made: {seed: 2041592659}}
