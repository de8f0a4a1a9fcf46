title: Pack documents into blocks
difficulty: medium
topic: Training
collection: Plumbing and Current Systems
order: 3602
related: [pad-and-mask, sliding-window-attention]
statement: |
  Pretraining wastes no room on padding: it joins documents end to end, and keeps them apart with the
  attention mask. Write `pack_documents(documents, size, end_id, pad_id)`.

  Add `end_id` to the end of each document, even an empty one. That token belongs to its document.
  Join the documents in order, and cut the result into blocks of `size` tokens. Fill up the last block
  with `pad_id`, if it is short. A *piece* is the part of one document that lies in one block, and
  each padding token is a piece by itself.

  Return the tuple `(tokens, positions, mask)`, as arrays or lists:

  - `tokens` has the shape (blocks, `size`).
  - `positions` has that shape too, and counts from 0 within each piece.
  - `mask[b][i][j]` is `True` if tokens $i$ and $j$ of block $b$ are in the same piece and $j \le i$.
    Otherwise it is `False`.

  Do not change `documents`.
constraints:
  - There are 1 to 4 documents, each a list of 0 to 9 token ids, and `size` is from 1 to 5.
  - A document may itself hold `end_id` or `pad_id`, and those two may be equal.
function: pack_documents
parameters: {documents: list, size: int, end_id: int, pad_id: int}
teaching:
  background: |
    Without a mask, a token could attend to an unrelated document that happens to share its block.
    Padding attends to itself so that no row of the softmax is empty.
  approach: |
    Beside each token, record which document it came from, and give each padding token a number of
    its own. The mask compares those numbers, and a position is how many earlier tokens are visible.
  pitfalls: |
    - Searching for `end_id` finds false boundaries inside documents.
    - A total that is a multiple of `size` needs no further block.
generate: {cases: 16}
examples:
  - input: {documents: [[5], [6, 7]], size: 3, end_id: 1, pad_id: 0}
    output: [[[5, 1, 6], [7, 1, 0]], [[0, 1, 0], [0, 1, 0]], [[[true, false, false], [true, true, false], [false, false, true]], [[true, false, false], [true, true, false], [false, false, true]]]]
    reasoning: The second document is cut after its first token, and its positions start again in the next block.
hidden:
  - label: an exact fit
    input: {documents: [[4, 5], [6, 7]], size: 3, end_id: 1, pad_id: 0}
    output: [[[4, 5, 1], [6, 7, 1]], [[0, 1, 2], [0, 1, 2]], [[[true, false, false], [true, true, false], [true, true, true]], [[true, false, false], [true, true, false], [true, true, true]]]]
  - label: one empty document
    input: {documents: [[]], size: 4, end_id: 2, pad_id: 2}
    output: [[[2, 2, 2, 2]], [[0, 0, 0, 0]], [[[true, false, false, false], [false, true, false, false], [false, false, true, false], [false, false, false, true]]]]
  - label: special ids inside a document
    input: {documents: [[3, 1, 0, 4], [], [0]], size: 5, end_id: 1, pad_id: 0}
    output: [[[3, 1, 0, 4, 1], [1, 0, 1, 0, 0]], [[0, 1, 2, 3, 4], [0, 0, 1, 0, 0]], [[[true, false, false, false, false], [true, true, false, false, false], [true, true, true, false, false], [true, true, true, true, false], [true, true, true, true, true]], [[true, false, false, false, false], [false, true, false, false, false], [false, true, true, false, false], [false, false, false, true, false], [false, false, false, false, true]]]]
  - label: the documents are left as they were
    script: |
      documents = [[3, 4], []]
      pack_documents(documents, 3, 1, 0)
      {"documents are unchanged": documents == [[3, 4], []]}
    output: {'documents are unchanged': true}
  - label: equal documents in one block
    input: {documents: [[4], [4], [], []], size: 4, end_id: 1, pad_id: 0}
    output: [[[4, 1, 4, 1], [1, 1, 0, 0]], [[0, 1, 0, 1], [0, 0, 0, 0]], [[[true, false, false, false], [true, true, false, false], [false, false, true, false], [false, false, true, true]], [[true, false, false, false], [false, true, false, false], [false, false, true, false], [false, false, false, true]]]]
  - label: 'full blocks'
    input: {documents: [[], [0, 3], [3, 5, 3]], size: 2, end_id: 1, pad_id: 0}
    output: [[[1, 0], [3, 1], [3, 5], [3, 1]], [[0, 0], [0, 1], [0, 1], [0, 1]], [[[true, false], [false, true]], [[true, false], [true, true]], [[true, false], [true, true]], [[true, false], [true, true]]]]
    generated: true
  - label: 'full blocks'
    input: {documents: [[]], size: 1, end_id: 2, pad_id: 0}
    output: [[[2]], [[0]], [[[true]]]]
    generated: true
  - label: 'full blocks'
    input: {documents: [[1, 2, 4, 3], [4, 0, 4, 0, 3], [4, 1]], size: 2, end_id: 1, pad_id: 1}
    output: [[[1, 2], [4, 3], [1, 4], [0, 4], [0, 3], [1, 4], [1, 1]], [[0, 1], [0, 1], [0, 0], [0, 1], [0, 1], [0, 0], [0, 1]], [[[true, false], [true, true]], [[true, false], [true, true]], [[true, false], [false, true]], [[true, false], [true, true]], [[true, false], [true, true]], [[true, false], [false, true]], [[true, false], [true, true]]]]
    generated: true
  - label: 'a padded last block'
    input: {documents: [[], [3, 3, 1, 0, 0]], size: 2, end_id: 1, pad_id: 1}
    output: [[[1, 3], [3, 1], [0, 0], [1, 1]], [[0, 0], [0, 1], [0, 1], [0, 0]], [[[true, false], [false, true]], [[true, false], [true, true]], [[true, false], [true, true]], [[true, false], [false, true]]]]
    generated: true
  - label: 'a padded last block'
    input: {documents: [[5, 5], [4, 0, 3, 1, 5], []], size: 3, end_id: 1, pad_id: 0}
    output: [[[5, 5, 1], [4, 0, 3], [1, 5, 1], [1, 0, 0]], [[0, 1, 2], [0, 1, 2], [0, 1, 2], [0, 0, 0]], [[[true, false, false], [true, true, false], [true, true, true]], [[true, false, false], [true, true, false], [true, true, true]], [[true, false, false], [true, true, false], [true, true, true]], [[true, false, false], [false, true, false], [false, false, true]]]]
    generated: true
  - label: 'full blocks'
    input: {documents: [[0, 0], [5]], size: 1, end_id: 2, pad_id: 1}
    output: [[[0], [0], [2], [5], [2]], [[0], [0], [0], [0], [0]], [[[true]], [[true]], [[true]], [[true]], [[true]]]]
    generated: true
  - label: 'a padded last block'
    input: {documents: [[5, 0, 0]], size: 3, end_id: 1, pad_id: 1}
    output: [[[5, 0, 0], [1, 1, 1]], [[0, 1, 2], [0, 0, 0]], [[[true, false, false], [true, true, false], [true, true, true]], [[true, false, false], [false, true, false], [false, false, true]]]]
    generated: true
  - label: 'a padded last block'
    input: {documents: [[1, 1, 5], []], size: 2, end_id: 1, pad_id: 0}
    output: [[[1, 1], [5, 1], [1, 0]], [[0, 1], [0, 1], [0, 0]], [[[true, false], [true, true]], [[true, false], [true, true]], [[true, false], [false, true]]]]
    generated: true
  - label: 'a padded last block'
    input: {documents: [[2, 1], [5], []], size: 4, end_id: 2, pad_id: 1}
    output: [[[2, 1, 2, 5], [2, 2, 1, 1]], [[0, 1, 2, 0], [0, 0, 0, 0]], [[[true, false, false, false], [true, true, false, false], [true, true, true, false], [false, false, false, true]], [[true, false, false, false], [false, true, false, false], [false, false, true, false], [false, false, false, true]]]]
    generated: true
  - label: 'full blocks'
    input: {documents: [[4, 0, 1], [3, 2, 5]], size: 1, end_id: 1, pad_id: 0}
    output: [[[4], [0], [1], [1], [3], [2], [5], [1]], [[0], [0], [0], [0], [0], [0], [0], [0]], [[[true]], [[true]], [[true]], [[true]], [[true]], [[true]], [[true]], [[true]]]]
    generated: true
  - label: 'a padded last block'
    input: {documents: [[3, 4, 4], [1], [3, 5, 4, 1]], size: 4, end_id: 1, pad_id: 1}
    output: [[[3, 4, 4, 1], [1, 1, 3, 5], [4, 1, 1, 1]], [[0, 1, 2, 3], [0, 1, 0, 1], [0, 1, 2, 0]], [[[true, false, false, false], [true, true, false, false], [true, true, true, false], [true, true, true, true]], [[true, false, false, false], [true, true, false, false], [false, false, true, false], [false, false, true, true]], [[true, false, false, false], [true, true, false, false], [true, true, true, false], [false, false, false, true]]]]
    generated: true
  - label: 'a padded last block'
    input: {documents: [[4, 5, 2, 1, 3], []], size: 4, end_id: 2, pad_id: 1}
    output: [[[4, 5, 2, 1], [3, 2, 2, 1]], [[0, 1, 2, 3], [0, 1, 0, 0]], [[[true, false, false, false], [true, true, false, false], [true, true, true, false], [true, true, true, true]], [[true, false, false, false], [true, true, false, false], [false, false, true, false], [false, false, false, true]]]]
    generated: true
  - label: 'a padded last block'
    input: {documents: [[5, 1, 5, 1, 5], [1]], size: 3, end_id: 1, pad_id: 0}
    output: [[[5, 1, 5], [1, 5, 1], [1, 1, 0]], [[0, 1, 2], [0, 1, 2], [0, 1, 0]], [[[true, false, false], [true, true, false], [true, true, true]], [[true, false, false], [true, true, false], [true, true, true]], [[true, false, false], [true, true, false], [false, false, true]]]]
    generated: true
  - label: 'full blocks'
    input: {documents: [[5, 4, 1, 2, 5], [2, 5], []], size: 1, end_id: 2, pad_id: 1}
    output: [[[5], [4], [1], [2], [5], [2], [2], [5], [2], [2]], [[0], [0], [0], [0], [0], [0], [0], [0], [0], [0]], [[[true]], [[true]], [[true]], [[true]], [[true]], [[true]], [[true]], [[true]], [[true]], [[true]]]]
    generated: true
  - label: 'a padded last block'
    input: {documents: [[5, 0, 1, 1]], size: 2, end_id: 1, pad_id: 0}
    output: [[[5, 0], [1, 1], [1, 0]], [[0, 1], [0, 1], [0, 0]], [[[true, false], [true, true]], [[true, false], [true, true]], [[true, false], [false, true]]]]
    generated: true
  - label: 'a padded last block'
    input: {documents: [[2, 3, 1], [0, 3, 5]], size: 3, end_id: 2, pad_id: 0}
    output: [[[2, 3, 1], [2, 0, 3], [5, 2, 0]], [[0, 1, 2], [0, 0, 1], [0, 1, 0]], [[[true, false, false], [true, true, false], [true, true, true]], [[true, false, false], [false, true, false], [false, true, true]], [[true, false, false], [true, true, false], [false, false, true]]]]
    generated: true
