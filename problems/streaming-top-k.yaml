title: The top k of a stream too large to hold
difficulty: medium
topic: Retrieval and Ranking
collection: Make It Fast
order: 3306
related: [reservoir-sampling, top-k-sampling]
statement: |
  A model scores millions of items, one batch at a time, and only the best few are wanted. The
  starter gathers every score and then sorts. Make `top_k(stream, k)` fit in **80 MB**, without
  changing its answers.

  `stream` is an iterator of batches, and can be read only once. Each batch is a one-dimensional
  NumPy array of 64-bit floats, and may be empty. A score's *position* counts from 0 through the
  whole stream, across the batches.

  Return the `k` highest scores as a list of pairs `(position, score)`, with the highest first. Of
  scores that are exactly equal, the earlier comes first, which also settles who gets the last
  place. If the stream has fewer than `k` scores, return them all.

  Your memory may grow with `k` and with the size of one batch, but not with the length of the
  stream. The time limit leaves room for a Python loop over every score.
constraints:
  - The stream has 0 to 12,500,000 scores, in batches of at most 2,000. They may come in any order.
  - Scores are finite, and unequal ones may be as close as floats allow.
  - '`0 <= k <= 1000`.'
function: top_k
parameters: {batches: list, k: int}
script: top_k((np.array(batch, dtype=float) for batch in batches), k)
limits: {seconds: 30, memory_mb: 80}
all_or_nothing: true
starter_exceeds: memory
starter: |
  def top_k(stream, k):
      scores = [score for batch in stream for score in batch.tolist()]
      return sorted(enumerate(scores), key=lambda pair: -pair[1])[:k]
teaching:
  background: |
    A score that is not among the best $k$ so far can never be among the best $k$ at the end. So $k$
    scores and their positions are all that need outlive a batch.
  approach: |
    Keep a heap of $k$ entries with the weakest on top, and replace that one whenever a new score
    beats it. With NumPy, merge each batch into the survivors and cut back to $k$. First dropping
    the scores that do not beat the weakest survivor saves most of the work.
  steps: |
    1. Count how many scores the earlier batches held, to know each position.
    2. Put the survivors before the batch's candidates, and sort stably from high to low.
    3. Keep the first $k$.
  pitfalls: |
    - In a heap of `(score, position)`, the earlier of two equal scores is evicted first.
    - Keeping each batch's own best $k$ still grows with the stream.
    - In a rising stream every score is a candidate, so cut back as you go.
  complexity: |
    A heap takes $O(n \log k)$ time and $O(k)$ memory, beyond the present batch.
make: |
  import numpy as np

  def make(rng, rising):
      base, shifts = rng.randint(0, 2000, 2000) / 4, rng.randint(0, 400, 6250) / 4
      if rising:
          base, shifts = np.sort(base), 500.0 * np.arange(6250) + shifts[0]
      return {"input": {"base": base.tolist(), "shifts": shifts.tolist(), "k": 1000}}
generate: {cases: 12, seed: 1}
equivalent_mutants:
  - {line: fresh = np.flatnonzero(batch >= bar), reason: The sort puts a later equal score last.}
examples:
  - input: {batches: [[0.5, 2], [], [1, 2, 0.5]], k: 4}
    output: [[1, 2.0], [3, 2.0], [2, 1.0], [0, 0.5]]
    reasoning: |
      The score 2 is at positions 1 and 3, and 1 is at position 2. Positions 0 and 4 tie for the last
      place, and the earlier gets it.
  - label: a long stream in no order
    made: {seed: 1, rising: false}
    script: &digest |
      base = np.array(base)
      best = top_k((base + shift for shift in shifts), k)
      len(best), best[::200], best[-1], sum(position for position, _ in best)
    output: [1000, [[219026, 599.25], [7161026, 598.75], [877521, 598.25], [5531723, 598.0], [699165, 597.5]], [6836415, 597.25], 6598920554]
    reasoning: The stream has 6,250 batches. Only some of the pairs, and one sum, are compared.
hidden:
  - {label: no batches, input: {batches: [], k: 3}, output: []}
  - {label: only empty batches, input: {batches: [[], []], k: 1}, output: []}
  - {label: none is asked for, input: {batches: [[1, 2], [3]], k: 0}, output: []}
  - {label: fewer scores than are asked for, input: {batches: [[-1], [-3, -2]], k: 5}, output: [[0, -1.0], [2, -2.0], [1, -3.0]]}
  - {label: a better score evicts one of two equals, input: {batches: [[1, 1], [2]], k: 2}, output: [[2, 2.0], [0, 1.0]]}
  - {label: many equal scores, input: {batches: [[7, 3, 7, 7, 3, 7, 3, 7, 7, 7, 3, 7, 7, 3, 7, 7, 7, 3, 7, 7], [7, 7]], k: 6}, output: [[0, 7.0], [2, 7.0], [3, 7.0], [5, 7.0], [7, 7.0], [8, 7.0]]}
  - {label: tiny scores, input: {batches: [[1e-60, 3e-60], [0, 2e-60]], k: 2}, output: [[1, 0.0], [3, 0.0]]}
  - {label: close scores far from zero, input: {batches: [[100000000.001], [100000000.003, 100000000.002]], k: 2}, output: [[1, 100000000.003], [2, 100000000.002]]}
  - label: a long stream that keeps rising
    made: {seed: 2209841357, rising: true}
    script: *digest
    output: [1000, [[12499999, 3125029.0], [12499799, 3124979.25], [12499598, 3124930.75], [12499396, 3124881.25], [12499199, 3124831.5]], [12498999, 3124783.25], 12499499499]
  - label: the lowest scores that there are
    script: |
      [position for position, _ in top_k(iter([np.array([-1.7e308, -1e30]), np.array([-1e300])]), 3)]
    output: [1, 2, 0]
  - label: neighbouring floats
    script: |
      [position for position, _ in top_k(iter(0.75 + np.spacing(0.75) * np.array([[0, 1], [3, 2]])), 2)]
    output: [2, 3]
  - label: 'scores of either sign'
    input: {batches: [[5.65, -4.17, -4.52, -4.98], [6.1, 3.69, 8.1, -2.02]], k: 2}
    output: [[6, 8.1], [4, 6.1]]
    generated: true
  - label: 'many ties'
    input: {batches: [[]], k: 3}
    output: []
    generated: true
  - label: 'many ties'
    input: {batches: [[]], k: 5}
    output: []
    generated: true
  - label: 'many ties'
    input: {batches: [[-1], [-1, 1, -1]], k: 5}
    output: [[2, 1.0], [0, -1.0], [1, -1.0], [3, -1.0]]
    generated: true
  - label: 'many ties'
    input: {batches: [[-1, -1, 2], [1, 2]], k: 6}
    output: [[2, 2.0], [4, 2.0], [3, 1.0], [0, -1.0], [1, -1.0]]
    generated: true
  - label: 'many ties'
    input: {batches: [[], [2, 1, -2, 2, 0], [-1, 0]], k: 2}
    output: [[0, 2.0], [3, 2.0]]
    generated: true
  - label: 'many ties'
    input: {batches: [[2, 2], [1, -2]], k: 3}
    output: [[0, 2.0], [1, 2.0], [2, 1.0]]
    generated: true
  - label: 'many ties'
    input: {batches: [[-2, -2, -2, 0, -1]], k: 4}
    output: [[3, 0.0], [4, -1.0], [0, -2.0], [1, -2.0]]
    generated: true
  - label: 'scores of either sign'
    input: {batches: [[-8.11]], k: 3}
    output: [[0, -8.11]]
    generated: true
  - label: 'many ties'
    input: {batches: [[]], k: 1}
    output: []
    generated: true
  - label: 'scores of either sign'
    input: {batches: [[-5.58, 7.89, -6.52, 4.76]], k: 4}
    output: [[1, 7.89], [3, 4.76], [0, -5.58], [2, -6.52]]
    generated: true
  - label: 'many ties'
    input: {batches: [[-1, 0, -1, -2], [2, 0, 1, -1], [-1], [-2]], k: 2}
    output: [[4, 2.0], [6, 1.0]]
    generated: true
