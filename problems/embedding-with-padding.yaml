title: An embedding with a padding index
difficulty: easy
topic: Neural Networks
collection: Layers and Autograd
order: 1103
related: [linear-layer]
statement: |
  Write the `torch.nn.Module` `Embedding(count, width, padding_index)`. Its one parameter, `weight`,
  is a table of shape `(count, width)`. The judge loads its own values into it, so the starting
  values do not matter.

  `forward(ids)` replaces each id with that row of the table. The result has the shape of `ids`,
  with one more axis of length `width` at the end.

  The row at `padding_index` must never be trained. It is looked up like any other, so the output
  holds whatever the table stores there, which need not be zeros. But its gradient must be zero.
  Every other row gets the sum of the gradients from all the places where it was used.

  A negative `padding_index` counts from the end of the table, so $-1$ is the last row. `None` means
  that there is no padding row.
constraints:
  - '`count` is from 1 to 6, and `width` is from 1 to 4.'
  - '`padding_index` is `None`, or an integer from `-count` to `count - 1`.'
  - '`ids` is an int64 tensor with 1 to 3 axes, none empty, and entries from 0 to `count - 1`.'
  - '`weight` has entries from $-3$ to $3$.'
function: Embedding
parameters:
  count: int
  width: int
  padding_index: int
  weight: tensor
  ids: tensor
module: {init: [count, width, padding_index], weights: [weight]}
gradients: [weight]
forbid: [torch.nn.Embedding, torch.nn.EmbeddingBag, torch.nn.functional.embedding, torch.nn.functional.embedding_bag]
starter: |
  import torch


  class Embedding(torch.nn.Module):
      """A table of vectors, whose padding row gets no gradient."""

      def __init__(self, count, width, padding_index):
          super().__init__()
          # self.weight: (count, width)

      def forward(self, ids):
          ...
teaching:
  background: |
    An embedding is a one-hot vector times a matrix, done as a lookup. Batches are filled out with a
    padding token that means nothing, so its vector should stay as it was set.
  approach: |
    Indexing a parameter already adds up the gradients of repeated ids. A detached tensor has the
    same values and passes no gradient, so choose the detached vectors at the padded places.
  steps: |
    1. Turn a negative padding index into a row number.
    2. Index the table with the ids.
    3. Where an id is the padding row, take the detached copy of the result.
  pitfalls: |
    - Multiplying by a mask stops the gradient, but also changes the output.
    - `if padding_index:` treats row 0 as no padding.
    - No id ever equals a negative index.
  complexity: |
    Looking up $n$ ids of width $d$ takes $O(nd)$ time. The gradient is as large as the table.
generate: {cases: 15}
examples:
  - input: {count: 3, width: 1, padding_index: 0, weight: [[0.5], [2.0], [-1.0]], ids: [1, 0, 1]}
    output: {'output': [[2.0], [0.5], [2.0]], 'weight.grad': [[0.0], [0.583853], [0.0]]}
    reasoning: |
      The output is rows 1, 0 and 1. The judge's loss weights them by $\cos 0$, $\cos 1$ and
      $\cos 2$, so row 1 gets the gradient $1 - 0.4161 = 0.5839$. Row 0 is padding and row 2 is
      unused, so both get zero.
hidden:
  - label: a table with only the padding row
    input: {count: 1, width: 2, padding_index: 0, weight: [[1.5, -0.5]], ids: [0, 0]}
    output: {'output': [[1.5, -0.5], [1.5, -0.5]], 'weight.grad': [[0.0, 0.0]]}
  - label: a negative padding index
    input:
      count: 3
      width: 2
      padding_index: -1
      weight: [[1.0, 2.0], [0.5, -1.0], [3.0, 0.25]]
      ids: [[2, 0, 2], [1, 2, 1]]
    output: {'output': [[[3.0, 0.25], [1.0, 2.0], [3.0, 0.25]], [[0.5, -1.0], [3.0, 0.25], [0.5, -1.0]]], 'weight.grad': [[-0.416147, -0.989992], [0.121099, 0.758328], [0.0, 0.0]]}
  - label: the most negative padding index
    input: {count: 2, width: 1, padding_index: -2, weight: [[0.3], [0.9]], ids: [0, 1, 0]}
    output: {'output': [[0.3], [0.9], [0.3]], 'weight.grad': [[0.0], [0.540302]]}
  - label: no padding, with the first and last rows used
    input:
      count: 3
      width: 1
      padding_index: null
      weight: [[1.0], [2.0], [3.0]]
      ids: [0, 2, 2, 0]
    output: {'output': [[1.0], [3.0], [3.0], [1.0]], 'weight.grad': [[0.010008], [0.0], [0.124155]]}
  - label: a padding row of zeros
    input:
      count: 2
      width: 3
      padding_index: 1
      weight: [[0.2, 0.4, -0.6], [0.0, 0.0, 0.0]]
      ids: [[0, 1, 1]]
    output: {'output': [[[0.2, 0.4, -0.6], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]], 'weight.grad': [[1.0, 0.540302, -0.416147], [0.0, 0.0, 0.0]]}
  - label: '2-D ids, with a negative padding index'
    input:
      count: 2
      width: 1
      padding_index: -1
      weight: [[1.73], [-2.44]]
      ids: [[0, 1, 1, 1], [0, 1, 1, 1]]
    output: {'output': [[[1.73], [-2.44], [-2.44], [-2.44]], [[1.73], [-2.44], [-2.44], [-2.44]]], 'weight.grad': [[0.346356], [0.0]]}
    generated: true
  - label: '3-D ids, with padding in the first row'
    input:
      count: 1
      width: 1
      padding_index: 0
      weight: [[0.64]]
      ids: [[[0, 0], [0, 0]], [[0, 0], [0, 0]]]
    output: {'output': [[[[0.64], [0.64]], [[0.64], [0.64]]], [[[0.64], [0.64]], [[0.64], [0.64]]]], 'weight.grad': [[0.0]]}
    generated: true
  - label: '3-D ids, with no padding'
    input:
      count: 2
      width: 2
      padding_index: null
      weight: [[0.3, -1.85], [1.3, 0.25]]
      ids: [[[0, 1, 1], [0, 0, 0]]]
    output: {'output': [[[[0.3, -1.85], [1.3, 0.25], [1.3, 0.25]], [[0.3, -1.85], [0.3, -1.85], [0.3, -1.85]]]], 'weight.grad': [[0.975599, 0.3875], [-1.06979, -0.70633]]}
    generated: true
  - label: '1-D ids, with a negative padding index'
    input:
      count: 2
      width: 3
      padding_index: -2
      weight: [[-2.6, -0.59, 2.51], [1.8, 1.59, -1.67]]
      ids: [0]
    output: {'output': [[-2.6, -0.59, 2.51]], 'weight.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]}
    generated: true
  - label: '2-D ids, with no padding'
    input:
      count: 5
      width: 3
      padding_index: null
      weight: [[2.41, -2.32, -0.19], [-1.52, 0.26, 0.44], [-2.92, -1.7, -1.32], [2.5, 1.59, -2.04], [1.78, -2.17, 0.7]]
      ids: [[1]]
    output: {'output': [[[-1.52, 0.26, 0.44]]], 'weight.grad': [[0.0, 0.0, 0.0], [1.0, 0.540302, -0.416147], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]}
    generated: true
  - label: '1-D ids, with no padding'
    input:
      count: 5
      width: 1
      padding_index: null
      weight: [[0.98], [-0.18], [1.56], [-0.76], [1.62]]
      ids: [2, 3]
    output: {'output': [[1.56], [-0.76]], 'weight.grad': [[0.0], [0.0], [1.0], [0.540302], [0.0]]}
    generated: true
  - label: '1-D ids, with no padding'
    input:
      count: 3
      width: 2
      padding_index: null
      weight: [[-0.81, -2.65], [0.04, -2.78], [-0.4, -2.58]]
      ids: [0]
    output: {'output': [[-0.81, -2.65]], 'weight.grad': [[1.0, 0.540302], [0.0, 0.0], [0.0, 0.0]]}
    generated: true
  - label: '3-D ids, with padding in the first row'
    input:
      count: 2
      width: 3
      padding_index: 0
      weight: [[-1.52, 2.99, -1.74], [0.85, -0.25, -0.28]]
      ids: [[[1, 0]]]
    output: {'output': [[[[0.85, -0.25, -0.28], [-1.52, 2.99, -1.74]]]], 'weight.grad': [[0.0, 0.0, 0.0], [1.0, 0.540302, -0.416147]]}
    generated: true
  - label: '3-D ids, with padding in the first row'
    input:
      count: 4
      width: 3
      padding_index: 0
      weight: [[2.39, -2.52, 0.33], [0.7, -2.75, -0.73], [1.22, -0.29, 1.35], [-2.06, -1.57, -2.33]]
      ids: [[[0, 0, 0, 3], [0, 2, 1, 1]]]
    output: {'output': [[[[2.39, -2.52, 0.33], [2.39, -2.52, 0.33], [2.39, -2.52, 0.33], [-2.06, -1.57, -2.33]], [[2.39, -2.52, 0.33], [1.22, -0.29, 1.35], [0.7, -2.75, -0.73], [0.7, -2.75, -0.73]]]], 'weight.grad': [[0.0, 0.0, 0.0], [0.112587, -0.011256, -0.124751], [-0.759688, -0.957659, -0.275163], [-0.91113, -0.839072, 0.004426]]}
    generated: true
  - label: '1-D ids, with no padding'
    input:
      count: 5
      width: 1
      padding_index: null
      weight: [[1.88], [1.94], [0.92], [-2.04], [0.12]]
      ids: [2, 0, 1, 0]
    output: {'output': [[0.92], [1.88], [1.94], [1.88]], 'weight.grad': [[-0.44969], [-0.416147], [1.0], [0.0], [0.0]]}
    generated: true
  - label: '3-D ids, with padding in the first row'
    input:
      count: 4
      width: 4
      padding_index: 0
      weight: [[-0.32, -2.15, 0.23, 2.34], [0.81, 0.57, -0.62, -0.28], [1.43, 0.9, 0.74, 1.99], [-2.62, -2.79, 2.28, 0.6]]
      ids: [[[3]], [[2]]]
    output: {'output': [[[[-2.62, -2.79, 2.28, 0.6]]], [[[1.43, 0.9, 0.74, 1.99]]]], 'weight.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [-0.653644, 0.283662, 0.96017, 0.753902], [1.0, 0.540302, -0.416147, -0.989992]]}
    generated: true
  - label: '1-D ids, with a negative padding index'
    input:
      count: 4
      width: 3
      padding_index: -2
      weight: [[-0.1, 0.86, -0.24], [2.19, -1.63, -2.99], [0.75, 2.87, -0.79], [-0.96, -1.74, 0.46]]
      ids: [1, 0, 2]
    output: {'output': [[2.19, -1.63, -2.99], [-0.1, 0.86, -0.24], [0.75, 2.87, -0.79]], 'weight.grad': [[-0.989992, -0.653644, 0.283662], [1.0, 0.540302, -0.416147], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]}
    generated: true
  - label: '3-D ids, with padding in the first row'
    input:
      count: 3
      width: 3
      padding_index: 0
      weight: [[0.85, -1.88, -2.58], [2.07, 1.47, -2.82], [-2.24, 1.1, 2.99]]
      ids: [[[2, 1]]]
    output: {'output': [[[[-2.24, 1.1, 2.99], [2.07, 1.47, -2.82]]]], 'weight.grad': [[0.0, 0.0, 0.0], [-0.989992, -0.653644, 0.283662], [1.0, 0.540302, -0.416147]]}
    generated: true
  - label: '3-D ids, with a padding row'
    input: {count: 1, width: 2, padding_index: 0, weight: [[-0.2, 2.24]], ids: [[[0, 0, 0], [0, 0, 0]]]}
    output: {'output': [[[[-0.2, 2.24], [-0.2, 2.24], [-0.2, 2.24]], [[-0.2, 2.24], [-0.2, 2.24], [-0.2, 2.24]]]], 'weight.grad': [[0.0, 0.0]]}
    generated: true
  - label: '1-D ids, with padding in the first row'
    input: {count: 2, width: 1, padding_index: 0, weight: [[2.28], [1.09]], ids: [0]}
    output: {'output': [[2.28]], 'weight.grad': [[0.0], [0.0]]}
    generated: true
