title: Count a transformer's parameters, FLOPs and cache
difficulty: medium
topic: Inference
collection: LLM Inference and Systems
order: 1501
related: [grouped-query-attention, kv-cache-attention]
statement: |
  Write
  `transformer_counts(vocab, width, layers, heads, kv_heads, hidden, tied, context, value_bytes)`
  for this decoder. It has no biases, and no weights for positions. A head has `d = width / heads`
  features.

  - The embedding is a table of `vocab` by `width`.
  - Each of the `layers` blocks has two norms, attention and a feed-forward network. A norm has
    `width` weights.
  - Attention has a query and an output matrix, each `width` by `width`, and a key and a value
    matrix, each `width` by `kv_heads * d`.
  - The feed-forward network has three matrices, each `width` by `hidden` or its transpose.
  - After the blocks come one more norm and an output matrix of `width` by `vocab`. If `tied` is
    true, that matrix is the embedding table itself.

  Return a dict of three exact integers:

  - `"parameters"` is the number of distinct weights.
  - `"flops"` is the work to make the logits for one new token, which attends to `context` tokens,
    itself included. Earlier keys and values are cached. Count only products of vectors and
    matrices, at 2 FLOPs for each multiplication. These are the products with the weight matrices
    and, in each of the `heads` query heads, the scores and the weighted sum of the values. The
    embedding lookup, the norms, the activations and the softmax are free.
  - `"cache_bytes"` is the size of the keys and values of `context` tokens in all blocks, at
    `value_bytes` bytes for each number.
constraints:
  - All sizes are positive integers. `width` is a multiple of `heads`, which is a multiple of
    `kv_heads`.
  - '`layers` and `heads` are at most 128, `value_bytes` is 1, 2 or 4, and the other sizes are at
    most $2^{20}$.'
function: transformer_counts
parameters: {vocab: int, width: int, layers: int, heads: int, kv_heads: int, hidden: int, tied: bool,
  context: int, value_bytes: int}
starter: |
  def transformer_counts(vocab, width, layers, heads, kv_heads, hidden, tied, context, value_bytes):
      """Return a dict with the keys "parameters", "flops" and "cache_bytes"."""
      ...
teaching:
  background: |
    These three numbers say whether a model fits on a device, and bound its speed. A token costs
    about two FLOPs for each parameter, until the context is so long that attention takes over.
  approach: |
    A vector times an $a \times b$ matrix takes $ab$ multiplications. So count the matrix entries
    of one block once, and use that for both the parameters and the FLOPs.
  steps: |
    1. Count one block's matrix entries.
    2. Add the norms and the one or two tables, for the parameters.
    3. Add attention's two products and the output matrix, for the FLOPs.
    4. Count a key and a value for each block, token and key head.
  pitfalls: |
    - Tying saves parameters, but no FLOPs.
    - Fewer key heads shrink the cache, but every query head still computes its scores.
    - Norms have parameters, and are no matrix product.
  complexity: |
    Time and memory are $O(1)$.
generate: {cases: 17}
examples:
  - input:
      vocab: 10
      width: 4
      layers: 1
      heads: 2
      kv_heads: 1
      hidden: 8
      tied: true
      context: 3
      value_bytes: 2
    output: {'parameters': 196, 'flops': 416, 'cache_bytes': 24}
    reasoning: |
      The block's matrices have $32 + 16 + 96 = 144$ entries. Three norms add 12 parameters, and
      the table 40. The multiplications are 144, then 12 for the scores, 12 for the weighted sums
      and 40 for the logits. The cache holds 3 keys and 3 values of 2 numbers each.
hidden:
  - label: every size is one
    input:
      vocab: 1
      width: 1
      layers: 1
      heads: 1
      kv_heads: 1
      hidden: 1
      tied: false
      context: 1
      value_bytes: 1
    output: {'parameters': 12, 'flops': 20, 'cache_bytes': 2}
  - label: a model of eight billion parameters
    input:
      vocab: 128256
      width: 4096
      layers: 32
      heads: 32
      kv_heads: 8
      hidden: 14336
      tied: false
      context: 8192
      value_bytes: 2
    output: {'parameters': 8030261248, 'flops': 19304284160, 'cache_bytes': 1073741824}
  - label: the largest sizes
    input:
      vocab: 1048575
      width: 1048576
      layers: 128
      heads: 128
      kv_heads: 64
      hidden: 1048573
      tied: true
      context: 1048576
      value_bytes: 4
    output: {'parameters': 845523502235648, 'flops': 2253996418924544, 'cache_bytes': 562949953421312}
  - label: 'a separate output matrix'
    input:
      vocab: 121
      width: 12
      layers: 8
      heads: 3
      kv_heads: 3
      hidden: 121
      tied: false
      context: 404
      value_bytes: 1
    output: {'parameters': 42564, 'flops': 236952, 'cache_bytes': 77568}
    generated: true
  - label: 'a separate output matrix'
    input:
      vocab: 370
      width: 2
      layers: 12
      heads: 1
      kv_heads: 1
      hidden: 172
      tied: false
      context: 129
      value_bytes: 4
    output: {'parameters': 14106, 'flops': 39016, 'cache_bytes': 24768}
    generated: true
  - label: 'tied embeddings and shared key heads'
    input:
      vocab: 938
      width: 32
      layers: 11
      heads: 8
      kv_heads: 4
      hidden: 149
      tied: true
      context: 7
      value_bytes: 2
    output: {'parameters': 221888, 'flops': 452160, 'cache_bytes': 4928}
    generated: true
  - label: 'tied embeddings and shared key heads'
    input:
      vocab: 739
      width: 48
      layers: 8
      heads: 12
      kv_heads: 4
      hidden: 40
      tied: true
      context: 11
      value_bytes: 2
    output: {'parameters': 131520, 'flops': 278304, 'cache_bytes': 5632}
    generated: true
  - label: 'a separate output matrix and shared key heads'
    input:
      vocab: 30883
      width: 120
      layers: 8
      heads: 15
      kv_heads: 5
      hidden: 6357
      tied: false
      context: 10633
      value_bytes: 1
    output: {'parameters': 26029320, 'flops': 85473360, 'cache_bytes': 6805120}
    generated: true
  - label: 'a separate output matrix and shared key heads'
    input:
      vocab: 38
      width: 8
      layers: 3
      heads: 8
      kv_heads: 2
      hidden: 170
      tied: false
      context: 495
      value_bytes: 4
    output: {'parameters': 13384, 'flops': 73568, 'cache_bytes': 23760}
    generated: true
  - label: 'tied embeddings and shared key heads'
    input:
      vocab: 667
      width: 12
      layers: 2
      heads: 12
      kv_heads: 6
      hidden: 138
      tied: true
      context: 299
      value_bytes: 1
    output: {'parameters': 18864, 'flops': 66312, 'cache_bytes': 7176}
    generated: true
  - label: 'tied embeddings and shared key heads'
    input:
      vocab: 130
      width: 24
      layers: 12
      heads: 12
      kv_heads: 4
      hidden: 12
      tied: true
      context: 127
      value_bytes: 4
    output: {'parameters': 32520, 'flops': 210144, 'cache_bytes': 97536}
    generated: true
  - label: 'tied embeddings and shared key heads'
    input:
      vocab: 142
      width: 48
      layers: 11
      heads: 24
      kv_heads: 8
      hidden: 2
      tied: true
      context: 238
      value_bytes: 4
    output: {'parameters': 78672, 'flops': 657792, 'cache_bytes': 335104}
    generated: true
  - label: 'a separate output matrix and shared key heads'
    input:
      vocab: 592
      width: 4
      layers: 4
      heads: 4
      kv_heads: 1
      hidden: 119
      tied: false
      context: 422
      value_bytes: 2
    output: {'parameters': 10644, 'flops': 43488, 'cache_bytes': 6752}
    generated: true
  - label: 'tied embeddings and shared key heads'
    input:
      vocab: 521
      width: 64
      layers: 3
      heads: 32
      kv_heads: 8
      hidden: 132
      tied: true
      context: 315
      value_bytes: 1
    output: {'parameters': 140544, 'flops': 522112, 'cache_bytes': 30240}
    generated: true
  - label: 'tied embeddings and shared key heads'
    input:
      vocab: 17339
      width: 2160
      layers: 3
      heads: 24
      kv_heads: 8
      hidden: 3127
      tied: true
      context: 6140
      value_bytes: 2
    output: {'parameters': 135581040, 'flops': 430280640, 'cache_bytes': 53049600}
    generated: true
  - label: 'a separate output matrix and shared key heads'
    input:
      vocab: 29804
      width: 720
      layers: 11
      heads: 15
      kv_heads: 5
      hidden: 1889
      tied: false
      context: 14242
      value_bytes: 1
    output: {'parameters': 103023360, 'flops': 614282400, 'cache_bytes': 75197760}
    generated: true
  - label: 'tied embeddings and shared key heads'
    input:
      vocab: 753
      width: 12
      layers: 5
      heads: 4
      kv_heads: 2
      hidden: 188
      tied: true
      context: 231
      value_bytes: 2
    output: {'parameters': 45168, 'flops': 145512, 'cache_bytes': 27720}
    generated: true
  - label: 'tied embeddings'
    input:
      vocab: 24117
      width: 40
      layers: 3
      heads: 4
      kv_heads: 4
      hidden: 1958
      tied: true
      context: 14410
      value_bytes: 4
    output: {'parameters': 1689040, 'flops': 10294320, 'cache_bytes': 13833600}
    generated: true
  - label: 'tied embeddings and shared key heads'
    input:
      vocab: 292
      width: 96
      layers: 4
      heads: 24
      kv_heads: 6
      hidden: 115
      tied: true
      context: 438
      value_bytes: 4
    output: {'parameters': 253536, 'flops': 1178112, 'cache_bytes': 336384}
    generated: true
  - label: 'a separate output matrix and shared key heads'
    input:
      vocab: 297
      width: 42
      layers: 12
      heads: 21
      kv_heads: 7
      hidden: 181
      tied: false
      context: 143
      value_bytes: 1
    output: {'parameters': 356118, 'flops': 973476, 'cache_bytes': 48048}
    generated: true
