title: Cut documents into overlapping chunks
difficulty: easy
topic: Retrieval
collection: 'Project: Search Engine'
project: search-engine
order: 4002
related: [minhash-near-duplicates]
statement: |
  A reader wants the right passage, and not a whole manual. Write
  `cut_chunks(documents, size, overlap)`, where `documents` is a list of strings.

  Split a document at white space into *pieces*, which keep their case and punctuation. Its first
  window holds the first `size` pieces. Each further window starts `size - overlap` pieces after the
  one before. The first window that reaches the document's last piece is the last window, and may be
  shorter than `size`.

  A window's text is its pieces joined by single spaces. Leave a window out if your `analyse` finds no
  term in its text, since no search could find it. That does not move the other windows.

  Return one list of pairs `(document, text)` for all the documents in order, where `document` is the
  index in `documents`.
constraints:
  - '`0 <= overlap < size`. The list may be empty, and so may any document.'
function: cut_chunks
parameters: {documents: list, size: int, overlap: int}
starter: |
  def cut_chunks(documents, size, overlap):
      """Return a pair (document index, text) for each window that holds a term."""
      ...
teaching:
  background: |
    A cut can fall in the middle of the very phrase that someone looks for. With an overlap, any run of
    up to `overlap + 1` pieces lies whole in some window.
  approach: |
    Step through the starts, and stop as soon as a window has reached the end.
  pitfalls: |
    - Stepping on to the end of the document adds windows that hold nothing new.
    - A document that is no longer than the overlap still has one window.
generate: {cases: 13}
examples:
  - input: {documents: ["Shut the inner door, then wait.", "", "Air"], size: 4, overlap: 2}
    output: [[0, "Shut the inner door,"], [0, "inner door, then wait."], [2, Air]]
    reasoning: |
      The second window reaches the end of document 0, so there is no third. Document 1 has none.
hidden:
  - {label: no documents, input: {documents: [], size: 3, overlap: 1}, output: []}
  - {label: a document of exactly one window, input: {documents: ["one two three"], size: 3, overlap: 2}, output: [[0, 'one two three']]}
  - {label: a short last window, input: {documents: ["b c d e f g"], size: 3, overlap: 1}, output: [[0, 'b c d'], [0, 'd e f'], [0, 'f g']]}
  - {label: documents no longer than the overlap, input: {documents: ["air", "air lock"], size: 5, overlap: 2}, output: [[0, 'air'], [1, 'air lock']]}
  - {label: windows without terms, input: {documents: ["of the", "Air pump -- The of it water"], size: 2, overlap: 0}, output: [[1, 'Air pump'], [1, 'water']]}
  - {label: mixed white space, input: {documents: ["  Air-lock\n\nB2:\tshut  now ", " \n"], size: 3, overlap: 0}, output: [[0, 'Air-lock B2: shut'], [0, 'now']]}
  - {label: equal documents and windows, input: {documents: ["go go", "go go"], size: 1, overlap: 0}, output: [[0, 'go'], [0, 'go'], [1, 'go'], [1, 'go']]}
  - {label: stop words among other characters, input: {documents: ["(the) of-the ;; it's in_a [2]"], size: 1, overlap: 0}, output: [[0, 'it''s'], [0, '[2]']]}
  - {label: rarer kinds of white space, input: {documents: ["air\r\nlock\fdoor\vshut\rnow"], size: 2, overlap: 0}, output: [[0, 'air lock'], [0, 'door shut'], [0, 'now']]}
  - label: 'without overlap'
    input: {documents: ['filter', 'filter filter pumps filter'], size: 2, overlap: 0}
    output: [[0, 'filter'], [1, 'filter filter'], [1, 'pumps filter']]
    generated: true
  - label: 'without overlap'
    input: {documents: ['the air air'], size: 1, overlap: 0}
    output: [[0, 'air'], [0, 'air']]
    generated: true
  - label: 'without overlap'
    input:
      documents: ['filter litter litter of filter', 'pumps of filter the filter']
      size: 2
      overlap: 0
    output: [[0, 'filter litter'], [0, 'litter of'], [0, 'filter'], [1, 'pumps of'], [1, 'filter the'], [1, 'filter']]
    generated: true
  - label: 'with overlap'
    input: {documents: ['filter pumps pump filter of the'], size: 2, overlap: 1}
    output: [[0, 'filter pumps'], [0, 'pumps pump'], [0, 'pump filter'], [0, 'filter of']]
    generated: true
  - label: 'with overlap'
    input: {documents: ['the of air', 'pump filter of air of', 'water'], size: 5, overlap: 2}
    output: [[0, 'the of air'], [1, 'pump filter of air of'], [2, 'water']]
    generated: true
  - label: 'without overlap'
    input: {documents: ['water pump air filter the water the', 'filter pumps the'], size: 5, overlap: 0}
    output: [[0, 'water pump air filter the'], [0, 'water the'], [1, 'filter pumps the']]
    generated: true
  - label: 'without overlap'
    input: {documents: ['pump the pump litter of pumps', 'filter'], size: 3, overlap: 0}
    output: [[0, 'pump the pump'], [0, 'litter of pumps'], [1, 'filter']]
    generated: true
  - label: 'with overlap'
    input: {documents: ['pumps pump', 'pumps of'], size: 2, overlap: 1}
    output: [[0, 'pumps pump'], [1, 'pumps of']]
    generated: true
  - label: 'with overlap'
    input: {documents: ['pumps air', 'litter of pump'], size: 4, overlap: 2}
    output: [[0, 'pumps air'], [1, 'litter of pump']]
    generated: true
  - label: 'without overlap'
    input: {documents: ['litter pumps the the', 'the pump filter pump of air'], size: 5, overlap: 0}
    output: [[0, 'litter pumps the the'], [1, 'the pump filter pump of'], [1, 'air']]
    generated: true
  - label: 'with overlap'
    input: {documents: ['the pumps the filter litter', 'pump water'], size: 4, overlap: 3}
    output: [[0, 'the pumps the filter'], [0, 'pumps the filter litter'], [1, 'pump water']]
    generated: true
  - label: 'with overlap'
    input:
      documents: ['air pumps pump water water', 'filter the pumps pump litter of water', 'of pump the']
      size: 4
      overlap: 2
    output: [[0, 'air pumps pump water'], [0, 'pump water water'], [1, 'filter the pumps pump'], [1, 'pumps pump litter of'], [1, 'litter of water'], [2, 'of pump the']]
    generated: true
  - label: 'with overlap'
    input: {documents: ['the of air air the air', 'pumps litter', 'air pump'], size: 3, overlap: 1}
    output: [[0, 'the of air'], [0, 'air air the'], [0, 'the air'], [1, 'pumps litter'], [2, 'air pump']]
    generated: true
