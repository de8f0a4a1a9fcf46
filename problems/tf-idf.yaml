title: TF-IDF
difficulty: easy
topic: Retrieval
collection: Retrieval and Ranking
order: 1901
related: [bm25, minhash-near-duplicates]
statement: |
  Turn each of $n$ `documents` into a vector of word weights.

  A document's words are what is left when you convert it to lower case and split it at runs of
  whitespace. Punctuation stays part of a word. The vocabulary is every word that occurs, once each,
  in the order that Python's `sorted` gives.

  If a word occurs $c$ times in a document, and $f$ of the documents contain it, its weight there is

  $$c \left(1 + \ln\left(\frac{1 + n}{1 + f}\right)\right) .$$

  Then divide each document's vector by its Euclidean length. A document with no words still counts
  towards $n$, and its vector stays zero.

  Return the tuple `(vocabulary, matrix)`. The matrix has a row for each document, and a column for
  each word of the vocabulary.
constraints:
  - '`documents` is a list of 1 to 5 ASCII strings, each with 0 to 8 words.'
  - There is at least one word in all.
function: tf_idf
parameters:
  documents: list
forbid: [sklearn]
starter: |
  import numpy as np


  def tf_idf(documents):
      """Return the sorted vocabulary, and a row of weights for each document."""
      ...
teaching:
  background: |
    A word says much about a document if it is frequent there and rare elsewhere. The ones in the
    fraction act like one more document that holds every word. With rows of unit length, a dot
    product is a cosine similarity.
  approach: |
    Build the matrix of counts first. The document frequencies are the numbers of nonzero entries in
    its columns, and the rest is broadcasting.
  steps: |
    1. Split the documents, and sort the set of their words.
    2. Count each word in each document.
    3. Multiply each column by its inverse document frequency.
    4. Scale each nonzero row to unit length.
  pitfalls: |
    - A document frequency counts documents, and not occurrences.
    - Counting in the raw text also finds a word inside longer ones.
    - `split(" ")` makes empty words, and misses tabs and line breaks.
  complexity: |
    The dense matrix takes $O(nv)$ memory for $v$ words. Real systems store only its nonzero
    entries.
generate: {cases: 14}
examples:
  - input: {documents: ["the cat", "The dog the"]}
    output: [['cat', 'dog', 'the'], [[0.8148, 0.0, 0.5797], [0.0, 0.575, 0.8182]]]
    reasoning: |
      The word `the` is in both documents, so its factor is 1. The others have
      $1 + \ln 1.5 = 1.4055$. The rows are $(1.4055, 0, 1)$ and $(0, 1.4055, 2)$ before they are
      divided by their lengths, 1.7249 and 2.4445.
hidden:
  - label: a single word
    input: {documents: ["word"]}
    output: [['word'], [[1.0]]]
  - label: documents with no words
    input: {documents: ["", "b a b", "  ", "a"]}
    output: [['a', 'b'], [[0.0, 0.0], [0.3667390113, 0.930323867], [0.0, 0.0], [1.0, 0.0]]]
  - label: tabs, line breaks and repeated spaces
    input: {documents: [" red  fox\tred\n", "fox\nden"]}
    output: [['den', 'fox', 'red'], [[0.0, 0.3351757433, 0.9421556247], [0.8148024747, 0.5797386715, 0.0]]]
  - label: words inside longer words
    input: {documents: ["cat cats at", "at scat"]}
    output: [['at', 'cat', 'cats', 'scat'], [[0.4494364165, 0.6316672017, 0.6316672017, 0.0], [0.5797386715, 0.0, 0.0, 0.8148024747]]]
  - label: punctuation, digits and single letters
    input: {documents: ["a b, b 10 9", "B. a 9"]}
    output: [['10', '9', 'a', 'b', 'b,', 'b.'], [[0.4992213265, 0.3552000855, 0.3552000855, 0.4992213265, 0.4992213265, 0.0], [0.0, 0.5015489071, 0.5015489071, 0.0, 0.0, 0.7049094889]]]
  - label: identical documents
    input: {documents: ["to be to", "to be to", "be it"]}
    output: [['be', 'it', 'to'], [[0.361965001, 0.0, 0.9321916853], [0.361965001, 0.0, 0.9321916853], [0.5085423204, 0.8610369959, 0.0]]]
  - label: 'several documents of common words'
    input: {documents: ['cat The', 'the the The the The The cat', 'the']}
    output: [['cat', 'the'], [[0.7898069291, 0.613355537], [0.2098356634, 0.9777366692], [0.0, 1.0]]]
    generated: true
  - label: 'one document of common words'
    input: {documents: ['the the']}
    output: [['the'], [[1.0]]]
    generated: true
  - label: 'several documents of common words'
    input: {documents: ['a cat The The a a a', 'The The The', 'a']}
    output: [['a', 'cat', 'the'], [[0.8581061829, 0.2820766273, 0.4290530914], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0]]]
    generated: true
  - label: 'one document of common words'
    input: {documents: ['a a The the the']}
    output: [['a', 'the'], [[0.5547001962, 0.8320502943]]]
    generated: true
  - label: 'several documents, not all with words'
    input: {documents: ['The a sat', 'the sat The the The a cat', '', 'The a The the The sat', '']}
    output: [['a', 'cat', 'sat', 'the'], [[0.5773502692, 0.0, 0.5773502692, 0.5773502692], [0.2223343163, 0.3319851384, 0.2223343163, 0.8893372653], [0.0, 0.0, 0.0, 0.0], [0.2357022604, 0.0, 0.2357022604, 0.9428090416], [0.0, 0.0, 0.0, 0.0]]]
    generated: true
  - label: 'several documents, not all with words'
    input: {documents: ['', '', 'The The the The The the The the']}
    output: [['the'], [[0.0], [0.0], [1.0]]]
    generated: true
  - label: 'several documents, not all with words'
    input: {documents: ['sat', 'The the the a a the The the', '', 'sat a the']}
    output: [['a', 'sat', 'the'], [[0.0, 1.0, 0.0], [0.316227766, 0.0, 0.9486832981], [0.0, 0.0, 0.0], [0.5773502692, 0.5773502692, 0.5773502692]]]
    generated: true
  - label: 'several documents, not all with words'
    input: {documents: ['The a', 'the a a', '', 'a a a The a the']}
    output: [['a', 'the'], [[0.7071067812, 0.7071067812], [0.894427191, 0.4472135955], [0.0, 0.0], [0.894427191, 0.4472135955]]]
    generated: true
  - label: 'several documents of common words'
    input: {documents: ['CAT mat', 'The CAT the at cat mat', 'at cat']}
    output: [['at', 'cat', 'mat', 'the'], [[0.0, 0.613355537, 0.7898069291, 0.0], [0.2971141931, 0.4614713515, 0.2971141931, 0.7813389177], [0.7898069291, 0.613355537, 0.0, 0.0]]]
    generated: true
  - label: 'several documents, not all with words'
    input: {documents: ['the the the', 'the the the the the the the', '', 'the the the the the the the']}
    output: [['the'], [[1.0], [1.0], [0.0], [1.0]]]
    generated: true
  - label: 'several documents of common words'
    input:
      documents: ['The mat sat cat The the at mat', 'cat the The the the a a the', 'mat CAT mat', 'a a']
    output: [['a', 'at', 'cat', 'mat', 'sat', 'the'], [[0.0, 0.3087815038, 0.1970912341, 0.4868937686, 0.3087815038, 0.7303406529], [0.3672635978, 0.0, 0.1486657673, 0.0, 0.0, 0.9181589946], [0.0, 0.0, 0.3752175967, 0.926936759, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0, 0.0, 0.0]]]
    generated: true
  - label: 'several documents, not all with words'
    input: {documents: ['a the cat mat CAT', '', 'cat CAT a the a', 'The CAT at The the the', 'a The']}
    output: [['a', 'at', 'cat', 'mat', 'the'], [[0.354948042, 0.0, 0.7098960841, 0.5300012918, 0.2985934828], [0.0, 0.0, 0.0, 0.0, 0.0], [0.6777647889, 0.0, 0.6777647889, 0.0, 0.2850785536], [0.0, 0.3914227963, 0.2621404086, 0.0, 0.8820831031], [0.7652405314, 0.0, 0.0, 0.0, 0.6437444595]]]
    generated: true
  - label: 'several documents of common words'
    input: {documents: ['The The The', 'the sat The cat the']}
    output: [['cat', 'sat', 'the'], [[0.0, 0.0, 1.0], [0.3905476642, 0.3905476642, 0.833633639]]]
    generated: true
  - label: 'several documents of common words'
    input: {documents: ['The The The The', 'The the The the', 'The The The The']}
    output: [['the'], [[1.0], [1.0], [1.0]]]
    generated: true
