title: Beam search with a length penalty
difficulty: hard
topic: Decoding
collection: Tokenising and Decoding
order: 1408
related: [greedy-decoding]
statement: |
  Write `beam_search(table, start, eos, width, max_new, alpha)`. `table[a, b]` is the
  log-probability that token $b$ follows token $a$. Use it as it is, without normalising. A
  hypothesis is a list of the tokens that follow `start`, and its total is the sum of their
  log-probabilities.

  Begin with one live hypothesis, the empty list. Then do this `max_new` times, or until none is
  live:

  1. Extend every live hypothesis by every token.
  2. Of all these candidates, keep the `width` with the highest totals, or all if there are fewer.
     Among equal totals, the smaller list comes first, as Python compares lists.
  3. The kept ones that end in `eos` are finished, and are set aside. The other kept ones are now
     the live ones. Their number is not topped up, and the next round again keeps `width`
     candidates.

  At the end, the live hypotheses count as finished too. A finished one with $L$ tokens, counting
  any `eos` but not `start`, has the score

  $$\frac{\text{total}}{L^{\alpha}} .$$

  Here $\alpha$ is `alpha`.
  Return `(tokens, score)` for the one with the highest score. In a tie, again take the smaller
  list. `tokens` includes its `eos`, if any, and leaves out `start`. The search runs as usual if
  `start` is `eos`.
constraints:
  - '`table` is a NumPy array of shape $(V, V)$, with $V$ from 1 to 5. Its entries are negative
    integers or floats, down to $-1000$. All are multiples of $1/16$, so totals are exact.'
  - '`start` and `eos` are ids from 0 to $V - 1$. `width` is from 1 to 6, and `max_new` from 1 to
    6.'
  - '`alpha` is an integer or a float from 0 to 2. Unless it is 0, the best score is not tied
    between different lengths.'
function: beam_search
parameters: {table: ndarray, start: int, eos: int, width: int, max_new: int, alpha: float}
ruled_out:
  square table: The table has a row and a column for each token.
starter: |
  import numpy as np


  def beam_search(table, start, eos, width, max_new, alpha):
      """Return (tokens, score) for the best finished hypothesis."""
      ...
teaching:
  background: |
    The likeliest next token need not start the likeliest sequence. Beam search follows several at
    once. Every token lowers the total, which favours short sequences, so the final score divides
    by a power of the length.
  approach: |
    Hold each hypothesis as its total and its list. All the candidates of one round have the same
    length, so the penalty matters only at the end.
  steps: |
    1. Extend the live hypotheses, and sort by falling total and then by list.
    2. Keep the first `width`, and move those that end in `eos` aside.
    3. Score the finished and the remaining ones, and pick the best.
  pitfalls: |
    - The best candidates can all come from one hypothesis.
    - The first hypothesis to finish need not be the best.
    - A candidate that ends in `eos` finishes only if it is kept.
  complexity: |
    With width $w$ and $n$ rounds, there are $O(nwV)$ candidates to build and sort.
generate: {cases: 22}
examples:
  - input:
      table: [[-4, -1, -2], [-4, -4, -2], [-4, -4, -4]]
      start: 0
      eos: 2
      width: 2
      max_new: 2
      alpha: 1
    output: [[1, 2], -1.5]
    reasoning: |
      The first round keeps `[1]` with the total $-1$, and `[2]` with $-2$, which is finished. The
      second keeps `[1, 2]` with $-3$ and `[1, 0]` with $-5$. The three scores are $-2$, $-1.5$ and
      $-2.5$.
hidden:
  - label: eos is the only token
    input: {table: [[-0.5]], start: 0, eos: 0, width: 3, max_new: 4, alpha: 0.7}
    output: [[0], -0.5]
  - label: every entry is equal
    input:
      table: [[-1, -1, -1], [-1, -1, -1], [-1, -1, -1]]
      start: 1
      eos: 2
      width: 2
      max_new: 3
      alpha: 0
    output: [[0, 0, 0], -3.0]
  - label: a tie between the children of different hypotheses
    input:
      table: [[-9, -9, -1, -9], [-9, -9, -2, -9], [-2, -1, -9, -9], [-9, -9, -9, -9]]
      start: 2
      eos: 3
      width: 2
      max_new: 2
      alpha: 1
    output: [[0, 2], -1.5]
  - label: a final tie between different lengths
    input:
      table: [[-5, -1, -2], [-5, -5, -1], [-5, -5, -5]]
      start: 0
      eos: 2
      width: 2
      max_new: 3
      alpha: 0
    output: [[1, 2], -2.0]
  - label: probabilities too small to multiply
    input:
      table: [[-1000, -900.5, -950], [-800, -990, -700.25], [-999, -999, -999]]
      start: 0
      eos: 2
      width: 2
      max_new: 5
      alpha: 2
    output: [[1, 0, 1, 0, 1], -172.06]
  - label: the best path starts with the second best token
    input:
      table: [[-9, -1, -2, -9], [-9, -9, -9, -8], [-9, -9, -9, -1], [-9, -9, -9, -9]]
      start: 0
      eos: 3
      width: 2
      max_new: 3
      alpha: 0.6
    output: [[2, 3], -1.9792618662]
  - label: a full beam is needed after a hypothesis finishes
    input:
      table: [[-9, -2, -9, -1, -9], [-9, -9, -1, -9, -2], [-9, -9, -9, -9, -9], [-9, -9, -9, -9, -9], [-9, -9, -9, -0.25, -9]]
      start: 0
      eos: 3
      width: 2
      max_new: 3
      alpha: 2
    output: [[1, 4, 3], -0.4722222222]
  - label: a tie for the last place in the beam
    input:
      table: [[-2, -1, -2], [-2, -2, -2], [-2, -2, -1]]
      start: 0
      eos: 2
      width: 2
      max_new: 2
      alpha: 0
    output: [[0, 1], -3.0]
  - label: 'float entries, a length penalty'
    input:
      table: [[-0.5625, -2.0625, -1.0], [-4.0, -3.625, -3.8125], [-3.0625, -1.6875, -0.8125]]
      start: 1
      eos: 0
      width: 4
      max_new: 4
      alpha: 1.3
    output: [[2, 2, 2, 2], -1.0308655553]
    generated: true
  - label: 'integer entries, a length penalty'
    input: {table: [[-3, -2], [-3, -3]], start: 0, eos: 0, width: 2, max_new: 4, alpha: 1.1}
    output: [[1, 0], -2.3325824788]
    generated: true
  - label: 'float entries, a length penalty'
    input:
      table: [[-1.0625, -3.0, -3.8125], [-0.5625, -0.125, -3.8125], [-2.125, -1.875, -1.5625]]
      start: 2
      eos: 1
      width: 4
      max_new: 4
      alpha: 0.6
    output: [[1], -1.875]
    generated: true
  - label: 'integer entries, a length penalty'
    input:
      table: [[-4, -4, -2], [-1, -1, -1], [-4, -3, -1]]
      start: 0
      eos: 2
      width: 3
      max_new: 3
      alpha: 0.6
    output: [[2], -2.0]
    generated: true
  - label: 'float entries, a length penalty'
    input:
      table: [[-0.25, -3.75, -2.0, -0.4375], [-1.3125, -0.9375, -3.0, -3.8125], [-2.0, -3.0625, -0.875, -2.0], [-0.125, -1.75, -3.3125, -2.25]]
      start: 1
      eos: 3
      width: 2
      max_new: 1
      alpha: 0.6
    output: [[1], -0.9375]
    generated: true
  - label: 'float entries, a length penalty'
    input:
      table: [[-2.125, -0.3125], [-0.0625, -1.1875]]
      start: 1
      eos: 1
      width: 3
      max_new: 1
      alpha: 0.9
    output: [[0], -0.0625]
    generated: true
  - label: 'float entries, a length penalty, a width of one'
    input:
      table: [[-3.1875, -0.4375, -0.625, -0.8125], [-2.9375, -0.5, -1.75, -0.3125], [-0.75, -3.5, -3.375, -0.5625], [-1.9375, -0.75, -3.4375, -0.5]]
      start: 0
      eos: 1
      width: 1
      max_new: 5
      alpha: 1.3
    output: [[1], -0.4375]
    generated: true
  - label: 'integer entries, a length penalty'
    input:
      table: [[-4, -2, -2], [-1, -1, -2], [-2, -2, -4]]
      start: 2
      eos: 0
      width: 4
      max_new: 4
      alpha: 1.1
    output: [[1, 1, 1, 0], -1.0881882041]
    generated: true
  - label: 'float entries, a length penalty'
    input:
      table: [[-2.1875, -1.125, -1.5, -0.0625, -2.75], [-3.75, -0.6875, -2.6875, -0.375, -3.0625], [-1.375, -3.625, -3.4375, -1.3125, -1.375], [-1.9375, -0.4375, -0.9375, -1.0625, -0.5625], [-3.125, -0.875, -2.375, -1.6875, -1.8125]]
      start: 3
      eos: 0
      width: 3
      max_new: 2
      alpha: 1.1
    output: [[1, 3], -0.3790446528]
    generated: true
  - label: 'float entries, a length penalty, a width of one'
    input:
      table: [[-0.125, -1.6875], [-3.75, -3.9375]]
      start: 1
      eos: 0
      width: 1
      max_new: 5
      alpha: 1.1
    output: [[0], -3.75]
    generated: true
  - label: 'float entries, a length penalty'
    input:
      table: [[-3.75, -3.625, -1.5625, -1.5, -3.8125], [-1.5, -0.8125, -3.625, -2.4375, -1.1875], [-0.75, -0.375, -3.1875, -3.625, -1.3125], [-0.125, -0.5625, -0.5, -0.3125, -1.5625], [-1.9375, -0.25, -3.75, -2.625, -3.5625]]
      start: 4
      eos: 1
      width: 2
      max_new: 6
      alpha: 0.9
    output: [[1], -0.25]
    generated: true
  - label: 'integer entries, a length penalty'
    input:
      table: [[-3, -2, -4, -1, -3], [-4, -3, -4, -2, -1], [-2, -4, -3, -2, -3], [-2, -1, -2, -1, -3], [-4, -1, -1, -1, -2]]
      start: 0
      eos: 3
      width: 4
      max_new: 1
      alpha: 1.1
    output: [[3], -1.0]
    generated: true
  - label: 'integer entries, a length penalty'
    input:
      table: [[-2, -2, -2, -2], [-2, -2, -1, -2], [-3, -1, -4, -2], [-1, -3, -2, -1]]
      start: 2
      eos: 3
      width: 4
      max_new: 2
      alpha: 0.9
    output: [[1, 2], -1.0717734625]
    generated: true
  - label: 'float entries, a length penalty'
    input:
      table: [[-2.0, -2.1875], [-2.0625, -2.375]]
      start: 0
      eos: 1
      width: 3
      max_new: 4
      alpha: 1.1
    output: [[0, 0, 0, 0], -1.7411011266]
    generated: true
  - label: 'integer entries, a length penalty'
    input:
      table: [[-1, -2, -2], [-1, -1, -2], [-3, -2, -1]]
      start: 1
      eos: 1
      width: 3
      max_new: 3
      alpha: 1.1
    output: [[0, 0, 0], -0.8959584598]
    generated: true
  - label: 'float entries, a length penalty, a width of one'
    input:
      table: [[-2.3125, -3.375, -1.875, -3.625], [-0.0625, -3.3125, -2.125, -1.9375], [-1.8125, -0.125, -2.375, -2.4375], [-2.6875, -1.1875, -2.5, -0.1875]]
      start: 1
      eos: 2
      width: 1
      max_new: 2
      alpha: 1.3
    output: [[0, 2], -0.786869509]
    generated: true
  - label: 'float entries, a length penalty'
    input:
      table: [[-2.9375, -2.375, -1.4375, -2.25, -0.9375], [-0.25, -2.0, -3.125, -3.375, -2.0625], [-2.5625, -3.25, -1.125, -0.5, -1.125], [-1.625, -1.25, -1.6875, -2.6875, -1.0], [-0.5625, -2.5, -3.3125, -0.6875, -3.8125]]
      start: 4
      eos: 1
      width: 4
      max_new: 5
      alpha: 0.9
    output: [[0, 4, 0, 4, 0], -0.836915997]
    generated: true
  - label: 'integer entries, no length penalty'
    input:
      table: [[-4, -3, -2], [-2, -4, -4], [-2, -4, -3]]
      start: 1
      eos: 1
      width: 2
      max_new: 3
      alpha: 0.0
    output: [[1], -4.0]
    generated: true
  - label: 'float entries, a length penalty'
    input:
      table: [[-1.0, -1.625], [-3.1875, -2.8125]]
      start: 1
      eos: 0
      width: 3
      max_new: 1
      alpha: 0.9
    output: [[1], -2.8125]
    generated: true
  - label: 'integer entries, a length penalty'
    input:
      table: [[-1, -3, -2], [-1, -4, -4], [-1, -1, -2]]
      start: 1
      eos: 1
      width: 4
      max_new: 4
      alpha: 0.6
    output: [[0, 0, 0, 0], -1.7411011266]
    generated: true
  - label: 'float entries, a length penalty'
    input:
      table: [[-3.375, -2.3125, -3.875], [-1.75, -3.8125, -1.5], [-1.9375, -0.0625, -0.125]]
      start: 1
      eos: 2
      width: 4
      max_new: 1
      alpha: 0.6
    output: [[2], -1.5]
    generated: true
  - label: 'integer entries, no length penalty'
    input:
      table: [[-4, -2, -1], [-3, -1, -2], [-3, -1, -3]]
      start: 2
      eos: 0
      width: 4
      max_new: 6
      alpha: 0.0
    output: [[0], -3.0]
    generated: true
