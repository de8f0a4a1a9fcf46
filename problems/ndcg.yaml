title: Normalised discounted cumulative gain
difficulty: medium
topic: Ranking
collection: Retrieval and Ranking
order: 1904
related: [recall-and-mrr, roc-auc]
statement: |
  Each row of `scores` holds one query's scores for $n$ items, and ranks them from the highest score
  to the lowest. `relevance` has the same shape, and holds the items' true grades. An item of grade
  $r$ has the gain $2^r - 1$.

  With $g_i$ for the gain at position $i$, counted from 1, and $m$ for the smaller of `k` and $n$,

  $$\text{DCG} = \sum_{i=1}^{m} \frac{g_i}{\log_2(i + 1)} .$$

  Items with exactly equal scores have no order. Every position that such a group takes gets the
  mean gain of the whole group, even if part of the group lies beyond position `k`.

  The ideal DCG is the same sum with all $n$ items ranked by their own gains, from the highest. A
  query's NDCG is its DCG divided by its ideal DCG, or 0 if the ideal is 0.

  Return the mean NDCG of all the queries, as a float.
constraints:
  - Both arrays have 1 to 3 rows and 1 to 8 columns, and hold integers or floats.
  - Scores are from $-10^9$ to $10^9$, and grades are from 0 to 4.
  - '`k` is from 1 to 10.'
function: ndcg
parameters:
  scores: ndarray
  relevance: ndarray
  k: int
forbid: [sklearn]
starter: |
  import numpy as np


  def ndcg(scores, relevance, k):
      """Return the mean NDCG at k, with tied items sharing their gains."""
      ...
teaching:
  background: |
    DCG rewards good items, and rewards them more near the top. Dividing by the best possible value
    puts easy and hard queries on one scale. Sharing the gains of tied items gives the mean DCG over
    all their orders, so a model gains nothing from how the data happened to be listed.
  approach: |
    Replace each item's gain with the mean of its group. After that, the order within a group does
    not matter, and any sort will do.
  steps: |
    1. Turn the grades into gains, and average them within each group of equal scores.
    2. Sort by score, cut at `k`, discount and sum.
    3. Do the same with the original gains in their best order.
    4. Divide, and average over the queries.
  pitfalls: |
    - The ideal ranking draws on all the items, and is cut at `k` too.
    - Average the gains, and not the grades.
    - A query with no relevant item still counts in the mean.
  complexity: |
    With groups found by sorting, time is $O(qn \log n)$ for $q$ queries.
generate: {cases: 14}
examples:
  - input: {scores: [[0.9, 0.5, 0.1]], relevance: [[1, 0, 2]], k: 2}
    output: 0.2754
    reasoning: |
      The gains are 1, 0 and 3, so the DCG of the first two is 1. The ideal is
      $3 + 1 / \log_2 3 = 3.6309$.
  - input: {scores: [[5, 5]], relevance: [[2, 0]], k: 1}
    output: 0.5
    reasoning: |
      The two items tie, so the first position gets their mean gain, 1.5. The ideal is 3.
hidden:
  - label: a single item
    input: {scores: [[0.3]], relevance: [[2]], k: 1}
    output: 1.0
  - label: a query with nothing relevant
    input: {scores: [[0.2, 0.7], [0.9, 0.1]], relevance: [[0, 0], [1, 3]], k: 2}
    output: 0.3549048707
  - label: a tie across the cut
    input: {scores: [[3, 1, 1, 1, 0]], relevance: [[1, 0, 4, 2, 3]], k: 2}
    output: 0.2464695739
  - label: a cut beyond the last item
    input: {scores: [[-1.5, -0.5, -2.5]], relevance: [[3, 1, 2]], k: 10}
    output: 0.7363636171
  - label: close scores far from zero
    input: {scores: [[999999991, 999999993, 999999992]], relevance: [[3, 0, 1]], k: 3}
    output: 0.5413402936
  - label: small fractional grades
    input: {scores: [[1, 2, 3]], relevance: [[0.25, 0.1, 0.0]], k: 2}
    output: 0.1931161038
  - label: tiny scores, which do not tie
    input: {scores: [[1e-14, 5e-14, 0.0, 3e-14]], relevance: [[3, 0, 1, 2]], k: 3}
    output: 0.574141409
  - label: grades that are all tiny
    input: {scores: [[3, 2, 1]], relevance: [[1e-9, 0.0, 4e-9]], k: 3}
    output: 0.6478180549
  - label: 'integer scores that often tie, with whole grades'
    input: {scores: [[1, 1]], relevance: [[1, 1]], k: 1}
    output: 1.0
    generated: true
  - label: 'fractional scores, with whole grades'
    input: {scores: [[0.68, -0.77]], relevance: [[3, 3]], k: 2}
    output: 1.0
    generated: true
  - label: 'integer scores that often tie, with fractional grades'
    input: {scores: [[2, 0, 0]], relevance: [[1.4, 1.9, 2.0]], k: 2}
    output: 0.7297756633
    generated: true
  - label: 'fractional scores, with fractional grades'
    input: {scores: [[1.2, 1.06, -1.11, 0.15, -0.89]], relevance: [[1.0, 0.0, 0.0, 1.0, 3.6]], k: 2}
    output: 0.0850581547
    generated: true
  - label: 'integer scores that often tie, with fractional grades'
    input:
      scores: [[-1, 2, 1, -1, 1], [-1, 0, -1, -2, 1], [-1, -1, 2, 1, -1]]
      relevance: [[3.7, 2.7, 3.6, 0.0, 1.3], [3.7, 2.2, 3.5, 0.0, 1.3], [0.2, 1.7, 1.9, 0.0, 0.1]]
      k: 2
    output: 0.4525802143
    generated: true
  - label: 'integer scores that often tie, with whole grades'
    input: {scores: [[-2, 0], [-1, 1], [2, 0]], relevance: [[0, 0], [2, 4], [3, 1]], k: 1}
    output: 0.6666666667
    generated: true
  - label: 'integer scores that often tie, with fractional grades'
    input: {scores: [[-2, 0, -1], [0, -2, 0]], relevance: [[0.0, 3.1, 0.0], [1.9, 3.5, 0.1]], k: 2}
    output: 0.5949735387
    generated: true
  - label: 'integer scores that often tie, with whole grades'
    input: {scores: [[-2, 0, 0, 0, 2, 0]], relevance: [[0, 0, 0, 3, 2, 1]], k: 8}
    output: 0.7342779707
    generated: true
  - label: 'integer scores that often tie, with whole grades'
    input:
      scores: [[0, -1, -2, -1, 1, 2], [-2, 1, 1, 2, 2, -1]]
      relevance: [[0, 2, 1, 1, 2, 1], [4, 3, 3, 0, 4, 4]]
      k: 4
    output: 0.590302222
    generated: true
  - label: 'integer scores that often tie, with whole grades'
    input: {scores: [[1], [1], [-1]], relevance: [[2], [0], [3]], k: 3}
    output: 0.6666666667
    generated: true
  - label: 'integer scores that often tie, with fractional grades'
    input:
      scores: [[0, 1, -2, -2, 2, 0, 1, -1], [0, -1, -1, -1, -2, -2, 1, 0]]
      relevance: [[3.3, 0.0, 3.0, 1.4, 2.1, 0.0, 1.2, 0.0], [1.7, 3.5, 2.2, 2.0, 1.0, 1.3, 2.7, 2.3]]
      k: 9
    output: 0.7327948164
    generated: true
  - label: 'integer scores that often tie, with whole grades'
    input:
      scores: [[-1, -1, -1, 0, -1], [0, 1, 1, 1, -2]]
      relevance: [[1, 4, 1, 2, 1], [3, 0, 0, 2, 4]]
      k: 1
    output: 0.1333333333
    generated: true
  - label: 'fractional scores, with fractional grades'
    input:
      scores: [[0.43, -1.94, -0.9, -1.41, 1.49], [1.24, 1.22, 1.31, 0.98, 1.8]]
      relevance: [[0.2, 0.0, 0.1, 2.7, 0.0], [1.7, 0.1, 0.5, 1.2, 3.2]]
      k: 7
    output: 0.7049272051
    generated: true
  - label: 'integer scores that often tie, with fractional grades'
    input: {scores: [[1, 0, 1, -2]], relevance: [[0.3, 2.7, 2.3, 0.5]], k: 2}
    output: 0.4249787803
    generated: true
