title: Attention with a KV cache
difficulty: hard
topic: Inference
collection: LLM Inference and Systems
order: 1502
related: [multi-head-attention, grouped-query-attention]
statement: |
  Write the module `CachedAttention(width, heads)`: causal self-attention that continues a sequence
  from its cached keys and values. With $D$ = `width`, it has two `nn.Linear` layers with no
  biases, into which the judge loads its own weights: `qkv` from $D$ to $3D$ features, and `proj`
  from $D$ to $D$.

  `forward(x, past_keys, past_values)` takes $T$ new tokens as `x`, of shape $(B, T, D)$. The first
  $D$ features of `qkv(x)` are their queries, the next $D$ their keys, and the last $D$ their
  values. With $H$ = `heads` and $d = D / H$, head 0 takes the first $d$ features of each, head 1
  the next $d$, and so on.

  `past_keys` and `past_values` belong to the $P$ tokens before them, and have the shape
  $(B, H, P, d)$. At the start of a sequence, both are `None`.

  Each new token sees all the past tokens, the new tokens before it, and itself. In each head, it
  weighs their values by the softmax of the scores $q \cdot k / \sqrt{d}$. The heads' results are
  put side by side and passed through `proj`.

  Return the tuple `(output, keys, values)`. `output` has the shape of `x`. The other two are the
  cache for the next call, of shape $(B, H, P + T, d)$, with the past first. You may use
  `scaled_dot_product_attention`.

  The cache is there to save work, so compute scores for the new tokens only. One hidden case has
  $P = 200$, and fails if you make a square of scores with a row for each past token.
constraints:
  - $B$ is 1 or 2, $T$ is from 1 to 3, and `width` is from 1 to 6. `heads` divides `width`.
    $P$ is at most 3, except in the long case.
  - A score can be as large as $10^5$ in magnitude.
function: CachedAttention
parameters: {width: int, heads: int, Wqkv: tensor, Wo: tensor, x: tensor, past_keys: tensor,
  past_values: tensor}
module:
  init: [width, heads]
  weights: {qkv.weight: Wqkv, proj.weight: Wo}
  training: false
outputs: [output, keys, values]
forbid: [torch.nn.MultiheadAttention, torch.nn.functional.multi_head_attention_forward]
starter: |
  import torch
  from torch import nn


  class CachedAttention(nn.Module):
      def __init__(self, width, heads):
          super().__init__()
          # Define qkv, with a weight of shape (3 * width, width), and proj, with one of
          # shape (width, width).

      def forward(self, x, past_keys, past_values):
          """Return (output, keys, values). The past is None at the start of a sequence."""
          ...
teaching:
  background: |
    Under a causal mask, a token's key and value never change when more tokens arrive. Keeping them
    means that a step projects only its new tokens. Feeding a sequence in pieces of any size gives
    the same outputs as feeding it whole.
  approach: |
    New token $i$ is at position $P + i$, so it sees the keys $j \le P + i$. The mask is a triangle
    that ends in the bottom right corner of a $T \times (P + T)$ matrix.
  steps: |
    1. Project the new tokens, and split the heads.
    2. Append their keys and values to the past.
    3. Mask with the offset $P$, and attend.
    4. Merge the heads, project, and return the longer cache too.
  pitfalls: |
    - `is_causal=True` starts its triangle at the top left, which is wrong once there is a past.
    - Only a single new token needs no mask.
    - The cached keys are already projected, and are not scaled.
  complexity: |
    One new token takes $O(B(D^2 + PD))$ time, and the cache takes $O(BPD)$ memory.
generate: {cases: 18}
examples:
  - input:
      width: 1
      heads: 1
      Wqkv: [[0.0], [1.0], [2.0]]
      Wo: [[1.0]]
      x: [[[2.0], [3.0]]]
      past_keys: [[[[1.0]]]]
      past_values: [[[[2.0]]]]
    output: {'output': [[[3.0], [4.0]]], 'keys': [[[[1.0], [2.0], [3.0]]]], 'values': [[[[2.0], [4.0], [6.0]]]]}
    reasoning: |
      The new keys are 2 and 3, and the new values 4 and 6. The queries are 0, so each token
      averages what it sees: first 2 and 4, and then 2, 4 and 6.
hidden:
  - label: a mask with very low scores
    input:
      width: 1
      heads: 1
      Wqkv: [[400.0], [-20.0], [1.0]]
      Wo: [[0.5]]
      x: [[[2.0], [-1.0]]]
      past_keys: [[[[-30.0]]]]
      past_values: [[[[1.5]]]]
    output: {'output': [[[0.75], [1.0]]], 'keys': [[[[-30.0], [-40.0], [20.0]]]], 'values': [[[[1.5], [2.0], [-1.0]]]]}
  - label: the first token of a sequence
    input:
      width: 2
      heads: 2
      Wqkv: [[1.0, 0.5], [0.2, -1.0], [0.3, 1.0], [-1.0, 0.4], [1.0, 0.2], [0.6, -0.5]]
      Wo: [[1.0, 0.3], [-0.7, 0.5]]
      x: [[[0.5, -1.5]]]
      past_keys: null
      past_values: null
    output: {'output': [[[0.515, 0.385]]], 'keys': [[[[-1.35]], [[-1.1]]]], 'values': [[[[0.2]], [[1.05]]]]}
  - label: scores for the new tokens only, after a long past
    script: |
      sizes = [0]  # Of what is computed from the queries and keys. A mask does not count.

      class Watch(torch.overrides.TorchFunctionMode):
          def __torch_function__(self, function, types, args=(), kwargs=None):
              result = function(*args, **(kwargs or {}))
              if isinstance(result, torch.Tensor) and result.requires_grad:
                  sizes.append(result.numel())
                  if function is torch.nn.functional.scaled_dot_product_attention:
                      sizes.append(result.shape[-2] * 200)
              return result

      model, x = CachedAttention(4, 2), torch.randn(1, 2, 4, requires_grad=True)
      past_keys, past_values = torch.randn(2, 1, 2, 200, 2, requires_grad=True)
      with Watch():
          model(x, past_keys, past_values)
      {"no square of scores": max(sizes) < 200 * 200}
    output: {'no square of scores': true}
    seed: 0
  - label: the number of parameters
    script: |
      {"parameters": sum(p.numel() for p in CachedAttention(4, 2).parameters())}
    output: {'parameters': 64}
  - label: 'several new tokens and no cache'
    input:
      width: 1
      heads: 1
      Wqkv: [[0.5], [-0.1], [-0.2]]
      Wo: [[-0.6]]
      x: [[[0.0], [1.2]], [[-0.3], [0.3]]]
      past_keys: null
      past_values: null
    output: {'output': [[[0.0], [0.069409]], [[-0.036], [-0.000162]]], 'keys': [[[[0.0], [-0.12]]], [[[0.03], [-0.03]]]], 'values': [[[[0.0], [-0.24]]], [[[0.06], [-0.06]]]]}
    generated: true
  - label: 'one new token after a cache'
    input:
      width: 2
      heads: 1
      Wqkv: [[0.2, 0.2], [0.2, -0.7], [-0.1, -0.2], [0.4, 1.0], [0.9, 0.1], [-0.1, -0.5]]
      Wo: [[-0.9, -0.9], [-0.1, -0.4]]
      x: [[[-0.4, 1.2]], [[0.1, 0.2]]]
      past_keys: [[[[-0.8, -1.4], [-0.5, -1.1]]], [[[0.0, 1.5], [0.5, -1.0]]]]
      past_values: [[[[1.2, 0.9], [0.7, 1.2]]], [[[0.8, 0.9], [-0.4, 1.4]]]]
    output: {'output': [[[-1.540057, -0.431817]], [[-0.790483, -0.314238]]], 'keys': [[[[-0.8, -1.4], [-0.5, -1.1], [-0.2, 1.04]]], [[[0.0, 1.5], [0.5, -1.0], [-0.05, 0.24]]]], 'values': [[[[1.2, 0.9], [0.7, 1.2], [-0.24, -0.56]]], [[[0.8, 0.9], [-0.4, 1.4], [0.11, -0.11]]]]}
    generated: true
  - label: 'several new tokens after a cache'
    input:
      width: 1
      heads: 1
      Wqkv: [[0.2], [0.8], [-0.1]]
      Wo: [[0.1]]
      x: [[[-0.9], [0.7]]]
      past_keys: [[[[0.1], [0.1], [-0.3]]]]
      past_values: [[[[1.1], [-0.8], [-1.0]]]]
    output: {'output': [[[-0.015833], [-0.013051]]], 'keys': [[[[0.1], [0.1], [-0.3], [-0.72], [0.56]]]], 'values': [[[[1.1], [-0.8], [-1.0], [0.09], [-0.07]]]]}
    generated: true
  - label: 'several new tokens after a cache'
    input:
      width: 3
      heads: 1
      Wqkv: [[-0.8, -1.0, 0.1], [-0.4, 1.0, -0.9], [0.0, -0.3, 0.6], [0.7, -0.5, 0.9], [-0.9, 0.3, -0.5], [-0.5, -0.7, -0.4], [0.7, 0.9, 0.7], [-0.3, 0.7, -0.3], [-0.2, -0.5, -0.5]]
      Wo: [[-0.4, 0.9, 0.6], [0.9, 0.7, -1.0], [-0.4, 0.4, -0.4]]
      x: [[[0.8, -0.9, -0.2], [-0.6, -0.1, -0.8]]]
      past_keys: [[[[-0.7, 0.9, -1.3], [-0.1, 1.5, 0.1], [0.4, 0.6, -1.1]]]]
      past_values: [[[[0.5, -1.3, 1.2], [0.4, -0.2, -0.9], [-0.2, 0.3, 0.4]]]]
    output: {'output': [[[-0.265825, -0.897049, -0.321259], [-0.126029, -0.493391, -0.232689]]], 'keys': [[[[-0.7, 0.9, -1.3], [-0.1, 1.5, 0.1], [0.4, 0.6, -1.1], [0.83, -0.89, 0.31], [-1.09, 0.91, 0.69]]]], 'values': [[[[0.5, -1.3, 1.2], [0.4, -0.2, -0.9], [-0.2, 0.3, 0.4], [-0.39, -0.81, 0.39], [-1.07, 0.35, 0.57]]]]}
    generated: true
  - label: 'several new tokens and no cache'
    input:
      width: 3
      heads: 3
      Wqkv: [[0.6, -0.5, -0.9], [-0.7, -0.3, 0.7], [-0.2, -0.8, -0.5], [0.5, -0.2, -0.6], [0.7, -0.2, 0.5], [-0.9, 0.2, -0.1], [-0.7, 0.9, -1.0], [0.5, 0.9, -0.7], [-0.7, -0.4, -0.6]]
      Wo: [[0.8, 0.3, -0.6], [0.9, -0.6, 0.9], [-0.2, -1.0, -0.2]]
      x: [[[1.3, -0.7, -0.5], [1.0, 0.3, 0.3], [0.6, -1.3, -0.4]], [[-0.6, 0.6, -0.9], [-0.1, -1.0, -0.7], [1.3, 1.3, -0.4]]]
      past_keys: null
      past_values: null
    output: {'output': [[[-0.523, -1.455, -0.096], [-0.201686, -1.650031, -0.160639], [-0.626483, -1.259265, 0.177638]], [[1.317, 1.8, -1.386], [0.113715, 1.117023, -0.515355], [1.052396, -0.166459, -0.732245]]], 'keys': [[[[1.09], [0.26], [0.8]], [[0.8], [0.79], [0.48]], [[-1.26], [-0.87], [-0.76]]], [[[0.12], [0.57], [0.63]], [[-0.99], [-0.22], [0.45]], [[0.75], [-0.04], [-0.87]]]], 'values': [[[[-1.04], [-0.73], [-1.19]], [[0.37], [0.56], [-0.59]], [[-0.33], [-1.0], [0.34]]], [[[1.86], [-0.13], [0.66]], [[0.87], [-0.46], [2.1]], [[0.72], [0.89], [-1.19]]]]}
    generated: true
  - label: 'several new tokens and no cache'
    input:
      width: 6
      heads: 3
      Wqkv: [[-0.7, 0.2, 0.9, 0.5, -0.4, -1.0], [0.0, -0.6, 0.7, 0.8, 0.1, -0.8], [0.1, 0.4, 0.5, 0.3, 0.2, -0.8], [-0.2, 1.0, -0.3, -0.2, -0.5, 0.4], [0.5, 0.4, 0.6, -0.8, -0.9, 0.8], [0.7, 0.8, 0.0, 0.7, -0.6, 0.2], [0.9, 0.8, 0.0, 0.8, 0.3, -0.5], [-0.1, -0.3, -0.8, 0.0, 0.4, -0.6], [0.2, -0.5, 0.4, -0.2, -0.6, 0.2], [0.7, 0.8, 0.0, -0.6, -0.7, 0.3], [0.1, 0.3, 0.2, -0.3, 0.1, -0.4], [0.4, 0.0, -0.6, 0.2, 1.0, -0.8], [-0.1, 0.6, -0.8, 0.2, 0.7, -0.1], [0.6, -0.2, -0.8, -0.1, -0.4, 0.6], [0.9, -0.6, 0.4, -0.1, 0.4, 0.9], [-1.0, 0.1, -0.5, 0.6, -0.6, 0.0], [-0.3, 0.0, 1.0, 0.9, -0.2, 0.0], [0.2, 0.3, 0.0, 0.4, 0.0, 0.3]]
      Wo: [[-0.1, -0.3, -0.7, 0.8, 0.2, 0.4], [-0.5, 0.3, 1.0, 0.5, -0.7, 0.7], [0.1, 0.2, 0.9, -0.6, 0.2, 0.1], [0.4, -0.3, 1.0, 0.0, 0.2, 0.8], [-0.7, -0.5, -1.0, 0.6, 0.6, 0.0], [-0.8, -0.5, -0.3, 0.9, 0.4, -0.5]]
      x: [[[-0.5, -1.4, 0.5, 0.6, -1.4, -0.1], [0.7, -1.3, -1.4, 0.2, 0.3, 1.3]]]
      past_keys: null
      past_values: null
    output: {'output': [[[1.5, 0.315, -0.831, -0.896, 3.206, 3.58], [-1.042182, 2.52515, 1.435758, 0.921477, -0.379482, 1.04152]]], 'keys': [[[[-1.46, -0.43], [-0.81, 0.78]], [[1.5, -0.88], [0.27, -0.49]], [[-0.65, -1.7], [-1.15, 0.42]]]], 'values': [[[[-2.04, 0.02], [0.39, 2.44]], [[-0.12, 1.31], [2.12, -0.19]], [[1.47, -0.31], [-1.49, 0.22]]]]}
    generated: true
  - label: 'several new tokens and no cache'
    input:
      width: 4
      heads: 2
      Wqkv: [[0.6, -0.8, 0.2, 0.8], [-0.6, -0.8, -0.2, -0.5], [0.1, -0.9, 0.1, 0.9], [0.3, 0.2, -0.9, 0.2], [-0.9, -0.6, 0.1, -0.7], [-0.2, 0.1, 0.1, 0.1], [0.4, -0.8, 0.1, -0.6], [-0.8, 0.4, 0.1, 0.2], [0.0, 0.1, 0.6, -0.1], [0.8, -0.3, -0.5, -0.6], [0.6, -0.8, -0.4, 0.0], [-0.3, -0.1, 0.2, -0.9]]
      Wo: [[0.0, -0.7, -0.3, 0.9], [-0.2, 0.9, -0.8, 0.1], [0.6, 0.6, -0.3, -0.3], [0.0, 0.6, -0.9, -0.8]]
      x: [[[-0.7, 0.6, -1.3, 0.7], [-0.6, 0.2, 0.5, -0.2], [0.6, 1.2, -0.5, 1.3]]]
      past_keys: null
      past_values: null
    output: {'output': [[[-0.195, -0.071, -0.444, 0.628], [0.381249, -0.042504, -0.323926, 0.298175], [0.069527, -0.104126, -0.146033, 0.54089]]], 'keys': [[[[-0.35, 0.14], [0.61, 0.17], [-2.22, 0.08]], [[-1.31, 0.81], [-0.23, 0.57], [-1.55, 0.21]]]], 'values': [[[[-0.79, -0.51], [0.34, -0.67], [-0.31, -0.41]], [[-0.38, -0.74], [-0.72, 0.44], [-0.4, -1.57]]]]}
    generated: true
  - label: 'one new token after a cache'
    input:
      width: 2
      heads: 1
      Wqkv: [[-0.8, -0.5], [1.0, -0.6], [0.3, -0.1], [-0.1, 0.0], [-0.6, 0.7], [-0.8, -0.5]]
      Wo: [[-1.0, -0.5], [-0.2, 0.8]]
      x: [[[-0.4, -1.2]]]
      past_keys: [[[[-0.7, 1.5]]]]
      past_values: [[[[-1.3, 0.4]]]]
    output: {'output': [[[0.590035, 0.726615]]], 'keys': [[[[-0.7, 1.5], [0.0, 0.04]]]], 'values': [[[[-1.3, 0.4], [-0.6, 0.92]]]]}
    generated: true
  - label: 'one new token after a cache'
    input:
      width: 4
      heads: 2
      Wqkv: [[-0.3, -0.1, 0.2, -0.3], [0.9, 0.4, 0.5, -0.7], [0.9, 0.9, -0.2, -0.7], [-0.9, -0.7, 0.7, 1.0], [-0.9, 0.4, 0.6, 0.8], [0.8, -0.6, -0.6, 0.6], [0.8, 0.5, 0.8, -0.2], [-0.3, -0.9, 0.4, -1.0], [-0.2, 0.8, 0.7, -0.7], [-0.5, 0.5, 0.7, 0.9], [-1.0, 0.5, -0.6, 0.7], [-0.3, 0.8, -0.7, 0.8]]
      Wo: [[0.0, 0.1, 0.1, -0.6], [-0.9, -0.6, 0.5, 0.4], [-0.7, 0.9, 0.4, -0.9], [-0.5, 0.4, 0.7, 0.5]]
      x: [[[0.7, 0.2, -1.4, 1.1]]]
      past_keys: [[[[-0.3, 1.2]], [[-1.0, 0.0]]]]
      past_values: [[[[0.7, 1.0]], [[0.1, 0.2]]]]
    output: {'output': [[[-0.705775, 0.973317, -0.27348, 1.58906]]], 'keys': [[[[-0.3, 1.2], [-0.51, 1.94]], [[-1.0, 0.0], [-0.68, -2.05]]]], 'values': [[[[0.7, 1.0], [-1.73, -0.24]], [[0.1, 0.2], [1.01, 1.81]]]]}
    generated: true
  - label: 'several new tokens and no cache'
    input:
      width: 3
      heads: 3
      Wqkv: [[-0.1, 0.0, -0.4], [0.6, -0.9, 0.0], [-0.8, 0.9, 0.5], [-0.3, -0.2, -0.7], [-0.3, -0.2, 0.7], [-0.5, -0.7, -0.4], [-0.3, -0.1, 0.7], [-0.5, -0.1, -0.2], [0.2, -0.5, -0.6]]
      Wo: [[0.8, 0.1, 0.5], [-0.5, 0.3, -0.1], [-0.1, 0.3, -0.4]]
      x: [[[0.0, 1.0, 1.4], [-0.8, -1.4, -0.6], [0.3, -1.3, 1.3]]]
      past_keys: null
      past_values: null
    output: {'output': [[[-0.004, -0.42, 0.334], [-0.379789, -0.014059, 0.451455], [0.15656, -0.352136, 0.219969]]], 'keys': [[[[-1.18], [0.94], [-0.74]], [[0.78], [0.1], [1.08]], [[-1.26], [1.62], [0.24]]]], 'values': [[[[0.88], [-0.04], [0.95]], [[-0.38], [0.66], [-0.28]], [[-1.34], [0.9], [-0.07]]]]}
    generated: true
  - label: 'several new tokens after a cache'
    input:
      width: 4
      heads: 2
      Wqkv: [[0.6, 0.0, 0.2, -0.6], [-0.1, -0.7, 0.1, 0.8], [0.3, 0.2, -0.2, -0.1], [0.5, 0.3, 0.2, 0.7], [-0.9, -0.9, 0.8, 0.2], [0.6, -0.3, 0.2, -0.6], [-0.5, -0.4, -1.0, -0.8], [0.3, -0.2, 0.1, 0.9], [-0.8, -0.5, 0.5, 0.0], [-0.9, 0.1, -0.8, -0.8], [-0.4, -0.9, -1.0, 0.4], [-0.6, 0.9, -0.9, -0.2]]
      Wo: [[0.4, -0.2, 0.1, -0.6], [0.3, -0.3, -0.4, -1.0], [-0.2, 0.8, -0.7, 0.4], [-1.0, -0.1, 0.0, 0.4]]
      x: [[[-0.9, 0.0, 1.5, 0.8], [-0.2, -0.3, -0.3, 1.5]]]
      past_keys: [[[[-1.5, 1.1]], [[1.4, 0.3]]]]
      past_values: [[[[1.5, -1.4]], [[-0.9, 1.5]]]]
    output: {'output': [[[1.105707, 1.720172, -1.030357, -1.569153], [0.958706, 0.951307, -1.533108, -1.383449]]], 'keys': [[[[-1.5, 1.1], [2.17, -0.72], [0.51, -0.99]], [[1.4, 0.3], [-1.69, 0.6], [-0.68, 1.32]]]], 'values': [[[[1.5, -1.4], [1.47, -1.03], [0.16, -0.81]], [[-0.9, 1.5], [-0.82, -0.97], [1.25, -0.18]]]]}
    generated: true
  - label: 'one new token after a cache'
    input:
      width: 4
      heads: 2
      Wqkv: [[1.0, 0.0, 0.3, -0.1], [0.7, -0.5, -1.0, 0.2], [1.0, -0.3, -0.3, -0.6], [0.2, -0.6, 0.0, 0.6], [0.4, 0.6, -0.8, 0.8], [0.6, 0.3, -0.6, 1.0], [-0.2, -0.1, 0.3, 0.9], [0.1, 0.8, 0.1, 1.0], [0.8, 0.1, 0.0, -0.8], [0.2, 0.3, -0.1, 0.2], [0.1, 0.3, -0.8, -0.6], [0.6, -0.5, 0.9, 0.7]]
      Wo: [[-0.2, -0.4, -0.5, -0.3], [-0.3, 0.1, 0.5, -0.6], [-0.2, 0.7, -0.9, -0.9], [0.4, -0.9, -0.6, 0.2]]
      x: [[[0.8, -0.8, -1.3, -0.7]]]
      past_keys: [[[[-0.2, 0.0], [0.3, 0.7], [0.0, -0.4]], [[-0.5, -0.1], [0.6, 1.1], [-0.8, 1.5]]]]
      past_values: [[[[-0.1, 0.1], [-1.0, 0.8], [-0.8, 0.3]], [[1.3, 1.2], [0.9, -1.0], [0.9, 0.0]]]]
    output: {'output': [[[-0.427402, 0.948289, -0.027403, -1.169672]]], 'keys': [[[[-0.2, 0.0], [0.3, 0.7], [0.0, -0.4], [0.32, 0.32]], [[-0.5, -0.1], [0.6, 1.1], [-0.8, 1.5], [-1.1, -1.39]]]], 'values': [[[[-0.1, 0.1], [-1.0, 0.8], [-0.8, 0.3], [1.12, -0.09]], [[1.3, 1.2], [0.9, -1.0], [0.9, 0.0], [1.3, -0.78]]]]}
    generated: true
  - label: 'several new tokens after a cache'
    input:
      width: 2
      heads: 2
      Wqkv: [[0.7, 0.3], [-0.6, -0.9], [0.7, 0.5], [-0.9, -0.7], [0.4, 1.0], [1.0, 0.7]]
      Wo: [[-0.8, 0.6], [0.8, -0.5]]
      x: [[[-0.1, -0.2], [-1.1, 1.1], [-0.4, -0.8]]]
      past_keys: [[[[1.2]], [[0.1]]]]
      past_values: [[[[1.4]], [[0.5]]]]
    output: {'output': [[[-0.3312, 0.343623], [-0.383564, 0.38195], [-0.221074, 0.179778]]], 'keys': [[[[1.2], [-0.17], [-0.22], [-0.68]], [[0.1], [0.23], [0.22], [0.92]]]], 'values': [[[[1.4], [-0.24], [0.66], [-0.96]], [[0.5], [-0.24], [-0.33], [-0.96]]]]}
    generated: true
  - label: 'several new tokens after a cache'
    input:
      width: 3
      heads: 1
      Wqkv: [[0.5, -0.4, -0.9], [-0.1, -0.1, 0.7], [-0.2, 0.8, -0.5], [0.7, -0.4, 0.6], [-0.3, 0.3, 0.0], [-0.7, 0.3, -0.4], [-1.0, -0.9, 0.2], [-0.9, -0.5, 0.7], [-0.2, 0.2, 0.9]]
      Wo: [[0.8, -0.8, 0.3], [0.8, 0.2, 0.3], [-0.3, 0.7, 0.5]]
      x: [[[0.0, 0.5, -0.7], [0.4, 0.0, -0.7], [-0.7, -1.1, 1.5]], [[-0.7, -1.1, -1.0], [-0.3, 0.6, 0.3], [-0.2, 1.4, -1.0]]]
      past_keys: [[[[-0.3, -0.6, -0.1]]], [[[-0.2, 1.0, -0.7]]]]
      past_values: [[[[-0.3, -0.2, 0.3]]], [[[0.0, 0.2, 0.0]]]]
    output: {'output': [[[-0.013474, -0.472172, -0.238223], [0.005304, -0.572521, -0.407424], [0.034963, -0.049321, -0.075306]], [[0.160912, 0.494228, -0.212813], [0.105936, 0.408851, -0.062347], [0.06104, -0.146782, -0.37728]]], 'keys': [[[[-0.3, -0.6, -0.1], [-0.62, 0.15, 0.43], [-0.14, -0.12, 0.0], [0.85, -0.12, -0.44]]], [[[-0.2, 1.0, -0.7], [-0.65, -0.12, 0.56], [-0.27, 0.27, 0.27], [-1.3, 0.48, 0.96]]]], 'values': [[[[-0.3, -0.2, 0.3], [-0.59, -0.74, -0.53], [-0.54, -0.85, -0.71], [1.99, 2.23, 1.27]]], [[[0.0, 0.2, 0.0], [1.49, 0.48, -0.98], [-0.18, 0.18, 0.45], [-1.26, -1.22, -0.58]]]]}
    generated: true
  - label: 'one new token after a cache'
    input:
      width: 3
      heads: 1
      Wqkv: [[-1.0, 0.8, 0.4], [0.7, 1.0, -0.5], [-0.3, 0.4, -0.4], [-0.5, -0.5, 0.7], [0.7, 0.6, -0.6], [0.8, 0.0, -0.5], [-0.1, -0.2, -0.8], [0.1, -0.3, 0.1], [0.9, 0.3, -0.2]]
      Wo: [[0.7, 1.0, 0.0], [0.9, -1.0, -0.7], [-0.7, 0.9, 0.4]]
      x: [[[0.7, -0.6, 0.0]]]
      past_keys: [[[[1.2, -1.2, -1.2]]]]
      past_values: [[[[-1.4, -0.1, 1.0]]]]
    output: {'output': [[[-0.292597, -1.087018, 0.759296]]], 'keys': [[[[1.2, -1.2, -1.2], [-0.05, 0.13, 0.56]]]], 'values': [[[[-1.4, -0.1, 1.0], [0.05, 0.25, 0.45]]]]}
    generated: true
  - label: 'several new tokens after a cache'
    input:
      width: 4
      heads: 2
      Wqkv: [[-1.0, 0.7, 0.4, -0.5], [-0.6, -0.4, 0.6, 0.3], [0.9, 0.2, -1.0, -0.6], [0.2, -1.0, -0.7, 0.2], [0.3, -0.1, 0.2, 0.4], [1.0, 0.6, -0.3, -0.2], [-0.8, 0.0, 0.0, -0.7], [0.1, 0.2, -0.4, -0.8], [1.0, -1.0, -0.3, 0.0], [-0.4, -0.4, -0.1, -0.7], [0.0, 0.7, -0.1, 0.7], [-1.0, 0.7, 0.4, -0.8]]
      Wo: [[0.7, -0.8, 0.3, 0.9], [0.4, 0.8, 0.8, -0.9], [-0.9, 0.3, 0.2, 0.0], [0.3, 0.6, 0.4, 0.7]]
      x: [[[-1.3, -0.5, 0.6, 0.1], [-0.8, -0.3, -1.4, 1.0]], [[0.7, -1.4, 1.0, -0.3], [1.2, 0.6, -0.8, 0.2]]]
      past_keys: [[[[-0.8, -0.8]], [[-1.2, 0.4]]], [[[-0.7, -0.3]], [[-0.3, 1.2]]]]
      past_values: [[[[-0.1, -0.7]], [[-1.3, 0.6]]], [[[-0.2, -0.7]], [[1.4, -0.3]]]]
    output: {'output': [[[0.046439, -1.901459, 0.084214, -0.313352], [-0.000266, -1.048565, 0.167131, -0.169915]], [[0.277071, 0.774602, -0.325036, -0.255196], [0.064953, 0.74463, -0.417373, -0.478771]]], 'keys': [[[[-0.8, -0.8], [-0.18, -1.8], [-0.09, -0.76]], [[-1.2, 0.4], [0.97, -0.55], [-0.06, -0.38]]], [[[-0.7, -0.3], [0.43, -0.38], [0.22, 1.76]], [[-0.3, 1.2], [-0.35, -0.37], [-1.1, 0.4]]]], 'values': [[[[-0.1, -0.7], [-0.98, 0.59], [-0.08, -0.12]], [[-1.3, 0.6], [-0.34, 1.11], [0.63, -0.77]]], [[[-0.2, -0.7], [1.8, 0.39], [0.84, -0.78]], [[1.4, -0.3], [-1.29, -1.04], [0.64, -1.26]]]]}
    generated: true
  - label: 'several new tokens after a cache'
    input:
      width: 3
      heads: 3
      Wqkv: [[0.5, 0.4, 0.3], [-0.8, -0.9, -0.2], [0.5, -0.5, 0.0], [-0.4, 0.7, 0.9], [-0.2, 1.0, -0.9], [0.6, 0.8, -0.7], [0.4, 0.1, 0.9], [-0.6, 0.1, 0.8], [0.3, -0.4, -0.8]]
      Wo: [[0.9, -0.1, 1.0], [-0.7, 0.6, 0.6], [0.8, -1.0, -0.3]]
      x: [[[-1.3, 0.8, -0.4], [1.4, -0.4, 0.8]]]
      past_keys: [[[[1.1], [-0.8]], [[0.2], [1.4]], [[0.1], [-0.4]]]]
      past_values: [[[[-0.7], [0.9]], [[-0.9], [0.3]], [[0.2], [0.2]]]]
    output: {'output': [[[0.126663, 0.020594, -0.040578], [-0.24222, -0.006896, 0.08111]]], 'keys': [[[[1.1], [-0.8], [0.72], [-0.12]], [[0.2], [1.4], [1.42], [-1.4]], [[0.1], [-0.4], [0.14], [-0.04]]]], 'values': [[[[-0.7], [0.9], [-0.8], [1.24]], [[-0.9], [0.3], [0.54], [-0.24]], [[0.2], [0.2], [-0.39], [-0.06]]]]}
    generated: true
  - label: 'several new tokens after a cache'
    input:
      width: 2
      heads: 1
      Wqkv: [[0.9, 0.3], [-0.6, -0.4], [0.8, -0.6], [0.8, -0.8], [0.0, 0.5], [-0.7, 0.9]]
      Wo: [[0.6, -0.7], [-0.6, -0.3]]
      x: [[[0.0, 0.9], [1.2, 0.8]]]
      past_keys: [[[[0.0, 0.6]]]]
      past_values: [[[[-0.7, -0.5]]]]
    output: {'output': [[[-0.196659, -0.03428], [0.017587, -0.141749]]], 'keys': [[[[0.0, 0.6], [-0.54, -0.72], [0.48, 0.32]]]], 'values': [[[[-0.7, -0.5], [0.45, 0.81], [0.4, -0.12]]]]}
    generated: true
