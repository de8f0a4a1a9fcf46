title: Numerical gradient by central differences
difficulty: easy
topic: Optimisation
collection: Optimisers
order: 702
related: [gradient-descent-simple, two-layer-backprop]
statement: |
  Write `numerical_gradient(f, x, h)`. It estimates the gradient of the function `f` at the point
  `x` by central differences with the step `h`:

  $$g_i = \frac{f(x + h e_i) - f(x - h e_i)}{2h} ,$$

  where $e_i$ has 1 at position $i$ and 0 elsewhere. So only one coordinate moves at a time.

  `f` takes a whole point, as a one-dimensional array or a list, and returns one number. `x` is a
  NumPy array, and may hold integers. Use `h` just as it is given, and do not scale it by the size
  of `x`. It is often large: the answer is the value of this formula, even where that is far from
  the true gradient.

  Return the $g_i$ in order, as an array or a list as long as `x`. Rounding is optional.

  Each case gives `f` as a `formula` in `x`. The judge turns that into a Python function, and
  passes you the function.
constraints:
  - '`x` has 1 to 10 entries, none larger than 100 in magnitude.'
  - '`0.0001 <= h <= 2`.'
  - '`f` is finite at every point that the differences need, and does not change its argument.'
function: numerical_gradient
parameters:
  formula: str
  x: ndarray
  h: float
script: |
  f = eval(f"lambda x: {formula}", {"np": np})
  numerical_gradient(lambda point: float(f(np.array(point))), x, h)
starter: |
  import numpy as np


  def numerical_gradient(f, x, h):
      """Return the central-difference estimate of the gradient of f at x."""
      ...
teaching:
  background: |
    A numerical gradient needs nothing but calls of $f$, so it is the usual check on a gradient
    derived by hand. The forward difference $(f(x + h) - f(x)) / h$ has an error of order $h$. In
    the central difference the even terms of the Taylor series cancel, which leaves an error of
    order $h^2$, and none at all for a quadratic.
  approach: |
    For each coordinate, make two points that differ from `x` there alone: one `h` above, one `h`
    below. The estimate is the slope of the line through the two values of `f`.
  steps: |
    1. For coordinate $i$, build the two shifted points, as floats.
    2. Call `f` on each.
    3. Divide the difference by the distance between the points.
    4. Start the next coordinate from the original `x`.
  pitfalls: |
    - A copy of an integer array is an integer array, and drops the fraction of what you store in it.
    - `above = x` does not copy. A shift made through one name shows through the other.
    - `/ 2 * h` multiplies by `h`.
    - In practice a smaller step is not always better: the subtraction loses digits. About
      $10^{-5}$ suits 64-bit floats at ordinary scales.
  complexity: |
    There are $2n$ calls of `f` for $n$ coordinates, which is why networks are not trained this way.
generate: {cases: 22, seed: 2}
examples:
  - input: {formula: 'x[0] ** 2 + 3 * x[0] * x[1]', x: [1.0, 2.0], h: 0.5}
    output: [8.0, 3.0]
    reasoning: |
      $f(1.5, 2) = 11.25$ and $f(0.5, 2) = 3.25$, so $g_0 = 8 / 1$. Likewise $f(1, 2.5) = 8.5$ and
      $f(1, 1.5) = 5.5$, so $g_1 = 3$. A forward difference would give $g_0 = 8.5$.
  - input: {formula: 'x[0] ** 3', x: [2], h: 0.1}
    output: [12.01]
    reasoning: |
      $(2.1^3 - 1.9^3) / 0.2 = (9.261 - 6.859) / 0.2 = 12.01$. The true derivative is 12.
hidden:
  - label: a constant function
    input: {formula: '4.5', x: [1.5, -2.0], h: 0.1}
    output: [0.0, 0.0]
  - label: a coordinate that f ignores
    input: {formula: '2.5 * x[0] - x[2]', x: [0.3, 7.0, -1.2], h: 0.25}
    output: [2.5, 0.0, -1.0]
  - label: at a minimum
    input: {formula: 'np.sum(x ** 2)', x: [0.0, 0.0, 0.0], h: 0.3}
    output: [0.0, 0.0, 0.0]
  - label: an integer point with a fractional step
    input: {formula: 'x[0] * x[1] ** 3 / 7', x: [3, -2], h: 0.2}
    output: [-1.1428571429, 5.16]
  - label: slopes that depend on the other coordinates
    input: {formula: 'np.prod(x)', x: [1.5, -2.0, 0.7, 3.0], h: 0.4}
    output: [-4.2, 3.15, -9.0, -2.1]
  - label: a step that crosses a kink
    input: {formula: 'np.sum(np.abs(x))', x: [0.1, -0.2, 0.0, 2.0], h: 0.5}
    output: [0.2, -0.4, 0.0, 1.0]
  - label: a step that changes the largest coordinate
    input: {formula: 'np.max(x)', x: [1.0, 1.3, -4.0], h: 0.75}
    output: [0.3, 0.7, 0.0]
  - label: the largest step
    input: {formula: 'np.sin(x[0]) * np.exp(x[1])', x: [0.4, -0.3], h: 2.0}
    output: [0.3102244424, 0.5231532216]
  - label: the smallest step
    input: {formula: 'x[0] * np.log(x[1])', x: [80.5, 3.7], h: 0.0001}
    output: [1.3083328196, 21.7567567621]
  - label: far from the origin
    input: {formula: 'np.sum(np.cos(x))', x: [100.0, -45.5], h: 0.1}
    output: [0.5055221202, 0.9969273863]
  - label: integer inputs
    input: {formula: '(np.sum(x) - 1.7) ** 2 * x[0]', x: [-1, 0], h: 0.3}
    output: [12.78, 5.4]
    generated: true
  - label: integer inputs
    input: {formula: '0.4 * np.sum(x ** 3) + np.prod(x)', x: [1, 1, -1], h: 0.7}
    output: [0.396, 0.396, 2.396]
    generated: true
  - label: integer inputs
    input: {formula: '(np.sum(x) - 1.2) ** 2 * x[0]', x: [2, 0, 0, 1], h: 0.3}
    output: [10.53, 7.2, 7.2, 7.2]
    generated: true
  - label: integer inputs
    input: {formula: 'np.log(np.sum(np.exp(0.5 * x)))', x: [0, -2, -3, 0, -1], h: 0.05}
    output: [0.1563743892, 0.0575294632, 0.0348938161, 0.1563743892, 0.0948482869]
    generated: true
  - label: fractional inputs
    input: {formula: 'np.log(np.sum(np.exp(1.6 * x)))', x: [2.04, 1.66], h: 0.1}
    output: [1.0355165119, 0.5644834881]
    generated: true
  - label: fractional inputs
    input: {formula: '1.1 * np.sum(x ** 3) + np.prod(x)', x: [-2.78, -2.13, 0.52, 2.79], h: 0.2}
    output: [22.457516, 10.982546, 17.457026, 28.810658]
    generated: true
  - label: fractional inputs
    input: {formula: 'np.sin(1.0 * x[0] * x[-1]) + x[1] ** 2', x: [-2.6, 0.2], h: 0.2}
    output: [0.1735175559, -1.7560105681]
    generated: true
  - label: integer inputs
    input: {formula: 'np.log(np.sum(np.exp(1.9 * x)))', x: [-2, -3, -2], h: 0.7}
    output: [0.8921486467, 0.1638788822, 0.8921486467]
    generated: true
  - label: fractional inputs
    input: {formula: '(np.sum(x) - 0.9) ** 2 * x[0]', x: [-1.9, 1.1, -1.0], h: 0.3}
    output: [17.64, 10.26, 10.26]
    generated: true
  - label: fractional inputs
    input: {formula: '1.0 * np.sum(x ** 3) + np.prod(x)', x: [-1.76, 1.88], h: 0.2}
    output: [11.2128, 8.8832]
    generated: true
  - label: fractional inputs
    input: {formula: '(np.sum(x) - 1.8) ** 2 * x[0]', x: [-0.3, 2.1, -1.9, 1.8, -0.1], h: 0.7}
    output: [0.65, 0.12, 0.12, 0.12, 0.12]
    generated: true
  - label: fractional inputs
    input: {formula: 'np.log(np.sum(np.exp(1.4 * x)))', x: [-2.1, -2.9, -0.8, -1.4], h: 0.3}
    output: [0.140691239, 0.0461518563, 0.8481631237, 0.3707990712]
    generated: true
  - label: 'a smooth length, at an integer point'
    input: {formula: 'np.sqrt(0.7 + np.sum(x ** 2))', x: [-1, 2, -2, 3], h: 0.05}
    output: [-0.2312340151, 0.4624729887, -0.4624729887, 0.6937218802]
    generated: true
  - label: 'a smooth maximum, at an integer point'
    input: {formula: 'np.log(np.sum(np.exp(1.2 * x)))', x: [0], h: 0.2}
    output: [1.2]
    generated: true
  - label: 'a squared sum, at an integer point'
    input: {formula: '(np.sum(x) - 0.9) ** 2 * x[0]', x: [0, 0, 1, 2, 0], h: 0.05}
    output: [4.4125, 0.0, 0.0, 0.0, 0.0]
    generated: true
  - label: 'a cubic, at a fractional point'
    input: {formula: '1.5 * np.sum(x ** 3) + np.prod(x)', x: [-2.9, 1.1, 1.1, 0.1], h: 0.05}
    output: [37.96975, 5.12975, 5.12975, -3.46025]
    generated: true
  - label: 'a wave, at an integer point'
    input: {formula: 'np.sin(1.3 * x[0] * x[-1]) + x[-1] ** 2', x: [2, 3, 1], h: 0.7}
    output: [-0.966452679, 0.0, 0.8136875524]
    generated: true
  - label: 'a cubic, at a fractional point'
    input: {formula: '0.4 * np.sum(x ** 3) + np.prod(x)', x: [0.1, 0.3, -2.9, -1.6, -2.6], h: 0.7}
    output: [-3.4112, -0.9024, 10.4128, 3.4942, 8.4472]
    generated: true
  - label: 'a squared sum, at a fractional point'
    input: {formula: '(np.sum(x) - 1.9) ** 2 * x[0]', x: [-2.0, -1.4, -2.3, 2.2], h: 0.1}
    output: [50.77, 21.6, 21.6, 21.6]
    generated: true
  - label: 'a wave, at a fractional point'
    input: {formula: 'np.sin(0.6 * x[0] * x[-1]) + x[-1] ** 2', x: [-2.7], h: 0.7}
    output: [-5.3514011116]
    generated: true
  - label: 'a smooth maximum, at an integer point'
    input: {formula: 'np.log(np.sum(np.exp(1.2 * x)))', x: [0, -1], h: 0.7}
    output: [0.9092732794, 0.2907267206]
    generated: true
  - label: 'a squared sum, at a fractional point'
    input: {formula: '(np.sum(x) - 1.4) ** 2 * x[0]', x: [0.4, 1.9, -1.1, -1.3], h: 0.1}
    output: [1.06, -1.2, -1.2, -1.2]
    generated: true
