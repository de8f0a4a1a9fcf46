title: Count what follows each context
difficulty: medium
topic: Language Models
collection: 'Project: Language Model'
project: language-model
order: 3703
related: [bigram-language-model]
statement: |
  A model of order $n$ predicts a token from the $n - 1$ before it, and falls back on fewer. Write
  `count_followers(sequences, order)`, where `sequences` is what your `Vocabulary.encode` returns.

  Pad each sequence with `order - 1` copies of the start id 0 in front, and one end id 1 behind.
  Every id of the padded sequence, other than those zeros, is a *target*. Its *contexts* are the
  tuples of the $k$ ids directly before it, in reading order, for each $k$ from 0 to `order - 1`. So
  the empty tuple is a context of every target, and no context reaches into another sequence.

  Return a dict that maps each context to a dict from target id to the number of times that it
  follows that context. Only contexts and targets that occur are listed. Do not change `sequences`.
constraints:
  - '`order` is from 1 to 5. There may be no sequences, and a sequence may be shorter than `order`.'
function: count_followers
also: [Vocabulary]
parameters: {text: str, order: int}
script: |
  sequences = Vocabulary(text, 1).encode(text)
  counts = count_followers(sequences, order)
  rows = [[context, sorted(counts[context].items())] for context in sorted(counts)]
  {"sequences": sequences, "counts": rows}
starter: |
  def count_followers(sequences, order):
      """Return {context: {target: count}} for contexts of every length below `order`."""
      ...
teaching:
  background: |
    A full table for order $n$ has $V^n$ cells, and nearly all are zero. A dict holds only what was
    seen, which is at most $n$ entries for each token of the text.
  approach: |
    Walk over the positions of the targets, and slice each length of context that ends there.
  pitfalls: |
    - The start id is never predicted, but the end id is. That is how the model learns to stop.
    - `history[-k:]` is the whole list when `k` is 0.
generate: {cases: 15}
examples:
  - input: {text: "go go on", order: 2}
    output:
      sequences: [[3, 3, 4]]
      counts: [[[], [[1, 1], [3, 2], [4, 1]]], [[0], [[3, 1]]], [[3], [[3, 1], [4, 1]]], [[4], [[1, 1]]]]
    reasoning: |
      The padded sequence is 0, 3, 3, 4, 1. The empty context counts all four targets. After 0
      comes 3, after 3 come 3 and 4, and after 4 comes the end.
hidden:
  - {label: no sequences, input: {text: "", order: 3}, output: {'sequences': [], 'counts': []}}
  - {label: order one, input: {text: "a b a. b", order: 1}, output: {'sequences': [[3, 4, 3, 5], [4]], 'counts': [[[], [[1, 2], [3, 2], [4, 2], [5, 1]]]]}}
  - {label: a sequence shorter than the order, input: {text: "fog", order: 5}, output: {'sequences': [[3]], 'counts': [[[], [[1, 1], [3, 1]]], [[0], [[3, 1]]], [[0, 0], [[3, 1]]], [[0, 0, 0], [[3, 1]]], [[0, 0, 0, 0], [[3, 1]]], [[0, 0, 0, 3], [[1, 1]]], [[0, 0, 3], [[1, 1]]], [[0, 3], [[1, 1]]], [[3], [[1, 1]]]]}}
  - {label: a repeated sentence, input: {text: "a b. a b. b a.", order: 3}, output: {'sequences': [[4, 5, 3], [4, 5, 3], [5, 4, 3]], 'counts': [[[], [[1, 3], [3, 3], [4, 3], [5, 3]]], [[0], [[4, 2], [5, 1]]], [[0, 0], [[4, 2], [5, 1]]], [[0, 4], [[5, 2]]], [[0, 5], [[4, 1]]], [[3], [[1, 3]]], [[4], [[3, 1], [5, 2]]], [[4, 3], [[1, 1]]], [[4, 5], [[3, 2]]], [[5], [[3, 2], [4, 1]]], [[5, 3], [[1, 2]]], [[5, 4], [[3, 1]]]]}}
  - {label: one token many times, input: {text: "a a a a a a", order: 4}, output: {'sequences': [[3, 3, 3, 3, 3, 3]], 'counts': [[[], [[1, 1], [3, 6]]], [[0], [[3, 1]]], [[0, 0], [[3, 1]]], [[0, 0, 0], [[3, 1]]], [[0, 0, 3], [[3, 1]]], [[0, 3], [[3, 1]]], [[0, 3, 3], [[3, 1]]], [[3], [[1, 1], [3, 5]]], [[3, 3], [[1, 1], [3, 4]]], [[3, 3, 3], [[1, 1], [3, 3]]]]}}
  - label: unknown ids
    script: |
      counts = count_followers([[2, 3, 2], [2]], 2)
      [[context, sorted(counts[context].items())] for context in sorted(counts)]
    output: [[[], [[1, 2], [2, 3], [3, 1]]], [[0], [[2, 2]]], [[2], [[1, 2], [3, 1]]], [[3], [[2, 1]]]]
  - label: 'random text at order 1'
    input: {text: 'the fog sea.', order: 1}
    output: {'sequences': [[6, 4, 5, 3]], 'counts': [[[], [[1, 1], [3, 1], [4, 1], [5, 1], [6, 1]]]]}
    generated: true
  - label: 'random text at order 1'
    input: {text: 'the the the.', order: 1}
    output: {'sequences': [[3, 3, 3, 4]], 'counts': [[[], [[1, 1], [3, 3], [4, 1]]]]}
    generated: true
  - label: 'random text at order 1'
    input: {text: 'fog sea sea!', order: 1}
    output: {'sequences': [[5, 3, 3, 4]], 'counts': [[[], [[1, 1], [3, 2], [4, 1], [5, 1]]]]}
    generated: true
  - label: 'random text at order 1'
    input: {text: 'the the the sea.', order: 1}
    output: {'sequences': [[3, 3, 3, 5, 4]], 'counts': [[[], [[1, 1], [3, 3], [4, 1], [5, 1]]]]}
    generated: true
  - label: 'random text at order 3'
    input: {text: 'sea. sea.', order: 3}
    output: {'sequences': [[4, 3], [4, 3]], 'counts': [[[], [[1, 2], [3, 2], [4, 2]]], [[0], [[4, 2]]], [[0, 0], [[4, 2]]], [[0, 4], [[3, 2]]], [[3], [[1, 2]]], [[4], [[3, 2]]], [[4, 3], [[1, 2]]]]}
    generated: true
  - label: 'random text at order 3'
    input: {text: 'the the the! the the the.', order: 3}
    output: {'sequences': [[3, 3, 3, 4], [3, 3, 3, 5]], 'counts': [[[], [[1, 2], [3, 6], [4, 1], [5, 1]]], [[0], [[3, 2]]], [[0, 0], [[3, 2]]], [[0, 3], [[3, 2]]], [[3], [[3, 4], [4, 1], [5, 1]]], [[3, 3], [[3, 2], [4, 1], [5, 1]]], [[3, 4], [[1, 1]]], [[3, 5], [[1, 1]]], [[4], [[1, 1]]], [[5], [[1, 1]]]]}
    generated: true
  - label: 'random text at order 2'
    input: {text: 'the! the.', order: 2}
    output: {'sequences': [[3, 4], [3, 5]], 'counts': [[[], [[1, 2], [3, 2], [4, 1], [5, 1]]], [[0], [[3, 2]]], [[3], [[4, 1], [5, 1]]], [[4], [[1, 1]]], [[5], [[1, 1]]]]}
    generated: true
  - label: 'random text at order 1'
    input: {text: 'the the. sea sea.', order: 1}
    output: {'sequences': [[5, 5, 3], [4, 4, 3]], 'counts': [[[], [[1, 2], [3, 2], [4, 2], [5, 2]]]]}
    generated: true
  - label: 'random text at order 2'
    input: {text: 'the fog the! fog the sea sea.', order: 2}
    output: {'sequences': [[3, 4, 3, 6], [4, 3, 5, 5, 7]], 'counts': [[[], [[1, 2], [3, 3], [4, 2], [5, 2], [6, 1], [7, 1]]], [[0], [[3, 1], [4, 1]]], [[3], [[4, 1], [5, 1], [6, 1]]], [[4], [[3, 2]]], [[5], [[5, 1], [7, 1]]], [[6], [[1, 1]]], [[7], [[1, 1]]]]}
    generated: true
  - label: 'random text at order 3'
    input: {text: 'the the the the! the the.', order: 3}
    output: {'sequences': [[3, 3, 3, 3, 4], [3, 3, 5]], 'counts': [[[], [[1, 2], [3, 6], [4, 1], [5, 1]]], [[0], [[3, 2]]], [[0, 0], [[3, 2]]], [[0, 3], [[3, 2]]], [[3], [[3, 4], [4, 1], [5, 1]]], [[3, 3], [[3, 2], [4, 1], [5, 1]]], [[3, 4], [[1, 1]]], [[3, 5], [[1, 1]]], [[4], [[1, 1]]], [[5], [[1, 1]]]]}
    generated: true
  - label: 'random text at order 2'
    input: {text: 'sea sea the sea! the the.', order: 2}
    output: {'sequences': [[3, 3, 4, 3, 5], [4, 4, 6]], 'counts': [[[], [[1, 2], [3, 3], [4, 3], [5, 1], [6, 1]]], [[0], [[3, 1], [4, 1]]], [[3], [[3, 1], [4, 1], [5, 1]]], [[4], [[3, 1], [4, 1], [6, 1]]], [[5], [[1, 1]]], [[6], [[1, 1]]]]}
    generated: true
  - label: 'random text at order 2'
    input: {text: 'the sea. sea the sea.', order: 2}
    output: {'sequences': [[5, 3, 4], [3, 5, 3, 4]], 'counts': [[[], [[1, 2], [3, 3], [4, 2], [5, 2]]], [[0], [[3, 1], [5, 1]]], [[3], [[4, 2], [5, 1]]], [[4], [[1, 2]]], [[5], [[3, 2]]]]}
    generated: true
  - label: 'random text at order 2'
    input: {text: 'sea sea!', order: 2}
    output: {'sequences': [[3, 3, 4]], 'counts': [[[], [[1, 1], [3, 2], [4, 1]]], [[0], [[3, 1]]], [[3], [[3, 1], [4, 1]]], [[4], [[1, 1]]]]}
    generated: true
  - label: 'random text at order 1'
    input: {text: 'fog the the.', order: 1}
    output: {'sequences': [[5, 3, 3, 4]], 'counts': [[[], [[1, 1], [3, 2], [4, 1], [5, 1]]]]}
    generated: true
  - label: 'random text at order 1'
    input: {text: 'the the.', order: 1}
    output: {'sequences': [[3, 3, 4]], 'counts': [[[], [[1, 1], [3, 2], [4, 1]]]]}
    generated: true
