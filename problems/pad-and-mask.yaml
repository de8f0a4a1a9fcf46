title: Padding and masks from lengths
difficulty: easy
topic: Array Programming
collection: Tensor Fluency
order: 252
related: [masked-mean-pooling, scaled-dot-product-attention]
statement: |
  `tokens` holds several sequences joined end to end. The first `lengths[0]` tokens are the first
  sequence, the next `lengths[1]` are the second, and so on. A sequence may be empty.

  Put each sequence in a row of its own, with its tokens in order, and fill the rows with `pad_id`
  to the length of the longest sequence. The padding goes after the tokens if `side` is `"right"`,
  and before them if it is `"left"`.

  Return the pair `(padded, mask)`. `padded` is that integer matrix. `mask` is a boolean matrix of
  the same shape that is `True` at real tokens and `False` at padding. A real token may be equal to
  `pad_id`.
constraints:
  - '`lengths` is an integer array of 1 to 6 lengths from 0 to 8. At least one is positive.'
  - '`tokens` is an integer vector whose length is the sum of `lengths`.'
  - 'Tokens are from 0 to 50,000, and `pad_id` is from -100 to 50,000.'
function: pad_and_mask
parameters:
  tokens: ndarray
  lengths: ndarray
  pad_id: int
  side: str
forbid: [torch, pandas, map, numpy.vectorize, numpy.apply_along_axis]
loops: false
starter: |
  import numpy as np


  def pad_and_mask(tokens, lengths, pad_id, side):
      """Return (padded, mask), both of shape (number of sequences, longest length)."""
      ...
teaching:
  background: |
    A batch has to be a rectangle, so short sequences are padded, and a mask records which entries
    are real. Text generation pads on the left, so that every row's next token goes in the same
    column.
  approach: |
    Build the mask first, by comparing column numbers with lengths. Assigning through a boolean mask
    fills the chosen entries row by row, which is just the order of `tokens`.
  steps: |
    1. Compare a row of column numbers with a column of lengths.
    2. For left padding, mirror the mask.
    3. Fill a matrix with `pad_id`, and assign the tokens through the mask.
  pitfalls: |
    - Comparing the result with `pad_id` hides real tokens that have that id.
    - Mirroring the padded matrix reverses the tokens too.
    - Column numbers start at 0, so column `length` is already padding.
  complexity: |
    Time and memory are $O(nT)$ for $n$ sequences, the longest of length $T$.
generate: {cases: 20}
examples:
  - input: {tokens: [5, 6, 7, 8], lengths: [3, 1], pad_id: 0, side: right}
    output: [[[5, 6, 7], [8, 0, 0]], [[true, true, true], [true, false, false]]]
    reasoning: |
      The sequences are `[5, 6, 7]` and `[8]`. The second needs two pads after it.
  - input: {tokens: [4, 9, 3], lengths: [1, 0, 2], pad_id: 9, side: left}
    output: [[[9, 4], [9, 9], [9, 3]], [[false, true], [false, false], [true, true]]]
    reasoning: |
      The sequences are `[4]`, `[]` and `[9, 3]`. The 9 in the last row is a real token, so its mask
      is true.
hidden:
  - label: a single token
    input: {tokens: [3], lengths: [1], pad_id: 3, side: right}
    output: [[[3]], [[true]]]
  - label: equal lengths need no padding
    input: {tokens: [1, 2, 3, 4], lengths: [2, 2], pad_id: 0, side: left}
    output: [[[1, 2], [3, 4]], [[true, true], [true, true]]]
  - label: empty first and last sequences
    input: {tokens: [1, 2, 3], lengths: [0, 3, 0], pad_id: -100, side: right}
    output: [[[-100, -100, -100], [1, 2, 3], [-100, -100, -100]], [[false, false, false], [true, true, true], [false, false, false]]]
  - label: large ids in a long row
    input: {tokens: [49999, 40001, 2, 3, 4, 5, 6, 50000, 33333], lengths: [8, 1], pad_id: 50000, side: left}
    output: [[[49999, 40001, 2, 3, 4, 5, 6, 50000], [50000, 50000, 50000, 50000, 50000, 50000, 50000, 33333]], [[true, true, true, true, true, true, true, true], [false, false, false, false, false, false, false, true]]]
  - label: 'left padding'
    input: {tokens: [1, 4, 1, 7, 7, 7, 6, 3, 1, 7], lengths: [4, 6], pad_id: 0, side: 'left'}
    output: [[[0, 0, 1, 4, 1, 7], [7, 7, 6, 3, 1, 7]], [[false, false, true, true, true, true], [true, true, true, true, true, true]]]
    generated: true
  - label: 'right padding'
    input: {tokens: [1], lengths: [1], pad_id: -100, side: 'right'}
    output: [[[1]], [[true]]]
    generated: true
  - label: 'left padding with an id that is also a token'
    input: {tokens: [2, 5, 9, 7, 9, 1, 9, 0], lengths: [4, 4], pad_id: 9, side: 'left'}
    output: [[[2, 5, 9, 7], [9, 1, 9, 0]], [[true, true, true, true], [true, true, true, true]]]
    generated: true
  - label: 'right padding'
    input: {tokens: [6, 7], lengths: [2, 0], pad_id: -1, side: 'right'}
    output: [[[6, 7], [-1, -1]], [[true, true], [false, false]]]
    generated: true
  - label: 'right padding with an id that is also a token'
    input:
      tokens: [8, 0, 7, 3, 0, 2, 1, 5, 7, 3, 6, 8, 1, 9, 3, 0, 3, 6, 4, 2]
      lengths: [2, 5, 2, 6, 5]
      pad_id: 9
      side: 'right'
    output: [[[8, 0, 9, 9, 9, 9], [7, 3, 0, 2, 1, 9], [5, 7, 9, 9, 9, 9], [3, 6, 8, 1, 9, 3], [0, 3, 6, 4, 2, 9]], [[true, true, false, false, false, false], [true, true, true, true, true, false], [true, true, false, false, false, false], [true, true, true, true, true, true], [true, true, true, true, true, false]]]
    generated: true
  - label: 'left padding with an id that is also a token'
    input:
      tokens: [0, 0, 2, 9, 7, 5, 5, 0, 4, 7, 3, 6, 8, 8, 1, 3, 9]
      lengths: [6, 0, 3, 6, 2]
      pad_id: 0
      side: 'left'
    output: [[[0, 0, 2, 9, 7, 5], [0, 0, 0, 0, 0, 0], [0, 0, 0, 5, 0, 4], [7, 3, 6, 8, 8, 1], [0, 0, 0, 0, 3, 9]], [[true, true, true, true, true, true], [false, false, false, false, false, false], [false, false, false, true, true, true], [true, true, true, true, true, true], [false, false, false, false, true, true]]]
    generated: true
  - label: 'right padding with an id that is also a token'
    input: {tokens: [0, 1, 8, 1, 5, 9, 0, 8, 3], lengths: [1, 3, 5], pad_id: 0, side: 'right'}
    output: [[[0, 0, 0, 0, 0], [1, 8, 1, 0, 0], [5, 9, 0, 8, 3]], [[true, false, false, false, false], [true, true, true, false, false], [true, true, true, true, true]]]
    generated: true
  - label: 'right padding'
    input: {tokens: [2, 3, 0, 1, 2], lengths: [2, 3], pad_id: -1, side: 'right'}
    output: [[[2, 3, -1], [0, 1, 2]], [[true, true, false], [true, true, true]]]
    generated: true
  - label: 'right padding with an id that is also a token'
    input: {tokens: [2, 0, 5, 8, 7, 9, 1, 5, 8], lengths: [4, 2, 2, 1], pad_id: 2, side: 'right'}
    output: [[[2, 0, 5, 8], [7, 9, 2, 2], [1, 5, 2, 2], [8, 2, 2, 2]], [[true, true, true, true], [true, true, false, false], [true, true, false, false], [true, false, false, false]]]
    generated: true
  - label: 'left padding'
    input: {tokens: [3, 7, 7, 4, 2, 0, 8, 7, 5, 1], lengths: [0, 3, 3, 4, 0], pad_id: -1, side: 'left'}
    output: [[[-1, -1, -1, -1], [-1, 3, 7, 7], [-1, 4, 2, 0], [8, 7, 5, 1], [-1, -1, -1, -1]], [[false, false, false, false], [false, true, true, true], [false, true, true, true], [true, true, true, true], [false, false, false, false]]]
    generated: true
  - label: 'right padding with an id that is also a token'
    input:
      tokens: [7, 7, 8, 9, 3, 2, 8, 7, 9, 2, 1, 7, 4, 2, 1, 8, 0, 9, 6, 7, 9, 2]
      lengths: [6, 4, 6, 6]
      pad_id: 7
      side: 'right'
    output: [[[7, 7, 8, 9, 3, 2], [8, 7, 9, 2, 7, 7], [1, 7, 4, 2, 1, 8], [0, 9, 6, 7, 9, 2]], [[true, true, true, true, true, true], [true, true, true, true, false, false], [true, true, true, true, true, true], [true, true, true, true, true, true]]]
    generated: true
  - label: 'left padding'
    input:
      tokens: [5, 2, 6, 0, 5, 7, 4, 7, 9, 3, 8, 0, 9, 2, 7, 5]
      lengths: [2, 5, 4, 5]
      pad_id: -1
      side: 'left'
    output: [[[-1, -1, -1, 5, 2], [6, 0, 5, 7, 4], [-1, 7, 9, 3, 8], [0, 9, 2, 7, 5]], [[false, false, false, true, true], [true, true, true, true, true], [false, true, true, true, true], [true, true, true, true, true]]]
    generated: true
  - label: 'right padding'
    input: {tokens: [2, 3, 2, 3, 2, 2, 1, 8, 3, 4, 0, 6], lengths: [2, 5, 5], pad_id: -1, side: 'right'}
    output: [[[2, 3, -1, -1, -1], [2, 3, 2, 2, 1], [8, 3, 4, 0, 6]], [[true, true, false, false, false], [true, true, true, true, true], [true, true, true, true, true]]]
    generated: true
  - label: 'right padding'
    input: {tokens: [8, 3, 4, 4], lengths: [4], pad_id: -100, side: 'right'}
    output: [[[8, 3, 4, 4]], [[true, true, true, true]]]
    generated: true
  - label: 'right padding with an id that is also a token'
    input: {tokens: [0, 2, 3, 0], lengths: [0, 4], pad_id: 0, side: 'right'}
    output: [[[0, 0, 0, 0], [0, 2, 3, 0]], [[false, false, false, false], [true, true, true, true]]]
    generated: true
  - label: 'left padding with an id that is also a token'
    input: {tokens: [6, 3, 7, 0, 6, 4, 3, 3], lengths: [3, 3, 2], pad_id: 0, side: 'left'}
    output: [[[6, 3, 7], [0, 6, 4], [0, 3, 3]], [[true, true, true], [true, true, true], [false, true, true]]]
    generated: true
  - label: 'right padding'
    input:
      tokens: [2, 8, 4, 1, 0, 3, 6, 6, 4, 8, 5, 6, 2, 8, 0]
      lengths: [3, 6, 2, 2, 2]
      pad_id: -1
      side: 'right'
    output: [[[2, 8, 4, -1, -1, -1], [1, 0, 3, 6, 6, 4], [8, 5, -1, -1, -1, -1], [6, 2, -1, -1, -1, -1], [8, 0, -1, -1, -1, -1]], [[true, true, true, false, false, false], [true, true, true, true, true, true], [true, true, false, false, false, false], [true, true, false, false, false, false], [true, true, false, false, false, false]]]
    generated: true
  - label: 'right padding'
    input: {tokens: [7, 5, 3, 3, 7], lengths: [0, 5], pad_id: 9, side: 'right'}
    output: [[[9, 9, 9, 9, 9], [7, 5, 3, 3, 7]], [[false, false, false, false, false], [true, true, true, true, true]]]
    generated: true
  - label: 'right padding'
    input:
      tokens: [6, 5, 8, 4, 9, 2, 9, 4, 1, 4, 6, 5, 4, 1, 5]
      lengths: [0, 6, 4, 0, 4, 1]
      pad_id: -100
      side: 'right'
    output: [[[-100, -100, -100, -100, -100, -100], [6, 5, 8, 4, 9, 2], [9, 4, 1, 4, -100, -100], [-100, -100, -100, -100, -100, -100], [6, 5, 4, 1, -100, -100], [5, -100, -100, -100, -100, -100]], [[false, false, false, false, false, false], [true, true, true, true, true, true], [true, true, true, true, false, false], [false, false, false, false, false, false], [true, true, true, true, false, false], [true, false, false, false, false, false]]]
    generated: true
  - label: 'right padding with an id that is also a token'
    input:
      tokens: [1, 5, 9, 2, 0, 6, 6, 1, 1, 2, 5, 7, 9, 7, 6, 3, 3, 5, 5, 5, 6, 1, 8, 7, 6]
      lengths: [5, 6, 6, 1, 2, 5]
      pad_id: 0
      side: 'right'
    output: [[[1, 5, 9, 2, 0, 0], [6, 6, 1, 1, 2, 5], [7, 9, 7, 6, 3, 3], [5, 0, 0, 0, 0, 0], [5, 5, 0, 0, 0, 0], [6, 1, 8, 7, 6, 0]], [[true, true, true, true, true, false], [true, true, true, true, true, true], [true, true, true, true, true, true], [true, false, false, false, false, false], [true, true, false, false, false, false], [true, true, true, true, true, false]]]
    generated: true
