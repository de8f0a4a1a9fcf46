title: An index that finds phrases
difficulty: medium
topic: Retrieval
collection: 'Project: Search Engine'
project: search-engine
order: 4003
related: [tf-idf]
statement: |
  Write the class `Index(documents, size, overlap)`, with three attributes:

  - `chunks` is the list that your `cut_chunks` returns. A chunk's *number* is its index in it.
  - `lengths` is a list with the number of pairs that `analyse` gives for each chunk's text.
  - `postings` is a dict with a key for each term that occurs. Its value is a dict, from the number of
    each chunk that holds the term to the list of its positions in that chunk, in rising order.

  `phrase(text)` returns the sorted list of the numbers of the chunks that hold the phrase, each once.
  A chunk holds it if there is one shift $s$ such that, for every pair `(position, term)` of
  `analyse(text)`, the chunk has that term at position + $s$. The shift may be negative. So a stop word
  inside a phrase stands for any one word, and those at its ends do not matter.

  Every chunk holds a phrase that has no terms. A call does not change the attributes.
constraints:
  - The arguments are as for `cut_chunks`. A phrase may repeat a term, or have one that no chunk has.
function: Index
parameters: {documents: list, size: int, overlap: int, phrases: list}
script: |
  index = Index(documents, size, overlap)
  found = [index.phrase(text) for text in phrases]
  postings = {term: sorted(places.items()) for term, places in index.postings.items()}
  {"chunks": index.chunks, "lengths": index.lengths, "postings": postings, "found": found}
starter: |
  class Index:
      def __init__(self, documents, size, overlap):
          self.chunks = cut_chunks(documents, size, overlap)

      def phrase(self, text):
          """Return the sorted numbers of the chunks that hold the phrase."""
          ...
teaching:
  background: |
    An *inverted* index goes from a term to its places, so a search reads only the entries of its own
    few terms, however large the collection is.
  approach: |
    Each term of the phrase allows a set of pairs (chunk, shift). Intersect those sets.
  pitfalls: |
    - Looking up an unknown term in a `defaultdict` adds it to the index.
    - A dict from term to position loses a term that the phrase repeats.
generate: {cases: 12}
examples:
  - input: {documents: ["Tanks of water", "A water tank"], size: 5, overlap: 0, phrases: ["the water tanks", "tank for water"]}
    output:
      chunks: [[0, Tanks of water], [1, A water tank]]
      lengths: [2, 2]
      postings: {tank: [[0, [0]], [1, [2]]], water: [[0, [2]], [1, [1]]]}
      found: [[1], [0]]
    reasoning: |
      The first phrase needs `tank` directly after `water`. The second needs `water` two places after
      `tank`, with any word between them.
hidden:
  - {label: no documents, input: {documents: [], size: 2, overlap: 0, phrases: [air, ""]}, output: {'chunks': [], 'lengths': [], 'postings': {}, 'found': [[], []]}}
  - {label: phrases with no terms or unknown ones, input: {documents: ["air pump", "", "water"], size: 2, overlap: 0, phrases: ["of the", "", "fire", "air fire"]}, output: {'chunks': [[0, 'air pump'], [2, 'water']], 'lengths': [2, 1], 'postings': {'air': [[0, [0]]], 'pump': [[0, [1]]], 'water': [[1, [0]]]}, 'found': [[0, 1], [0, 1], [], []]}}
  - {label: stop words at the ends of a phrase, input: {documents: ["air pump"], size: 4, overlap: 0, phrases: ["in the air pump of", "pump air"]}, output: {'chunks': [[0, 'air pump']], 'lengths': [2], 'postings': {'air': [[0, [0]]], 'pump': [[0, [1]]]}, 'found': [[0], []]}}
  - {label: a stop word stands for one word, input: {documents: ["air lock door", "air door", "air of the door"], size: 4, overlap: 0, phrases: ["air to door", "air door"]}, output: {'chunks': [[0, 'air lock door'], [1, 'air door'], [2, 'air of the door']], 'lengths': [3, 2, 2], 'postings': {'air': [[0, [0]], [1, [0]], [2, [0]]], 'lock': [[0, [1]]], 'door': [[0, [2]], [1, [1]], [2, [3]]]}, 'found': [[0], [1]]}}
  - {label: repeated terms, input: {documents: ["go go go", "go stop go", "stop go"], size: 4, overlap: 0, phrases: ["go go", "go stop go", go]}, output: {'chunks': [[0, 'go go go'], [1, 'go stop go'], [2, 'stop go']], 'lengths': [3, 3, 2], 'postings': {'go': [[0, [0, 1, 2]], [1, [0, 2]], [2, [1]]], 'stop': [[1, [1]], [2, [0]]]}, 'found': [[0], [1], [0, 1, 2]]}}
  - {label: every repeat of a term is needed, input: {documents: ["b c d c b", "b x d c b", "b c d x b", "x c d c b", "b c d c x", "b x b", "b b b"], size: 5, overlap: 0, phrases: ["b c d c b", "b b b"]}, output: {'chunks': [[0, 'b c d c b'], [1, 'b x d c b'], [2, 'b c d x b'], [3, 'x c d c b'], [4, 'b c d c x'], [5, 'b x b'], [6, 'b b b']], 'lengths': [5, 5, 5, 5, 5, 3, 3], 'postings': {'b': [[0, [0, 4]], [1, [0, 4]], [2, [0, 4]], [3, [4]], [4, [0]], [5, [0, 2]], [6, [0, 1, 2]]], 'c': [[0, [1, 3]], [1, [3]], [2, [1]], [3, [1, 3]], [4, [1, 3]]], 'd': [[0, [2]], [1, [2]], [2, [2]], [3, [2]], [4, [2]]], 'x': [[1, [1]], [2, [3]], [3, [0]], [4, [4]], [5, [1]]]}, 'found': [[0], [6]]}}
  - {label: a phrase across a cut, input: {documents: ["b c d-e f g"], size: 3, overlap: 1, phrases: ["c d e", "e f", "c d e f", "d"]}, output: {'chunks': [[0, 'b c d-e'], [0, 'd-e f g']], 'lengths': [4, 4], 'postings': {'b': [[0, [0]]], 'c': [[0, [1]]], 'd': [[0, [2]], [1, [0]]], 'e': [[0, [3]], [1, [1]]], 'f': [[1, [2]]], 'g': [[1, [3]]]}, 'found': [[0], [1], [], [0, 1]]}}
  - {label: pairs that match in different places, input: {documents: ["b c x c d"], size: 9, overlap: 0, phrases: ["b c d", "c d"]}, output: {'chunks': [[0, 'b c x c d']], 'lengths': [5], 'postings': {'b': [[0, [0]]], 'c': [[0, [1, 3]]], 'x': [[0, [2]]], 'd': [[0, [4]]]}, 'found': [[], [0]]}}
  - {label: many chunks, input: {documents: ["b x b b b b b b x b"], size: 1, overlap: 0, phrases: [x]}, output: {'chunks': [[0, 'b'], [0, 'x'], [0, 'b'], [0, 'b'], [0, 'b'], [0, 'b'], [0, 'b'], [0, 'b'], [0, 'x'], [0, 'b']], 'lengths': [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], 'postings': {'b': [[0, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]], [7, [0]], [9, [0]]], 'x': [[1, [0]], [8, [0]]]}, 'found': [[1, 8]]}}
  - {label: the parts of a phrase match at different shifts, input: {documents: ["b c x b x d", "b c x x c d", "b x d x c d", "x b c d"], size: 9, overlap: 0, phrases: ["b c d"]}, output: {'chunks': [[0, 'b c x b x d'], [1, 'b c x x c d'], [2, 'b x d x c d'], [3, 'x b c d']], 'lengths': [6, 6, 6, 4], 'postings': {'b': [[0, [0, 3]], [1, [0]], [2, [0]], [3, [1]]], 'c': [[0, [1]], [1, [1, 4]], [2, [4]], [3, [2]]], 'x': [[0, [2, 4]], [1, [2, 3]], [2, [1, 3]], [3, [0]]], 'd': [[0, [5]], [1, [5]], [2, [2, 5]], [3, [3]]]}, 'found': [[3]]}}
  - {label: a match among many places of a term, input: {documents: ["b x b x b x b x b c x b x b x b x b"], size: 20, overlap: 0, phrases: ["b c", "c b"]}, output: {'chunks': [[0, 'b x b x b x b x b c x b x b x b x b']], 'lengths': [18], 'postings': {'b': [[0, [0, 2, 4, 6, 8, 11, 13, 15, 17]]], 'x': [[0, [1, 3, 5, 7, 10, 12, 14, 16]]], 'c': [[0, [9]]]}, 'found': [[0], []]}}
  - {label: a term that still has an ending, input: {documents: [readings, reading], size: 2, overlap: 0, phrases: [readings, reading]}, output: {'chunks': [[0, 'readings'], [1, 'reading']], 'lengths': [1, 1], 'postings': {'reading': [[0, [0]]], 'read': [[1, [0]]]}, 'found': [[0], [1]]}}
  - label: 'a phrase from the text and a random one'
    input:
      documents: ['the the water filter filter']
      size: 6
      overlap: 1
      phrases: ['the the water', 'filter of']
    output: {'chunks': [[0, 'the the water filter filter']], 'lengths': [3], 'postings': {'water': [[0, [2]]], 'filter': [[0, [3, 4]]]}, 'found': [[0], [0]]}
    generated: true
  - label: 'a phrase from the text and a random one'
    input: {documents: ['pump'], size: 4, overlap: 0, phrases: ['pump', 'litter litter']}
    output: {'chunks': [[0, 'pump']], 'lengths': [1], 'postings': {'pump': [[0, [0]]]}, 'found': [[0], []]}
    generated: true
  - label: 'a phrase from the text and a random one'
    input:
      documents: ['litter water litter air pump']
      size: 3
      overlap: 1
      phrases: ['litter air pump', 'litter pumps']
    output: {'chunks': [[0, 'litter water litter'], [0, 'litter air pump']], 'lengths': [3, 3], 'postings': {'litter': [[0, [0, 2]], [1, [0]]], 'water': [[0, [1]]], 'air': [[1, [1]]], 'pump': [[1, [2]]]}, 'found': [[1], []]}
    generated: true
  - label: 'a phrase from the text and a random one'
    input:
      documents: ['pump filter pumps']
      size: 3
      overlap: 0
      phrases: ['filter pumps', 'litter water']
    output: {'chunks': [[0, 'pump filter pumps']], 'lengths': [3], 'postings': {'pump': [[0, [0, 2]]], 'filter': [[0, [1]]]}, 'found': [[0], []]}
    generated: true
  - label: 'a phrase from the text and a random one'
    input:
      documents: ['water air the air litter the', 'of air of pump filter pumps litter']
      size: 7
      overlap: 0
      phrases: ['water air the', 'air filter']
    output: {'chunks': [[0, 'water air the air litter the'], [1, 'of air of pump filter pumps litter']], 'lengths': [4, 5], 'postings': {'water': [[0, [0]]], 'air': [[0, [1, 3]], [1, [1]]], 'litter': [[0, [4]], [1, [6]]], 'pump': [[1, [3, 5]]], 'filter': [[1, [4]]]}, 'found': [[0], []]}
    generated: true
  - label: 'a phrase from the text and a random one'
    input:
      documents: ['the pump pumps litter']
      size: 5
      overlap: 1
      phrases: ['the pump pumps', 'water the']
    output: {'chunks': [[0, 'the pump pumps litter']], 'lengths': [3], 'postings': {'pump': [[0, [1, 2]]], 'litter': [[0, [3]]]}, 'found': [[0], []]}
    generated: true
  - label: 'a phrase from the text and a random one'
    input:
      documents: ['filter pump', 'litter water pump litter pump filter pump']
      size: 3
      overlap: 0
      phrases: ['litter water pump', 'the pump']
    output: {'chunks': [[0, 'filter pump'], [1, 'litter water pump'], [1, 'litter pump filter'], [1, 'pump']], 'lengths': [2, 3, 3, 1], 'postings': {'filter': [[0, [0]], [2, [2]]], 'pump': [[0, [1]], [1, [2]], [2, [1]], [3, [0]]], 'litter': [[1, [0]], [2, [0]]], 'water': [[1, [1]]]}, 'found': [[1], [0, 1, 2, 3]]}
    generated: true
  - label: 'a phrase from the text and a random one'
    input: {documents: ['of pumps air'], size: 3, overlap: 1, phrases: ['of pumps air', 'the litter']}
    output: {'chunks': [[0, 'of pumps air']], 'lengths': [2], 'postings': {'pump': [[0, [1]]], 'air': [[0, [2]]]}, 'found': [[0], []]}
    generated: true
  - label: 'a phrase from the text and a random one'
    input:
      documents: ['water pumps the pump litter', 'pump litter litter pump filter']
      size: 6
      overlap: 0
      phrases: ['litter litter pump', 'pumps pump']
    output: {'chunks': [[0, 'water pumps the pump litter'], [1, 'pump litter litter pump filter']], 'lengths': [4, 5], 'postings': {'water': [[0, [0]]], 'pump': [[0, [1, 3]], [1, [0, 3]]], 'litter': [[0, [4]], [1, [1, 2]]], 'filter': [[1, [4]]]}, 'found': [[1], []]}
    generated: true
  - label: 'a phrase from the text and a random one'
    input:
      documents: ['filter pump filter filter']
      size: 5
      overlap: 0
      phrases: ['filter pump filter', 'litter water']
    output: {'chunks': [[0, 'filter pump filter filter']], 'lengths': [4], 'postings': {'filter': [[0, [0, 2, 3]]], 'pump': [[0, [1]]]}, 'found': [[0], []]}
    generated: true
  - label: 'a phrase from the text and a random one'
    input:
      documents: ['litter of filter litter litter pumps litter', 'litter pumps filter pumps litter of']
      size: 3
      overlap: 0
      phrases: ['pumps litter of', 'air litter']
    output: {'chunks': [[0, 'litter of filter'], [0, 'litter litter pumps'], [0, 'litter'], [1, 'litter pumps filter'], [1, 'pumps litter of']], 'lengths': [2, 3, 1, 3, 2], 'postings': {'litter': [[0, [0]], [1, [0, 1]], [2, [0]], [3, [0]], [4, [1]]], 'filter': [[0, [2]], [3, [2]]], 'pump': [[1, [2]], [3, [1]], [4, [0]]]}, 'found': [[4], []]}
    generated: true
  - label: 'a phrase from the text and a random one'
    input: {documents: ['air air pumps', 'of'], size: 6, overlap: 0, phrases: ['of', 'air litter']}
    output: {'chunks': [[0, 'air air pumps']], 'lengths': [3], 'postings': {'air': [[0, [0, 1]]], 'pump': [[0, [2]]]}, 'found': [[0], []]}
    generated: true
