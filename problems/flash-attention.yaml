title: Tiled (flash) attention
difficulty: hard
topic: Inference
collection: LLM Inference and Systems
order: 1504
related: [online-softmax, scaled-dot-product-attention]
statement: |
  Write `flash_attention(Q, K, V, tile, causal)` with NumPy. It computes exact attention without
  ever holding all the scores. The rows of `Q` are $n$ queries, the rows of `K` are $m$ keys, and
  row $j$ of `V` is the value of key $j$. With $d$ the length of a query, query $i$ gives key $j$
  the score

  $$s_{i,j} = \frac{Q_i \cdot K_j}{\sqrt{d}} .$$

  If `causal` is true, query $i$ sees only the keys with $j \le i$, both counted from the first
  row, also when $n \neq m$. Otherwise it sees them all.

  Return the tuple `(output, lse)`, as arrays of shapes $(n, d_v)$ and $(n,)$. Row $i$ of `output`
  is the sum of the values that query $i$ sees, weighted by the softmax of their scores. `lse[i]`
  is $\ln \sum_j e^{s_{i,j}}$ over the same keys. The scores can be far too high or too low for
  $e^s$ to fit in a float.

  Go through the keys `tile` at a time. The last tile can be shorter, and the result does not
  depend on `tile`. Hidden cases check this in two ways:

  - With $n = m = 4000$ and `tile` = 32, your function may hold at most 15 MB at once, which is less
    than a whole causal mask. A Python loop over single queries within each tile would be too slow.
  - With 3 queries, 400 keys and `tile` = 20, no call of `np.exp` may cover 400 scores or more.
constraints:
  - '`Q`, `K` and `V` are NumPy arrays of shapes $(n, d)$, $(m, d)$ and $(m, d_v)$.'
  - $n$ and $m$ are from 1 to 7, except in those cases. $d$ and $d_v$ are from 1 to 3, and
    `tile` is from 1 to 64.
  - The entries are integers or floats, none larger than 1,000 in magnitude.
function: flash_attention
parameters: {Q: ndarray, K: ndarray, V: ndarray, tile: int, causal: bool}
limits: {seconds: 10, memory_mb: 256}
forbid: [torch]
starter: |
  import numpy as np


  def flash_attention(Q, K, V, tile, causal):
      """Return (output, lse), looking at `tile` keys at a time."""
      ...
teaching:
  background: |
    On a GPU, plain attention spends much of its time moving the $n \times m$ scores to and from
    memory. Flash attention works on tiles that fit in fast memory, and keeps only `lse` to rebuild
    the weights in the backward pass.
  approach: |
    For each query, keep the largest score so far, the sum of the shifted exponentials, and the sum
    of the values weighted by them. When the maximum rises, both sums shrink by the same factor.
  steps: |
    1. Compute one tile's scores, and mask them by the keys' positions in the whole sequence.
    2. Update the maximum, and rescale both sums.
    3. Add the tile's share to both.
    4. After the last tile, divide, and add the maximum to the logarithm of the sum.
  pitfalls: |
    - The weighted values need rescaling too.
    - A tile can be wholly masked for a query, so its own maximum is no safe shift.
    - Starting the maximum at 0 loses very low scores.
  complexity: |
    Time is $O(nm(d + d_v))$. With tiles of $t$ keys, memory is $O(n(t + d_v))$.
equivalent_mutants:
  - line: 'total = output = 1'
    reason: The first tile multiplies both by 0.
files: [measuring.py]
generate: {cases: 14}
examples:
  - input: {Q: [[1]], K: [[0], [1], [2]], V: [[1], [0], [1]], tile: 2, causal: false}
    output: [[[0.7553]], [2.4076]]
    reasoning: |
      After the first tile, the maximum is 1, the sum is 1.3679 and the weighted sum is 0.3679. The
      last score raises the maximum to 2, so both are divided by $e$ and gain 1. The output is
      $1.1353 / 1.5032$, and `lse` is $2 + \ln 1.5032$.
  - input:
      Q: [[0], [0], [0]]
      K: [[1], [2], [3]]
      V: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
      tile: 2
      causal: true
    output: [[[1.0, 0.0, 0.0], [0.5, 0.5, 0.0], [0.3333, 0.3333, 0.3333]], [0.0, 0.6931, 1.0986]]
    reasoning: |
      `V` is the identity, so the output is the matrix of weights. All scores are 0, so each query
      weighs the keys that it sees equally. The first two see nothing in the last tile.
hidden:
  - label: a causal mask with very low scores
    input:
      Q: [[1000], [1000], [-1000]]
      K: [[-1000], [-999], [1000]]
      V: [[1.5], [2.5], [-3.5]]
      tile: 2
      causal: true
    output: [[[1.5], [2.5], [1.5]], [-1000000.0, -999000.0, 1000000.0]]
  - label: a later tile far below an earlier one
    input:
      Q: [[1], [-1]]
      K: [[999.13], [998.71], [-1000], [-999.5]]
      V: [[100, 1], [-200, 2], [50, 3], [7, 4]]
      tile: 2
      causal: false
    output: [[[-18.9550250406, 1.3965167501], [33.7657512417, 3.3775406688]], [999.6350369938, 1000.4740769842]]
  - label: a tile longer than the keys
    input:
      Q: [[1, 0], [0.5, 2], [1, 1]]
      K: [[0.3, 1], [-1, 1]]
      V: [[1], [4]]
      tile: 64
      causal: true
    output: [[[1.0], [2.1612283444], [1.8553390488]], [0.2121320344, 2.009794098, 1.254869629]]
  - label: only Q has fractions
    input:
      Q: [[0.7, -1.6], [-0.4, 1.3]]
      K: [[-1, 1], [2, -1]]
      V: [[3], [-2]]
      tile: 1
      causal: false
    output: [[[-1.8848508672], [2.6812775791]], [2.1446194997, 1.2679483808]]
  - label: only K has fractions
    input:
      Q: [[1, -2], [-1, 2]]
      K: [[-0.8, 0.5], [1.4, -0.3]]
      V: [[3], [-2]]
      tile: 1
      causal: true
    output: [[[3.0], [2.6812775791]], [-1.2727922061, 1.3386590589]]
  - label: only V has fractions
    input:
      Q: [[1, -2], [-1, 2]]
      K: [[-1, 1], [2, -1]]
      V: [[2.6], [-1.7]]
      tile: 1
      causal: false
    output: [[[-1.6697479903], [2.5697479903]], [2.8354873406, 2.1283805594]]
  - label: too many scores, and too large a mask, to hold at once
    input: {tile: 32, causal: true}
    script: |
      from measuring import peak_megabytes

      t = np.arange(4000)[:, None]
      Q, K, V = np.sin(t * [1, 2]), np.cos(t * [3, 2]), np.sin(t * [2, 0.001])
      small = Q[:2], K[:2], V[:2], tile, causal
      (output, lse), peak = peak_megabytes(flash_attention, (Q, K, V, tile, causal), small)
      {"output": output[::571], "lse": lse[::571], "within 15 MB": peak <= 15}
    output: {'output': [[0.0, 0.0], [8.88743e-05, 0.2779755921], [0.0009884679, 0.5116732487], [0.0002369787, 0.6664944584], [5.99229e-05, 0.7241246837], [-0.0003279659, 0.686096268], [-5.00359e-05, 0.571717708], [2.71963e-05, 0.4138627806]], 'lse': [0.0, 6.5288708415, 7.1628606769, 7.6347504129, 7.7365634717, 8.1273911212, 8.2641694184, 8.4847448332], 'within 15 MB': true}
  - label: one tile of scores at a time
    input: {tile: 20, causal: false}
    script: |
      t = np.arange(400)[:, None]
      Q, K, V = np.sin(t[:3] * [1, 2]), np.cos(t * [3, 2]), np.sin(t * [2, 0.01])
      exp, sizes = np.exp, [0]
      np.exp = lambda x, *rest, **options: sizes.append(np.size(x)) or exp(x, *rest, **options)
      try:
          output, lse = flash_attention(Q, K, V, tile, causal)
      finally:
          np.exp = exp
      {"output": output, "lse": lse, "in tiles": max(sizes) < 400}
    output: {'output': [[4.48279e-05, 0.4143534632], [-0.0011599523, 0.4135986329], [-0.0032603996, 0.4155818879]], 'lse': [5.9914645471, 6.1814049675, 6.161184808], 'in tiles': true}
  - label: 'integers, causal, large scores'
    input:
      Q: [[18, 35], [-49, -57]]
      K: [[40, -8], [31, -60], [-7, 27], [-33, 53], [48, -56]]
      V: [[-5], [0], [4], [-1], [-3]]
      tile: 1
      causal: true
    output: [[[-5.0], [0.0]], [311.1269837221, 1344.2099910356]]
    generated: true
  - label: 'integers, no mask'
    input: {Q: [[0, 0]], K: [[0, -1]], V: [[-1]], tile: 1, causal: false}
    output: [[[-1.0]], [0.0]]
    generated: true
  - label: 'mixed types, no mask, large scores, a short last tile'
    input:
      Q: [[-29], [-32]]
      K: [[59.48], [-3.57], [40.38], [-2.84], [16.69]]
      V: [[-3.49, 1.35], [3.68, 0.23], [2.41, 1.71], [-4.36, 2.58], [0.91, -1.99]]
      tile: 3
      causal: false
    output: [[[3.6799999949, 0.2300000015], [3.6799999994, 0.2300000002]], [103.5300000006, 114.2400000001]]
    generated: true
  - label: 'floats, causal'
    input:
      Q: [[-1.92, 0.2, -0.84], [1.96, -1.76, 0.08]]
      K: [[-0.56, 1.12, 1.31], [-0.95, 1.77, -1.9], [0.56, -0.96, -0.91]]
      V: [[-3.35, -2.1], [3.67, 4.61], [3.49, -1.28]]
      tile: 1
      causal: true
    output: [[[-3.35, -2.1], [-1.7867407842, -0.6057735986]], [0.1147772335, -1.4593546654]]
    generated: true
  - label: 'integers, no mask'
    input:
      Q: [[1, -1], [-2, -1], [-1, 1], [0, -2], [-1, 1]]
      K: [[0, -1], [1, 0], [1, -2]]
      V: [[1, -1, -4], [5, -5, 3], [5, -3, -3]]
      tile: 3
      causal: false
    output: [[[4.3456835968, -3.0, -2.1821044959], [2.5200595278, -1.9086690261, -3.1740673313], [3.2167669036, -3.0, -0.7709586295], [4.2532251962, -2.7173893239, -2.9143635235], [3.2167669036, -3.0, -0.7709586295]], [2.5175653898, 1.1851665856, 0.1007595169, 3.0924995303, 0.1007595169]]
    generated: true
  - label: 'mixed types, causal'
    input:
      Q: [[1.08, -0.91], [1.21, 0.92], [-0.34, 0.15], [0.73, -1.23], [0.21, 1.22]]
      K: [[-1, 1], [1, 1], [-1, -2], [1, 1], [0, -2], [-1, 1], [-1, 2]]
      V: [[1, -3], [2, -1], [4, 4], [0, 1], [2, 3], [5, -5], [-1, 1]]
      tile: 1
      causal: true
    output: [[[1.0, -3.0], [1.846991659, -1.306016682], [2.1939344946, -0.3020102385], [3.0176988663, 2.5417794126], [1.0811401576, -0.6325214858]], [-1.4071424946, 1.672201876, 1.1990777406, 1.6199493332, 2.0632795776]]
    generated: true
  - label: 'integers, causal'
    input:
      Q: [[0, 2, -1], [-2, 0, -1], [0, -2, 0]]
      K: [[2, 1, 0], [-2, 0, -2]]
      V: [[-3], [1]]
      tile: 2
      causal: true
    output: [[[-3.0], [0.9876031436], [0.0414737674]], [1.1547005384, 3.4672056417, 0.2739521713]]
    generated: true
  - label: 'floats, no mask, a short last tile'
    input:
      Q: [[-1.01], [2.0]]
      K: [[-1.16], [0.57], [-0.16]]
      V: [[-0.47], [-0.05], [-3.08]]
      tile: 2
      causal: false
    output: [[[-1.0403285025], [-0.6172989474]], [1.6023837014, 1.3740170494]]
    generated: true
  - label: 'integers, causal, a short last tile'
    input:
      Q: [[0, 2], [-2, 0], [0, -2], [0, 1]]
      K: [[0, 1], [-1, -1], [-2, 0], [2, 0], [1, 0]]
      V: [[2], [-4], [-2], [2], [2]]
      tile: 2
      causal: true
    output: [[[2.0], [-2.826578095], [-3.3542824206], [0.4609313287]], [1.4142135624, 1.631835284, 1.6782859679, 1.5087738341]]
    generated: true
  - label: 'integers, causal, large scores, a short last tile'
    input:
      Q: [[39, 18], [-41, 2], [-21, -30], [54, 60], [-55, 43]]
      K: [[12, -14]]
      V: [[-2, 2, 0]]
      tile: 2
      causal: true
    output: [[[-2.0, 2.0, 0.0], [-2.0, 2.0, 0.0], [-2.0, 2.0, 0.0], [-2.0, 2.0, 0.0], [-2.0, 2.0, 0.0]], [152.7350647363, -367.695526217, 118.7939392393, -135.7645019878, -892.3687578574]]
    generated: true
  - label: 'floats, no mask, a short last tile'
    input:
      Q: [[1.22, -0.1], [0.46, -1.26], [-0.21, -1.43], [0.15, 1.56]]
      K: [[0.54, 0.38], [-0.42, -0.19], [0.96, 0.6], [0.49, 1.33], [-1.75, -1.86], [1.52, 0.4], [1.11, -0.69]]
      V: [[0.91, -3.05], [-2.66, -2.06], [-4.95, -4.15], [1.55, -0.93], [0.51, 4.32], [-4.17, -2.46], [2.58, 0.13]]
      tile: 3
      causal: false
    output: [[[-1.3694385303, -1.9309525261], [-0.1845249287, 0.2005097797], [0.1263170917, 2.1601771954], [-0.8951818233, -2.0441356326]], [2.520493063, 2.2835684365, 2.5933408934, 2.447458651]]
    generated: true
  - label: 'floats, causal, large scores'
    input:
      Q: [[59.59, -2.1, 17.21], [-4.77, 43.72, -32.68], [-59.8, 14.91, 57.36], [-15.88, -19.24, -34.77]]
      K: [[9.15, -36.04, 1.62], [38.31, 21.77, 35.75], [-49.52, 50.27, 38.36]]
      V: [[1.62, -2.77, 4.89], [-0.76, -0.56, 1.61], [4.71, 0.39, 3.82]]
      tile: 3
      causal: true
    output: [[[1.62, -2.77, 4.89], [-0.76, -0.56, 1.61], [4.71, 0.39, 3.82], [1.62, -2.77, 4.89]], [374.5921869986, -230.5153510828, 3412.8047942756, 283.9294308521]]
    generated: true
  - label: 'floats, no mask'
    input:
      Q: [[0.56, -1.25, -1.72], [1.38, 0.98, -1.88], [-1.49, 0.74, 1.99]]
      K: [[1.97, 1.34, -1.66], [1.18, 1.55, -0.95], [-0.2, -0.25, -1.44]]
      V: [[3.77], [-1.44], [-2.66]]
      tile: 3
      causal: false
    output: [[[-0.0165790527], [2.4120037374], [-1.4340877918]], [2.2677546288, 4.4181404198, -0.7167690133]]
    generated: true
  - label: 'mixed types, no mask, a short last tile'
    input:
      Q: [[-1, 1, 0]]
      K: [[1.11, -1.53, -1.11], [1.61, -0.57, -0.96], [1.22, 0.53, -1.4], [0.21, 0.66, -1.34], [0.61, -1.51, -0.65]]
      V: [[-4, -3, 5], [-1, 5, -1], [1, 4, 2], [-4, 1, 1], [-3, -4, 4]]
      tile: 3
      causal: false
    output: [[[-2.3707411494, 1.2926769299, 1.6717357336]], [1.0166748117]]
    generated: true
