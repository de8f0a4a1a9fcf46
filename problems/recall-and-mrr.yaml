title: Recall at k and mean reciprocal rank
difficulty: easy
topic: Ranking
collection: Retrieval and Ranking
order: 1903
related: [ndcg, bm25, precision-recall-f1]
statement: |
  Each row of `scores` holds one query's scores for $n$ items. The query ranks the items from the
  highest score to the lowest. Among equal scores, the lower index comes first. `relevant` holds,
  for each query, a list of the indices of its relevant items, counted from 0.

  Only a query's first `k` items are looked at, or all of them if `k` is more than $n$.

  - Its recall is the number of relevant items among those, divided by the number of all its
    relevant items.
  - Its reciprocal rank is $1 / r$, where $r$ is the position of the first relevant item among
    those, counted from 1. It is 0 if there is none.

  Return the tuple `(recall, mrr)`: the mean of each measure over the queries. A query whose list of
  relevant items is empty is left out of both means. If every query is left out, return `(0, 0)`.
constraints:
  - '`scores` has 1 to 4 rows and 1 to 40 columns, and holds integers or floats from $-10^9$ to $10^9$.'
  - Each list in `relevant` holds distinct indices, in any order.
  - '`k` is from 1 to 50.'
function: recall_and_mrr
parameters:
  scores: ndarray
  relevant: list
  k: int
starter: |
  import numpy as np


  def recall_and_mrr(scores, relevant, k):
      """Return the mean recall and the mean reciprocal rank within the first k items."""
      ...
teaching:
  background: |
    Recall asks how much of what was wanted is in the first $k$ results, which matters when a later
    stage reads them all. Reciprocal rank asks how soon the first good result comes, which matters
    to a person who stops there.
  approach: |
    A stable sort of the negated scores gives the ranking with its tie rule. Both measures follow
    from the positions of the hits.
  steps: |
    1. Skip a query that has no relevant items.
    2. Rank its items, and keep the first `k`.
    3. List the positions that hold relevant items.
    4. Average each measure over the queries that were kept.
  pitfalls: |
    - Reversing an ascending sort reverses the ties too.
    - NumPy's default sort is not stable.
    - Dividing the hits by `k` gives precision.
    - A query with no hit counts as 0, while one with nothing to find is left out.
  complexity: |
    Sorting takes $O(qn \log n)$ time for $q$ queries.
generate: {cases: 13}
examples:
  - input: {scores: [[0.1, 0.9, 0.5], [0.8, 0.3, 0.6]], relevant: [[0, 2], [1]], k: 2}
    output: [0.25, 0.25]
    reasoning: |
      The first query returns items 1 and 2. That finds one of its two relevant items, in second
      place, so both measures are 0.5. The second returns items 0 and 2, and gets 0 for both.
hidden:
  - label: no query has a relevant item
    input: {scores: [[1.5, 0.5]], relevant: [[]], k: 1}
    output: [0, 0]
  - label: one query has nothing to find
    input: {scores: [[3, 1, 2], [1, 2, 3]], relevant: [[], [1]], k: 2}
    output: [1.0, 0.5]
  - label: a tie across the cut
    input: {scores: [[2, 2, 2, 2]], relevant: [[1]], k: 2}
    output: [1.0, 0.5]
  - label: a cut beyond the last item
    input: {scores: [[-0.5, -2.0, -1.0]], relevant: [[1, 2]], k: 50}
    output: [1.0, 0.5]
  - label: more relevant items than places
    input: {scores: [[0.9, 0.8, 0.7, 0.6]], relevant: [[3, 0, 1]], k: 1}
    output: [0.3333333333, 1.0]
  - label: close scores far from zero
    input: {scores: [[999999991, 999999993, 999999992]], relevant: [[2]], k: 2}
    output: [1.0, 0.5]
  - label: many ties in a long row
    input:
      scores: [[1, 0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1]]
      relevant: [[5, 7, 8, 10]]
      k: 7
    output: [1.0, 0.25]
  - label: the first item is the only relevant one
    input: {scores: [[0.4, 0.9], [0.2, 0.7]], relevant: [[0], [1]], k: 2}
    output: [1.0, 0.75]
  - label: tiny scores, which do not tie
    input: {scores: [[1e-14, 0.0, 5e-14, 3e-14]], relevant: [[2, 1]], k: 2}
    output: [0.5, 1.0]
  - label: 'fractional scores'
    input: {scores: [[-1.53, 1.04, -0.11, -0.48, -1.16]], relevant: [[0, 3, 1]], k: 5}
    output: [1.0, 1.0]
    generated: true
  - label: 'fractional scores'
    input: {scores: [[-0.56, -1.32]], relevant: [[1, 0]], k: 3}
    output: [1.0, 1.0]
    generated: true
  - label: 'fractional scores'
    input:
      scores: [[1.66, -0.1, 0.32, 0.42, 1.64, -0.12], [0.2, -1.23, 0.87, 0.16, 0.2, -0.41]]
      relevant: [[1], [4]]
      k: 4
    output: [0.5, 0.1666666667]
    generated: true
  - label: 'fractional scores'
    input: {scores: [[0.88, -0.08], [-1.64, -1.92], [0.2, -0.84]], relevant: [[], [], [1, 0]], k: 1}
    output: [0.5, 1.0]
    generated: true
  - label: 'long rows of tied scores'
    input:
      scores: [[-1, 1, 1, 1, 0, 1, 1, -1, -2, -1, -1, 1, 0, -2, -1, 1, 0, -1, 1, 0, 1, -2, 0, 0], [-1, 2, -2, 1, 2, -1, -1, -1, -1, 2, 1, -1, 2, -1, 2, 0, -2, 0, 2, -1, -1, 1, 0, 0]]
      relevant: [[2, 9], [9, 15]]
      k: 23
    output: [1.0, 0.4166666667]
    generated: true
  - label: 'long rows of tied scores'
    input: {scores: [[1, -2, -1, 0, 2, 1, -1, -2, 0, -1, 1, 2, 0, -2, 0, 1]], relevant: [[2, 13]], k: 14}
    output: [0.5, 0.0909090909]
    generated: true
  - label: 'tied scores'
    input:
      scores: [[1, -2, 0, -1, -2, 0, -2], [0, -2, -2, 0, 1, -2, -1]]
      relevant: [[0, 4, 5, 3], []]
      k: 4
    output: [0.75, 1.0]
    generated: true
  - label: 'fractional scores'
    input:
      scores: [[-1.49, 0.82, -1.66, -1.01, 2.0, -1.16, 0.57], [-0.16, -0.19, -0.02, -1.23, 1.32, -1.64, -1.06], [-1.92, -0.93, -0.37, 1.61, -0.48, -1.55, -0.97]]
      relevant: [[], [4, 3, 0], []]
      k: 6
    output: [1.0, 1.0]
    generated: true
  - label: 'tied scores'
    input:
      scores: [[-1, 1, -2, 0, 2], [-2, 0, 0, -2, 0], [1, 0, 1, -1, -1]]
      relevant: [[], [4], [0, 3, 2, 4]]
      k: 3
    output: [0.75, 0.6666666667]
    generated: true
  - label: 'long rows of tied scores'
    input: {scores: [[0, -2, 0, 0, -1, 1, -2, 0, -2, 2, 1, -1, 0, -1]], relevant: [[6, 13]], k: 5}
    output: [0.0, 0.0]
    generated: true
  - label: 'tied scores'
    input:
      scores: [[0, 0, -1, 0, 1, 1, -2, -1], [-2, 1, 1, -2, 2, 2, 1, 0], [-1, -2, 0, -2, -1, -1, -2, 0], [0, 1, 0, 1, 0, 1, 0, -1]]
      relevant: [[1, 5, 2, 6], [4], [], []]
      k: 2
    output: [0.625, 0.75]
    generated: true
  - label: 'tied scores'
    input:
      scores: [[-1, -2, -1, -1, 1, 1], [0, 0, 1, -1, 0, -1], [2, -2, 1, -2, 1, -1]]
      relevant: [[0, 5, 4], [1, 0, 3, 5], []]
      k: 6
    output: [1.0, 0.75]
    generated: true
  - label: 'tied scores'
    input: {scores: [[1, 1, 1], [1, -1, -2], [1, 1, -2]], relevant: [[2], [], [0, 2]], k: 3}
    output: [1.0, 0.6666666667]
    generated: true
