title: Padding changes a sentence's embedding
difficulty: medium
topic: Debugging
collection: Find the Bug
order: 3005
related: [masked-mean-pooling, pad-and-mask, scaled-dot-product-attention]
statement: |
  > Search results depend on which other sentences were in the batch when we built the index. A
  > sentence alone gets the right embedding. Next to a longer one it gets another, and yet another
  > if the tokeniser pads on the left. I do pass the mask.

  The starter has three bugs. Fix them, so that `embed(tokens, mask, table, positions)` gives each
  sentence the embedding that the starter gives it alone, with no padding.

  `tokens` and `mask` have the shape (sentences, length), and `mask` is `True` at real tokens. A
  sentence's real tokens are next to each other, with padding before them, after them or both. The
  padding may hold any token id. Return one row for each sentence.
constraints:
  - There are 1 to 3 sentences, and each has at least one real token. The length is at most 5.
  - '`table` has a row for each token id, and `positions` for each place up to the length. Their values are within 200 of zero, and may be integers.'
function: embed
parameters: {tokens: ndarray, mask: ndarray, table: ndarray, positions: ndarray}
starter: |
  import numpy as np


  def softmax(scores):
      weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
      return weights / weights.sum(axis=-1, keepdims=True)


  def attend(x, mask):
      scores = x @ x.transpose(0, 2, 1) / np.sqrt(x.shape[-1])
      scores = scores * mask[:, None, :]
      return softmax(scores) @ x


  def embed(tokens, mask, table, positions):
      places = np.arange(tokens.shape[1])
      x = table[tokens] + positions[places]
      x = x + attend(x, mask)
      kept = x * mask[:, :, None]
      return kept.mean(axis=1)
all_or_nothing: true
bugs:
  - code: |
      kept.mean(axis=1)
    fix: |
      kept.sum(axis=1) / mask.sum(axis=1, keepdims=True)
    hint: |
      More padding shrinks your embedding towards zero. What does the average divide by?
  - code: |
      scores * mask[:, None, :]
    fix: |
      np.where(mask[:, None, :], scores, -np.inf)
    hint: |
      Real tokens still give some of their attention to padding. What weight does a masked score get
      from the softmax?
  - code: |
      np.arange(tokens.shape[1])
    fix: |
      mask.cumsum(axis=1) - 1
    hint: |
      Padding on the left moves a sentence's tokens to later positions.
teaching:
  background: |
    Padding can leak in wherever places are counted or mixed: in the positions, in attention and in
    pooling. Each needs the mask in its own way.
  approach: |
    Embed one sentence with and without padding, and compare the real tokens' values after each
    stage. Pad on the right first, and then on the left.
  pitfalls: |
    - A score of zero still gets a weight of $e^0$.
    - Masking the queries in place of the keys leaves real tokens looking at padding.
ruled_out:
  mixed: The two tables are only added to each other.
generate: {cases: 17}
examples:
  - input: {tokens: [[1, 0], [0, 1]], mask: [[true, false], [false, true]], table: [[3], [1]], positions: [[0.5], [-2]]}
    output: [[3.0], [3.0]]
    reasoning: |
      Both sentences are the one token 1, at their first place. It can attend only to itself, so each
      embedding is $2 (1 + 0.5)$.
hidden:
  - label: no padding
    input: {tokens: [[0, 1, 1]], mask: [[true, true, true]], table: [[1, 0.5], [-1, 0.2]], positions: [[0, 0.1], [0.3, 0], [0.5, -0.5]]}
    output: [[-0.0993580002, 0.3534629883]]
  - label: padding on both sides, with the id of a real token
    input: {tokens: [[1, 1, 0, 1]], mask: [[false, true, true, false]], table: [[1], [-2]], positions: [[0], [1], [2], [3]]}
    output: [[0.0]]
  - label: padding whose score is tens of thousands above the rest
    input: {tokens: [[0, 1]], mask: [[true, false]], table: [[90, 80], [200, 200]], positions: [[10, 20], [200, 200]]}
    output: [[200.0, 200.0]]
  - label: padding with a huge score
    input: {tokens: [[0, 1, 2]], mask: [[true, true, false]], table: [[5.5], [6], [200]], positions: [[0.5], [0.2], [1]]}
    output: [[12.2544088798]]
  - label: a real token whose vector is all zeros
    input: {tokens: [[0, 1, 2, 2, 0]], mask: [[true, true, true, true, false]], table: [[0], [2], [-1]], positions: [[0], [0], [0], [0], [1]]}
    output: [[0.0943879498]]
  - label: 'padding on the right'
    input:
      tokens: [[3, 3]]
      mask: [[true, true]]
      table: [[0.3, 0.6], [-0.8, -0.9], [0.7, -0.1], [0.5, -1.0]]
      positions: [[-0.1, 0.4], [-0.5, 0.9]]
    output: [[0.4178891503, -0.7223614379]]
    generated: true
  - label: 'padding on the left'
    input:
      tokens: [[2, 2]]
      mask: [[false, true]]
      table: [[0.2], [0.2], [0.2], [-0.7]]
      positions: [[-0.1], [-0.2]]
    output: [[0.2]]
    generated: true
  - label: 'padding on the left'
    input:
      tokens: [[0, 0, 3]]
      mask: [[true, true, true]]
      table: [[-0.5, -0.5], [1.0, -0.1], [0.7, -0.0], [0.3, -0.7]]
      positions: [[0.3, 0.7], [0.0, 0.5], [0.3, -0.9]]
    output: [[0.0432063427, -1.1363832643]]
    generated: true
  - label: 'padding on the left'
    input:
      tokens: [[1, 0, 0, 0]]
      mask: [[true, true, true, true]]
      table: [[-0.2], [0.8], [0.6], [0.5]]
      positions: [[-0.6], [0.1], [-0.4], [-0.7]]
    output: [[-0.7619215495]]
    generated: true
  - label: 'padding on the left'
    input:
      tokens: [[0, 1, 0, 2], [3, 1, 3, 0], [1, 0, 1, 3]]
      mask: [[false, false, false, true], [true, true, true, true], [false, false, true, true]]
      table: [[-0.4, 0.8, 0.5], [-0.7, 0.6, -0.7], [0.2, -0.7, -1.0], [0.7, -0.6, -0.6]]
      positions: [[1.0, 0.7, -0.4], [0.9, 0.1, 0.4], [-0.6, 0.9, 0.4], [0.9, 0.8, -0.4]]
    output: [[2.4, 0.0, -2.8], [1.4084745316, 1.3839142193, -0.748261954], [1.8929324837, 0.8097857917, -1.3048928959]]
    generated: true
  - label: 'padding on the left'
    input:
      tokens: [[3, 2], [2, 0], [2, 3]]
      mask: [[false, true], [false, true], [false, true]]
      table: [[0.6, 0.5], [-0.2, 0.1], [0.4, -0.6], [0.1, 0.6]]
      positions: [[-0.5, 0.6], [0.4, 0.7]]
    output: [[-0.2, 0.0], [0.2, 2.2], [-0.8, 2.4]]
    generated: true
  - label: 'padding on the right'
    input:
      tokens: [[0, 2, 0], [1, 0, 0]]
      mask: [[true, false, false], [true, true, true]]
      table: [[-0.1, -0.9], [-0.8, -0.2], [0.7, -0.8], [-0.6, 0.3]]
      positions: [[0.9, 0.2], [-0.2, 1.0], [-0.9, 0.7]]
    output: [[1.6, -1.4], [-0.8611041445, -0.0805797055]]
    generated: true
  - label: 'padding on the right'
    input:
      tokens: [[0, 0, 1, 1]]
      mask: [[true, true, false, false]]
      table: [[0.6, 0.0], [-0.2, -0.9], [-0.0, -0.2], [0.1, 0.8]]
      positions: [[-0.2, -0.0], [0.5, 0.4], [0.0, -0.1], [0.8, 0.5]]
    output: [[1.5728208468, 0.4416119125]]
    generated: true
  - label: 'padding on the right'
    input:
      tokens: [[2, 3, 0, 2], [0, 3, 1, 3]]
      mask: [[true, true, false, false], [true, false, false, false]]
      table: [[0.9, -0.2], [-0.7, -0.9], [-0.7, 0.7], [1.0, -0.9]]
      positions: [[0.4, 0.6], [0.8, 0.8], [-0.6, -0.6], [0.6, 0.8]]
    output: [[1.5959861725, 1.1360092184], [2.6, 0.8]]
    generated: true
  - label: 'padding on the left'
    input:
      tokens: [[3, 2], [1, 0], [3, 2]]
      mask: [[false, true], [false, true], [true, true]]
      table: [[-0.8, 0.9], [0.5, -0.3], [-0.2, -0.7], [-0.3, -0.2]]
      positions: [[0.7, -0.5], [-0.7, -0.4]]
    output: [[1.0, -2.4], [-0.2, 0.8], [-0.6397945786, -1.8430137165]]
    generated: true
  - label: 'padding on the right'
    input:
      tokens: [[3, 1, 0, 3, 2], [1, 0, 0, 3, 3]]
      mask: [[true, true, false, false, false], [true, true, true, true, true]]
      table: [[0.3, 0.2], [-0.7, -1.0], [0.1, -0.9], [-0.6, -0.5]]
      positions: [[-0.9, -0.1], [-0.1, 0.7], [0.0, 0.3], [-0.0, 0.3], [-0.1, -0.4]]
    output: [[-2.4111655156, -0.9476423638], [-1.1489140905, -0.4860834452]]
    generated: true
  - label: 'padding on the left'
    input:
      tokens: [[0, 2, 3, 2], [3, 1, 0, 1]]
      mask: [[false, false, true, true], [true, true, true, true]]
      table: [[1.0, -0.3, -0.3], [-0.6, 0.2, -0.6], [0.0, 0.6, 0.4], [0.6, -0.8, 0.8]]
      positions: [[0.6, 0.3, -0.6], [1.0, -0.2, -0.1], [0.3, 0.9, 0.1], [0.8, 0.1, 1.0]]
    output: [[2.2068121402, -0.1306546309, 0.4965939299], [1.649023593, 0.2063536704, -0.1547349048]]
    generated: true
  - label: 'padding on the right'
    input:
      tokens: [[1, 1, 1, 0], [1, 2, 0, 3]]
      mask: [[true, true, false, false], [true, true, false, false]]
      table: [[-0.7, 0.4, 1.0], [1.0, 0.7, -0.8], [0.6, 0.8, -0.5], [-0.1, -0.1, -0.7]]
      positions: [[0.8, -0.3, -0.5], [0.8, 0.1, 1.0], [0.3, 0.8, 0.3], [0.3, -0.3, 0.2]]
    output: [[3.6, 1.1701920554, -1.2117797921], [3.2453931866, 1.2432585168, -1.0042693397]]
    generated: true
  - label: 'padding on the left'
    input:
      tokens: [[0, 3, 2]]
      mask: [[false, true, true]]
      table: [[-0.1, 0.7], [-0.2, 0.8], [-0.5, 0.7], [-0.4, 0.6]]
      positions: [[-0.3, 0.3], [0.0, -0.7], [0.3, -0.4]]
    output: [[-1.2179565533, 0.9808044898]]
    generated: true
  - label: 'padding on the right'
    input:
      tokens: [[1, 0]]
      mask: [[true, false]]
      table: [[-0.9, 0.6, -0.7], [0.4, -0.3, -0.8], [-0.1, -0.3, -0.2], [-0.3, 0.9, -0.6]]
      positions: [[-0.3, -0.4, -0.4], [0.5, -0.2, 0.2]]
    output: [[0.2, -1.4, -2.4]]
    generated: true
  - label: 'padding on the left'
    input:
      tokens: [[3, 0, 3, 2, 1], [1, 0, 2, 2, 2]]
      mask: [[false, true, true, true, true], [false, false, false, true, true]]
      table: [[0.3, 0.9], [0.2, -1.0], [-0.6, 0.2], [-1.0, -0.7]]
      positions: [[0.2, 0.3], [-0.1, 0.2], [0.4, 1.0], [0.6, -0.3], [-0.2, -0.8]]
    output: [[0.0458916729, 0.3163916933], [-1.1063581618, 0.8978806127]]
    generated: true
  - label: 'padding on the left'
    input:
      tokens: [[2, 0, 0, 1, 3], [3, 2, 2, 3, 1], [0, 1, 1, 1, 1]]
      mask: [[false, false, true, true, true], [false, false, false, true, true], [true, true, true, true, true]]
      table: [[-0.3, -0.8], [0.4, -0.9], [-0.2, 0.0], [0.7, 0.3]]
      positions: [[0.2, 0.4], [-0.2, 0.0], [-0.3, -0.1], [0.1, 0.8], [0.5, -0.9]]
    output: [[0.3299627736, -0.7793764985], [1.1210806978, -0.151815548], [0.7626547056, -1.9273980509]]
    generated: true
