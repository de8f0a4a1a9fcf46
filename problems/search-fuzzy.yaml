title: Forgive typing errors
difficulty: medium
topic: Retrieval
collection: 'Project: Search Engine'
project: search-engine
order: 4005
related: [edit-distance, minhash-near-duplicates]
statement: |
  Keyword search finds nothing for "filtre". Write `fuzzy_search(index, query)`, which compares terms
  by their spelling, for one of your `Index` objects.

  A term's *trigrams* are the set of all runs of three characters in it, after one `#` is put at each
  end. So `air` has `#ai`, `air` and `ir#`. The *likeness* of two terms is the number of trigrams that
  they share, divided by the number of different trigrams in both together. A likeness below 0.25
  counts as 0.

  Each *different* term that `analyse` finds in the query adds one number to a chunk's score: its
  greatest likeness to any term of that chunk. Quotes mean nothing here.

  Return a list of `(chunk number, score)` for the chunks whose score is above 0, in the same order as
  before: the highest score first, comparing scores rounded to nine decimals, and the lower number
  first among equals.
constraints:
  - The index may have no chunks, and the query may have no terms.
function: fuzzy_search
also: [Index]
parameters: {documents: list, size: int, queries: list}
script: |
  index = Index(documents, size, 0)
  [fuzzy_search(index, query) for query in queries]
starter: |
  def fuzzy_search(index, query):
      """Return (chunk number, score) for each chunk with a term like the query's, best first."""
      ...
teaching:
  background: |
    One wrong letter spoils at most three trigrams, so a long word survives it. This search knows
    nothing of which words are rare, so its errors differ from those of BM25. That makes the two
    worth fusing.
  approach: |
    Compare a query term with each key of `postings` once, and pass the likeness on to the chunks that
    hold that key.
  pitfalls: |
    - Two similar words in one chunk do not add up. Only the better one counts.
    - A trigram that occurs twice in a term is one member of its set.
generate: {cases: 11}
examples:
  - input: {documents: ["air filter", "water pump", "the filtre"], size: 9, queries: [filters]}
    output: [[[0, 1], [2, 0.3333]]]
    reasoning: |
      The query's term is `filter`. It shares `#fi`, `fil` and `ilt` with `filtre`, out of 9 trigrams
      in all. With `water` it shares 2 out of 9, which is below 0.25.
hidden:
  - {label: no chunks, input: {documents: [], size: 3, queries: [air]}, output: [[]]}
  - {label: nothing alike, input: {documents: ["air pump"], size: 3, queries: ["", "of the", zebra]}, output: [[], [], []]}
  - {label: a likeness of exactly a quarter, input: {documents: [water, later, waste], size: 3, queries: [wafer]}, output: [[[0, 0.25]]]}
  - {label: two similar terms in a chunk, input: {documents: ["filtre filter filtre", "filter filtre", "filtre filtre"], size: 9, queries: [filter]}, output: [[[0, 1.0], [1, 1.0], [2, 0.3333333333]]]}
  - {label: repeated trigrams, input: {documents: [banana, bananana, nana], size: 9, queries: [banana]}, output: [[[0, 1.0], [1, 1.0], [2, 0.5]]]}
  - {label: very short terms, input: {documents: [b, b2, "7 b"], size: 9, queries: ["b 7", b2]}, output: [[[2, 2.0], [0, 1.0]], [[1, 1.0]]]}
  - {label: quotes and a repeated query term, input: {documents: ["pump air", "air"], size: 9, queries: ['"air pump" pumps']}, output: [[[0, 2.0], [1, 1.0]]]}
  - {label: ties found in another order, input: {documents: [b, c, d, e], size: 3, queries: ["e c d b"]}, output: [[[0, 1.0], [1, 1.0], [2, 1.0], [3, 1.0]]]}
  - {label: equal scores by different sums, input: {documents: ["filtre oxygen batter", "filter oxygne batter", "filter oxygen battre"], size: 9, queries: ["filter oxygen batter", "batter oxygen filter"]}, output: [[[0, 2.3333333333], [1, 2.3333333333], [2, 2.3333333333]], [[0, 2.3333333333], [1, 2.3333333333], [2, 2.3333333333]]]}
  - {label: many hits with equal scores, input: {documents: ["b b b b b b b b b b b b"], size: 1, queries: [b]}, output: [[[0, 1.0], [1, 1.0], [2, 1.0], [3, 1.0], [4, 1.0], [5, 1.0], [6, 1.0], [7, 1.0], [8, 1.0], [9, 1.0], [10, 1.0], [11, 1.0]]]}
  - {label: terms of very different lengths, input: {documents: [thermodynamic, therm], size: 9, queries: [thermo, thermostatically]}, output: [[[1, 0.5714285714], [0, 0.3571428571]], []]}
  - {label: a likeness just below a quarter, input: {documents: [thermod123456789, thermod12345678], size: 9, queries: [thermodynamical]}, output: [[[1, 0.25]]]}
  - label: scores that differ in the eighth decimal
    input:
      documents: [thermodyna12345678 electrolyti pressur12, thermodyn1 electrolyti12345678 pressurisatio12345678]
      size: 9
      queries: [thermodynamic electrolytic pressurisation]
    output: [[[1, 1.53126294], [0, 1.5312628548]]]
  - {label: stop words that are like terms, input: {documents: ["them ands", "fore"], size: 9, queries: ["the and", "for them"]}, output: [[], [[0, 1.0]]]}
  - label: 'one word'
    input: {documents: ['pump the filter'], size: 6, queries: ['fitter']}
    output: [[[0, 0.3333333333]]]
    generated: true
  - label: 'one word'
    input:
      documents: ['pumps the the water pumps pump air', 'air the the litter', 'litter filter water']
      size: 3
      queries: ['pumpp']
    output: [[[0, 0.5], [1, 0.5]]]
    generated: true
  - label: 'one word'
    input: {documents: ['of filter litter', 'pump the water pumps of'], size: 6, queries: ['fitter']}
    output: [[[0, 0.5]]]
    generated: true
  - label: 'one word'
    input:
      documents: ['pumps pump filter of', 'of pump litter water the the water', 'the', 'water water pumps water the of the']
      size: 5
      queries: ['watter']
    output: [[[1, 0.5714285714], [2, 0.5714285714], [3, 0.5714285714]]]
    generated: true
  - label: 'several words'
    input: {documents: ['filter of air of pump filter pumps'], size: 7, queries: ['watter filtre aire']}
    output: [[[0, 0.7333333333]]]
    generated: true
  - label: 'several words'
    input: {documents: ['air filter'], size: 5, queries: ['aire filtre watter']}
    output: [[[0, 0.7333333333]]]
    generated: true
  - label: 'several words'
    input: {documents: ['the'], size: 3, queries: ['pump filtre']}
    output: [[]]
    generated: true
  - label: 'one word'
    input:
      documents: ['pumps pump', 'pumps of', 'filter pump', 'filter filter pumps the']
      size: 3
      queries: ['filtre']
    output: [[[2, 0.3333333333], [3, 0.3333333333]]]
    generated: true
  - label: 'several words'
    input:
      documents: ['air water filter litter water of air', 'filter air filter air pumps pumps']
      size: 3
      queries: ['fitter watter']
    output: [[[1, 1.0714285714], [0, 0.9047619048], [3, 0.3333333333]]]
    generated: true
  - label: 'several words'
    input:
      documents: ['filter water the pump filter pump of', 'of pump the litter filter water', 'water pumps water water filter the', 'of litter']
      size: 3
      queries: ['pumpp filtre pumpp']
    output: [[[1, 0.8333333333], [2, 0.5], [4, 0.5], [0, 0.3333333333], [3, 0.3333333333], [5, 0.3333333333]]]
    generated: true
  - label: 'several words'
    input:
      documents: ['litter litter pumps litter', 'litter pumps filter pumps litter of', 'pump of of air litter pumps', 'the']
      size: 3
      queries: ['pump pump']
    output: [[[0, 1.0], [2, 1.0], [3, 1.0], [4, 1.0], [5, 1.0]]]
    generated: true
