title: Keyword search through an inverted index
difficulty: easy
topic: Retrieval and Ranking
collection: Make It Fast
order: 3307
related: [bm25, tf-idf]
statement: |
  The starter answers each keyword query by reading every document. Make
  `search(documents, queries)` fast enough for thousands of each, without changing its answers.

  Documents and queries are strings. The *words* of a string are `text.lower().split()`, so
  punctuation is part of a word. A document *matches* a query if it has every word of the query, in
  any order and however often. A query with no words matches nothing.

  Return a list with one entry for each query: the list of the indices of the documents that match,
  in rising order, each once.

  Some words are in nearly every document. To pass, a query's cost must depend on how many documents
  have its **rarest** word, wherever in the query that stands. There is no time to walk through, or
  to copy, all the documents of a common word for each query. Plain Python is enough.
constraints:
  - There are 0 to 8,000 documents and 0 to 6,000 queries, each of at most 10 words.
  - In the large cases, each query has a word that at most 20 documents have.
function: search
parameters: {documents: list, queries: list}
limits: {seconds: 0.5}
all_or_nothing: true
starter_exceeds: time
starter: |
  def search(documents, queries):
      results = []
      for query in queries:
          wanted = query.lower().split()
          matches = []
          for number, document in enumerate(documents):
              words = document.lower().split()
              if wanted and all(word in words for word in wanted):
                  matches.append(number)
          results.append(matches)
      return results
teaching:
  background: |
    An inverted index maps each word to its *postings*: the documents that have it. It is built in
    one pass, and a query then intersects a few postings and reads no document at all. Word counts
    are very uneven, so the order of the intersections matters.
  approach: |
    Keep each word's postings as a set. Start from the smallest, since no intersection can be larger
    than that, and look each of its documents up in the others.
  steps: |
    1. Add each document's index to the set of each of its words.
    2. For a query, fetch its words' sets, with an empty one for a word that no document has.
    3. Intersect them from the smallest up, and sort what is left.
  pitfalls: |
    - `&=` on a set of the index changes the index for every later query.
    - Intersecting two common words first costs as much as reading all the documents.
    - A set does not keep its numbers in order.
  complexity: |
    The index takes time in proportion to the text. A query of $q$ words whose rarest is in $r$
    documents takes $O(q r + r \log r)$.
make: |
  def make(rng, common):
      rare = [[f"w{n}" for n in row] for row in rng.randint(0, 4000, (8000, 2))]
      usual = [word for word in ("the", "of", "and", "to") if common]
      has = rng.rand(8000, len(usual)) < 0.97
      documents = [" ".join([*(w for w, h in zip(usual, row) if h), *own]) for row, own in zip(has, rare)]
      asked = zip(rng.randint(0, 8000, 6000), rng.randint(1, 3, 6000))
      queries = [" ".join([*usual[:3], *rare[at][:count], *usual[3:]]) for at, count in asked]
      return {"input": {"documents": documents, "queries": queries}}
generate: {cases: 12, seed: 1}
examples:
  - input:
      documents: [The cat sat, the dog sat down, cats and dogs]
      queries: [sat the, CAT, dog bird]
    output: [[0, 1], [0], []]
    reasoning: Case and order do not matter. `cats` is not `cat`, and no document has `bird`.
  - label: many queries of rare words
    made: {seed: 1, common: false}
    script: &digest |
      found = search(documents, queries)
      len(found), found[::1000], sum(map(sum, found))
    output: [6000, [[3809, 4142], [643], [2247, 3792, 4664, 5770, 6802, 6804], [2136], [449, 3333, 3916], [1823, 3653, 5357, 5371, 6850]], 71358545]
    reasoning: The answer is long, so only its length, some entries and one sum are compared.
hidden:
  - {label: no documents, input: {documents: [], queries: [a, b c]}, output: [[], []]}
  - {label: no queries, input: {documents: [a], queries: []}, output: []}
  - {label: strings with no words, input: {documents: ['', a, '  '], queries: ['', ' ', a]}, output: [[], [], [1]]}
  - {label: repeated words, input: {documents: [go go go, go stop], queries: [go, go go, stop go stop]}, output: [[0, 1], [0, 1], [1]]}
  - {label: punctuation and odd spacing, input: {documents: ["end.\tStart", 'end  start', "É\nx"], queries: [end, 'end.', ' start ', é]}, output: [[1], [0], [0, 1], [2]]}
  - {label: lower case and no other folding, input: {documents: [Straße, STRASSE, café], queries: [straße, strasse, cafe]}, output: [[0], [1], []]}
  - {label: a query after a narrower one, input: {documents: [a b, a, b, b c, b], queries: [a b, a, b a, b]}, output: [[0], [0, 1], [0], [0, 2, 3, 4]]}
  - {label: an unknown word among known ones, input: {documents: [a b, a], queries: [a z, z a, z]}, output: [[], [], []]}
  - {label: matches far apart, input: {documents: [x, a, x, x, x, x, x, x, a, x, a], queries: [a]}, output: [[1, 8, 10]]}
  - label: many queries with common words too
    made: {seed: 1561093877, common: true}
    script: *digest
    output: [6000, [[6996], [4685], [259, 3522, 5332, 5677, 7773], [5701], [6629], [5651]], 62547141]
  - label: a query with many matches
    script: search(["a b", "b a", "a"] * 15, ["b a"])
    output: [[0, 1, 3, 4, 6, 7, 9, 10, 12, 13, 15, 16, 18, 19, 21, 22, 24, 25, 27, 28, 30, 31, 33, 34, 36, 37, 39, 40, 42, 43]]
  - label: 'a few words'
    input: {documents: ['b b b', 'd d', 'd c', 'c'], queries: ['d a', 'a', 'a a', 'd c']}
    output: [[], [], [], [2]]
    generated: true
  - label: 'a few words'
    input: {documents: ['b c c'], queries: ['b a b']}
    output: [[]]
    generated: true
  - label: 'a few words'
    input: {documents: ['d', 'b a b'], queries: ['d']}
    output: [[0]]
    generated: true
  - label: 'words within words'
    input: {documents: ['In In', 'tin', 'tin tin', 'tin tin tin in'], queries: ['tin in', 'in']}
    output: [[3], [0, 3]]
    generated: true
  - label: 'words within words'
    input:
      documents: ['tin', 'in, tin', 'tin In']
      queries: ['In in, in,', 'In in, in', 'in tin In', 'tin tin in,']
    output: [[], [], [2], [1]]
    generated: true
  - label: 'words within words'
    input:
      documents: ['In', 'in', 'in, In tin In', 'in tin', 'In In In tin', 'In in, in,']
      queries: ['in,']
    output: [[2, 5]]
    generated: true
  - label: 'words within words'
    input:
      documents: ['in,', 'in', 'in in, tin', 'In in, in,']
      queries: ['In in, In', 'in in', 'in, in tin']
    output: [[2, 3], [1, 2, 3], [2]]
    generated: true
  - label: 'a few words'
    input: {documents: ['a a d b'], queries: ['d d c']}
    output: [[]]
    generated: true
  - label: 'words within words'
    input: {documents: ['in', 'in in tin'], queries: ['in, in, In', 'In']}
    output: [[], [0, 1]]
    generated: true
  - label: 'a few words'
    input: {documents: ['b'], queries: ['c']}
    output: [[]]
    generated: true
  - label: 'a few words'
    input: {documents: ['b d', 'd c d'], queries: ['d c b', 'c', 'd']}
    output: [[], [1], [0, 1]]
    generated: true
  - label: 'a few words'
    input:
      documents: ['a b', 'd', 'b', 'b', 'c a b b', 'a a', 'b a a', 'a a', 'd', 'c a b d']
      queries: ['a', 'a d', 'a', 'a c b']
    output: [[0, 4, 5, 6, 7, 9], [9], [0, 4, 5, 6, 7, 9], [4, 9]]
    generated: true
