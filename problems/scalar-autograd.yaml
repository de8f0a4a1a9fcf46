title: A scalar autograd engine
difficulty: hard
topic: Autograd
collection: Layers and Autograd
order: 1108
related: [custom-autograd-function, numerical-gradient, two-layer-backprop]
statement: |
  Build reverse-mode automatic differentiation for single numbers. `Value(number)` has the
  attributes `data`, which is its number, and `grad`, which starts at 0. Each of these operations
  returns a new `Value`:

  - `a + b`, `a - b`, `a * b` and `a / b`, where either side may be a plain `int` or `float`;
  - `-a`, and `a ** n` for a plain nonzero number `n`;
  - `a.exp()`, `a.tanh()` and `a.relu()`. The slope of `relu` at 0 is 0.

  `y.backward()` makes the `grad` of `y`, and of every `Value` that it was computed from, the
  derivative of `y` with respect to that value. Other values keep a `grad` of 0. It is called once,
  and what it returns is ignored.

  A value may be used many times, even twice in one operation. A graph may be 5,000 operations deep,
  and may have far too many paths to follow one by one.

  The judge makes a `Value` of each entry of `leaves`, runs `program`, which assigns `y`, and calls
  `y.backward()`. It compares the `data` of `y` and the `grad` of every named value.
constraints:
  - There are 1 to 3 leaves, which are integers or floats, and at most 5,000 operations.
  - Nothing is divided by zero. The base of a power is positive, unless the exponent is a positive integer.
  - Every value and derivative is from $-10^6$ to $10^6$.
function: Value
parameters:
  leaves: dict
  program: str
forbid: [torch, jax, autograd, tensorflow]
script: |
  names = {name: Value(number) for name, number in leaves.items()}
  exec(program, {}, names)
  names["y"].backward()
  grads = {name: value.grad for name, value in names.items() if isinstance(value, Value)}
  {"data": names["y"].data, "grad": grads}
starter: |
  import math


  class Value:
      """A number that remembers how it was computed."""

      def __init__(self, data):
          self.data = data
          self.grad = 0

      # Add the operators, with their reflected forms, and exp, tanh and relu.

      def backward(self):
          """Set `grad` on this value and on all that it was computed from."""
          ...
teaching:
  background: |
    By the chain rule, a value's derivative is a sum over its uses: the derivative of each result,
    times that operation's local slope. Going backwards from the output finds all the derivatives in
    one sweep.
  approach: |
    Let each result store its operands and their local slopes. A value may pass its gradient on only
    after all its uses have added theirs. Any reversed topological order does that, such as the
    reverse of the order of creation.
  steps: |
    1. Write addition, multiplication, powers and the three functions, wrapping plain numbers.
    2. Build the other operators from those.
    3. Collect the values that the output depends on, with a stack and a set.
    4. Set the output's gradient to 1, and sweep from the newest value to the oldest.
  pitfalls: |
    - Gradients add up. Assigning them loses all uses but one.
    - Breadth-first order can reach a value before its gradient is complete.
    - `2 - a` and `2 / a` call reflected methods, with the operands swapped.
    - Under Python's default recursion limit, a recursive search fails on a long chain.
  complexity: |
    For $n$ operations, memory is $O(n)$. Time is $O(n)$, or $O(n \log n)$ if you sort by age.
equivalent_mutants:
  - line: 'return self / -1'
    reason: Dividing by -1 negates too.
generate: {cases: 12}
examples:
  - input: {leaves: {a: 2, b: -3}, program: "y = a * b + a"}
    output: {'data': -4, 'grad': {'a': -2, 'b': 2, 'y': 1}}
    reasoning: |
      The value is $-6 + 2 = -4$. The leaf `a` is used twice, so its derivative is $b + 1 = -2$.
      That of `b` is $a = 2$.
  - input: {leaves: {a: 4}, program: "h = 1 - a; y = h * h"}
    output: {'data': 9, 'grad': {'a': 6, 'h': -6, 'y': 1}}
    reasoning: |
      Here $h = -3$, and $y = h^2$ has the slope $2h = -6$. Since $h$ falls as $a$ rises, the
      derivative for `a` is 6.
hidden:
  - label: the output is a leaf
    input: {leaves: {a: 1.5, b: 2}, program: "y = a"}
    output: {'data': 1.5, 'grad': {'a': 1, 'b': 0, 'y': 1}}
  - label: plain numbers on the left
    input: {leaves: {a: 0.8}, program: "y = (2 - a) * (3 / a) + (1 + 2.5 * a)"}
    output: {'data': 7.5, 'grad': {'a': -6.875, 'y': 1}}
  - label: plain numbers on the right
    input: {leaves: {a: 3}, program: "y = (a - 1) * (a / 4) + (a + 0.5) * 2"}
    output: {'data': 8.5, 'grad': {'a': 3.25, 'y': 1}}
  - label: relu below, at and above zero
    input: {leaves: {a: -1, b: 0, c: 0.5}, program: "y = a.relu() + 2 * b.relu() + 3 * c.relu()"}
    output: {'data': 1.5, 'grad': {'a': 0, 'b': 0, 'c': 3, 'y': 1}}
  - label: negative and fractional powers
    input: {leaves: {a: 4, b: -1.5}, program: "y = a ** -2 + a ** 0.5 + b ** 3"}
    output: {'data': -1.3125, 'grad': {'a': 0.21875, 'b': 6.75, 'y': 1}}
  - label: a product and a power at zero
    input: {leaves: {a: 0, b: 3}, program: "y = a * b + a ** 2 + a ** 1"}
    output: {'data': 0, 'grad': {'a': 4, 'b': 0, 'y': 1}}
  - label: a value used by a short path and a long one
    input: {leaves: {a: 0.7}, program: "h = a * a; y = h + (-h).exp().tanh() * 2 + h"}
    output: {'data': 2.0719464853, 'grad': {'a': 1.5959704209, 'h': 1.1399788721, 'y': 1}}
  - label: different values that hold equal numbers
    input: {leaves: {a: 2, b: 2}, program: "p = a + 1; q = b + 1; unused = p * 5; y = p * q * q"}
    output: {'data': 27, 'grad': {'a': 9, 'b': 18, 'p': 9, 'q': 18, 'unused': 0, 'y': 1}}
  - label: tanh far from zero
    input: {leaves: {a: 800, b: -800.5}, program: "y = a.tanh() - 2 * b.tanh()"}
    output: {'data': 3.0, 'grad': {'a': 0.0, 'b': 0.0, 'y': 1}}
  - label: a very deep graph
    input: {leaves: {a: 0.5}, program: "y = a\nfor _ in range(2500): y = y * 0.999 + a"}
    output: {'data': 459.0497971401, 'grad': {'a': 918.0995942803, 'y': 1}}
  - label: a graph with very many paths
    input: {leaves: {a: 1.25}, program: "y = a\nfor _ in range(60): y = y * 0.5 + y * 0.51"}
    output: {'data': 2.2708708732, 'grad': {'a': 1.8166966986, 'y': 1}}
  - label: operations that leave a number as it is
    input:
      leaves: {a: 1.5}
      program: "p = a.relu(); q = a + 0; r = 1 * a; s = a ** 1; y = p + 2 * q + 3 * r + 4 * s"
    output: {'data': 15.0, 'grad': {'a': 10.0, 'p': 1, 'q': 2, 'r': 3, 's': 4, 'y': 1}}
  - label: 'a random graph on float leaves'
    input:
      leaves: {'a': 1.39, 'b': 1.06, 'c': -0.98}
      program: 'p = c.tanh().exp(); q = -p / 2; r = q - p; y = r + p'
    output: {'data': -0.2354602698, 'grad': {'a': 0, 'b': 0, 'c': -0.1019288066, 'p': -0.5, 'q': 1, 'r': 1, 'y': 1}}
    generated: true
  - label: 'a random graph on float leaves'
    input: {leaves: {'a': -1.66}, program: 'p = 2 / (1 + a * a); y = (p ** 2 + 1) ** 0.5'}
    output: {'data': 1.1329593121, 'grad': {'a': 0.2212818382, 'p': 0.4700416606, 'y': 1}}
    generated: true
  - label: 'a random graph on float leaves'
    input: {leaves: {'a': 0.18, 'b': -0.52, 'c': 0.42}, program: 'y = (c ** 2 + 1) ** 0.5'}
    output: {'data': 1.084619749, 'grad': {'a': 0, 'b': 0, 'c': 0.3872324844, 'y': 1}}
    generated: true
  - label: 'a random graph on float leaves'
    input: {leaves: {'a': -1.59, 'b': -0.42}, program: 'p = b - a; y = p + b'}
    output: {'data': 0.75, 'grad': {'a': -1, 'b': 2, 'p': 1, 'y': 1}}
    generated: true
  - label: 'a random graph on integer leaves'
    input: {leaves: {'a': -1, 'b': 1, 'c': 1}, program: 'y = c.tanh().exp()'}
    output: {'data': 2.1416876847, 'grad': {'a': 0, 'b': 0, 'c': 0.8994538753, 'y': 1}}
    generated: true
  - label: 'a random graph on float leaves'
    input: {leaves: {'a': 1.05, 'b': -1.85}, program: 'p = (b ** 2 + 1) ** 0.5; y = 1.5 - p'}
    output: {'data': -0.6029740845, 'grad': {'a': 0, 'b': 0.8797065136, 'p': -1, 'y': 1}}
    generated: true
  - label: 'a random graph on integer leaves'
    input: {leaves: {'a': 0}, program: 'y = a - a'}
    output: {'data': 0, 'grad': {'a': 0, 'y': 1}}
    generated: true
  - label: 'a random graph on float leaves'
    input: {leaves: {'a': 1.85, 'b': -1.49}, program: 'y = b - a'}
    output: {'data': -3.34, 'grad': {'a': -1, 'b': 1, 'y': 1}}
    generated: true
  - label: 'a random graph on integer leaves'
    input: {leaves: {'a': -1, 'b': -1, 'c': 1}, program: 'y = 1.5 - c'}
    output: {'data': 0.5, 'grad': {'a': 0, 'b': 0, 'c': -1, 'y': 1}}
    generated: true
  - label: 'a random graph on float leaves'
    input:
      leaves: {'a': -0.07, 'b': -1.94}
      program: 'p = b.tanh().exp(); q = p * a.tanh(); r = (q + 0.123).relu(); y = 1.5 - r'
    output: {'data': 1.4037712826, 'grad': {'a': -0.3812004185, 'b': 0.0021228152, 'p': 0.0698858903, 'q': -1, 'r': -1, 'y': 1}}
    generated: true
  - label: 'a random graph on integer leaves'
    input: {leaves: {'a': 1, 'b': 1, 'c': 0}, program: 'p = c * c.tanh(); y = p.tanh().exp()'}
    output: {'data': 1.0, 'grad': {'a': 0, 'b': 0, 'c': 0.0, 'p': 1.0, 'y': 1}}
    generated: true
  - label: 'a random graph on integer leaves'
    input: {leaves: {'a': 1, 'b': 1}, program: 'p = -b / 2; y = 1.5 - p'}
    output: {'data': 2.0, 'grad': {'a': 0, 'b': 0.5, 'p': -1, 'y': 1}}
    generated: true
