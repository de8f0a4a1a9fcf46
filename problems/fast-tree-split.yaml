title: A tree split in one sorted sweep
difficulty: medium
topic: Decision Trees
collection: Make It Fast
order: 3305
related: [best-split, gradient-boosting-residual-step]
statement: |
  The starter finds a regression tree's best split on one feature by scoring each threshold from
  scratch. On a node of 250,000 rows it never seems to end. Make `best_threshold(x, y, min_leaf)`
  fast, without changing its answers.

  Row $i$ has the feature `x[i]` and the target `y[i]`. The thresholds are the midpoints between
  neighbours among the sorted, *distinct* values of `x`. A threshold sends the rows below it to the
  left and the others to the right, and is allowed only if each side gets at least `min_leaf` rows.

  Each side predicts the mean of its own targets. A threshold's *error* is the mean, over all $n$
  rows, of the squared difference between the target and its prediction.

  Return `(threshold, error)` for the allowed threshold with the lowest error, even if it is no
  better than not splitting. Errors within $10^{-9}$ of each other are tied, and the smallest tied
  threshold wins. If no threshold is allowed, return `None`.

  A method that takes $O(n \log n)$ time passes, in plain Python or with NumPy.
constraints:
  - '`x` and `y` are lists of one length $n$, from 1 to 250,000, in no particular order.'
  - '`x` holds integers or floats of at most $10^9$ in size. Distinct values differ by at least 0.001.'
  - '`y` holds integers from -100 to 100, and `min_leaf` is at least 1.'
  - An error that is not exactly the lowest exceeds it by more than $10^{-7}$.
function: best_threshold
parameters: {x: list, y: list, min_leaf: int}
forbid: [sklearn, xgboost, lightgbm]
limits: {seconds: 0.8}
all_or_nothing: true
starter_exceeds: time
starter: |
  def squared_error(targets):
      mean = sum(targets) / len(targets)
      return sum((target - mean) ** 2 for target in targets)


  def best_threshold(x, y, min_leaf):
      values, best = sorted(set(x)), None
      for low, high in zip(values, values[1:]):
          threshold = (low + high) / 2
          left = [target for value, target in zip(x, y) if value < threshold]
          right = [target for value, target in zip(x, y) if value >= threshold]
          if len(left) >= min_leaf and len(right) >= min_leaf:
              error = (squared_error(left) + squared_error(right)) / len(y)
              if best is None or error < best[1] - 1e-9:
                  best = (threshold, error)
      return best
teaching:
  background: |
    From one threshold to the next, only a few rows change sides. A side's squared error is
    $\sum y^2 - (\sum y)^2 / m$ for its $m$ rows, and running sums give that without a visit to the
    rows. Libraries for exact trees find their splits this way.
  approach: |
    Sort the rows by `x` once, and move them from the right side to the left one at a time. The sum
    of all squares never changes, so only each side's count and sum are needed.
  steps: |
    1. Sort by `x`, and total the targets and their squares.
    2. After each row, update the left sum. The right one is the total less that.
    3. Score the cut only if the next value of `x` differs, and both sides are large enough.
    4. Replace the best so far only with an error that is lower by more than $10^{-9}$.
  pitfalls: |
    - No threshold can part rows with equal `x`.
    - `sum(y[:i])` in the loop is a pass over the rows, and makes the sweep quadratic again.
    - Two equal errors can differ in their last digits, so a bare `argmin` may pick the later one.
  complexity: |
    The sort takes $O(n \log n)$ time, and the sweep $O(n)$.
make: |
  def make(rng, values):
      x = rng.randint(0, values, 250000)
      # A few sorted runs spare a sort in plain Python, and are no help to a quadratic method.
      x = x[(x + values * rng.randint(0, 3, x.size)).argsort()]
      y = rng.randint(-60, 41, x.size) + 25 * (x > 0.37 * values) + 20 * x // values
      if values < 100:  # These sums are too long for float32.
          y = 100 - y % 2 - 40 * (x == values - 1)
      return {"input": {"x": (x / 8).tolist(), "y": y.tolist(), "min_leaf": 20}}
generate: {cases: 12, seed: 1}
ruled_out:
  tiny: Distinct values of the feature differ by at least 0.001.
examples:
  - input: {x: [4, 1, 2, 2], y: [10, 1, 2, 6], min_leaf: 1}
    output: [3.0, 3.5]
    reasoning: |
      The thresholds are 1.5 and 3. At 3 the left side has the targets 1, 2 and 6, with mean 3 and
      squared errors $4 + 1 + 9$, and the right has none. That is $14 / 4$, against $32 / 4$ at 1.5.
  - label: 250,000 rows with hardly any equal values
    made: {seed: 1, values: 5000000}
    output: [231249.8125, 860.2592]
    reasoning: Nearly every row gives a threshold of its own.
hidden:
  - {label: one row, input: {x: [3], y: [7], min_leaf: 1}, output: null}
  - {label: one value of the feature, input: {x: [2.5, 2.5, 2.5], y: [1, 9, 4], min_leaf: 1}, output: null}
  - {label: leaves that cannot be large enough, input: {x: [1, 2, 2, 2], y: [5, 0, 1, 9], min_leaf: 2}, output: null}
  - {label: leaves of just the least size, input: {x: [1, 2, 3, 4], y: [90, 0, 1, 2], min_leaf: 2}, output: [2.5, 1012.625]}
  - {label: equal targets, input: {x: [5, 3, 1, 7], y: [4, 4, 4, 4], min_leaf: 1}, output: [2.0, 0.0]}
  - {label: a tie that rounding could break, input: {x: [1, 2, 3, 4, 5, 6, 7, 8], y: [-52, -20, -4, -52, -4, 12, -52, 12], min_leaf: 1}, output: [1.5, 557.7142857143]}
  - {label: close values far from zero, input: {x: [100000000.004, 100000000.002, 100000000.008, 100000000.006], y: [1, 0, 9, 7], min_leaf: 1}, output: [100000000.005, 0.625]}
  - {label: '250,000 rows with few distinct values', made: {seed: 977130241, values: 8}, output: [0.8125, 0.2499989274]}
  - {label: '250,000 rows with hardly any equal values', made: {seed: 3350918227, values: 3000000}, output: [138706.9375, 862.564834258]}
  - {label: values as close as allowed, input: {x: [0.002, 0, 0.001], y: [9, 1, 8], min_leaf: 1}, output: [0.0005, 0.1666666667]}
  - label: a later threshold is better by very little
    script: |
      y = [int(digit) for digit in "011001001000111000101111101000100100001001011111001100110001"]
      best_threshold(list(range(60)), y, 1)
    output: [42.5, 0.2430460556]
  - label: 'fractional features'
    input: {x: [31.37, -23.17, -25.12, -27.67], y: [-1, 1, 1, -1], min_leaf: 2}
    output: [-24.145, 1.0]
    generated: true
  - label: 'few values of the feature'
    input: {x: [-2], y: [0], min_leaf: 1}
    output: null
    generated: true
  - label: 'few values of the feature'
    input: {x: [2, -3], y: [1, 0], min_leaf: 1}
    output: [-0.5, 0.0]
    generated: true
  - label: 'few values of the feature'
    input: {x: [0, -2, 2, 1], y: [0, 2, -1, 0], min_leaf: 2}
    output: [0.5, 0.625]
    generated: true
  - label: 'fractional features'
    input: {x: [-21.75, 10.45, -48.55], y: [1, 0, -1], min_leaf: 1}
    output: [-35.15, 0.1666666667]
    generated: true
  - label: 'fractional features'
    input:
      x: [-43.72, -23.91, 13.59, 48.1, 32.9, -43.88, 48.91, 3.81, -29.68, 2.38, -36.68, -18.41]
      y: [-41, 89, -52, -55, -27, -17, -40, 6, 57, 21, -64, 57]
      min_leaf: 4
    output: [8.7, 1666.0833333333]
    generated: true
  - label: 'fractional features'
    input: {x: [-15.7, -43.77, -11.67, 15.45], y: [-2, 2, 0, 2], min_leaf: 1}
    output: [-29.735, 2.0]
    generated: true
  - label: 'few values of the feature'
    input: {x: [-3], y: [-2], min_leaf: 1}
    output: null
    generated: true
  - label: 'few values of the feature'
    input: {x: [2, 2], y: [-2, 0], min_leaf: 1}
    output: null
    generated: true
  - label: 'few values of the feature'
    input: {x: [-2], y: [-1], min_leaf: 1}
    output: null
    generated: true
  - label: 'fractional features'
    input: {x: [-30.98, 43.81], y: [-1, 1], min_leaf: 1}
    output: [6.415, 0.0]
    generated: true
  - label: 'fractional features'
    input:
      x: [4.33, -33.82, -38.08, -40.13, -49.57, 11.31, -31.6, 25.25, -14.17, -45.28]
      y: [-1, -2, -2, 0, -1, -2, -2, -1, -2, -2]
      min_leaf: 1
    output: [-39.105, 0.3428571429]
    generated: true
