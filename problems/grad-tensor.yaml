title: A tensor that remembers its parents
difficulty: hard
topic: Autograd
collection: 'Project: Autograd'
project: autograd-library
order: 3801
related: [scalar-autograd]
statement: |
  Write the class `Tensor(data, parents=())`. It knows no operations: those come in later steps, as
  plain functions that make new tensors.

  - Its attribute `data` is a new NumPy array of float64, copied from the number, nested list or
    array that it is given. Its attribute `grad` starts as float zeros of the same shape. Other code
    may replace either array or change it in place, so no two tensors share one.
  - `parents` is a list of pairs `(tensor, pull)`, one for each operand that it was computed from.
    `pull(g)` takes a gradient with respect to the new tensor, and returns that operand's share, in
    the operand's shape. It may return `g` itself. One tensor may be in many pairs.

  `y.backward(upstream=None)` starts from the gradient `upstream`, an array of the shape of `y`, or
  from ones if that is `None`. It does not change `upstream`. The gradient of any tensor that `y` was
  computed from is the sum of the shares that it gets from all its uses on the way to `y`.

  The call *adds* each gradient to that tensor's `grad`, for `y` and those in between too. What
  `grad` held before has no other effect, so a second equal call doubles every `grad`. What
  `backward` returns is ignored.
constraints:
  - A tensor has 0 to 4 axes. `upstream` holds integers or floats.
  - A graph may be 3,000 operations deep, and may have far too many paths to follow one by one.
function: Tensor
parameters: {leaves: dict, program: str}
forbid: [torch, jax, autograd, tensorflow]
script: |
  def plus(a, b):
      return Tensor(a.data + b.data, [(a, lambda g: g), (b, lambda g: g)])
  def times(a, b):
      return Tensor(a.data * b.data, [(a, lambda g: g * b.data), (b, lambda g: g * a.data)])
  def flip(a):
      return Tensor(a.data.T, [(a, lambda g: g.T)])
  names = {name: Tensor(data) for name, data in leaves.items()}
  exec(program, {"plus": plus, "times": times, "flip": flip, "np": np}, names)
  {name: value.grad if isinstance(value, Tensor) else value for name, value in names.items()}
starter: |
  import numpy as np


  class Tensor:
      def __init__(self, data, parents=()):
          """`parents` holds a pair (tensor, pull) for each operand."""
          ...

      def backward(self, upstream=None):
          """Add to the `grad` of this tensor, and of all that it was computed from."""
          ...
teaching:
  background: |
    A `pull` multiplies a gradient by an operation's Jacobian without ever building that matrix.
    With that one idea, the engine needs to know nothing about the operations themselves.
  approach: |
    Order the tensors so that each comes after all its uses. Either count each tensor's uses, or
    sort by time of creation. Keep the gradients of this call in a dict of their own.
  pitfalls: |
    - Passing on `grad` itself sends an earlier call's gradient down a second time.
    - `+=` on a share changes an array that another tensor may also hold.
    - Recursion fails on a long chain.
generate: {cases: 10}
examples:
  - input: {leaves: {a: [1, 2], b: [3, -1]}, program: "h = times(a, b); y = plus(h, a); y.backward()"}
    output: {a: [4, 0], b: [1, 2], h: [1, 1], y: [1, 1]}
    reasoning: |
      The ones at `y` pass unchanged to `h` and `a`. From `h`, `a` gets a further share of
      `b = [3, -1]`, and `b` gets `a = [1, 2]`.
hidden:
  - {label: a leaf with no axes, input: {leaves: {a: 2, b: [[1, 2]]}, program: "a.backward()"}, output: {'a': 1.0, 'b': [[0.0, 0.0]]}}
  - {label: a fractional upstream on integers, input: {leaves: {a: [[1, 2, 3]]}, program: "y = flip(times(a, a)); y.backward(np.array([[0.5], [-1.25], [0]]))"}, output: {'a': [[1.0, -5.0, 0.0]], 'y': [[0.5], [-1.25], [0.0]]}}
  - {label: a short path and a long one, input: {leaves: {a: [0.5, -2]}, program: "h = times(a, a); p = times(h, a); q = times(p, p); r = plus(h, q); y = plus(r, h); y.backward()"}, output: {'a': [2.1875, -200.0], 'h': [2.125, 34.0], 'p': [0.25, -16.0], 'q': [1.0, 1.0], 'r': [1.0, 1.0], 'y': [1.0, 1.0]}}
  - {label: the short path listed first, input: {leaves: {a: [0.5, -2]}, program: "h = times(a, a); p = times(a, h); q = plus(h, p); y = times(a, q); y.backward()"}, output: {'a': [1.25, -20.0], 'h': [0.75, 2.0], 'p': [0.5, -2.0], 'q': [0.5, -2.0], 'y': [1.0, 1.0]}}
  - {label: two calls, input: {leaves: {a: [1.5, 2]}, program: "h = times(a, a); y = times(h, a); y.backward(); y.backward()"}, output: {'a': [13.5, 24.0], 'h': [3.0, 4.0], 'y': [2.0, 2.0]}}
  - {label: two outputs that share a part, input: {leaves: {a: [1.5, 2]}, program: "h = times(a, a); y = plus(h, a); z = times(h, h); unused = plus(y, z); y.backward(); z.backward()"}, output: {'a': [17.5, 37.0], 'h': [5.5, 9.0], 'y': [1.0, 1.0], 'z': [1.0, 1.0], 'unused': [0.0, 0.0]}}
  - {label: shares that are one array, input: {leaves: {a: [1, 2], b: [3, 4]}, program: "u = np.array([0.5, 2]); p = plus(a, b); q = plus(p, a); y = plus(q, p); y.backward(u)"}, output: {'a': [1.5, 6.0], 'b': [1.0, 4.0], 'u': [0.5, 2.0], 'p': [1.0, 4.0], 'q': [0.5, 2.0], 'y': [0.5, 2.0]}}
  - {label: changing one grad in place, input: {leaves: {a: [1, 2], b: [3, 4]}, program: "u = np.array([0.5, 2]); y = plus(a, b); y.backward(u); a.grad *= 0; y.grad *= 3"}, output: {'a': [0.0, 0.0], 'b': [0.5, 2.0], 'u': [0.5, 2.0], 'y': [1.5, 6.0]}}
  - {label: replacing a grad between calls, input: {leaves: {a: [1, 2]}, program: "y = times(a, a); y.backward(); a.grad = np.full(2, 0.5); y.backward()"}, output: {'a': [2.5, 4.5], 'y': [2.0, 2.0]}}
  - {label: a very deep graph, input: {leaves: {a: [0.5, 1]}, program: "y = a\nfor _ in range(3000): y = plus(y, a)\ny.backward()"}, output: {'a': [3001.0, 3001.0], 'y': [1.0, 1.0], '_': 2999}}
  - {label: very many paths, input: {leaves: {a: [1, 3]}, program: "y = a\nfor _ in range(40): y = plus(y, y)\ny.backward(np.array([1, 3]) / 2**40)"}, output: {'a': [1.0, 3.0], 'y': [0.0, 0.0], '_': 39}}
  - label: data is a copy in float64
    script: |
      source = np.array([1.5, 2.5])
      a = Tensor(source)
      source += 1
      others = [Tensor(3), Tensor(np.ones(2, "float32")), Tensor(np.arange(2))]
      [a.data, [[isinstance(t.data, np.ndarray), str(t.data.dtype), t.data, t.grad] for t in others]]
    output: [[1.5, 2.5], [[true, 'float64', 3.0, 0.0], [true, 'float64', [1.0, 1.0], [0.0, 0.0]], [true, 'float64', [0.0, 1.0], [0.0, 0.0]]]]
  - {label: gradients with many digits, input: {leaves: {a: [1, 2]}, program: "y = times(a, a); y.backward(np.array([123456.789, 0.5]))"}, output: {'a': [246913.578, 2.0], 'y': [123456.789, 0.5]}}
  - {label: an upstream of zeros, input: {leaves: {a: [1, 2]}, program: "y = times(a, a); y.backward(np.zeros(2))"}, output: {'a': [0.0, 0.0], 'y': [0.0, 0.0]}}
  - {label: an upstream of integers, input: {leaves: {a: [0.5, 1.25]}, program: "h = times(a, a); y = plus(a, h); y.backward(np.array([1, 3]))"}, output: {'a': [2.0, 10.5], 'h': [1.0, 3.0], 'y': [1.0, 3.0]}}
  - label: three operands
    script: |
      a, b = Tensor([1, 2]), Tensor([3, 4])
      Tensor([0, 0], [(a, lambda g: g), (b, lambda g: 2 * g), (a, lambda g: 4 * g)]).backward()
      [a.grad, b.grad]
    output: [[5.0, 5.0], [2.0, 2.0]]
  - {label: a branch whose gradient is zero, input: {leaves: {a: [1, 2], z: [0, 0]}, program: "h = times(a, a); d = plus(h, h); p = times(d, z); y = plus(p, h); y.backward()"}, output: {'a': [2.0, 4.0], 'z': [2.0, 8.0], 'h': [1.0, 1.0], 'd': [0.0, 0.0], 'p': [1.0, 1.0], 'y': [1.0, 1.0]}}
  - {label: ones and then another upstream, input: {leaves: {a: [[1, 2]]}, program: "y = flip(a); y.backward(); y.backward(np.array([[0.5], [3]]))"}, output: {'a': [[1.5, 4.0]], 'y': [[1.5], [4.0]]}}
  - label: 'a random graph on fractions'
    input: {leaves: {'a': -1.5, 'b': -0.0}, program: 'p = times(b, b); y = plus(p, a); y.backward()'}
    output: {'a': 1.0, 'b': 0.0, 'p': 1.0, 'y': 1.0}
    generated: true
  - label: 'a random graph on fractions'
    input:
      leaves: {'a': -2.5, 'b': 2.0}
      program: 'p = times(b, b); q = plus(p, p); y = plus(q, b); y.backward()'
    output: {'a': 0.0, 'b': 9.0, 'p': 2.0, 'q': 1.0, 'y': 1.0}
    generated: true
  - label: 'a random graph on fractions'
    input:
      leaves: {'a': -0.8, 'b': 0.6}
      program: 'p = plus(b, a); q = times(p, b); y = plus(q, b); y.backward()'
    output: {'a': 0.6, 'b': 1.4, 'p': 0.6, 'q': 1.0, 'y': 1.0}
    generated: true
  - label: 'a random graph on integers'
    input: {leaves: {'a': -2, 'b': -1}, program: 'y = plus(b, a); y.backward()'}
    output: {'a': 1.0, 'b': 1.0, 'y': 1.0}
    generated: true
  - label: 'a random graph on fractions'
    input:
      leaves: {'a': [[2.0, 1.7], [-1.5, -2.7]], 'b': [[-2.1, -0.8], [2.2, -0.7]]}
      program: 'y = plus(b, a); y.backward()'
    output: {'a': [[1.0, 1.0], [1.0, 1.0]], 'b': [[1.0, 1.0], [1.0, 1.0]], 'y': [[1.0, 1.0], [1.0, 1.0]]}
    generated: true
  - label: 'a random graph on integers'
    input:
      leaves: {'a': [[-3, -2]], 'b': [[1, 3]]}
      program: 'p = times(b, b); q = plus(p, b); y = times(q, b); y.backward()'
    output: {'a': [[0.0, 0.0]], 'b': [[5.0, 33.0]], 'p': [[1.0, 3.0]], 'q': [[1.0, 3.0]], 'y': [[1.0, 1.0]]}
    generated: true
  - label: 'a random graph on integers'
    input:
      leaves: {'a': [1], 'b': [-3]}
      program: 'p = plus(b, b); q = plus(p, p); y = plus(q, a); y.backward()'
    output: {'a': [1.0], 'b': [4.0], 'p': [2.0], 'q': [1.0], 'y': [1.0]}
    generated: true
  - label: 'a random graph on integers'
    input:
      leaves: {'a': 3, 'b': -2}
      program: 'p = plus(b, a); q = plus(p, a); y = plus(q, q); y.backward()'
    output: {'a': 4.0, 'b': 2.0, 'p': 2.0, 'q': 2.0, 'y': 1.0}
    generated: true
  - label: 'a random graph on integers'
    input:
      leaves: {'a': [-2, 2], 'b': [-3, 0]}
      program: 'p = plus(b, b); q = plus(p, p); y = times(q, b); y.backward()'
    output: {'a': [0.0, 0.0], 'b': [-24.0, 0.0], 'p': [-6.0, 0.0], 'q': [-3.0, 0.0], 'y': [1.0, 1.0]}
    generated: true
  - label: 'a random graph on integers'
    input:
      leaves: {'a': [[0, -2]], 'b': [[2, 2]]}
      program: 'p = plus(b, a); q = times(p, b); y = plus(q, b); y.backward()'
    output: {'a': [[2.0, 2.0]], 'b': [[5.0, 3.0]], 'p': [[2.0, 2.0]], 'q': [[1.0, 1.0]], 'y': [[1.0, 1.0]]}
    generated: true
