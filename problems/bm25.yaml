title: BM25
difficulty: medium
topic: Retrieval
collection: Retrieval and Ranking
order: 1902
related: [tf-idf, recall-and-mrr]
statement: |
  Score each of $n$ `documents` against a `query` with BM25. The query and each document are lists
  of words. Two words match only if they are equal strings.

  A word that $f$ of the documents contain has the weight

  $$w = \ln\left(1 + \frac{n - f + 0.5}{f + 0.5}\right) .$$

  Let $L$ be a document's number of words, and $A$ the mean of $L$ over all the documents, empty
  ones included. A query word that occurs $c$ times in the document adds this to its score, with
  $k_1$ for `k1`:

  $$\frac{w c (k_1 + 1)}{c + k_1 (1 - b + b L / A)} .$$

  A word that is not in the document adds 0, even where this formula would divide by zero. A word
  that is repeated in the query adds its share each time.

  Return a list of the $n$ scores, in the order of `documents`.
constraints:
  - There are 1 to 6 documents, each with 0 to 8 words. All of them may be empty.
  - '`query` has 0 to 4 words.'
  - '`k1` is from 0 to 3, and `b` is from 0 to 1.'
function: bm25
parameters:
  documents: list
  query: list
  k1: float
  b: float
forbid: [rank_bm25, bm25s]
starter: |
  import math


  def bm25(documents, query, k1, b):
      """Return each document's score for the query."""
      ...
teaching:
  background: |
    BM25 improves on TF-IDF in two ways. Repeats of a word give less and less, at a rate that `k1`
    sets. A long document also needs more repeats for the same score, to a degree that `b` sets.
  approach: |
    Take one query word at a time, and visit only the documents that contain it. That is how an
    inverted index works, and it avoids every division by zero.
  steps: |
    1. Find the mean length.
    2. For each query word, count the documents that contain it, and find its weight.
    3. Add its share to the score of each of those documents.
  pitfalls: |
    - Without the 1 in the logarithm, a common word gets a negative weight.
    - A length counts repeated words.
    - With `k1` of 0, or an empty document and `b` of 1, an absent word gives $0 / 0$.
  complexity: |
    Scanning takes $O(qT)$ time for $q$ query words and $T$ words in all. An index reads only the
    matching documents.
generate: {cases: 13}
examples:
  - input: {documents: [[cat, sat, cat], [dog]], query: [cat], k1: 1, b: 0.5}
    output: [0.8531, 0.0]
    reasoning: |
      One of two documents has `cat`, so $w = \ln 2$. The mean length is 2. The first document
      scores $4w / (2 + 1.25) = 0.8531$, and the second has no match.
hidden:
  - label: an empty query
    input: {documents: [[a, b], [c]], query: [], k1: 1.2, b: 0.75}
    output: [0.0, 0.0]
  - label: only empty documents
    input: {documents: [[], []], query: [a], k1: 1.2, b: 0.75}
    output: [0.0, 0.0]
  - label: a word that every document has
    input: {documents: [[a, b], [a], [a, a, c]], query: [a], k1: 1.5, b: 0.75}
    output: [0.1335313926, 0.1722985711, 0.1643463294]
  - label: a repeated query word and an unknown one
    input: {documents: [[a, b, b], [c, a]], query: [b, z, b], k1: 1.2, b: 0.5}
    output: [1.837257587, 0.0]
  - label: counts that do not matter
    input: {documents: [[a, a, a], [b], [a, b]], query: [a], k1: 0, b: 0.75}
    output: [0.4700036292, 0.0, 0.4700036292]
  - label: an empty document under full length normalisation
    input: {documents: [[], [a, b], [b, b, b, a]], query: [b, a], k1: 2, b: 1}
    output: [0.0, 0.9400072585, 0.886292558]
  - label: words that differ only in case
    input: {documents: [[Cat, cat], [CAT], [cats]], query: [cat, Cat], k1: 3, b: 0}
    output: [1.961658506, 0.0, 0.0]
  - label: a mean length below one
    input: {documents: [[], [a], [], []], query: [a], k1: 1.2, b: 0.75}
    output: [0.0, 0.5405592183, 0.0, 0.0]
  - label: 'distinct query words, with an empty document'
    input:
      documents: [['dog'], ['dog'], ['dog', 'dog', 'cat', 'cat', 'dog', 'cat', 'dog'], ['cat', 'dog', 'dog', 'cat', 'cat', 'dog'], []]
      query: ['cat']
      k1: 2.0
      b: 0.0
    output: [0.0, 0.0, 1.5758437272, 1.5758437272, 0.0]
    generated: true
  - label: 'a repeated query word'
    input: {documents: [['cat']], query: ['cat', 'cat'], k1: 2.0, b: 0.4}
    output: [0.5753641449]
    generated: true
  - label: 'distinct query words'
    input:
      documents: [['cat', 'dog', 'dog', 'cat', 'cat', 'dog', 'dog', 'cat'], ['dog', 'dog', 'dog'], ['cat', 'cat'], ['dog', 'cat', 'cat', 'cat', 'cat', 'dog', 'cat', 'dog'], ['dog', 'dog', 'dog', 'dog', 'cat', 'dog', 'cat']]
      query: ['cat']
      k1: 1.2
      b: 0.4
    output: [0.4683196528, 0.0, 0.4377770668, 0.4940124795, 0.3812653972]
    generated: true
  - label: 'distinct query words'
    input:
      documents: [['dog'], ['cat', 'cat', 'cat', 'cat', 'dog', 'dog', 'cat'], ['dog', 'dog', 'cat']]
      query: ['dog']
      k1: 0.5
      b: 0.0
    output: [0.1335313926, 0.1602376711, 0.1602376711]
    generated: true
  - label: 'distinct query words'
    input:
      documents: [['ran', 'cat', 'mat', 'dog', 'cat'], ['cat', 'sat'], ['dog', 'mat', 'ran', 'cat', 'ran', 'dog', 'cat']]
      query: ['mat', 'sat']
      k1: 0.5
      b: 1.0
    output: [0.4590733123, 1.2116126067, 0.4028602536]
    generated: true
  - label: 'distinct query words'
    input:
      documents: [['sat', 'cat', 'cat', 'dog', 'ran', 'mat', 'sat']]
      query: ['cat', 'sat', 'mat']
      k1: 0.5
      b: 1.0
    output: [0.9781190463]
    generated: true
  - label: 'a repeated query word, with an empty document'
    input:
      documents: [['sat', 'cat', 'cat', 'sat', 'cat', 'dog'], []]
      query: ['cat', 'cat']
      k1: 1.2
      b: 1.0
    output: [1.6943597747, 0.0]
    generated: true
  - label: 'distinct query words'
    input:
      documents: [['cat', 'cat', 'cat', 'cat', 'cat', 'cat'], ['cat', 'dog', 'cat', 'dog', 'dog', 'dog', 'dog', 'dog'], ['dog', 'cat', 'dog']]
      query: ['cat', 'dog']
      k1: 2.0
      b: 1.0
    output: [0.2960913489, 1.1249074286, 1.1165045108]
    generated: true
  - label: 'distinct query words, with an empty document'
    input:
      documents: [['sat', 'dog', 'dog', 'cat', 'sat'], ['mat', 'cat', 'sat', 'cat', 'mat', 'dog', 'mat', 'mat'], ['dog', 'dog'], [], ['dog']]
      query: ['mat']
      k1: 2.0
      b: 0.0
    output: [0.0, 2.7725887222, 0.0, 0.0, 0.0]
    generated: true
  - label: 'distinct query words'
    input:
      documents: [['mat', 'ran', 'cat', 'dog', 'mat', 'mat']]
      query: ['dog', 'cat', 'ran']
      k1: 1.2
      b: 0.75
    output: [0.8630462174]
    generated: true
  - label: 'distinct query words, with an empty document'
    input:
      documents: [['mat', 'dog', 'dog', 'mat', 'dog', 'cat', 'mat'], ['dog', 'cat', 'cat', 'mat'], ['dog', 'cat', 'cat', 'cat', 'cat', 'dog', 'dog'], [], ['sat', 'mat', 'dog', 'dog', 'sat', 'mat', 'cat']]
      query: ['mat']
      k1: 2.0
      b: 0.75
    output: [0.8662443762, 0.5988850008, 0.0, 0.0, 0.703038914]
    generated: true
  - label: 'distinct query words'
    input:
      documents: [['sat', 'dog', 'mat', 'cat', 'sat', 'mat', 'sat', 'mat'], ['cat', 'dog', 'mat'], ['dog', 'sat', 'dog', 'cat', 'dog']]
      query: ['sat']
      k1: 2.0
      b: 1.0
    output: [0.7050054439, 0.0, 0.4904385696]
    generated: true
  - label: 'distinct query words'
    input:
      documents: [['sat', 'cat'], ['cat', 'sat'], ['cat', 'cat']]
      query: ['sat', 'dog']
      k1: 0.5
      b: 1.0
    output: [0.4700036292, 0.4700036292, 0.0]
    generated: true
