title: A custom autograd Function
difficulty: medium
topic: Autograd
collection: Layers and Autograd
order: 1107
related: [scalar-autograd, activation-checkpointing]
statement: |
  A binary network keeps only the sign of each value. The sign's true slope is zero, so training
  uses a made-up gradient, called a straight-through estimator. Write it as `Binarize`, a subclass
  of `torch.autograd.Function` that is called as `Binarize.apply(x, scale, limit)`.

  `scale` holds one number for each position on the last axis of `x`, and is broadcast over any
  other axes. The forward pass returns

  $$y = \text{scale} \cdot s ,$$

  where $s$ is $1$ where $x \ge 0$, and $-1$ elsewhere.

  The backward pass receives the gradient $g$ of $y$, and gives:

  - for `x`, $g \cdot \text{scale}$ where $|x| \le \text{limit}$, and 0 elsewhere;
  - for `scale`, $g \cdot s$ summed over every axis but the last, whatever the limit;
  - for `limit`, which is a Python number, no gradient.

  Change neither the inputs nor $g$. The function may be called again before an earlier call's
  backward pass, and the judge does so. It passes `upstream` as $g$.
constraints:
  - '`x` has 1 to 3 axes, each of length 1 to 4. `scale` has one axis, as long as the last of `x`.'
  - Your function is given float32 tensors, with entries from $-3$ to $3$.
  - '`limit` is a multiple of 0.25, from 0.25 to 2.'
function: Binarize
parameters:
  x: tensor
  scale: tensor
  limit: float
  upstream: tensor
parts: {is a Function: type}
script: |
  x, scale = x.float().requires_grad_(), scale.float().requires_grad_()
  upstream = upstream.float()
  output = Binarize.apply(x, scale, limit)
  Binarize.apply(1 - x, 2 * scale, 2 * limit)  # Must not disturb the first call.
  output.backward(upstream)
  {
      "is a Function": issubclass(Binarize, torch.autograd.Function),
      "output": output,
      "x.grad": x.grad,
      "scale.grad": scale.grad,
      "upstream": upstream,
  }
starter: |
  import torch


  class Binarize(torch.autograd.Function):
      """A scaled sign, with a straight-through gradient."""

      @staticmethod
      def forward(ctx, x, scale, limit):
          ...

      @staticmethod
      def backward(ctx, gradient):
          ...
teaching:
  background: |
    Autograd treats a `Function` as one step, and takes its `backward` on trust. That lets you save
    memory, wrap code from outside PyTorch or, as here, replace a useless gradient with a helpful
    one.
  approach: |
    Each call has its own `ctx`. Save tensors with `ctx.save_for_backward`, and plain values as
    attributes. `backward` returns one value for each argument of `forward`.
  steps: |
    1. Save the inputs, and return the scaled signs.
    2. In `backward`, mask the gradient of `x` by the limit.
    3. Sum the gradient of `scale` over the axes along which it was broadcast.
    4. Return both, and `None` for the limit.
  pitfalls: |
    - `torch.sign` gives 0 at 0.
    - State on the class is shared by every call.
    - The incoming gradient may be in use elsewhere, so never change it in place.
  complexity: |
    Both passes take $O(n)$ time for $n$ entries.
equivalent_mutants:
  - line: 'return scale / signs'
    reason: Each sign is 1 or -1, so dividing is the same as multiplying.
  - line: 'return gradient * scale * inside, (gradient / signs).sum_to_size(scale.shape), None'
    reason: Each sign is 1 or -1, so dividing is the same as multiplying.
generate: {cases: 16}
examples:
  - input:
      x: [[0.5, -2.0], [-0.25, -0.75]]
      scale: [2.0, 3.0]
      limit: 1
      upstream: [[1.0, 1.0], [0.5, 2.0]]
    output: {'is a Function': true, 'output': [[2.0, -3.0], [-2.0, -3.0]], 'x.grad': [[2.0, 0.0], [1.0, 6.0]], 'scale.grad': [0.5, -3.0], 'upstream': [[1.0, 1.0], [0.5, 2.0]]}
    reasoning: |
      Only $-2$ is beyond the limit, so only its gradient is zero. The others get `upstream` times
      `scale`. The gradient of `scale` is $1 - 0.5$ in the first column, and $-1 - 2$ in the second.
hidden:
  - label: zeros, whose sign counts as positive
    input:
      x: [0, 2, 0, -2]
      scale: [1.5, 2.0, -1.0, 0.5]
      limit: 1
      upstream: [1.0, 2.0, 3.0, -1.0]
    output: {'is a Function': true, 'output': [1.5, 2.0, -1.0, -0.5], 'x.grad': [1.5, 0.0, -3.0, 0.0], 'scale.grad': [1.0, 2.0, 3.0, 1.0], 'upstream': [1.0, 2.0, 3.0, -1.0]}
  - label: values exactly on the limit
    input:
      x: [[1.5, -1.5, 1.75], [-1.75, 0.25, 1.5]]
      scale: [1.0, 2.0, 0.5]
      limit: 1.5
      upstream: [[1.0, -2.0, 0.5], [3.0, 1.0, -1.0]]
    output: {'is a Function': true, 'output': [[1.0, -2.0, 0.5], [-1.0, 2.0, 0.5]], 'x.grad': [[1.0, -4.0, 0.0], [0.0, 2.0, -0.5]], 'scale.grad': [-2.0, 3.0, -0.5], 'upstream': [[1.0, -2.0, 0.5], [3.0, 1.0, -1.0]]}
    meant: true
  - label: every value beyond the limit
    input: {x: [[2.0], [-3.0], [1.0]], scale: [0.7], limit: 0.25, upstream: [[1.0], [0.5], [2.0]]}
    output: {'is a Function': true, 'output': [[0.7], [-0.7], [0.7]], 'x.grad': [[0.0], [0.0], [0.0]], 'scale.grad': [2.5], 'upstream': [[1.0], [0.5], [2.0]]}
  - label: a zero scale and a negative one
    input: {x: [[0.3, -0.4]], scale: [0.0, -2.0], limit: 2, upstream: [[1.5, 0.5]]}
    output: {'is a Function': true, 'output': [[0.0, 2.0]], 'x.grad': [[0.0, -1.0]], 'scale.grad': [1.5, -0.5], 'upstream': [[1.5, 0.5]]}
  - label: tiny values, and inputs that stay as they were
    script: |
      x, scale = torch.tensor([-1e-20, 1e-20, 2.5]), torch.tensor([0.5, -2.0, 3.0])
      output = Binarize.apply(x.requires_grad_(), scale.requires_grad_(), 1.0)
      output.sum().backward()
      {"output": output, "x": x, "scale": scale}
    output: {'output': [-0.5, -2.0, 3.0], 'x': [0.0, 0.0, 2.5], 'scale': [0.5, -2.0, 3.0]}
  - label: 'a 1-D input of fractions'
    input: {x: [-0.02], scale: [-0.2], limit: 1.0, upstream: [0.61]}
    output: {'is a Function': true, 'output': [0.2], 'x.grad': [-0.122], 'scale.grad': [-0.61], 'upstream': [0.61]}
    generated: true
  - label: 'a 1-D input of whole numbers'
    input: {x: [2], scale: [0.94], limit: 0.25, upstream: [0.68]}
    output: {'is a Function': true, 'output': [0.94], 'x.grad': [0.0], 'scale.grad': [0.68], 'upstream': [0.68]}
    generated: true
  - label: 'a 1-D input of whole numbers'
    input: {x: [1, -2], scale: [-1.95, 1.35], limit: 1.0, upstream: [-0.96, -1.06]}
    output: {'is a Function': true, 'output': [-1.95, -1.35], 'x.grad': [1.872, 0.0], 'scale.grad': [-0.96, 1.06], 'upstream': [-0.96, -1.06]}
    generated: true
  - label: 'a 1-D input of whole numbers'
    input: {x: [0, -2, -2], scale: [0.2, -0.84, 1.96], limit: 0.25, upstream: [-1.76, 0.08, -0.56]}
    output: {'is a Function': true, 'output': [0.2, 0.84, -1.96], 'x.grad': [-0.352, 0.0, 0.0], 'scale.grad': [-1.76, -0.08, 0.56], 'upstream': [-1.76, 0.08, -0.56]}
    generated: true
  - label: 'a 3-D input of fractions'
    input:
      x: [[[1.7, 1.38, -1.25], [-2.24, -1.72, -0.64], [1.84, -0.6, -1.99]], [[-1.25, 1.16, -0.46], [-1.59, 1.84, -0.55], [1.31, -2.14, 0.59]]]
      scale: [-0.22, -1.47, 1.89]
      limit: 2.0
      upstream: [[[-1.98, 1.09, 1.84], [-1.34, -1.33, -0.75], [-1.2, 1.5, 0.5]], [[-1.27, 1.87, -1.21], [1.86, -0.47, -1.91], [-0.34, 1.74, -0.94]]]
    output: {'is a Function': true, 'output': [[[-0.22, -1.47, -1.89], [0.22, 1.47, -1.89], [-0.22, 1.47, -1.89]], [[0.22, -1.47, -1.89], [0.22, -1.47, -1.89], [-0.22, 1.47, 1.89]]], 'x.grad': [[[0.4356, -1.6023, 3.4776], [0.0, 1.9551, -1.4175], [0.264, -2.205, 0.945]], [[0.2794, -2.7489, -2.2869], [-0.4092, 0.6909, -3.6099], [0.0748, 0.0, -1.7766]]], 'scale.grad': [-2.77, 0.58, 0.59], 'upstream': [[[-1.98, 1.09, 1.84], [-1.34, -1.33, -0.75], [-1.2, 1.5, 0.5]], [[-1.27, 1.87, -1.21], [1.86, -0.47, -1.91], [-0.34, 1.74, -0.94]]]}
    generated: true
  - label: 'a 3-D input of fractions'
    input:
      x: [[[-1.77, 0.43, 2.33], [1.17, -0.9, -2.39]]]
      scale: [-0.04, -1.21, 1.49]
      limit: 0.25
      upstream: [[[1.64, 0.16, -1.62], [0.25, 0.8, 0.92]]]
    output: {'is a Function': true, 'output': [[[0.04, -1.21, 1.49], [-0.04, 1.21, -1.49]]], 'x.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]], 'scale.grad': [-1.39, -0.64, -2.54], 'upstream': [[[1.64, 0.16, -1.62], [0.25, 0.8, 0.92]]]}
    generated: true
  - label: 'a 2-D input of fractions'
    input:
      x: [[1.61, -2.03, 0.41, 2.05]]
      scale: [-1.14, -1.66, -0.33, -1.04]
      limit: 0.25
      upstream: [[0.2, -1.76, 0.26, 1.79]]
    output: {'is a Function': true, 'output': [[-1.14, 1.66, -0.33, -1.04]], 'x.grad': [[0.0, 0.0, 0.0, 0.0]], 'scale.grad': [0.2, 1.76, 0.26, 1.79], 'upstream': [[0.2, -1.76, 0.26, 1.79]]}
    generated: true
  - label: 'a 1-D input of fractions'
    input:
      x: [-1.53, -2.28, -1.82]
      scale: [1.25, 0.03, -0.4]
      limit: 1.5
      upstream: [-1.88, -0.05, -0.44]
    output: {'is a Function': true, 'output': [-1.25, -0.03, 0.4], 'x.grad': [0.0, 0.0, 0.0], 'scale.grad': [1.88, 0.05, 0.44], 'upstream': [-1.88, -0.05, -0.44]}
    generated: true
  - label: 'a 3-D input of fractions'
    input:
      x: [[[-1.47, 1.57, 1.62, 0.77], [-1.7, 0.1, -0.86, -1.25]]]
      scale: [1.81, 1.99, -1.82, 1.44]
      limit: 2.0
      upstream: [[[0.41, -0.47, -0.87, 0.7], [-0.17, 0.74, 0.65, -1.47]]]
    output: {'is a Function': true, 'output': [[[-1.81, 1.99, -1.82, 1.44], [-1.81, 1.99, 1.82, -1.44]]], 'x.grad': [[[0.7421, -0.9353, 1.5834, 1.008], [-0.3077, 1.4726, -1.183, -2.1168]]], 'scale.grad': [-0.24, 0.27, -1.52, 2.17], 'upstream': [[[0.41, -0.47, -0.87, 0.7], [-0.17, 0.74, 0.65, -1.47]]]}
    generated: true
  - label: 'a 2-D input of fractions'
    input:
      x: [[-1.58, 0.06, 0.65, 1.46], [-2.03, -0.98, -2.05, 1.55], [0.97, -2.29, 2.41, 2.32]]
      scale: [0.62, 0.46, -1.37, -1.94]
      limit: 1.5
      upstream: [[0.11, -1.76, -1.24, -1.03], [-1.88, -0.14, -0.24, 1.37], [0.08, 0.56, -0.0, 0.65]]
    output: {'is a Function': true, 'output': [[-0.62, 0.46, -1.37, -1.94], [-0.62, -0.46, 1.37, -1.94], [0.62, -0.46, -1.37, -1.94]], 'x.grad': [[0.0, -0.8096, 1.6988, 1.9982], [0.0, -0.0644, 0.0, 0.0], [0.0496, 0.0, 0.0, 0.0]], 'scale.grad': [1.85, -2.18, -1.0, 0.99], 'upstream': [[0.11, -1.76, -1.24, -1.03], [-1.88, -0.14, -0.24, 1.37], [0.08, 0.56, 0.0, 0.65]]}
    generated: true
  - label: 'a 2-D input of whole numbers'
    input:
      x: [[-2, -1, -1], [2, 1, 1]]
      scale: [0.23, 0.65, -1.42]
      limit: 0.5
      upstream: [[-0.24, -1.35, 1.62], [-1.76, 1.28, -1.7]]
    output: {'is a Function': true, 'output': [[-0.23, -0.65, 1.42], [0.23, 0.65, -1.42]], 'x.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], 'scale.grad': [-1.52, 2.63, -3.32], 'upstream': [[-0.24, -1.35, 1.62], [-1.76, 1.28, -1.7]]}
    generated: true
  - label: 'a 2-D input of fractions'
    input:
      x: [[1.85, 0.7], [-1.56, -2.15]]
      scale: [1.38, 0.98]
      limit: 0.5
      upstream: [[-1.88, -1.49], [0.74, 1.99]]
    output: {'is a Function': true, 'output': [[1.38, 0.98], [-1.38, -0.98]], 'x.grad': [[0.0, 0.0], [0.0, 0.0]], 'scale.grad': [-2.62, -3.48], 'upstream': [[-1.88, -1.49], [0.74, 1.99]]}
    generated: true
  - label: 'a 1-D input of whole numbers'
    input: {x: [-1, -2], scale: [-0.2, -0.13], limit: 1.0, upstream: [1.49, -0.42]}
    output: {'is a Function': true, 'output': [0.2, 0.13], 'x.grad': [-0.298, 0.0], 'scale.grad': [-1.49, 0.42], 'upstream': [1.49, -0.42]}
    generated: true
  - label: 'a 1-D input of fractions'
    input: {x: [-1.71], scale: [1.95], limit: 2.0, upstream: [-1.93]}
    output: {'is a Function': true, 'output': [-1.95], 'x.grad': [-3.7635], 'scale.grad': [1.93], 'upstream': [-1.93]}
    generated: true
  - label: 'a 2-D input of whole numbers'
    input:
      x: [[-1, -2, 2, 1], [-1, -1, -1, 2]]
      scale: [0.67, 1.81, 0.41, -1.91]
      limit: 1.0
      upstream: [[-1.12, 0.41, -1.92, -1.38], [0.42, 0.52, -0.14, 0.39]]
    output: {'is a Function': true, 'output': [[-0.67, -1.81, 0.41, -1.91], [-0.67, -1.81, -0.41, -1.91]], 'x.grad': [[-0.7504, 0.0, 0.0, 2.6358], [0.2814, 0.9412, -0.0574, 0.0]], 'scale.grad': [0.7, -0.93, -1.78, -0.99], 'upstream': [[-1.12, 0.41, -1.92, -1.38], [0.42, 0.52, -0.14, 0.39]]}
    generated: true
  - label: 'a 3-D input of fractions'
    input:
      x: [[[1.33, 1.02, 0.81], [-1.95, -2.37, -0.58]], [[1.23, -1.24, 0.01], [-0.91, 1.73, 2.23]]]
      scale: [-0.39, 1.99, -1.75]
      limit: 1.0
      upstream: [[[1.25, 1.5, -1.4], [0.82, 0.24, 1.82]], [[-1.16, 0.16, 1.53], [0.56, -0.76, -1.67]]]
    output: {'is a Function': true, 'output': [[[-0.39, 1.99, -1.75], [0.39, -1.99, 1.75]], [[-0.39, -1.99, -1.75], [0.39, 1.99, -1.75]]], 'x.grad': [[[0.0, 0.0, 2.45], [0.0, 0.0, -3.185]], [[0.0, 0.0, -2.6775], [-0.2184, 0.0, 0.0]]], 'scale.grad': [-1.29, 0.34, -3.36], 'upstream': [[[1.25, 1.5, -1.4], [0.82, 0.24, 1.82]], [[-1.16, 0.16, 1.53], [0.56, -0.76, -1.67]]]}
    generated: true
