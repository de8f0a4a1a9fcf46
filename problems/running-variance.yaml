title: Running variance
difficulty: medium
topic: Statistics
collection: Linear Algebra and Statistics
order: 204
related: [standardize-features, covariance-matrix]
statement: |
  Write a class `RunningVariance` that follows a stream of numbers. It is made with no arguments,
  and has three methods:

  - `update(x)` takes in one more number. What it returns is ignored.
  - `mean()` returns the mean $\bar x$ of the $n$ numbers so far, or `0.0` if there are none.
  - `variance()` returns their sample variance (`ddof=1`), or `0.0` if there are fewer than two:

  $$s^2 = \frac{1}{n - 1} \sum_{i=1}^{n} (x_i - \bar x)^2 .$$

  `mean()` and `variance()` may be called at any time, and change nothing. Each object has its own
  stream.

  The numbers may be huge and close together, like 1000000000.5 and 1000000002.0, and your answers
  must still be right to 4 decimals. Rounding what you return is optional. Keep only a few numbers,
  and not the whole stream: one hidden case has 5,000 numbers, and you may hold at most 20 kB at
  once.

  Each example passes each of `values` to a new object in turn, and lists `[mean(), variance()]`
  after each.
constraints:
  - Any other stream has up to 200 numbers, which are integers or floats.
  - No number is over $2 \times 10^9$ in size.
  - The numbers of one stream are within 1,000 of each other.
function: RunningVariance
parameters:
  values: list
script: |
  stats = RunningVariance()
  history = []
  for value in values:
      stats.update(value)
      history.append([stats.mean(), stats.variance()])
  history
starter: |
  class RunningVariance:
      """The mean and sample variance of a stream of numbers."""

      def __init__(self):
          ...

      def update(self, x):
          """Take in one more number."""
          ...

      def mean(self):
          """Return the mean so far, or 0.0 if there are no numbers."""
          ...

      def variance(self):
          """Return the sample variance so far, or 0.0 if there are fewer than two numbers."""
          ...
teaching:
  background: |
    Statistics of a stream let you scale data that does not fit in memory. It is tempting to keep
    $\sum x$ and $\sum x^2$, and subtract at the end. But a float holds about 16 digits: near $10^9$
    the squares are about $10^{18}$, where floats are 128 apart, and a variance of 2 is lost.
  approach: |
    Welford's method keeps the count, the mean, and the sum $M$ of squared deviations from that mean.
    It multiplies only deviations, which are small. When the $n$th number $x$ arrives,

    $$\bar x_n = \bar x_{n-1} + \frac{x - \bar x_{n-1}}{n}, \qquad M_n = M_{n-1} + (x - \bar x_{n-1})(x - \bar x_n) .$$
  steps: |
    1. Start the count, the mean and $M$ at zero.
    2. In `update`, raise the count and note how far `x` is from the old mean.
    3. Move the mean.
    4. Add to $M$ the product of the deviations from the old mean and the new one.
    5. In `variance`, divide $M$ by $n - 1$ if there are at least two numbers.
  pitfalls: |
    - The update of $M$ needs both means. Squaring either deviation alone is wrong.
    - Clipping a negative variance to zero hides the lost digits, but does not bring them back.
    - An attribute named `mean` would hide the method of that name.
    - A list made in the class's body is shared by all its objects.
  complexity: |
    Each method takes $O(1)$ time, and an object takes $O(1)$ memory. Storing the stream and making
    two passes is accurate too, but costs $O(n)$ for each answer.
files: [measuring.py]
generate: {cases: 22, seed: 2}
examples:
  - input: {values: [2, 4, 9]}
    output: [[2.0, 0.0], [3.0, 2.0], [5.0, 13.0]]
    reasoning: |
      One number has variance 0. Then the mean is 3, and the variance is $(1 + 1) / 1 = 2$. With all
      three, the mean is 5, and the variance is $(9 + 1 + 16) / 2 = 13$.
  - input: {values: [1000000002.0, 1000000004.0, 1000000009.0]}
    output: [[1000000002.0, 0.0], [1000000003.0, 2.0], [1000000005.0, 13.0]]
    reasoning: |
      These are the same numbers plus $10^9$. The means move by $10^9$, and the variances stay.
hidden:
  - label: before any number
    script: |
      stats = RunningVariance()
      [stats.mean(), stats.variance()]
    output: [0.0, 0.0]
  - label: one number
    input: {values: [-7.5]}
    output: [[-7.5, 0.0]]
  - label: equal small numbers
    input: {values: [3, 3, 3, 3]}
    output: [[3.0, 0.0], [3.0, 0.0], [3.0, 0.0], [3.0, 0.0]]
  - label: equal huge numbers
    input: {values: [1000000000.1, 1000000000.1, 1000000000.1]}
    output: [[1000000000.1, 0.0], [1000000000.1, 0.0], [1000000000.1, 0.0]]
  # Integers with fractional means. Zero is a number like any other.
  - label: integers, with zeros
    input: {values: [0, 1, 0, -5, 2, 0]}
    output: [[0.0, 0.0], [0.5, 0.5], [0.3333333333, 0.3333333333], [-1.0, 7.3333333333], [-0.4, 7.3], [-0.3333333333, 5.8666666667]]
  - label: a small spread
    input: {values: [0.01, 0.05, -0.02, 0.04]}
    output: [[0.01, 0.0], [0.03, 0.0008], [0.0133333333, 0.0012333333], [0.02, 0.001]]
  - label: a wide spread
    input: {values: [1.5, 2.5, 950.0, 2.0, -40.0]}
    output: [[1.5, 0.0], [2.0, 0.5], [318.0, 299568.25], [239.0, 224676.1666666667], [183.2, 184075.325]]
  - label: a large offset
    input: {values: [1000000000.5, 1000000002.0, 999999998.5, 1000000001.0]}
    output: [[1000000000.5, 0.0], [1000000001.25, 1.125], [1000000000.3333334, 3.083333388], [1000000000.5, 2.1666666965]]
  - label: a large negative offset
    input: {values: [-1500000000.0, -1500000003.0, -1499999999.0, -1500000006.0]}
    output: [[-1500000000.0, 0.0], [-1500000001.5, 4.5], [-1500000000.6666667, 4.3333334327], [-1500000002.0, 9.9999999603]]
  - label: a tiny spread at a large offset
    input: {values: [100000000.1, 100000000.7, 100000000.4, 99999999.6]}
    output: [[100000000.1, 0.0], [100000000.4, 0.1800000009], [100000000.4, 0.0900000004], [100000000.2, 0.2200000051]]
  - label: several updates between readings
    script: |
      stats = RunningVariance()
      for value in [4, 7.5, 13, 16]:
          stats.update(value)
      [stats.variance(), stats.mean(), stats.variance(), stats.mean()]
    output: [29.0625, 10.125, 29.0625, 10.125]
  - label: two objects in turn
    script: |
      first, second = RunningVariance(), RunningVariance()
      for a, b in [(1, 50), (2, 40), (6, 75)]:
          first.update(a)
          second.update(b)
      [first.mean(), first.variance(), second.mean(), second.variance()]
    output: [3.0, 7.0, 55.0, 325.0]
  - label: a long stream, within the bound on memory
    script: |
      from measuring import peak_megabytes

      def follow(count):
          stats = RunningVariance()
          for i in range(count):
              stats.update(i * 37 % 5003 / 8)
          return stats.mean(), stats.variance()

      result, peak = peak_megabytes(follow, [5000], [3])
      {"mean and variance": result, "within 20 kB": peak <= 0.02}
    output: {'mean and variance': [312.4429, 32561.9142599421], 'within 20 kB': true}
  - label: fractional inputs
    input: {values: [15.15, 15.04, 12.94, 14.07]}
    output: [[15.15, 0.0], [15.095, 0.00605], [14.3766666667, 1.5510333333], [14.3, 1.0575333333]]
    generated: true
  - label: integer inputs
    input: {values: [-16, -18, -17, -16, -15, -16, -15]}
    output: [[-16.0, 0.0], [-17.0, 2.0], [-17.0, 1.0], [-16.75, 0.9166666667], [-16.4, 1.3], [-16.3333333333, 1.0666666667], [-16.1428571429, 1.1428571429]]
    generated: true
  - label: fractional inputs
    input: {values: [-4.74, 2.84, -6.85, -4.97, -4.44, 2.98]}
    output: [[-4.74, 0.0], [-0.95, 28.7282], [-2.9166666667, 25.9674333333], [-3.43, 18.3656666667], [-3.632, 13.97827], [-2.53, 18.46904]]
    generated: true
  - label: fractional inputs
    input: {values: [-14.8, -14.3, -25.0, -9.4, -13.2]}
    output: [[-14.8, 0.0], [-14.55, 0.125], [-18.0333333333, 36.4633333333], [-15.875, 42.9425], [-15.34, 33.638]]
    generated: true
  - label: fractional inputs, with large values
    input: {values: [1000000012.58, 1000000007.16, 1000000008.96, 1000000011.06, 1000000009.79]}
    output: [[1000000012.58, 0.0], [1000000009.87, 14.6882004135], [1000000009.5666667, 7.6201335379], [1000000009.94, 5.6376000373], [1000000009.9100001, 4.2327000355]]
    generated: true
  - label: fractional inputs, with large values
    input: {values: [1000000000.5, 999999999.7, 999999995.0, 999999996.7]}
    output: [[1000000000.5, 0.0], [1000000000.1, 0.3199999619], [999999998.4, 8.8299999607], [999999997.975, 6.6091665965]]
    generated: true
  - label: integer inputs
    input: {values: [-4, -5]}
    output: [[-4.0, 0.0], [-4.5, 0.5]]
    generated: true
  - label: fractional inputs
    input: {values: [18.4, 18.1, 18.6]}
    output: [[18.4, 0.0], [18.25, 0.045], [18.3666666667, 0.0633333333]]
    generated: true
  - label: fractional inputs, with large values
    input: {values: [99999990.84, 99999990.52, 99999986.41]}
    output: [[99999990.84, 0.0], [99999990.68, 0.0512000049], [99999989.25666668, 6.1032333769]]
    generated: true
  - label: fractional inputs, with large values
    input: {values: [999999999.4, 999999997.4, 999999995.5, 999999997.2, 999999997.4, 999999996.7]}
    output: [[999999999.4, 0.0], [999999998.4, 2.0], [999999997.4333333, 3.8033332296], [999999997.375, 2.5491665878], [999999997.38, 1.9119999406], [999999997.2666667, 1.6066666046]]
    generated: true
  - label: fractional inputs, with large values
    input: {values: [100000001.14, 100000000.04, 99999997.87]}
    output: [[100000001.14, 0.0], [100000000.59, 0.6049999934], [99999999.68333334, 2.7686333279]]
    generated: true
  - label: fractional inputs, with large values
    input: {values: [100000005.35, 100000005.07, 100000007.65, 100000006.95, 100000008.84]}
    output: [[100000005.35, 0.0], [100000005.21, 0.0392000003], [100000006.02333333, 2.0041333599], [100000006.255, 1.5507666892], [100000006.772, 2.4995200236]]
    generated: true
  - label: 'fractions at a large offset'
    input: {values: [-1000000001.9]}
    output: [[-1000000001.9, 0.0]]
    generated: true
  - label: 'integers at a large offset'
    input: {values: [1000000000]}
    output: [[1000000000.0, 0.0]]
    generated: true
  - label: 'fractions'
    input: {values: [0.8, -2.3, 1.9, 2.3, -7.8]}
    output: [[0.8, 0.0], [-0.75, 4.805], [0.1333333333, 4.7433333333], [0.675, 4.3358333333], [-1.02, 17.617]]
    generated: true
  - label: 'integers'
    input: {values: [4, 6, -9]}
    output: [[4.0, 0.0], [5.0, 2.0], [0.3333333333, 66.3333333333]]
    generated: true
  - label: 'a wide spread'
    input: {values: [-263.73, 5.18, -142.82, -171.34, 81.95, 121.44]}
    output: [[-263.73, 0.0], [-129.275, 36156.29405], [-133.79, 18139.3027], [-143.1775, 12445.3690916667], [-98.152, 19470.50507], [-61.5533333333, 23613.1784666667]]
    generated: true
  - label: 'integers'
    input: {values: [-8, 1, 4]}
    output: [[-8.0, 0.0], [-3.5, 40.5], [-1.0, 39.0]]
    generated: true
  - label: 'fractions'
    input: {values: [-3.6, 1.0, -6.0, -4.3, -6.8]}
    output: [[-3.6, 0.0], [-1.3, 10.58], [-2.8666666667, 12.6533333333], [-3.225, 8.9491666667], [-3.94, 9.268]]
    generated: true
  - label: 'a wide spread'
    input: {values: [16.22, -241.14, -310.84, 334.11, -36.6, -80.28]}
    output: [[16.22, 0.0], [-112.46, 33117.0848], [-178.5866666667, 29676.7505333333], [-50.4125, 85498.9683583333], [-47.65, 64162.3833], [-53.0883333333, 51507.3594566667]]
    generated: true
  - label: 'integers at a large offset'
    input: {values: [1000000000, 1000000002]}
    output: [[1000000000.0, 0.0], [1000000001.0, 2.0]]
    generated: true
  - label: 'fractions'
    input: {values: [2.1, 8.6, 8.5]}
    output: [[2.1, 0.0], [5.35, 21.125], [6.4, 13.87]]
    generated: true
