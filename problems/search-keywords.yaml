title: Rank chunks by their keywords
difficulty: medium
topic: Retrieval
collection: 'Project: Search Engine'
project: search-engine
order: 4004
related: [bm25]
statement: |
  Write `keyword_search(index, query)`, which ranks the chunks of one of your `Index` objects by BM25.

  The query's terms are the *different* terms that `analyse` finds in the whole of it. Say there are
  $n$ chunks, whose `lengths` have the mean $A$. A term that $f$ chunks hold adds this to the score of
  a chunk of length $L$ that holds it $c$ times:

  $$\ln\left(1 + \frac{n - f + 0.5}{f + 0.5}\right) \cdot \frac{2.2 \, c}{c + 1.2 \, (0.25 + 0.75 \, L / A)} .$$

  The text between the first and second double quote (`"`) of the query is a phrase, as is that between
  the third and fourth, and so on. A last quote with no partner starts no phrase. A chunk is a *hit* if
  it holds at least one of the query's terms, and every phrase, as `index.phrase` decides. Phrases do
  not change $n$, $f$ or $A$.

  Return a list of `(chunk number, score)` for the hits, with the highest score first. For the order,
  compare scores rounded to nine decimals, and put the lower number first among equals. Do not change
  the index.
constraints:
  - The index may have no chunks, and the query may have no terms.
function: keyword_search
also: [Index]
parameters: {documents: list, size: int, queries: list}
script: |
  index = Index(documents, size, 0)
  [keyword_search(index, query) for query in queries]
starter: |
  def keyword_search(index, query):
      """Return (chunk number, score) for each hit, best first."""
      ...
teaching:
  background: |
    BM25 rewards rare terms, gives less and less for each repeat, and expects more of a long chunk. The
    constants here are the usual $k_1 = 1.2$ and $b = 0.75$.
  approach: |
    Walk the postings of each query term, and add to a dict of scores. Then filter by the phrases. Put
    the sorting in a function of its own, because the next two steps order their results the same way.
  pitfalls: |
    - The terms inside quotes score too.
    - Sorting in reverse also reverses the order of ties.
generate: {cases: 11}
examples:
  - input: {documents: ["water pump", "pump the water", "air filter"], size: 9, queries: ["air pumps", 'air "water pump"']}
    output: [[[2, 0.9808], [0, 0.47], [1, 0.47]], [[0, 0.94]]]
    reasoning: |
      Every chunk has the mean length, so the second factor is 1. `air` is in one chunk and adds
      $\ln(8/3)$, while `pump` and `water` are in two and add $\ln 1.6$. Only chunk 0 has the phrase.
hidden:
  - {label: no chunks, input: {documents: ["the"], size: 3, queries: [air]}, output: [[]]}
  - {label: no known terms, input: {documents: ["air pump"], size: 3, queries: ["", "of the", fire, '"the"']}, output: [[], [], [], []]}
  - {label: a repeated query term, input: {documents: ["pump pump pump air", "air", "pump"], size: 9, queries: ["pump pumps air"]}, output: [[[0, 0.9417909535], [1, 0.5908617053], [2, 0.5908617053]]]}
  - {label: ties found in another order, input: {documents: [b, c, d, e], size: 3, queries: ["e c d b"]}, output: [[[0, 1.2039728043], [1, 1.2039728043], [2, 1.2039728043], [3, 1.2039728043]]]}
  - {label: two phrases, input: {documents: ["b c d e", "b c e d", "d e c b", "b c x d e"], size: 9, queries: ['"b c" x "d e"']}, output: [[[3, 1.5159729682], [0, 0.4318337847]]]}
  - {label: a quote with no partner, input: {documents: ["b c d", "c b", "b c"], size: 9, queries: ['"b c', '"b c" "d']}, output: [[[1, 0.2836390961], [2, 0.2836390961], [0, 0.2391143542]], [[0, 1.1172986854], [2, 0.2836390961]]]}
  - {label: phrases with no terms or an unknown one, input: {documents: ["b c", "c", "d"], size: 9, queries: ['"" c "the"', 'c "z"']}, output: [[[1, 0.5235483465], [0, 0.3901916922]], []]}
  - {label: an empty phrase before another, input: {documents: ["b c d", "d c", "c d", "b"], size: 9, queries: ['"" b "c d"', "\"d\nc\" b"]}, output: [[[0, 1.1676579436], [2, 0.7133498879]], [[1, 0.7133498879]]]}
  - label: equal scores by different sums
    script: |
      from itertools import combinations, permutations
      orders = set()
      for counts in combinations(range(1, 8), 3):
          documents = ["b " * i + "c " * j + "d " * k for i, j, k in permutations(counts)]
          orders.add(tuple(n for n, _ in keyword_search(Index(documents, 20, 0), "b c d")))
      sorted(orders)
    output: [[0, 1, 2, 3, 4, 5]]
  - label: the index stays as it is
    script: |
      index = Index(["air pump", "air"], 5, 0)
      [keyword_search(index, "fire air"), sorted(index.postings), keyword_search(index, "air")]
    output: [[[1, 0.211109171], [0, 0.16044297]], ['air', 'pump'], [[1, 0.211109171], [0, 0.16044297]]]
  - {label: three phrases, input: {documents: ["b c d", "b c", "b d", "c d"], size: 9, queries: ['"b" "c" "d"']}, output: [[[0, 0.941621852]]]}
  - {label: apostrophes and quotes between letters, input: {documents: ["b c d e", "e d c b"], size: 9, queries: ["'b c' d", 'b"c d"e']}, output: [[[0, 0.5469646704], [1, 0.5469646704]], [[0, 0.7292862272]]]}
  - {label: a term that still has an ending, input: {documents: [readings, reading], size: 2, queries: [readings, reading]}, output: [[[0, 0.6931471806]], [[1, 0.6931471806]]]}
  - {label: many hits with low and equal scores, input: {documents: ["b b b b b b b b b b b b"], size: 1, queries: [b]}, output: [[[0, 0.0392207132], [1, 0.0392207132], [2, 0.0392207132], [3, 0.0392207132], [4, 0.0392207132], [5, 0.0392207132], [6, 0.0392207132], [7, 0.0392207132], [8, 0.0392207132], [9, 0.0392207132], [10, 0.0392207132], [11, 0.0392207132]]]}
  - label: scores that differ in the eighth decimal
    script: |
      documents = ["b " * 10 + "c " * 10 + "x " * 12, "b " * 8 + "c " * 10 + "x " * 12, "b x"]
      keyword_search(Index(documents, 40, 0), "b c")
    output: [[1, 1.1397228372], [0, 1.1397227881], [2, 0.2122033869]]
  - label: 'keywords alone'
    input:
      documents: ['the the water filter filter', 'filter pumps filter of filter litter']
      size: 3
      queries: ['water litter pumps']
    output: [[[0, 1.5135658112], [3, 1.2039728043], [2, 0.9995245923]]]
    generated: true
  - label: 'keywords alone'
    input: {documents: ['pump'], size: 4, queries: ['litter air pumps']}
    output: [[[0, 0.2876820725]]]
    generated: true
  - label: 'keywords alone'
    input: {documents: ['litter water litter air pump', 'of'], size: 7, queries: ['pumps air water']}
    output: [[[0, 0.8630462174]]]
    generated: true
  - label: 'keywords alone'
    input: {documents: ['pump filter pumps', 'pump'], size: 4, queries: ['litter litter']}
    output: [[]]
    generated: true
  - label: 'with a phrase'
    input:
      documents: ['water air the air litter the', 'of air of pump filter pumps litter', 'pumps air filter pumps the']
      size: 6
      queries: ['pump "pumps air"']
    output: [[[3, 1.2208965928]]]
    generated: true
  - label: 'keywords alone'
    input: {documents: ['the pump pumps litter'], size: 4, queries: ['water litter pumps']}
    output: [[[0, 0.6832449221]]]
    generated: true
  - label: 'with a phrase'
    input:
      documents: ['filter pump', 'litter water pump litter pump filter pump', 'litter']
      size: 7
      queries: ['pump pumps filter "filter pump"']
    output: [[[0, 1.1239217221], [1, 0.9218329105]]]
    generated: true
  - label: 'keywords alone'
    input: {documents: ['of pumps air', 'pumps'], size: 6, queries: ['pumps filter water']}
    output: [[[1, 0.211109171], [0, 0.16044297]]]
    generated: true
  - label: 'keywords alone'
    input:
      documents: ['water pumps the pump litter', 'pump litter litter pump filter', 'of of filter pumps pump pumps', 'of litter the filter air pump water']
      size: 4
      queries: ['litter air litter']
    output: [[[7, 1.5767483329], [1, 1.222244435], [2, 1.0655464305], [6, 0.9894359712]]]
    generated: true
  - label: 'with a phrase'
    input: {documents: ['filter pump filter filter'], size: 5, queries: ['pump "filter pump"']}
    output: [[[0, 0.7397539006]]]
    generated: true
  - label: 'with a phrase'
    input:
      documents: ['litter of filter litter litter pumps litter', 'litter pumps filter pumps litter of', 'pump of of air litter pumps', 'the']
      size: 7
      queries: ['pumps "litter pumps"']
    output: [[[1, 0.3672113297], [0, 0.3418480405], [2, 0.3399792784]]]
    generated: true
