title: Cross-attention with a key padding mask
difficulty: medium
topic: Attention
collection: Attention and Transformers
order: 1303
related: [multi-head-attention]
statement: |
  Write the module `CrossAttention(width, memory_width, heads)`, in which one sequence reads
  another. It has four `nn.Linear` layers with no biases, into which the judge loads its own
  weights. `q_proj` and `o_proj` map `width` to `width` features. `k_proj` and `v_proj` map
  `memory_width` to `width` features.

  `forward(x, memory, padding)` makes queries from `x`, of shape $(B, T, D)$, and keys and values
  from `memory`, of shape $(B, S, M)$. Here $D$ is `width` and $M$ is `memory_width`. With
  $d = D / \text{heads}$, head 0 takes the first $d$ features of each, head 1 the next $d$, and so
  on. In a head, query $i$ gives key $j$ the score $q_i \cdot k_j / \sqrt{d}$.

  `padding` is a tensor of bools of shape $(B, S)$. `True` marks a position of `memory` that is to
  be **ignored**. A query's result is the sum of the other values, weighted by the softmax of their
  scores. There is no causal mask. Put the heads' results side by side, apply `o_proj`, and return
  a tensor of shape $(B, T, D)$.

  If a sequence's memory is all padding, its output is zero, and so are the gradients of its `x`
  and `memory`. They must not be NaN.
constraints:
  - $B$ and $T$ are from 1 to 3, $S$ and $M$ are from 1 to 4, and `width` is from 1 to 6.
    `heads` divides `width`.
  - Padding can be anywhere in a sequence. At least one memory of a batch is not all padding.
  - All other tensors are finite.
  - A score can be as large as $10^5$ in magnitude.
  - The module trains all the parameters that are named above, and no others.
    Gradients reach its input.
function: CrossAttention
parameters: {width: int, memory_width: int, heads: int, Wq: tensor, Wk: tensor, Wv: tensor, Wo: tensor,
  x: tensor, memory: tensor, padding: tensor}
module:
  init: [width, memory_width, heads]
  weights: {q_proj.weight: Wq, k_proj.weight: Wk, v_proj.weight: Wv, o_proj.weight: Wo}
gradients: [x, memory]
forbid: [torch.nn.MultiheadAttention, torch.nn.functional.multi_head_attention_forward,
  torch.nn.functional.scaled_dot_product_attention]
starter: |
  import torch
  from torch import nn


  class CrossAttention(nn.Module):
      def __init__(self, width, memory_width, heads):
          super().__init__()
          # Define q_proj and o_proj, with weights of shape (width, width),
          # and k_proj and v_proj, with weights of shape (width, memory_width).

      def forward(self, x, memory, padding):
          """Return a tensor with the shape of x. True in `padding` means ignore."""
          ...
teaching:
  background: |
    A translation decoder reads its source sentence, and an image generator its prompt, through
    cross-attention. Sources in one batch differ in length, so the shorter ones are padded.
  approach: |
    Shape the mask as $(B, 1, 1, S)$, so that it covers every head and query. A row of nothing but
    $-\infty$ has no softmax, so leave such rows unmasked and set their weights to zero afterwards.
  steps: |
    1. Project and split the heads.
    2. Set the scores of padding to $-\infty$, except in a sequence that is all padding.
    3. Take the softmax, and set the weights of padding to zero.
    4. Multiply by the values, merge the heads, and project.
  pitfalls: |
    - Libraries disagree on whether `True` means keep or ignore.
    - A large finite mask alone averages the padding of an empty memory.
    - Replacing NaN in the output can leave NaN in the gradients.
  complexity: |
    Time is $O(B(TD^2 + SMD + TSD))$, and the scores take $O(BHTS)$ memory.
generate: {cases: 17}
examples:
  - input:
      width: 1
      memory_width: 1
      heads: 1
      Wq: [[1.0]]
      Wk: [[1.0]]
      Wv: [[2.0]]
      Wo: [[1.0]]
      x: [[[1.0]]]
      memory: [[[0.0], [1.0], [5.0]]]
      padding: [[false, false, true]]
    output: {'output': [[[1.462117]]], 'x.grad': [[[0.393224]]], 'memory.grad': [[[0.144659], [1.855341], [0.0]]]}
    reasoning: |
      The last position is ignored. The others have the scores 0 and 1, so their weights are 0.2689
      and 0.7311. Their values are 0 and 2, which gives 1.4621.
  - input:
      width: 2
      memory_width: 2
      heads: 1
      Wq: [[0.0, 0.0], [0.0, 0.0]]
      Wk: [[1.0, 0.0], [0.0, 1.0]]
      Wv: [[1.0, 0.0], [0.0, 1.0]]
      Wo: [[1.0, 0.0], [0.0, 1.0]]
      x: [[[1.0, 0.0]], [[1.0, 0.0]]]
      memory: [[[1.0, 0.0], [0.0, 1.0]], [[1.0, 0.0], [0.0, 1.0]]]
      padding: [[false, false], [true, false]]
    output: {'output': [[[0.5, 0.5]], [[0.0, 1.0]]], 'x.grad': [[[0.0, 0.0]], [[0.0, 0.0]]], 'memory.grad': [[[0.5, 0.270151], [0.5, 0.270151]], [[0.0, 0.0], [-0.416147, -0.989992]]]}
    reasoning: |
      All scores are 0 and the values are the identity, so the output shows the weights. The first
      sequence averages both positions, and the second ignores its first.
hidden:
  - label: padding beside very low scores
    input:
      width: 1
      memory_width: 1
      heads: 1
      Wq: [[1.0]]
      Wk: [[1.0]]
      Wv: [[0.01]]
      Wo: [[1.0]]
      x: [[[300.0]]]
      memory: [[[-200.0], [100.0], [-300.0]]]
      padding: [[false, true, false]]
    output: {'output': [[[-2.0]]], 'x.grad': [[[0.0]]], 'memory.grad': [[[0.01], [0.0], [0.0]]]}
  - label: one memory of a batch is all padding
    input:
      width: 2
      memory_width: 1
      heads: 2
      Wq: [[1.0, 0.5], [-0.3, 0.8]]
      Wk: [[1.0], [-0.6]]
      Wv: [[0.7], [1.2]]
      Wo: [[1.0, 0.4], [0.2, -1.0]]
      x: [[[1.0, 0.5]], [[-0.4, 0.9]]]
      memory: [[[0.3], [1.1]], [[-0.8], [0.6]]]
      padding: [[true, true], [false, false]]
    output: {'output': [[[0.0, 0.0]], [[-0.214713, 0.394068]]], 'x.grad': [[[0.0, 0.0]], [[-0.13324, -0.310942]]], 'memory.grad': [[[0.0], [0.0]], [[0.615948], [-0.05761]]]}
  - label: padding on the left, and an empty memory last
    input:
      width: 1
      memory_width: 2
      heads: 1
      Wq: [[0.8]]
      Wk: [[1.0, -0.6]]
      Wv: [[0.7, 1.2]]
      Wo: [[-1.1]]
      x: [[[1.0], [0.5]], [[-0.4], [0.9]]]
      memory: [[[0.3, 1.0], [1.1, -0.2], [0.4, 0.9]], [[-0.8, 0.1], [0.6, 0.7], [1.0, 1.0]]]
      padding: [[true, false, false], [true, true, true]]
    output: {'output': [[[-0.813071], [-0.918306]], [[0.0], [0.0]]], 'x.grad': [[[0.187239], [0.124719]], [[0.0], [0.0]]], 'memory.grad': [[[0.0, 0.0], [-0.655677, -1.548755], [-0.530356, -0.484444]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]}
  - label: the parameters that are trained, and a gradient for the input
    script: |
      model, x = CrossAttention(4, 3, 2), torch.randn(1, 2, 4, requires_grad=True)
      model(x, torch.randn(1, 3, 3), torch.tensor([[False, False, True]])).sum().backward()
      trained = sum(p.numel() for p in model.parameters() if p.grad is not None)
      {"trained": trained, "the input gets a gradient": x.grad is not None}
    output: {'trained': 56, 'the input gets a gradient': true}
    seed: 0
  - label: 'one head and some padding'
    input:
      width: 1
      memory_width: 3
      heads: 1
      Wq: [[0.7]]
      Wk: [[-0.1, 0.5, -1.0]]
      Wv: [[-0.1, 0.4, -0.5]]
      Wo: [[0.9]]
      x: [[[1.2], [-1.4]]]
      memory: [[[-1.4, 0.1, 1.3], [-0.4, -0.9, -0.2], [-1.4, -0.8, -0.2], [0.0, -0.8, -0.8]]]
      padding: [[false, false, true, true]]
    output: {'output': [[[-0.269891], [-0.357128]]], 'x.grad': [[[0.03082], [0.015858]]], 'memory.grad': [[[-0.061505, 0.244376, -0.299311], [-0.077122, 0.310132, -0.393825], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one head and some padding'
    input:
      width: 1
      memory_width: 1
      heads: 1
      Wq: [[0.4]]
      Wk: [[1.0]]
      Wv: [[0.9]]
      Wo: [[0.1]]
      x: [[[-0.2]], [[-0.7]]]
      memory: [[[-1.4], [-1.4], [-0.1]], [[-0.5], [-0.4], [1.2]]]
      padding: [[false, false, false], [true, false, false]]
    output: {'output': [[[-0.089656]], [[0.020136]]], 'x.grad': [[[0.013028]], [[0.011844]]], 'memory.grad': [[[0.032024], [0.032024], [0.025953]], [[0.0], [0.034852], [0.013775]]]}
    generated: true
  - label: 'one head and no padding'
    input:
      width: 1
      memory_width: 3
      heads: 1
      Wq: [[-0.6]]
      Wk: [[0.4, 0.1, 0.1]]
      Wv: [[-0.2, 0.7, -0.5]]
      Wo: [[-0.7]]
      x: [[[1.3], [-0.3]], [[-1.5], [0.8]], [[-1.0], [1.4]]]
      memory: [[[-1.4, 0.8, 1.0]], [[-0.7, 0.3, 1.3]], [[-0.3, 0.9, -0.2]]]
      padding: [[false], [false], [false]]
    output: {'output': [[[-0.238], [-0.238]], [[0.21], [0.21]], [[-0.553], [-0.553]]], 'x.grad': [[[0.0], [0.0]], [[0.0], [0.0]], [[0.0], [0.0]]], 'memory.grad': [[[0.215642, -0.754748, 0.539106]], [[-0.19686, 0.689008, -0.492149]], [[-0.051797, 0.181291, -0.129494]]]}
    generated: true
  - label: 'one head and some padding'
    input:
      width: 2
      memory_width: 1
      heads: 1
      Wq: [[-0.9, 0.3], [-0.5, -0.5]]
      Wk: [[-0.7], [-0.4]]
      Wv: [[0.7], [0.9]]
      Wo: [[0.7, -0.3], [0.7, -0.3]]
      x: [[[-0.3, -0.8], [-0.8, -0.7]], [[1.3, 1.0], [1.3, 1.0]], [[-1.5, -0.6], [0.6, -0.6]]]
      memory: [[[0.8], [-0.9], [-0.2], [-0.6]], [[-0.1], [-0.8], [-0.7], [0.9]], [[-1.3], [-0.1], [1.5], [0.1]]]
      padding: [[true, true, false, true], [false, true, false, false], [false, false, true, false]]
    output: {'output': [[[-0.044, -0.044], [-0.044, -0.044]], [[0.080161, 0.080161], [0.080161, 0.080161]], [[-0.174848, -0.174848], [-0.067815, -0.067815]]], 'x.grad': [[[0.0, 0.0], [0.0, 0.0]], [[-0.019622, 0.000236], [0.090904, -0.001095]], [[-0.05471, 0.000659], [-0.034145, 0.000411]]], 'memory.grad': [[[0.0], [0.0], [0.029516], [0.0]], [[0.050972], [0.0], [0.009753], [0.234974]], [[-0.232537], [-0.091712], [0.0], [-0.091832]]]}
    generated: true
  - label: 'several heads and no padding'
    input:
      width: 6
      memory_width: 3
      heads: 3
      Wq: [[-0.1, -0.5, 0.1, 0.1, -1.0, -0.6], [-0.4, 0.8, 0.5, -0.7, 0.6, -0.7], [0.2, -0.7, -1.0, 0.7, -0.6, -0.6], [1.0, 0.7, -0.4, 0.9, 0.1, 0.4], [-0.6, 0.9, 0.4, 0.9, 0.8, -0.4], [-0.3, -0.7, -0.7, -0.9, -0.4, 0.2]]
      Wk: [[-1.0, 0.4, -0.3], [-0.4, 0.6, 0.0], [-0.4, 0.0, 0.4], [-0.9, 1.0, -1.0], [0.5, 0.7, -1.0], [0.6, -0.3, 0.2]]
      Wv: [[-1.0, -0.9, -0.6], [0.9, -0.6, 0.5], [0.9, 0.9, -0.3], [-0.3, 0.0, 0.6], [-0.8, 0.5, 0.6], [0.7, -0.9, 0.9]]
      Wo: [[-0.8, -0.3, 0.2, 0.8, -0.3, 0.8], [0.1, -0.4, -0.4, -0.6, -0.8, -0.7], [0.4, 1.0, -0.7, -0.9, 1.0, 0.1], [-0.2, -0.5, 0.2, 0.7, -0.1, -0.2], [-0.9, 0.8, -0.9, 0.0, 0.7, -0.7], [0.5, 0.9, 0.3, 0.6, -0.8, -0.1]]
      x: [[[-1.1, 1.0, -0.6, -0.1, 1.5, 1.1], [1.4, -0.1, 0.0, 0.7, -0.1, -0.6]]]
      memory: [[[-0.3, -1.1, -0.4], [1.5, 1.4, 0.4]]]
      padding: [[false, false]]
    output: {'output': [[[2.242865, -0.788909, -1.317533, 0.296625, 1.566625, -0.282439], [0.17033, -0.075638, -0.174758, -0.248513, -0.71408, 0.708349]]], 'x.grad': [[[0.051766, 0.07467, 0.141468, -0.124546, 0.029745, 0.142644], [0.190461, -0.271661, 0.026387, -0.083193, -0.374433, 0.156797]]], 'memory.grad': [[[1.644035, -1.106213, 0.210124], [1.826671, -0.338498, -1.630312]]]}
    generated: true
  - label: 'several heads and no padding'
    input:
      width: 3
      memory_width: 4
      heads: 3
      Wq: [[0.5, -0.3, 0.5], [-0.5, 0.6, 0.5], [-0.2, 0.1, 0.4]]
      Wk: [[-0.6, 0.1, 0.6, -0.5], [0.6, 0.4, 0.7, -0.3], [-0.8, 0.6, 0.6, -0.1]]
      Wv: [[-0.8, -0.6, 0.3, -0.4], [0.9, 0.2, -0.6, 0.3], [-0.3, 0.9, 0.8, 0.0]]
      Wo: [[0.3, 0.4, 0.6], [1.0, -0.9, -0.3], [0.2, -0.4, 0.2]]
      x: [[[-1.2, 1.1, 0.1]], [[-1.1, 0.5, -0.6]]]
      memory: [[[-0.9, 0.0, -1.1, -0.9]], [[1.1, 0.6, -1.5, 0.8]]]
      padding: [[false], [false]]
    output: {'output': [[[-0.309, 1.311, 0.196]], [[-0.297, -3.738, -1.5]]], 'x.grad': [[[0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0]]], 'memory.grad': [[[-0.639894, -0.118995, 0.462754, -0.278773]], [[0.888414, 0.245056, -0.588399, 0.381209]]]}
    generated: true
  - label: 'several heads and no padding'
    input:
      width: 2
      memory_width: 4
      heads: 2
      Wq: [[-0.9, -0.1], [-0.9, -0.8]]
      Wk: [[-0.2, 0.7, -0.8, -0.6], [0.3, 0.9, 0.2, -0.2]]
      Wv: [[1.0, -0.9, 0.7, -0.4], [-0.7, -0.8, -0.4, 0.6]]
      Wo: [[-0.6, 0.2], [0.3, -0.3]]
      x: [[[0.1, -1.3]], [[-1.3, -0.9]], [[0.5, -0.2]]]
      memory: [[[-0.6, 0.3, -0.1, -0.6]], [[0.9, 0.6, -0.8, 0.2]], [[0.1, 1.1, 0.7, -0.6]]]
      padding: [[false], [false], [false]]
    output: {'output': [[[0.392, -0.168]], [[0.034, 0.117]], [[-0.222, 0.429]]], 'x.grad': [[[0.0, 0.0]], [[0.0, 0.0]], [[0.0, 0.0]]], 'memory.grad': [[[-0.464446, 0.363791, -0.3217, 0.197909]], [[-0.196948, -0.128436, -0.118624, 0.147185]], [[0.628364, -0.256894, 0.42043, -0.32041]]]}
    generated: true
  - label: 'one head and no padding'
    input:
      width: 2
      memory_width: 4
      heads: 1
      Wq: [[0.6, 0.0], [-0.2, -0.9]]
      Wk: [[0.0, -0.2, 0.1, 0.8], [-0.2, 0.0, 0.5, 0.4]]
      Wv: [[0.0, -0.1, 0.8, 0.5], [0.3, -0.8, 0.6, -0.2]]
      Wo: [[0.7, -0.8], [-0.9, -0.5]]
      x: [[[-1.2, 1.2]]]
      memory: [[[0.1, -0.9, 0.9, 0.3]]]
      padding: [[false]]
    output: {'output': [[[-0.312, -1.479]]], 'x.grad': [[[0.0, 0.0]]], 'memory.grad': [[[-0.321045, 0.834748, -0.471108, 0.320894]]]}
    generated: true
  - label: 'several heads and no padding'
    input:
      width: 4
      memory_width: 3
      heads: 2
      Wq: [[0.8, -0.8, 0.1, 0.2], [-0.9, -0.2, 0.4, -0.1], [0.5, -0.7, -0.5, -0.8], [0.0, 0.8, 0.2, 0.5]]
      Wk: [[-0.2, 0.5, -0.8], [-0.4, 0.3, 0.5], [-0.2, -0.8, -0.5], [-0.6, -0.4, 0.6]]
      Wv: [[-0.6, 0.8, 0.8], [-0.9, -0.2, 0.0], [-1.0, -0.2, 0.8], [-0.8, 0.2, -0.8]]
      Wo: [[0.2, 0.8, -0.6, -1.0], [-0.8, 0.1, -1.0, -0.8], [0.0, 0.8, -0.2, -0.2], [0.3, -0.8, 0.2, -0.7]]
      x: [[[0.3, 1.4, -1.3, 0.2]]]
      memory: [[[0.3, -1.1, -0.7]]]
      padding: [[false]]
    output: {'output': [[[-0.08, 1.851, 0.068, -0.644]]], 'x.grad': [[[0.0, 0.0, 0.0, 0.0]]], 'memory.grad': [[[0.915633, -0.566202, -0.902635]]]}
    generated: true
  - label: 'several heads and no padding'
    input:
      width: 3
      memory_width: 4
      heads: 3
      Wq: [[-0.4, 0.6, -0.9], [0.0, -0.8, 0.9], [0.5, -0.3, -0.2]]
      Wk: [[-0.7, -0.3, -0.2, 0.7], [-0.5, -0.7, -0.4, -0.3], [-0.1, 0.7, -0.5, -0.1]]
      Wv: [[-0.2, 0.2, -0.5, -0.6], [0.8, 0.1, 0.5, -0.5], [0.3, -0.1, -0.1, 0.3]]
      Wo: [[-0.4, 0.0, 0.7], [0.9, -0.5, -0.9], [-0.4, 0.2, -0.9]]
      x: [[[1.3, -1.3, -0.3], [1.3, 1.2, -1.1], [1.4, 0.8, -0.2]], [[1.4, -0.9, -0.5], [1.4, -0.2, 0.5], [-1.1, 0.1, 1.1]]]
      memory: [[[-0.7, -0.6, 0.5, 1.3]], [[-1.0, -1.0, 0.8, -0.5]]]
      padding: [[false], [false]]
    output: {'output': [[[0.537, -0.57, 0.029], [0.537, -0.57, 0.029], [0.537, -0.57, 0.029]], [[-0.261, 0.422, 0.377], [-0.261, 0.422, 0.377], [-0.261, 0.422, 0.377]]], 'x.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]], 'memory.grad': [[[-0.254786, -0.012943, -0.373033, 0.114004]], [[0.520092, -0.075618, 0.382698, 0.143285]]]}
    generated: true
  - label: 'several heads and some padding'
    input:
      width: 4
      memory_width: 4
      heads: 2
      Wq: [[0.4, -0.9, 1.0, 0.9], [0.3, 0.2, -0.7, -1.0], [0.1, -0.9, -0.6, -0.5], [-0.9, -0.1, -0.1, 0.7]]
      Wk: [[0.0, 0.3, 0.0, 0.3], [-0.1, -0.4, 1.0, 1.0], [0.7, 0.4, -0.4, -0.5], [-0.4, -0.9, 0.5, -0.2]]
      Wv: [[0.7, -0.2, 0.9, 0.7], [-1.0, -0.6, 0.8, -0.1], [1.0, -0.2, -0.9, 0.3], [0.6, -0.5, -0.8, -0.3]]
      Wo: [[0.9, 0.5, -0.8, -0.5], [-0.8, -0.9, 0.6, -0.6], [0.1, -0.1, -0.6, 0.5], [-0.7, 0.3, -0.8, -0.2]]
      x: [[[-0.9, -0.7, 1.4, 0.9]]]
      memory: [[[-0.6, 1.2, -0.9, -0.3], [1.1, 0.4, -1.2, 1.5], [-0.9, -0.7, 0.8, -0.5], [-0.6, -1.3, -1.2, 0.2]]]
      padding: [[true, false, true, false]]
    output: {'output': [[[-1.972526, 1.150427, 0.234955, -1.511819]]], 'x.grad': [[[0.280037, -0.31474, 0.213177, 0.057384]]], 'memory.grad': [[[0.0, 0.0, 0.0, 0.0], [0.772518, 0.557899, -0.290187, -0.021213], [0.0, 0.0, 0.0, 0.0], [0.317843, -0.332778, 1.262215, 1.248811]]]}
    generated: true
  - label: 'several heads and no padding'
    input:
      width: 4
      memory_width: 3
      heads: 2
      Wq: [[0.3, -0.1, 0.7, -0.5], [-1.0, 0.2, 1.0, -0.3], [-0.3, -0.6, 0.2, -0.6], [0.0, 0.6, 0.4, 0.6]]
      Wk: [[-0.8, 0.8, 0.6], [0.3, -0.6, 1.0], [-0.2, -0.1, 0.3], [0.9, 0.1, 0.8]]
      Wv: [[0.1, 1.0, 0.8], [0.1, 0.0, -0.8], [0.2, 0.3, -0.1], [0.2, 0.1, 0.3]]
      Wo: [[-0.8, -0.6, 0.6, -0.5], [0.9, 0.7, -0.2, -0.4], [-0.5, -0.3, -0.3, 0.1], [0.5, -0.6, -0.2, 0.7]]
      x: [[[-1.4, -1.4, 0.5, -1.4], [-0.9, 0.3, 0.8, -0.8]]]
      memory: [[[-1.3, -0.7, -0.2]]]
      padding: [[false]]
    output: {'output': [[[0.699, -0.624, 0.582, -0.696], [0.699, -0.624, 0.582, -0.696]]], 'x.grad': [[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]], 'memory.grad': [[[-0.095135, -0.008827, -0.395177]]]}
    generated: true
  - label: 'several heads and some padding'
    input:
      width: 4
      memory_width: 2
      heads: 2
      Wq: [[-0.9, 0.7, 0.5, -0.9], [-0.7, 0.4, 1.0, 1.0], [0.7, -0.8, 0.6, 0.8], [-0.5, -0.1, -0.1, -0.7]]
      Wk: [[0.8, -0.3], [-0.5, 0.8], [0.1, 1.0], [0.3, 0.8]]
      Wv: [[0.3, 0.3], [-0.3, 0.2], [0.3, -0.5], [-0.1, 0.2]]
      Wo: [[1.0, -0.1, 0.5, 0.1], [-0.4, -0.6, -0.3, -0.3], [-0.5, -0.4, 0.8, 0.2], [0.1, 0.1, 0.8, 0.4]]
      x: [[[-1.1, -0.2, 0.4, -0.1], [-1.5, -0.2, 1.1, -0.8], [0.0, 0.6, -0.2, -0.7]]]
      memory: [[[0.7, 0.7], [-0.7, 0.8]]]
      padding: [[false, true]]
    output: {'output': [[[0.364, -0.105, -0.28, -0.049], [0.364, -0.105, -0.28, -0.049], [0.364, -0.105, -0.28, -0.049]]], 'x.grad': [[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]], 'memory.grad': [[[-0.00799, 0.259745], [0.0, 0.0]]]}
    generated: true
  - label: 'one head and no padding'
    input:
      width: 1
      memory_width: 3
      heads: 1
      Wq: [[-0.5]]
      Wk: [[0.6, 0.3, -0.7]]
      Wv: [[0.1, 0.3, -0.7]]
      Wo: [[0.3]]
      x: [[[-1.1], [-0.5]], [[-1.3], [-0.9]], [[1.4], [-0.3]]]
      memory: [[[1.5, -0.2, 0.3], [1.1, 0.6, -1.2], [0.3, 0.4, -1.0]], [[-1.2, 1.1, 0.0], [-0.9, -0.1, -0.8], [0.9, 0.0, -1.2]], [[1.0, -1.2, -0.7], [-1.4, 0.7, -1.2], [0.1, -1.2, -0.1]]]
      padding: [[false, false, false], [false, false, false], [false, false, false]]
    output: {'output': [[[0.219727], [0.201488]], [[0.2047], [0.190355]], [[0.06763], [0.089141]]], 'x.grad': [[[-0.029835], [-0.016656]], [[0.014541], [0.036151]], [[0.009763], [-0.00282]]], 'memory.grad': [[[-0.014467, 0.023411, -0.054626], [0.041306, 0.069506, -0.162181], [0.019371, 0.04571, -0.106656]], [[0.002918, -0.021137, 0.049319], [-0.00396, -0.029327, 0.068431], [-0.041142, -0.076088, 0.177539]], [[-0.001509, -0.00428, 0.009987], [0.01641, -0.000788, 0.001838], [-0.026001, -0.02823, 0.065871]]]}
    generated: true
  - label: 'one head and no padding'
    input:
      width: 1
      memory_width: 1
      heads: 1
      Wq: [[0.4]]
      Wk: [[0.7]]
      Wv: [[1.0]]
      Wo: [[-0.5]]
      x: [[[-0.5]]]
      memory: [[[0.6]]]
      padding: [[false]]
    output: {'output': [[[-0.3]]], 'x.grad': [[[0.0]]], 'memory.grad': [[[-0.5]]]}
    generated: true
  - label: 'several heads and some padding'
    input:
      width: 4
      memory_width: 4
      heads: 2
      Wq: [[-0.6, -0.4, 0.6, 0.3], [0.9, 0.2, -1.0, -0.6], [0.2, -1.0, -0.7, 0.2], [0.3, -0.1, 0.2, 0.4]]
      Wk: [[1.0, 0.6, -0.3, -0.2], [-0.8, 0.0, 0.0, -0.7], [0.1, 0.2, -0.4, -0.8], [1.0, -1.0, -0.3, 0.0]]
      Wv: [[-0.4, -0.4, -0.1, -0.7], [0.0, 0.7, -0.1, 0.7], [-1.0, 0.7, 0.4, -0.8], [0.7, -0.8, 0.3, 0.9]]
      Wo: [[0.4, 0.8, 0.8, -0.9], [-0.9, 0.3, 0.2, 0.0], [0.3, 0.6, 0.4, 0.7], [-0.9, -0.4, 0.4, 0.1]]
      x: [[[-0.8, -0.3, -1.4, 1.0], [0.7, -1.4, 1.0, -0.3]], [[1.2, 0.6, -0.8, 0.2], [-0.8, -0.8, -1.2, 0.4]]]
      memory: [[[-0.7, -0.3, -0.3, 1.2], [-0.1, -0.7, -1.3, 0.6]], [[-0.2, -0.7, 1.4, -0.3], [0.9, -1.2, 0.4, -0.6]]]
      padding: [[true, false], [false, true]]
    output: {'output': [[[-1.628, -0.287, -0.063, -0.543], [-1.628, -0.287, -0.063, -0.543]], [[-0.605, -0.537, 0.228, 0.21], [-0.605, -0.537, 0.228, 0.21]]], 'x.grad': [[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]], 'memory.grad': [[[0.0, 0.0, 0.0, 0.0], [-0.442276, 1.111669, 0.167888, 0.40962]], [[-1.11256, 0.945099, -0.487738, -1.275424], [0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several heads and a memory that is all padding'
    input:
      width: 6
      memory_width: 3
      heads: 3
      Wq: [[-0.5, 0.0, -0.4, 0.7, 0.9, -0.2], [1.0, -0.9, 0.6, 0.8, -0.7, 0.4], [0.1, 0.9, -0.6, 0.1, 0.8, 0.3], [-0.4, -0.8, 0.9, -0.1, 1.0, -0.7], [0.6, 0.6, 0.8, -1.0, -0.3, -0.9], [0.5, -0.3, 0.9, -0.3, 0.5, 0.7]]
      Wk: [[-0.5, 0.1, 0.9], [0.1, -0.3, -0.5], [0.6, -0.6, 0.2], [0.1, 0.1, -0.7], [0.3, 0.8, -0.4], [-0.3, 0.8, 0.2]]
      Wv: [[-0.5, -1.0, 0.5], [-0.3, -0.1, -0.5], [0.3, 0.5, -0.4], [-0.8, 1.0, 0.8], [-1.0, 0.1, 0.4], [-0.2, 0.5, 0.9]]
      Wo: [[0.2, -0.2, -0.6, -0.5, -0.7, -0.8], [-0.6, 0.7, 0.1, 0.6, 0.8, 0.6], [-0.9, 0.9, -0.8, 0.5, 0.7, 0.3], [-0.2, -0.8, -0.8, 0.3, -0.5, 0.1], [-0.5, -0.7, -0.4, 0.4, 0.0, -0.2], [0.0, 0.1, 0.0, -0.1, 0.9, 0.5]]
      x: [[[-0.8, -0.5, -0.9, -0.4, -1.4, 0.7], [0.2, -0.2, 1.2, -0.5, 0.2, 1.3]], [[0.2, 0.3, -0.4, 1.5, 0.8, -0.6], [-0.4, 0.3, 0.1, 0.1, -0.9, 0.2]]]
      memory: [[[0.6, 0.8, -0.2], [-0.2, 0.0, 0.1]], [[-0.1, -1.5, -0.7], [1.5, 1.0, -0.1]]]
      padding: [[true, true], [false, false]]
    output: {'output': [[[0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0]], [[1.807181, -1.661102, -1.136605, -0.38823, -0.200266, -0.860308], [1.479041, -1.530729, -1.295776, -0.275154, -0.299242, -0.958979]]], 'x.grad': [[[0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0]], [[0.314303, -0.342894, 0.149763, 0.345664, -0.252965, 0.160131], [0.094834, -0.264774, -0.045115, 0.33468, -0.176614, 0.133107]]], 'memory.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[-1.153749, -0.211936, -0.688394], [-0.168049, -0.128249, -1.634577]]]}
    generated: true
