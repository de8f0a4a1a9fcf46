title: Fuse the rankings
difficulty: medium
topic: Ranking
collection: 'Project: Search Engine'
project: search-engine
order: 4006
related: [recall-and-mrr]
statement: |
  The scores of your two searches are on different scales, so they cannot be added, but their ranks
  can. Write `fuse(index, rankings, constant)`. Each entry of `rankings` is a list of
  `(chunk number, score)`, best first. Only its order matters, whatever its scores say.

  Turn each ranking of chunks into one of documents, by keeping only the first chunk of each document.
  `index.chunks` says which document a chunk is from. Then number what is left from 1. A document at
  rank $r$ earns $1 / (\text{constant} + r)$ from that ranking, and one that is absent earns nothing.

  Return a list of `(document, total, chunk number)` for every document that is in any ranking. The
  chunk is the passage to show: the one kept by the ranking where the document has its lowest $r$, and
  by the earliest such ranking if there are several.

  Put the highest total first, comparing totals rounded to nine decimals, and the lower document first
  among equals. Do not change `rankings`.
constraints:
  - There are 0 to 4 rankings, and any may be empty. `constant` is an integer from 0 to 100.
function: fuse
also: [Index, keyword_search, fuzzy_search]
parameters: {documents: list, size: int, query: str, constant: int}
decimals: 6
script: |
  index = Index(documents, size, 0)
  rankings = [keyword_search(index, query), fuzzy_search(index, query)]
  fused = fuse(index, rankings, constant)
  {"rankings": [[number for number, _ in ranking] for ranking in rankings], "fused": fused}
starter: |
  def fuse(index, rankings, constant):
      """Return (document, total, chunk number) for each ranked document, best first."""
      ...
teaching:
  background: |
    This is reciprocal rank fusion. A large constant, usually 60, flattens the ranks, so that being
    found by both searches is worth more than coming first in one.
  approach: |
    For each ranking, fill a dict from document to its first chunk. A dict keeps its order, so you can
    number its items.
  pitfalls: |
    - Number the ranks after you drop the repeats, or a long document pushes the others down.
    - Adding up every chunk rewards a document for its length.
generate: {cases: 13}
examples:
  - input: {documents: ["air air", "aire", "air"], size: 1, query: air, constant: 1}
    output: {rankings: [[0, 1, 3], [0, 1, 3, 2]], fused: [[0, 1, 0], [2, 0.666667, 3], [1, 0.25, 2]]}
    reasoning: |
      Chunks 0 and 1 are both from document 0, so the rankings of documents are 0, 2 and 0, 2, 1.
      Document 2 is second in both, and earns $1/3$ twice.
hidden:
  - {label: nothing found, input: {documents: [air], size: 2, query: zebra, constant: 60}, output: {'rankings': [[], []], 'fused': []}}
  - {label: only one search finds anything, input: {documents: ["air", "pump filter"], size: 1, query: filtre, constant: 0}, output: {'rankings': [[], [2]], 'fused': [[1, 1.0, 2]]}}
  - {label: no rankings, script: 'fuse(Index(["air"], 1, 0), [], 60)', output: []}
  - label: the passage comes from the best rank
    script: |
      orders = [[0, 2, 4], [3, 1, 5], [1, 5, 0]]
      fuse(Index(["b b", "c c", "d d"], 1, 0), [[(n, 1.0) for n in order] for order in orders], 2)
    output: [[0, 0.916666666667, 0], [2, 0.65, 5], [1, 0.583333333333, 3]]
  - label: scores that disagree with the order
    script: |
      rankings = [[(2, 0.5), (0, 3.0), (1, 1.0)]]
      [fuse(Index(["b", "c", "d"], 1, 0), rankings, 1), rankings]
    output: [[[2, 0.5, 2], [0, 0.333333333333, 0], [1, 0.25, 1]], [[[2, 0.5], [0, 3.0], [1, 1.0]]]]
  - label: tied totals
    script: |
      rankings = [[(2, 9.0), (0, 1.0)], [(1, 0.5), (3, 0.4)]]
      fuse(Index(["b", "c", "d", "e"], 1, 0), rankings, 60)
    output: [[1, 0.016393442623, 1], [2, 0.016393442623, 2], [0, 0.016129032258, 0], [3, 0.016129032258, 3]]
  - label: equal totals by different sums
    script: |
      orders = [[0, 1, 2], [1, 2, 0], [2, 0, 1]]
      index, rankings = Index(["b", "c", "d"], 1, 0), [[(n, 1.0) for n in o] for o in orders]
      [fuse(index, rankings, constant) for constant in (2, 5, 9)]
    output: [[[0, 0.783333333333, 0], [1, 0.783333333333, 1], [2, 0.783333333333, 2]], [[0, 0.434523809524, 0], [1, 0.434523809524, 1], [2, 0.434523809524, 2]], [[0, 0.274242424242, 0], [1, 0.274242424242, 1], [2, 0.274242424242, 2]]]
  - label: totals that differ very little
    script: |
      orders = [[1, 0, 2], [2, 0, 1]]
      fuse(Index(["b", "c", "d"], 1, 0), [[(n, 1.0) for n in order] for order in orders], 100)
    output: [[1, 0.019609727963, 1], [2, 0.019609727963, 2], [0, 0.019607843137, 0]]
  - label: totals that differ in the seventh decimal
    script: |
      orders = [[2, 3, 0, 1, 4, 5, 6], [2, 3, 4, 1, 5, 0, 6], [2, 3, 4, 5, 6, 0, 1]]
      orders += [[1 - n if n < 2 else n for n in order] for order in orders]
      index, rankings = Index(list("bcdefgh"), 1, 0), [[(n, 1.0) for n in o] for o in orders]
      [fuse(index, rankings[:3], 100), fuse(index, rankings[3:], 100)]
    output: [[[2, 0.029702970297, 2], [3, 0.029411764706, 3], [4, 0.028941285252, 4], [0, 0.028576662392, 0], [1, 0.028576563623, 1], [5, 0.028573156403, 5], [6, 0.028215398309, 6]], [[2, 0.029702970297, 2], [3, 0.029411764706, 3], [4, 0.028941285252, 4], [1, 0.028576662392, 1], [0, 0.028576563623, 0], [5, 0.028573156403, 5], [6, 0.028215398309, 6]]]
  - label: the best rank among documents is not the best among chunks
    script: |
      orders = [[0, 1, 2, 3], [5, 0, 4]]
      fuse(Index(["b b b", "c c", "d"], 1, 0), [[(n, 1.0) for n in order] for order in orders], 2)
    output: [[0, 0.583333333333, 0], [1, 0.45, 3], [2, 0.333333333333, 5]]
  - label: four rankings in which a document rises and falls
    script: |
      orders = [[2, 3, 0], [1, 2, 3], [3, 0, 2], [3, 0, 2]]
      fuse(Index(["b b", "c", "d"], 1, 0), [[(n, 1.0) for n in order] for order in orders], 1)
    output: [[2, 1.583333333333, 3], [0, 1.416666666667, 1], [1, 1.333333333333, 2]]
  - label: a long ranking with scores of zero and below
    script: |
      fuse(Index(["b"] * 12, 1, 0), [[(11 - n, -n) for n in range(12)]], 4)
    output: [[11, 0.2, 11], [10, 0.166666666667, 10], [9, 0.142857142857, 9], [8, 0.125, 8], [7, 0.111111111111, 7], [6, 0.1, 6], [5, 0.090909090909, 5], [4, 0.083333333333, 4], [3, 0.076923076923, 3], [2, 0.071428571429, 2], [1, 0.066666666667, 1], [0, 0.0625, 0]]
  - label: equal totals from unequal best ranks
    script: |
      orders = [[1, 0], [2, 0]]
      fuse(Index(["b", "c", "d"], 1, 0), [[(n, 1.0) for n in order] for order in orders], 0)
    output: [[0, 1.0, 0], [1, 1.0, 1], [2, 1.0, 2]]
  - label: 'both searches on random documents'
    input:
      documents: ['the the water filter filter', 'filter pumps filter of filter litter']
      size: 2
      query: 'filter air pumps'
      constant: 0
    output: {'rankings': [[2, 1, 3, 0, 4], [2, 0, 1, 3, 4]], 'fused': [[1, 2.0, 2], [0, 1.0, 1]]}
    generated: true
  - label: 'both searches on random documents'
    input: {documents: ['pump'], size: 2, query: 'watter watter water', constant: 0}
    output: {'rankings': [[], []], 'fused': []}
    generated: true
  - label: 'both searches on random documents'
    input:
      documents: ['litter water litter air pump', 'of']
      size: 3
      query: 'litter pumps'
      constant: 60
    output: {'rankings': [[0, 1], [0, 1]], 'fused': [[0, 0.032786885246, 0]]}
    generated: true
  - label: 'both searches on random documents'
    input: {documents: ['pump filter pumps', 'pump'], size: 4, query: 'watter watter', constant: 0}
    output: {'rankings': [[], []], 'fused': []}
    generated: true
  - label: 'both searches on random documents'
    input:
      documents: ['water air the air litter the', 'of air of pump filter pumps litter', 'pumps air filter pumps the']
      size: 3
      query: 'watter'
      constant: 0
    output: {'rankings': [[], [0, 1, 4]], 'fused': [[0, 1.0, 0], [1, 0.5, 4]]}
    generated: true
  - label: 'both searches on random documents'
    input: {documents: ['the pump pumps litter'], size: 4, query: 'water pump', constant: 2}
    output: {'rankings': [[0], [0]], 'fused': [[0, 0.666666666667, 0]]}
    generated: true
  - label: 'both searches on random documents'
    input:
      documents: ['filter pump', 'litter water pump litter pump filter pump', 'litter']
      size: 2
      query: 'pump pumps air'
      constant: 0
    output: {'rankings': [[4, 0, 2, 3], [0, 2, 3, 4]], 'fused': [[0, 1.5, 0], [1, 1.5, 4]]}
    generated: true
  - label: 'both searches on random documents'
    input: {documents: ['of pumps air', 'pumps'], size: 4, query: 'filter', constant: 0}
    output: {'rankings': [[], []], 'fused': []}
    generated: true
  - label: 'both searches on random documents'
    input:
      documents: ['water pumps the pump litter', 'pump litter litter pump filter', 'of of filter pumps pump pumps', 'of litter the filter air pump water']
      size: 4
      query: 'air'
      constant: 2
    output: {'rankings': [[7], [7]], 'fused': [[3, 0.666666666667, 7]]}
    generated: true
  - label: 'both searches on random documents'
    input: {documents: ['filter pump filter filter'], size: 3, query: 'watter pump filter', constant: 0}
    output: {'rankings': [[0, 1], [0, 1]], 'fused': [[0, 2.0, 0]]}
    generated: true
  - label: 'both searches on random documents'
    input:
      documents: ['litter of filter litter litter pumps litter', 'litter pumps filter pumps litter of', 'pump of of air litter pumps', 'the']
      size: 2
      query: 'pump'
      constant: 0
    output: {'rankings': [[7, 2, 4, 5, 9], [2, 4, 5, 7, 9]], 'fused': [[0, 1.5, 2], [2, 1.333333333333, 7], [1, 0.833333333333, 4]]}
    generated: true
  - label: 'both searches on random documents'
    input:
      documents: ['air air pumps', 'of', 'water the air litter', 'pump litter of water water']
      size: 2
      query: 'litter'
      constant: 0
    output: {'rankings': [[3, 4], [3, 4]], 'fused': [[2, 2.0, 3], [3, 1.0, 4]]}
    generated: true
  - label: 'both searches on random documents'
    input:
      documents: ['air air the', 'air air', 'pumps air pumps litter pumps water filter']
      size: 4
      query: 'fitter fitter watter'
      constant: 0
    output: {'rankings': [[], [3, 2]], 'fused': [[2, 1.0, 3]]}
    generated: true
