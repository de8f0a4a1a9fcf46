title: Sliding-window attention
difficulty: medium
topic: Attention
collection: Attention and Transformers
order: 1306
related: [scaled-dot-product-attention, linear-attention]
statement: |
  Write `sliding_window_attention(Q, K, V, window, causal)`. Row $i$ of `Q`, `K` and `V` holds the
  query, the key and the value of position $i$. With $w$ = `window`, position $i$ sees only the
  positions $j$ nearby:

  - If `causal` is true, it sees those with $0 \le i - j < w$: itself and up to $w - 1$ before it.
  - Otherwise it sees those with $|i - j| < w$: itself and up to $w - 1$ on each side.

  The window is cut short at the ends of the sequence. It does not wrap around, and nothing is
  padded.

  Position $i$ gives position $j$ the score $Q_i \cdot K_j / \sqrt{d}$, where $d$ is the length of
  a query. Its result is the sum of the values that it sees, weighted by the softmax of their
  scores. The scores can be far too high or too low for their exponentials to fit in a float.

  Return an array or a list of lists with the shape of `V`.

  The window is there to save memory. One hidden case has $n = 2000$ and `window` = 4, and your
  function may hold at most 3.5 MB at once, which is less than any $n \times n$ array.
constraints:
  - '`Q` and `K` are NumPy arrays of shape $(n, d)$, and `V` is one of shape $(n, d_v)$.'
  - $n$ is from 1 to 8, except in the long case. $d$ and $d_v$ are from 1 to 3, and `window` is
    from 1 to 100.
  - The entries are integers or floats, none larger than 1,000 in magnitude.
function: sliding_window_attention
parameters: {Q: ndarray, K: ndarray, V: ndarray, window: int, causal: bool}
forbid: [torch.nn.MultiheadAttention, torch.nn.functional.multi_head_attention_forward,
  torch.nn.functional.scaled_dot_product_attention]
starter: |
  import numpy as np


  def sliding_window_attention(Q, K, V, window, causal):
      """Return, for each position, a weighted average of the values in its window."""
      ...
teaching:
  background: |
    Full attention takes time in proportion to $n^2$. A window makes that $nw$, and limits the
    cache to $w$ tokens. Information still travels further, by up to $w - 1$ positions in each
    layer.
  approach: |
    Either slice out each position's window, or gather all the windows with a matrix of indices that
    has a row for each position, and mask the entries that fall outside the sequence.
  steps: |
    1. Find the positions that each query sees.
    2. Compute their scaled scores, and subtract the largest of them.
    3. Normalise the exponentials, and multiply by the values.
  pitfalls: |
    - The window counts the position itself.
    - A slice with a negative start counts from the end.
    - The largest score of the whole row may lie outside the window, and subtracting it can leave
      $0 / 0$.
  complexity: |
    Time is $O(nw(d + d_v))$. A band mask on all the scores would take $O(n^2)$ time and memory.
limits: {seconds: 5}
files: [measuring.py]
generate: {cases: 14}
examples:
  - input:
      Q: [[0], [0], [0], [0]]
      K: [[1], [2], [3], [4]]
      V: [[1], [2], [4], [8]]
      window: 2
      causal: true
    output: [[1.0], [1.5], [3.0], [6.0]]
    reasoning: |
      All scores are 0, so each position averages its own value and the one before. The first has
      only its own.
  - input: {Q: [[1], [1], [1]], K: [[0], [1], [0]], V: [[0], [1], [0]], window: 2, causal: false}
    output: [[0.7311], [0.5761], [0.7311]]
    reasoning: |
      Each end sees itself and the middle, which gets the weight $e / (1 + e)$. The middle sees all
      three, and gives itself $e / (2 + e)$.
  - input:
      Q: [[0], [0], [0]]
      K: [[1], [2], [3]]
      V: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
      window: 2
      causal: true
    output: [[1.0, 0.0, 0.0], [0.5, 0.5, 0.0], [0.0, 0.5, 0.5]]
    reasoning: |
      `V` is the identity, so the result is the matrix of weights, and shows the window as a band.
hidden:
  - label: very low scores inside the window and high ones outside
    input:
      Q: [[1000], [1000], [1000], [-1000]]
      K: [[1000], [-1000], [-999], [500]]
      V: [[1.5], [2.5], [-3.5], [4.5]]
      window: 2
      causal: true
    output: [[1.5], [1.5], [-3.5], [-3.5]]
  - label: a window far longer than the sequence
    input:
      Q: [[1, 0], [0.5, 2]]
      K: [[0.3, 1], [-1, 1]]
      V: [[1], [4]]
      window: 100
      causal: false
    output: [[1.8553390488], [2.1612283444]]
  - label: large scores that are close together
    input:
      Q: [[1], [1], [-1]]
      K: [[999.13], [998.71], [1000]]
      V: [[100, 1], [-200, 2], [50, 3]]
      window: 2
      causal: false
    output: [[-18.9550250406, 1.3965167501], [21.7450789094, 2.3429587957], [-146.0367972944, 2.2158528108]]
  - label: only Q has fractions
    input:
      Q: [[0.7, -1.6], [-0.4, 1.3]]
      K: [[-1, 1], [2, -1]]
      V: [[3], [-2]]
      window: 2
      causal: false
    output: [[-1.8848508672], [2.6812775791]]
  - label: only K has fractions
    input:
      Q: [[1, -2], [-1, 2]]
      K: [[-0.8, 0.5], [1.4, -0.3]]
      V: [[3], [-2]]
      window: 2
      causal: true
    output: [[3.0], [2.6812775791]]
  - label: only V has fractions
    input:
      Q: [[1, -2], [-1, 2]]
      K: [[-1, 1], [2, -1]]
      V: [[2.6], [-1.7]]
      window: 2
      causal: false
    output: [[-1.6697479903], [2.5697479903]]
  - label: the lowest possible scores
    input:
      Q: [[1000, 1000, 1000], [1000, 1000, 1000]]
      K: [[-1000, -1000, -1000], [-1000, -1000, -999]]
      V: [[1.5], [-2.5]]
      window: 1
      causal: false
    output: [[1.5], [-2.5]]
  - label: a long sequence, within the bound on memory
    input: {window: 4}
    script: |
      from measuring import peak_megabytes

      t = np.arange(2000)[:, None]
      Q, K, V = np.sin(t * [1, 2]), np.cos(t * [3, 2]), np.sin(t * [2, 0.001])
      found = []
      for causal in True, False:
          small = Q[:2], K[:2], V[:2], window, causal
          output, peak = peak_megabytes(sliding_window_attention, (Q, K, V, window, causal), small)
          found.append({"output": output[::399], "within 3.5 MB": peak <= 3.5})
      found
    output: [{'output': [[0.0, 0.0], [0.0447238133, 0.3871211175], [0.0577657303, 0.714923759], [0.0708471808, 0.9304074678], [0.0839587221, 0.9997176094], [0.0970878218, 0.9119644869]], 'within 3.5 MB': true}, {'output': [[-0.0317301417, 0.0014999985], [0.0039792794, 0.3884965035], [0.0080360496, 0.7159604047], [0.0122137972, 0.9309466555], [0.01655104, 0.9996802883], [0.0210790424, 0.9113626587]], 'within 3.5 MB': true}]
  - label: 'a causal window over integers with large scores'
    input:
      Q: [[91, 173, -244], [-283, 201, -40], [157, -299, -33]]
      K: [[133, -163, 267], [241, -282, -285], [25, 263, -71]]
      V: [[-3], [-1], [-5]]
      window: 3
      causal: true
    output: [[-3.0], [-3.0], [-1.0]]
    generated: true
  - label: 'a two-sided window over integers'
    input: {Q: [[0]], K: [[0]], V: [[1]], window: 3, causal: false}
    output: [[1.0]]
    generated: true
  - label: 'a causal window over mixed types with large scores'
    input:
      Q: [[-144, -159, 297], [-18, 202, -14], [83, -210, 81], [221, 14, 145]]
      K: [[102.85, -261.58, 154.94], [54.66, -119.24, -281.39], [219.32, -16.35, 131.29], [227.29, 128.48, 252.66]]
      V: [[-1.05, 3.01, -0.55], [4.36, 3.79, -4.03], [-3.64, -2.83, 4.65], [-0.64, 1.27, -1.99]]
      window: 2
      causal: true
    output: [[-1.05, 3.01, -0.55], [4.36, 3.79, -4.03], [-3.64, -2.83, 4.65], [-0.64, 1.27, -1.99]]
    generated: true
  - label: 'a causal window over floats'
    input:
      Q: [[-1.92, 0.2], [-0.84, 1.96], [-1.76, 0.08], [-0.56, 1.12]]
      K: [[1.31, -0.95], [1.77, -1.9], [0.56, -0.96], [-0.91, -1.34]]
      V: [[-2.1], [3.67], [4.61], [3.49]]
      window: 4
      causal: true
    output: [[-2.1], [-1.1225403539], [2.8406026658], [2.5951231777]]
    generated: true
  - label: 'a two-sided window over mixed types'
    input:
      Q: [[0, -1, 0], [0, -2, -1], [-1, 2, 1], [-1, 1, -1], [0, -1, -2]]
      K: [[1.49, -1.16, -1.14], [1.93, 1.49, -0.84], [1.85, 0.16, 0.71], [-1.18, 1.76, 0.76], [1.87, 1.57, -0.8]]
      V: [[-1.39, -3.34], [-3.54, -4.35], [-1.99, 1.03], [-4.97, 1.78], [-1.62, -1.9]]
      window: 1
      causal: false
    output: [[-1.39, -3.34], [-3.54, -4.35], [-1.99, 1.03], [-4.97, 1.78], [-1.62, -1.9]]
    generated: true
  - label: 'a causal window over mixed types with large scores'
    input:
      Q: [[-7, -181], [224, 246]]
      K: [[23.55, -243.47], [38.05, 119.71]]
      V: [[2, 2], [1, -4]]
      window: 1
      causal: true
    output: [[2.0, 2.0], [1.0, -4.0]]
    generated: true
  - label: 'a causal window over integers'
    input:
      Q: [[0], [2], [-1], [-2], [0], [-1]]
      K: [[0], [-2], [0], [2], [1], [0]]
      V: [[-4, 1], [-5, -3], [1, -4], [-1, 0], [1, 1], [2, -4]]
      window: 1
      causal: true
    output: [[-4.0, 1.0], [-5.0, -3.0], [1.0, -4.0], [-1.0, 0.0], [1.0, 1.0], [2.0, -4.0]]
    generated: true
  - label: 'a causal window over floats'
    input:
      Q: [[-1.45, 1.25], [0.03, -0.4], [-1.88, -0.05], [-0.44, 0.29]]
      K: [[1.59, -0.39], [-0.06, 1.04], [0.8, 0.08], [-0.1, 1.64]]
      V: [[2.26, 1.63], [-4.03, 3.14], [-1.14, 3.3], [-3.92, -4.42]]
      window: 2
      causal: true
    output: [[2.26, 1.63], [-0.2048497961, 2.2217206983], [-3.3132808303, 3.179679954], [-2.9348669028, -1.6843066508]]
    generated: true
  - label: 'a causal window over integers'
    input:
      Q: [[0, 2, -2], [0, 0, -2], [0, 1, 0], [1, -1, -1], [-2, 0, 2], [0, 1, 0], [1, -2, -1], [1, 1, 0]]
      K: [[-2, -1, -1], [-1, 1, -1], [2, 2, -2], [0, 0, -2], [0, 2, -2], [0, -2, 0], [2, -1, -2], [-2, 0, -2]]
      V: [[-4, 0], [4, -1], [-1, 1], [-4, 1], [-3, 1], [5, -4], [1, 1], [-4, -2]]
      window: 3
      causal: true
    output: [[-4.0, 0.0], [0.0, -0.5], [0.3094110601, 0.2523239914], [-1.9717365802, 0.8374574093], [-3.3817227897, 1.0], [-2.661065298, 0.6489125418], [1.9216105384, -0.1892376349], [0.8693192024, -0.0454463809]]
    generated: true
  - label: 'a causal window over integers with large scores'
    input: {Q: [[92, -204]], K: [[12, -103]], V: [[-3, 5]], window: 1, causal: true}
    output: [[-3.0, 5.0]]
    generated: true
  - label: 'a two-sided window over floats'
    input:
      Q: [[1.22, -0.1, 0.46], [-1.26, -0.21, -1.43], [0.15, 1.56, 0.54], [0.38, -0.42, -0.19], [0.96, 0.6, 0.49], [1.33, -1.75, -1.86], [1.52, 0.4, 1.11], [-0.69, 0.36, -1.22]]
      K: [[-1.07, -0.82, -1.98], [-1.66, 0.62, -0.37], [0.21, 1.73, -1.67], [-0.98, 1.03, 0.05], [-1.88, 0.25, -1.57], [-1.57, -0.84, -1.73], [-1.93, 0.74, -1.15], [1.71, -1.79, -0.5]]
      V: [[2.09, -0.8], [0.66, -3.02], [1.75, -1.63], [-1.89, -4.85], [-0.9, 4.23], [-3.65, 2.07], [-4.89, -0.35], [-0.13, 1.82]]
      window: 4
      causal: false
    output: [[0.6192395372, -2.6077276985], [0.5034486094, 0.6699639117], [0.0638827748, -2.2229256377], [-0.7658434816, -0.374641728], [-0.3779854985, -0.8802420193], [-0.483595446, 1.7637480378], [-0.7293651268, 0.5585431185], [-2.9220067984, 2.1100357774]]
    generated: true
  - label: 'a causal window over integers'
    input:
      Q: [[0, 1], [0, 1], [-1, -2], [0, 2], [-1, -1], [-1, 0], [-1, 0], [1, 1]]
      K: [[1, -2], [2, 1], [1, -1], [2, 0], [0, 1], [2, 0], [2, 0], [2, 2]]
      V: [[1, 0, -4], [1, 2, 0], [1, 0, 1], [-4, -3, 3], [-2, 4, 4], [-1, -2, -2], [-2, -1, 1], [3, -3, -1]]
      window: 3
      causal: true
    output: [[1.0, 0.0, -4.0], [1.0, 1.7859163971, -0.4281672059], [1.0, 0.0113344857, -3.0050211636], [0.0665314953, 0.9757547694, 0.6054694658], [-0.5521324544, 0.7158939038, 2.1320447193], [-2.1635791008, 1.8734716894, 2.8549462943], [-1.8364208992, 2.2006298911, 2.5277880927], [1.5277880927, -2.5092626976, -0.8364208992]]
    generated: true
  - label: 'a two-sided window over floats'
    input:
      Q: [[0.56, -1.25], [-1.72, 1.38], [0.98, -1.88], [-1.49, 0.74], [1.99, 1.97]]
      K: [[1.34, -1.66], [1.18, 1.55], [-0.95, -0.2], [-0.25, -1.44], [1.51, -0.58]]
      V: [[-2.66, 3.98, 0.5], [4.81, 1.71, 3.89], [1.39, 1.55, -1.54], [0.95, 1.34, -2.37], [-0.52, 1.11, 4.87]]
      window: 2
      causal: false
    output: [[-2.2706427733, 3.8616812712, 0.6766962515], [2.3381162757, 1.6215863218, 0.0533927555], [1.1616416745, 1.3772877722, -2.0149735845], [1.216722813, 1.4893729708, -1.3981939875], [-0.4836417171, 1.1156887109, 4.6909292735]]
    generated: true
  - label: 'a causal window over integers'
    input:
      Q: [[1, 1, -1], [1, 0, 1]]
      K: [[-2, -1, 2], [-1, -1, 1]]
      V: [[1, -4, 1], [2, -3, 2]]
      window: 2
      causal: true
    output: [[1.0, -4.0, 1.0], [1.5, -3.5, 1.5]]
    generated: true
