title: 'Small digits in NumPy alone'
difficulty: medium
topic: Computer Vision
collection: Labs
order: 3403
related: [knn-classifier, two-layer-backprop, rbf-kernel-matrix]
statement: |
  Learn to read digits from `images` and their `labels`, which are 0 to 9. Return the digit in each of
  `test_images`, as integers. The **accuracy** must be at least 0.94.

  An image has 12 by 12 pixels, from 0 for paper to 1 for ink. It is a digit of one typeface, shifted
  by up to two pixels each way, slightly turned and stretched, with a little noise in every pixel.
  The ten digits are about equally common.

  Because of the shifts, two images of one digit may share little ink, and neither a mean image for
  each digit nor a linear model is enough. Most test images do have close matches among the training
  images, so the usual nonlinear classifiers work on the raw pixels.
constraints:
  - '`images` has the shape (2000, 12, 12), and `test_images` has (500, 12, 12). Both are drawn alike, in random order.'
  - Use only NumPy and the standard library.
function: read_digits
parameters:
  images: ndarray
  labels: ndarray
  test_images: ndarray
measure: accuracy
at_least: 0.94
forbid: [sklearn, scipy, torch, xgboost, lightgbm]
seed: 0
limits: {seconds: 10, memory_mb: 1024}
starter: |
  import numpy as np


  def read_digits(images, labels, test_images):
      """Return the digit in each test image."""
      ...
teaching:
  background: |
    A linear model has one template for each class, which blurs when the digit moves. A model with
    many templates, or one that first undoes the movement, does far better.
  approach: |
    Flatten the images, and use nearest neighbours or a network with one hidden layer. Or centre
    each image on its ink, after which one template is enough.
  pitfalls: |
    - Broadcasting every test image against every training image takes over a gigabyte. Expand the squared distance into a matrix product.
    - Many neighbours outvote the few close matches.
make: |
  import numpy as np

  FONT = """
  .###. ..#.. .###. ####. ...#. ##### ..##. ##### .###. .###.
  #...# .##.. #...# ....# ..##. #.... .#... ....# #...# #...#
  #...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...#
  #...# ..#.. ...#. .###. #..#. ....# ####. ..#.. .###. .####
  #...# ..#.. ..#.. ....# ##### ....# #...# ..#.. #...# ....#
  #...# ..#.. .#... ....# ...#. #...# #...# .#... #...# ...#.
  .###. .###. ##### ####. ...#. .###. .###. .#... .###. .##..
  """

  def make(rng, n=2500):
      ink = np.array([[list(glyph) for glyph in row.split()] for row in FONT.strip().splitlines()])
      glyphs = np.pad((ink == "#").transpose(1, 0, 2), [(0, 0), (1, 2), (1, 2)]).astype(float)
      y = rng.randint(10, size=n)
      down, across = np.mgrid[:12, :12][:, None] - 5.5 + rng.uniform(-2, 2, (2, n, 1, 1))
      turn, (tall, wide) = rng.uniform(-0.12, 0.12, (n, 1, 1)), rng.uniform(1.05, 1.25, (2, n, 1, 1))
      rows = np.clip((down + turn * across) / tall + 4, 0, 8)
      columns = np.clip((across - turn * down) / wide + 3, 0, 6)
      X = sum(
          glyphs[y[:, None, None], i, j] * (1 - abs(rows - i)) * (1 - abs(columns - j))
          for i in (rows.astype(int), rows.astype(int) + 1)
          for j in (columns.astype(int), columns.astype(int) + 1)
      )
      X = np.clip(X + rng.normal(0, 0.05, X.shape), 0, 1)
      given = {"images": X[:2000], "labels": y[:2000], "test_images": X[2000:]}
      return {"input": given, "output": y[2000:]}
checker: |
  import numpy as np

  def check(inputs, expected, actual):
      if np.shape(actual) != np.shape(expected):
          return f"Return {len(expected)} labels in one axis, and not the shape {np.shape(actual)}."
      return float(np.mean(np.array(actual, dtype=float) == expected))
examples:
  - made: {seed: 0}
    reasoning: |
      Guessing is right about one time in ten.
hidden:
  - {label: a second data set, made: {seed: 1587461906}}
  - {label: a third data set, made: {seed: 697929604}}
  - {label: a fourth data set, made: {seed: 2962284094}}
