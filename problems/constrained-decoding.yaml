title: Decode only what a grammar allows
difficulty: hard
topic: Decoding
collection: Plumbing and Current Systems
order: 3607
related: [greedy-decoding, beam-search]
statement: |
  To guarantee well-formed output, a server masks the tokens that would break a grammar. The grammar
  speaks of characters, while the model picks tokens of several characters. Write
  `constrained_decode(moves, accepting, vocabulary, logits)`.

  The grammar is an automaton that starts in state 0. `moves[s]` is a dict from a character to the
  next state, and a character that is not in it is not allowed in state `s`. A text is *valid* if all
  its characters are allowed in turn, and it ends in a state that is in the list `accepting`.

  Token $i$ has the text `vocabulary[i]`. Row $t$ of `logits` has the scores for step $t$: one for
  each token, and a last one for stopping. Stopping uses a step too, so it must happen at the last row
  or before.

  At each step, take the highest-scoring choice of those that are allowed. On a tie, take the one in
  the lowest column.

  - Stopping is allowed if the text so far is valid.
  - A token is allowed if, after it, the steps that are left can still reach a valid text and stop,
    using tokens of this vocabulary.

  Return the list of the chosen token ids, without the stop. If nothing is allowed at the first step,
  return `None`.
constraints:
  - There are 1 to 5 states, 1 to 6 tokens of 1 to 3 characters, and 1 to 40 steps.
  - Scores are finite, and may be integers, or of any size.
function: constrained_decode
parameters: {moves: list, accepting: list, vocabulary: list, logits: ndarray}
teaching:
  background: |
    Masking only the tokens that break the grammar at once is not enough. The text can still run into
    a dead end, or be cut off by the limit on its length.
  approach: |
    Turn the automaton on characters into one on tokens. Then work backwards from the accepting
    states, to find those that can finish within each number of tokens.
  pitfalls: |
    - The grammar may allow a character that no token can supply.
    - Multiplying the scores by a mask makes a forbidden 0 beat every negative score.
    - Trying every continuation takes exponential time.
  complexity: |
    $O(SV(c + T))$, for $S$ states, $V$ tokens of $c$ characters, and $T$ steps.
generate: {cases: 13}
examples:
  - input: {moves: [{'[': 1}, {x: 1, ']': 2}, {}], accepting: [2], vocabulary: ['[', x, 'x]'], logits: [[1, 5, 0, 9], [0, 3, 1, 2], [0, 3, 1, 2], [0, 3, 1, 2]]}
    output: [0, 1, 2]
    reasoning: |
      Only `[` can come first, and `x` wins next. Another `x` would leave no step to close the
      bracket before the stop, so `x]` is taken.
hidden:
  - label: the empty text
    input: {moves: [{a: 0}], accepting: [0], vocabulary: [a], logits: [[5, 1]]}
    output: []
  - label: one step too few
    input: {moves: [{a: 1}, {a: 2}, {}], accepting: [2], vocabulary: [a], logits: [[1, 0], [1, 0]]}
    output: null
  - label: a way out that no token spells
    input: {moves: [{a: 1, b: 2}, {c: 2}, {}], accepting: [2], vocabulary: [a, b, ca], logits: [[3, 1, 2, 0], [0, 0, 5, 1], [0, 0, 0, 0]]}
    output: [1]
  - label: ties, with stopping among them
    input: {moves: [{a: 0, b: 0}], accepting: [0], vocabulary: [b, a], logits: [[2, 2, 2], [0, 1, 1], [-1, -1, 0], [4, 0, 0]]}
    output: [0, 1]
  - label: hugely negative scores
    input: {moves: [{a: 1}, {}], accepting: [1], vocabulary: [b, a], logits: [[0.5, -1e30, 0], [2, 1, -1e30]]}
    output: [1]
  - label: tiny differences
    input: {moves: [{a: 0, b: 0}], accepting: [0], vocabulary: [a, b], logits: [[1e-20, 2e-20, 0], [0, 1e-20, 3e-20], [1, 1, 1]]}
    output: [1]
  - label: forty steps beside a dead end
    script: |
      moves = [{"a": 1, "b": 0}, {"a": 1, "b": 1}]
      constrained_decode(moves, [0], ["a", "b", "ab", "ba"], np.tile([4, 1, 3, 2, 0], (40, 1)))
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - label: two tokens with the same text, and large scores that differ by one
    input: {moves: [{a: 1}, {}], accepting: [1], vocabulary: [a, a], logits: [[1000000000, 1000000001, 0], [0, 0, 0]]}
    output: [1]
  - label: a choice between hugely negative scores
    input: {moves: [{a: 1, b: 1}, {}], accepting: [1], vocabulary: [c, a, b], logits: [[0, -2.0e+300, -1.0e+300, 0], [0, 0, 0, -1.0e+300]]}
    output: [2]
  - label: 'integer scores'
    input:
      moves: [{'b': 1}, {'a': 1, 'b': 0}]
      accepting: [0, 1]
      vocabulary: ['ba', 'aa', 'a', 'aba', 'b']
      logits: [[1, -2, 2, 2, -3, -3], [0, 2, -1, -2, -1, -3]]
    output: [0]
    generated: true
  - label: 'integer scores'
    input: {moves: [{'a': 0, 'b': 0}], accepting: [0], vocabulary: ['ba'], logits: [[0, 1], [1, 0]]}
    output: []
    generated: true
  - label: 'fractional scores'
    input:
      moves: [{'a': 1, 'b': 0}, {'a': 0, 'b': 1}]
      accepting: [0]
      vocabulary: ['bb', 'ba', 'aa', 'aba', 'b']
      logits: [[0.2, -2.2, 0.2, 1.3, -0.4, 0.7], [0.4, -2.7, 0.8, -0.0, -1.5, -2.8], [1.3, -0.6, 0.6, 1.4, 0.6, 1.6], [-1.0, 1.0, -0.8, 1.7, 1.4, -2.5], [-2.3, -1.9, 1.8, -0.8, 0.1, -1.5], [-0.5, -1.1, -1.2, -0.1, -0.1, 1.5]]
    output: [3, 2]
    generated: true
  - label: 'integer scores'
    input:
      moves: [{'a': 0}, {}]
      accepting: [1, 0]
      vocabulary: ['b', 'aa', 'bb']
      logits: [[-1, 1, 1, -2], [2, -3, 0, -2]]
    output: [1]
    generated: true
  - label: 'fractional scores'
    input:
      moves: [{'a': 1, 'b': 0}, {'a': 0, 'b': 3}, {'a': 3, 'b': 0}, {'a': 1}, {'a': 1, 'b': 2}]
      accepting: [3]
      vocabulary: ['b', 'a', 'aba']
      logits: [[0.1, -0.8, -2.3, 1.9], [-3.0, 0.9, 1.8, -2.2], [-2.2, -1.4, -2.0, 1.4], [0.1, -2.1, 1.8, -2.0]]
    output: [0, 2, 0]
    generated: true
  - label: 'integer scores'
    input:
      moves: [{}, {'a': 4, 'b': 2}, {'a': 0, 'b': 3}, {'a': 3, 'b': 4}, {'a': 0, 'b': 4}]
      accepting: [4, 0]
      vocabulary: ['aba']
      logits: [[-1, 2], [-1, -1], [-2, 0], [1, 1], [1, -3]]
    output: []
    generated: true
  - label: 'fractional scores'
    input:
      moves: [{'b': 0}, {'a': 2}, {'a': 0}]
      accepting: [1]
      vocabulary: ['ba', 'a']
      logits: [[-1.8, -0.2, -2.7], [-0.2, 1.7, 0.2], [-0.1, -2.7, -0.1], [-2.8, -1.9, -0.2], [-2.3, -0.9, -0.3]]
    output: null
    generated: true
  - label: 'fractional scores'
    input:
      moves: [{'a': 0}, {'a': 0, 'b': 0}]
      accepting: [0, 1]
      vocabulary: ['ba', 'aba', 'bb']
      logits: [[-0.5, -2.0, 1.2, -2.6], [-1.8, -2.9, -1.7, -1.0], [1.5, -1.1, -2.4, -1.7], [2.0, -2.7, 0.1, -1.1], [0.3, -1.3, 0.5, -0.5]]
    output: []
    generated: true
  - label: 'integer scores'
    input:
      moves: [{'a': 1, 'b': 0}, {'a': 3, 'b': 0}, {'a': 0, 'b': 3}, {'a': 3, 'b': 3}]
      accepting: [1]
      vocabulary: ['b', 'a', 'bb', 'aba', 'ab']
      logits: [[1, 2, -3, 0, 1, 1], [2, -2, -2, 1, 1, 1], [2, -1, -1, -3, 1, -3], [-1, 1, 1, -2, -2, 1]]
    output: [1, 0, 1]
    generated: true
  - label: 'integer scores'
    input:
      moves: [{'a': 0, 'b': 3}, {'a': 2, 'b': 1}, {'b': 3}, {'a': 0, 'b': 2}, {'b': 1}]
      accepting: [3, 4]
      vocabulary: ['ab']
      logits: [[1, -2], [-2, -1], [-1, -1], [1, -2], [-1, -1]]
    output: [0]
    generated: true
  - label: 'integer scores'
    input:
      moves: [{'a': 1, 'b': 3}, {'a': 1}, {'a': 2, 'b': 0}, {'a': 0, 'b': 3}]
      accepting: [1, 2]
      vocabulary: ['a', 'aa', 'aba', 'bb', 'ba']
      logits: [[-2, -2, -3, -1, -1, 1], [0, 0, -1, 0, -1, -2], [2, 2, 1, 1, -1, -2], [-2, -3, 1, -1, 1, -1], [2, 1, -3, -2, 2, -1]]
    output: [3, 0, 0]
    generated: true
  - label: 'integer scores'
    input:
      moves: [{'a': 3}, {'a': 3, 'b': 3}, {'a': 1, 'b': 0}, {'a': 1, 'b': 2}]
      accepting: [2]
      vocabulary: ['b', 'a', 'aa']
      logits: [[1, -3, 0, -1], [-1, 1, -3, -3], [2, 0, -3, 2], [2, -2, -1, -2], [-1, 0, -2, 0], [-3, -2, 1, -1]]
    output: [2, 1, 0, 2, 0]
    generated: true
  - label: 'fractional scores'
    input:
      moves: [{'a': 0, 'b': 2}, {'a': 0, 'b': 0}, {'a': 0, 'b': 1}]
      accepting: [1]
      vocabulary: ['b', 'bb', 'aa']
      logits: [[2.0, 2.0, 1.2, -2.6], [1.0, 1.4, -1.7, -0.7], [-0.8, -2.3, 1.4, -1.2]]
    output: [0, 0]
    generated: true
