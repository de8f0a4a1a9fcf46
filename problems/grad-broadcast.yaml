title: Add and multiply, with broadcasting
difficulty: medium
topic: Autograd
collection: 'Project: Autograd'
project: autograd-library
order: 3802
related: [custom-autograd-function]
statement: |
  NumPy *broadcasts* an operand by adding axes in front of it, and by repeating it along axes of
  length 1. Each copy of an entry then earns a gradient, and the entry gets their sum. Write three
  functions:

  - `unbroadcast(gradient, shape)` takes an array, and a tuple `shape` that can be broadcast to the
    array's shape. It returns an array of exactly that `shape`, in which each entry is the sum over
    all its copies. For the shape `()`, a NumPy number will do.
  - `add(a, b)` and `multiply(a, b)` take two of your `Tensor` objects, and return a new one that
    holds their elementwise sum or product, broadcast as in NumPy. Give it parents, so that
    `backward` reaches `a` and `b`, which may be the same tensor.
constraints:
  - An operand has 0 to 4 axes, and each has a length of at least 1. Either or both may be broadcast.
function: add
also: [multiply, unbroadcast, Tensor]
parameters: {a: any, b: any, upstream: any}
forbid: [torch, jax, autograd, tensorflow]
script: |
  g = np.array(upstream, dtype=float)
  found = {"unbroadcast to a": unbroadcast(g.copy(), np.shape(a))}
  for name, operation in [("add", add), ("multiply", multiply)]:
      left, right = Tensor(a), Tensor(b)
      y = operation(left, right)
      y.backward(g.copy())
      found[name] = {"data": y.data, "a": left.grad, "b": right.grad}
  found
starter: |
  def unbroadcast(gradient, shape):
      """Sum the gradient down to the shape that was broadcast."""
      ...


  def add(a, b):
      ...


  def multiply(a, b):
      ...
teaching:
  background: |
    Copying and summing are each other's gradient. That is why a bias, which is copied to every row
    of a batch, gets the sum of the rows' gradients.
  approach: |
    Sum away the extra axes in front. Then sum over each axis where `shape` has 1, and keep that
    axis. Each `pull` works in the result's shape, and unbroadcasts last.
  pitfalls: |
    - Shapes line up from the right.
    - In a product, multiply by the other operand before you sum.
generate: {cases: 12}
examples:
  - input: {a: [10, 20], b: [[1], [2]], upstream: [[1, 2], [3, 4]]}
    output:
      unbroadcast to a: [4, 6]
      add: {data: [[11, 21], [12, 22]], a: [4, 6], b: [[3], [7]]}
      multiply: {data: [[10, 20], [20, 40]], a: [7, 10], b: [[50], [110]]}
    reasoning: |
      `a` is copied to both rows, so it gets the column sums. `b` is copied to both columns, so it
      gets the row sums. In the product, the first entry of `a` gets $1 \cdot 1 + 3 \cdot 2 = 7$.
hidden:
  - {label: no axes at all, input: {a: 1.5, b: -2, upstream: 0.5}, output: {'unbroadcast to a': 0.5, 'add': {'data': -0.5, 'a': 0.5, 'b': 0.5}, 'multiply': {'data': -3.0, 'a': -1.0, 'b': 0.75}}}
  - {label: a number and a matrix, input: {a: 0.5, b: [[1, 2, 3], [4, 5, 6]], upstream: [[1, 0, 2], [-1, 3, 0.5]]}, output: {'unbroadcast to a': 5.5, 'add': {'data': [[1.5, 2.5, 3.5], [4.5, 5.5, 6.5]], 'a': 5.5, 'b': [[1.0, 0.0, 2.0], [-1.0, 3.0, 0.5]]}, 'multiply': {'data': [[0.5, 1.0, 1.5], [2.0, 2.5, 3.0]], 'a': 21.0, 'b': [[0.5, 0.0, 1.0], [-0.5, 1.5, 0.25]]}}}
  - {label: equal shapes with zeros, input: {a: [0, 1.5], b: [2, 0], upstream: [3, 0.5]}, output: {'unbroadcast to a': [3.0, 0.5], 'add': {'data': [2.0, 1.5], 'a': [3.0, 0.5], 'b': [3.0, 0.5]}, 'multiply': {'data': [0.0, 0.0], 'a': [6.0, 0.0], 'b': [0.0, 0.75]}}}
  - {label: fractions on the left only, input: {a: [0.5, 1.5], b: [[2], [3]], upstream: [[1, 2], [3, 5]]}, output: {'unbroadcast to a': [4.0, 7.0], 'add': {'data': [[2.5, 3.5], [3.5, 4.5]], 'a': [4.0, 7.0], 'b': [[3.0], [8.0]]}, 'multiply': {'data': [[1.0, 3.0], [1.5, 4.5]], 'a': [11.0, 19.0], 'b': [[3.5], [9.0]]}}}
  - {label: fractions on the right only, input: {a: [[2], [3]], b: [0.5, 1.5], upstream: [[1, 2], [3, 5]]}, output: {'unbroadcast to a': [[3.0], [8.0]], 'add': {'data': [[2.5, 3.5], [3.5, 4.5]], 'a': [[3.0], [8.0]], 'b': [4.0, 7.0]}, 'multiply': {'data': [[1.0, 3.0], [1.5, 4.5]], 'a': [[3.5], [9.0]], 'b': [11.0, 19.0]}}}
  - {label: a new axis of length one, input: {a: [1, 2], b: [[3, 4]], upstream: [[0.5, 2]]}, output: {'unbroadcast to a': [0.5, 2.0], 'add': {'data': [[4.0, 6.0]], 'a': [0.5, 2.0], 'b': [[0.5, 2.0]]}, 'multiply': {'data': [[3.0, 8.0]], 'a': [1.5, 8.0], 'b': [[0.5, 4.0]]}}}
  - {label: a new axis and two stretched ones, input: {a: [[[1], [2]]], b: [[[[1, 2]], [[3, 4]]]], upstream: [[[[1, 2], [3, 4]], [[5, 6], [7, 0.5]]]]}, output: {'unbroadcast to a': [[[14.0], [14.5]]], 'add': {'data': [[[[2.0, 3.0], [3.0, 4.0]], [[4.0, 5.0], [5.0, 6.0]]]], 'a': [[[14.0], [14.5]]], 'b': [[[[4.0, 6.0]], [[12.0, 6.5]]]]}, 'multiply': {'data': [[[[1.0, 2.0], [2.0, 4.0]], [[3.0, 4.0], [6.0, 8.0]]]], 'a': [[[44.0], [34.0]]], 'b': [[[[7.0, 10.0]], [[19.0, 7.0]]]]}}}
  - label: one tensor on both sides
    script: |
      x, c = Tensor([1.5, -2]), Tensor([[1], [3]])
      y = multiply(add(multiply(x, x), c), add(x, x))
      y.backward()
      [y.data, x.grad, c.grad]
    output: [[[9.75, -20.0], [15.75, -28.0]], [35.0, 56.0], [[-1.0], [-1.0]]]
  - label: every shape that broadcasts to four axes
    script: |
      from itertools import product
      gradient = np.arange(16.0).reshape(2, 2, 2, 2)
      shapes = [shape for axes in range(5) for shape in product([1, 2], repeat=axes)]
      sums = [unbroadcast(gradient.copy(), shape) for shape in shapes]
      [[np.shape(each) == shape for each, shape in zip(sums, shapes)], [np.sum(each**2) for each in sums]]
    output: [[true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true], [14400.0, 14400.0, 7232.0, 14400.0, 7232.0, 7328.0, 3680.0, 14400.0, 7232.0, 7328.0, 3680.0, 7712.0, 3872.0, 3920.0, 1968.0, 14400.0, 7232.0, 7328.0, 3680.0, 7712.0, 3872.0, 3920.0, 1968.0, 9248.0, 4640.0, 4688.0, 2352.0, 4880.0, 2448.0, 2472.0, 1240.0]]
  - {label: values with many digits, input: {a: [12345.678], b: [0.5, -76543.21], upstream: [123456.789, 0.5]}, output: {'unbroadcast to a': [123457.289], 'add': {'data': [12346.178, -64197.532], 'a': [123457.289], 'b': [123456.789, 0.5]}, 'multiply': {'data': [6172.839, -944977823.7463801], 'a': [23456.7895], 'b': [1524157763.907942, 6172.839]}}}
  - label: 'as many axes on both sides'
    input:
      a: [[[-0.0, -0.3]], [[0.9, 1.7]]]
      b: [[[-2.4, -2.8], [2.0, -0.4]], [[1.6, -3.0], [-0.3, 1.3]]]
      upstream: [[[-1.6, 2.7], [2.4, -2.8]], [[-2.8, 0.2], [2.6, -0.7]]]
    output: {'unbroadcast to a': [[[0.8, -0.1]], [[-0.2, -0.5]]], 'add': {'data': [[[-2.4, -3.1], [2.0, -0.7]], [[2.5, -1.3], [0.6, 3.0]]], 'a': [[[0.8, -0.1]], [[-0.2, -0.5]]], 'b': [[[-1.6, 2.7], [2.4, -2.8]], [[-2.8, 0.2], [2.6, -0.7]]]}, 'multiply': {'data': [[[0.0, 0.84], [0.0, 0.12]], [[1.44, -5.1], [-0.27, 2.21]]], 'a': [[[8.64, -6.44]], [[-5.26, -1.51]]], 'b': [[[0.0, -0.81], [0.0, 0.84]], [[-2.52, 0.34], [2.34, -1.19]]]}}
    generated: true
  - label: 'as many axes on both sides'
    input: {a: [-0.8, -2.0], b: [1.9, 2.1], upstream: [-1.5, -1.7]}
    output: {'unbroadcast to a': [-1.5, -1.7], 'add': {'data': [1.1, 0.1], 'a': [-1.5, -1.7], 'b': [-1.5, -1.7]}, 'multiply': {'data': [-1.52, -4.2], 'a': [-2.85, -3.57], 'b': [1.2, 3.4]}}
    generated: true
  - label: 'as many axes on both sides'
    input:
      a: [[[-0.2], [0.5]], [[0.6], [2.5]]]
      b: [[[-0.2, 0.3], [-1.8, 1.3]]]
      upstream: [[[0.2, 0.3], [-0.6, 2.2]], [[-1.6, -2.1], [2.6, -0.7]]]
    output: {'unbroadcast to a': [[[0.5], [1.6]], [[-3.7], [1.9]]], 'add': {'data': [[[-0.4, 0.1], [-1.3, 1.8]], [[0.4, 0.9], [0.7, 3.8]]], 'a': [[[0.5], [1.6]], [[-3.7], [1.9]]], 'b': [[[-1.4, -1.8], [2.0, 1.5]]]}, 'multiply': {'data': [[[0.04, -0.06], [-0.9, 0.65]], [[-0.12, 0.18], [-4.5, 3.25]]], 'a': [[[0.05], [3.94]], [[-0.31], [-5.59]]], 'b': [[[-1.0, -1.32], [6.2, -0.65]]]}}
    generated: true
  - label: 'as many axes on both sides'
    input: {a: [[-0.6, -2.1], [-2.6, -0.6]], b: [[2.5], [1.8]], upstream: [[1.6, -1.7], [0.2, -1.3]]}
    output: {'unbroadcast to a': [[1.6, -1.7], [0.2, -1.3]], 'add': {'data': [[1.9, 0.4], [-0.8, 1.2]], 'a': [[1.6, -1.7], [0.2, -1.3]], 'b': [[-0.1], [-1.1]]}, 'multiply': {'data': [[-1.5, -5.25], [-4.68, -1.08]], 'a': [[4.0, -4.25], [0.36, -2.34]], 'b': [[2.61], [0.26]]}}
    generated: true
  - label: 'axes added in front'
    input:
      a: [[0.2, 2.0], [1.7, -1.5]]
      b: [[[-2.7]], [[-2.1]], [[-0.8]]]
      upstream: [[[2.2, -0.7], [-2.4, -1.5]], [[1.4, -0.6], [-1.9, 2.2]], [[-0.7, 1.6], [-2.6, 0.7]]]
    output: {'unbroadcast to a': [[2.9, 0.3], [-6.9, 1.4]], 'add': {'data': [[[-2.5, -0.7], [-1.0, -4.2]], [[-1.9, -0.1], [-0.4, -3.6]], [[-0.6, 1.2], [0.9, -2.3]]], 'a': [[2.9, 0.3], [-6.9, 1.4]], 'b': [[[-2.4]], [[1.1]], [[-1.0]]]}, 'multiply': {'data': [[[-0.54, -5.4], [-4.59, 4.05]], [[-0.42, -4.2], [-3.57, 3.15]], [[-0.16, -1.6], [-1.36, 1.2]]], 'a': [[-8.32, 1.87], [12.55, -1.13]], 'b': [[[-2.79]], [[-7.45]], [[-2.41]]]}}
    generated: true
  - label: 'axes added in front'
    input: {a: [1.0, -0.2], b: [[1.6, -0.8], [1.6, -1.4]], upstream: [[1.8, 1.4], [-0.5, 0.2]]}
    output: {'unbroadcast to a': [1.3, 1.6], 'add': {'data': [[2.6, -1.0], [2.6, -1.6]], 'a': [1.3, 1.6], 'b': [[1.8, 1.4], [-0.5, 0.2]]}, 'multiply': {'data': [[1.6, 0.16], [1.6, 0.28]], 'a': [2.08, -1.4], 'b': [[1.8, -0.28], [-0.5, -0.04]]}}
    generated: true
  - label: 'axes added in front'
    input: {a: -2.6, b: [0.2, -0.8, -2.7], upstream: [0.0, -2.8, -0.4]}
    output: {'unbroadcast to a': -3.2, 'add': {'data': [-2.4, -3.4, -5.3], 'a': -3.2, 'b': [0.0, -2.8, -0.4]}, 'multiply': {'data': [-0.52, 2.08, 7.02], 'a': 3.32, 'b': [0.0, 7.28, 1.04]}}
    generated: true
  - label: 'axes added in front'
    input: {a: [-2.7, -2.2], b: [[1.9, 0.0], [-0.6, -2.8]], upstream: [[-0.1, -0.7], [0.4, 2.4]]}
    output: {'unbroadcast to a': [0.3, 1.7], 'add': {'data': [[-0.8, -2.2], [-3.3, -5.0]], 'a': [0.3, 1.7], 'b': [[-0.1, -0.7], [0.4, 2.4]]}, 'multiply': {'data': [[-5.13, 0.0], [1.62, 6.16]], 'a': [-0.43, -6.72], 'b': [[0.27, 1.54], [-1.08, -5.28]]}}
    generated: true
  - label: 'axes added in front'
    input:
      a: [-1.0, -0.2]
      b: [[[0.6, -1.0], [2.6, 1.2]], [[1.4, -2.0], [2.7, 2.7]], [[-0.5, -2.0], [-2.7, -2.2]]]
      upstream: [[[2.2, 2.9], [-2.6, 1.1]], [[1.7, 2.3], [2.5, -1.8]], [[-1.7, 1.8], [2.3, 1.6]]]
    output: {'unbroadcast to a': [4.4, 7.9], 'add': {'data': [[[-0.4, -1.2], [1.6, 1.0]], [[0.4, -2.2], [1.7, 2.5]], [[-1.5, -2.2], [-3.7, -2.4]]], 'a': [4.4, 7.9], 'b': [[[2.2, 2.9], [-2.6, 1.1]], [[1.7, 2.3], [2.5, -1.8]], [[-1.7, 1.8], [2.3, 1.6]]]}, 'multiply': {'data': [[[-0.6, 0.2], [-2.6, -0.24]], [[-1.4, 0.4], [-2.7, -0.54]], [[0.5, 0.4], [2.7, 0.44]]], 'a': [-1.67, -18.16], 'b': [[[-2.2, -0.58], [2.6, -0.22]], [[-1.7, -0.46], [-2.5, 0.36]], [[1.7, -0.36], [-2.3, -0.32]]]}}
    generated: true
  - label: 'axes added in front'
    input: {a: [-0.2, -0.1], b: [[-1.3], [1.9]], upstream: [[-2.8, -0.1], [-2.5, 2.7]]}
    output: {'unbroadcast to a': [-5.3, 2.6], 'add': {'data': [[-1.5, -1.4], [1.7, 1.8]], 'a': [-5.3, 2.6], 'b': [[-2.9], [0.2]]}, 'multiply': {'data': [[0.26, 0.13], [-0.38, -0.19]], 'a': [-1.11, 5.26], 'b': [[0.57], [0.23]]}}
    generated: true
  - label: 'as many axes on both sides'
    input:
      a: [[[-1.9, 1.8]]]
      b: [[[-0.1], [0.7]], [[-1.9], [-0.3]], [[-2.1], [0.2]]]
      upstream: [[[2.3, 0.8], [0.6, -0.6]], [[-0.3, 1.4], [0.9, 0.7]], [[2.0, -2.6], [-2.8, 2.3]]]
    output: {'unbroadcast to a': [[[2.7, 2.0]]], 'add': {'data': [[[-2.0, 1.7], [-1.2, 2.5]], [[-3.8, -0.1], [-2.2, 1.5]], [[-4.0, -0.3], [-1.7, 2.0]]], 'a': [[[2.7, 2.0]]], 'b': [[[3.1], [0.0]], [[1.1], [1.6]], [[-0.6], [-0.5]]]}, 'multiply': {'data': [[[0.19, -0.18], [-1.33, 1.26]], [[3.61, -3.42], [0.57, -0.54]], [[3.99, -3.78], [-0.38, 0.36]]], 'a': [[[-4.27, 2.55]]], 'b': [[[-2.93], [-2.22]], [[3.09], [-0.45]], [[-8.48], [9.46]]]}}
    generated: true
  - label: 'axes added in front'
    input:
      a: [[-2.9, -0.8], [-1.4, 1.9], [1.1, 0.6]]
      b: 0.3
      upstream: [[1.0, -2.1], [-0.4, -2.0], [2.4, -2.6]]
    output: {'unbroadcast to a': [[1.0, -2.1], [-0.4, -2.0], [2.4, -2.6]], 'add': {'data': [[-2.6, -0.5], [-1.1, 2.2], [1.4, 0.9]], 'a': [[1.0, -2.1], [-0.4, -2.0], [2.4, -2.6]], 'b': -3.7}, 'multiply': {'data': [[-0.87, -0.24], [-0.42, 0.57], [0.33, 0.18]], 'a': [[0.3, -0.63], [-0.12, -0.6], [0.72, -0.78]], 'b': -3.38}}
    generated: true
