title: Encode and decode with BPE merges
difficulty: medium
topic: Tokenisation
collection: Tokenising and Decoding
order: 1402
related: [train-bpe]
statement: |
  Write the class `Tokenizer(merges)` for byte-level byte-pair encoding. The ids 0 to 255 stand for
  single bytes. `merges` is a list of pairs `[left, right]` of ids, in the order in which they were
  learned. The merge at index $i$ makes the id $256 + i$, which stands for the bytes of `left`
  followed by those of `right`.

  `encode(text)` starts from the UTF-8 bytes of the whole text, which is not split into words. Of
  the merges whose pair occurs side by side, it takes the one that was learned first, and replaces
  its occurrences from left to right, without overlaps. It repeats that until no merge applies, and
  returns the list of ids.

  `decode(ids)` joins the bytes that the ids stand for, and returns them as a string. The ids need
  not come from `encode`, so the bytes may not be valid UTF-8. Treat them as
  `bytes.decode("utf-8", errors="replace")` does.
constraints:
  - There are 0 to 10 merges, all different. Each uses only ids below the one that it makes.
  - '`text` is a string of 0 to 20 characters, which can lie outside ASCII.'
  - '`ids` is a list of 0 to 10 ids, each below `256 + len(merges)`.'
function: Tokenizer
parameters: {merges: list, text: str, ids: list}
script: |
  tokenizer = Tokenizer(merges)
  {"encoded": tokenizer.encode(text), "decoded": tokenizer.decode(ids)}
forbid: [tokenizers, tiktoken, sentencepiece]
starter: |
  class Tokenizer:
      def __init__(self, merges):
          """The pair merges[i] makes the id 256 + i."""
          ...

      def encode(self, text):
          """Return the list of ids for a string."""
          ...

      def decode(self, ids):
          """Return the string for a list of ids."""
          ...
teaching:
  background: |
    Starting from bytes means that no text is ever unknown. The price is that one character can
    span several tokens, so a model can emit bytes that are not valid text.
  approach: |
    Encoding replays the training. A merge can only make pairs that hold its own new id, and those
    were learned later, so one pass over the merges in order is enough.
  steps: |
    1. Build a table of each id's bytes, in order.
    2. To encode, apply each merge in turn to the list of bytes.
    3. To decode, join all the bytes first, and turn them into text once.
  pitfalls: |
    - The earliest merge wins, not the leftmost, longest or most frequent match.
    - `ord` gives a code point, which is a UTF-8 byte only for ASCII.
    - Decoding token by token breaks a character that spans two of them.
  complexity: |
    For $n$ bytes and $m$ merges, encoding takes $O(mn)$ time. With the table, decoding is linear
    in its output.
generate: {cases: 14}
examples:
  - input: {merges: [[98, 99], [97, 98], [256, 256]], text: "abcbc", ids: [257, 195, 169]}
    output: {'encoded': [97, 258], 'decoded': 'abé'}
    reasoning: |
      The bytes are 97, 98, 99, 98, 99. The first merge gives 97, 256, 256, so the second no longer
      applies, and the third gives 97, 258. In `ids`, 257 is `ab`, and the last two bytes together
      are `é`.
hidden:
  - label: empty text and no ids
    input: {merges: [[97, 98]], text: "", ids: []}
    output: {'encoded': [], 'decoded': ''}
  - label: no merges
    input: {merges: [], text: "Hi é", ids: [72, 105]}
    output: {'encoded': [72, 105, 32, 195, 169], 'decoded': 'Hi'}
  - label: a run of odd length
    input: {merges: [[97, 97], [256, 97]], text: "aaaaa", ids: [257, 256]}
    output: {'encoded': [256, 257], 'decoded': 'aaaaa'}
  - label: the lowest and highest bytes
    input: {merges: [[0, 0]], text: "\0\0\0", ids: [0, 256, 255, 127]}
    output: {'encoded': [256, 0], 'decoded': "\0\0\0�\x7F"}
  - label: a character of four bytes, whole and cut short
    input: {merges: [[240, 159], [256, 152]], text: "\U0001F600!", ids: [257, 128, 257, 33]}
    output: {'encoded': [257, 128, 33], 'decoded': '😀�!'}
  - label: a later merge is more frequent
    input: {merges: [[98, 99], [97, 98]], text: "abababc", ids: [256, 257]}
    output: {'encoded': [257, 257, 97, 256], 'decoded': 'bcab'}
  - label: merges across spaces, with spaces at both ends
    input: {merges: [[97, 32], [32, 256]], text: " a a  a ", ids: [257, 10, 32]}
    output: {'encoded': [257, 256, 257], 'decoded': " a \n "}
  - label: two ids that stand for the same bytes
    input: {merges: [[97, 98], [98, 99], [97, 257], [256, 99]], text: "abc", ids: [258, 259]}
    output: {'encoded': [259], 'decoded': 'abcabc'}
  - label: 'ASCII text'
    input:
      merges: [[99, 97], [98, 256], [98, 98], [257, 97], [97, 258], [260, 259], [261, 99]]
      text: 'abb'
      ids: [256]
    output: {'encoded': [260], 'decoded': 'ca'}
    generated: true
  - label: 'ASCII text'
    input: {merges: [[97, 97], [98, 256], [97, 98], [258, 98]], text: 'abb', ids: [257, 97]}
    output: {'encoded': [259], 'decoded': 'baaa'}
    generated: true
  - label: 'ASCII text'
    input: {merges: [[97, 97], [98, 98], [98, 256]], text: 'bbbaa', ids: [99, 257]}
    output: {'encoded': [257, 258], 'decoded': 'cbb'}
    generated: true
  - label: 'ASCII text'
    input: {merges: [[99, 99], [97, 97], [98, 256], [97, 99]], text: 'abaabcccab', ids: [99]}
    output: {'encoded': [97, 98, 257, 258, 99, 97, 98], 'decoded': 'c'}
    generated: true
  - label: 'characters of several bytes'
    input:
      merges: [[226, 130], [97, 226], [169, 195], [130, 172]]
      text: 'éééééa€é€'
      ids: [195, 169, 195]
    output: {'encoded': [195, 258, 258, 258, 258, 169, 97, 256, 172, 195, 169, 256, 172], 'decoded': 'é�'}
    generated: true
  - label: 'characters of several bytes'
    input:
      merges: [[169, 97], [256, 195], [97, 97], [172, 226], [195, 169], [172, 195], [172, 258]]
      text: '€aa'
      ids: [257, 169, 260]
    output: {'encoded': [226, 130, 262], 'decoded': '�aéé'}
    generated: true
  - label: 'ASCII text'
    input: {merges: [[98, 97], [256, 98], [97, 257]], text: 'ba ab', ids: [97]}
    output: {'encoded': [256, 32, 97, 98], 'decoded': 'a'}
    generated: true
  - label: 'ASCII text'
    input: {merges: [[98, 98], [97, 97]], text: 'cacaacabbbba', ids: [99, 257, 99, 97, 98, 256, 98]}
    output: {'encoded': [99, 97, 99, 257, 99, 97, 256, 256, 97], 'decoded': 'caacabbbb'}
    generated: true
  - label: 'characters of several bytes'
    input:
      merges: [[169, 195], [97, 195], [169, 97], [256, 169], [195, 256]]
      text: 'aaéaaéaéééaé'
      ids: [169, 195]
    output: {'encoded': [97, 257, 258, 257, 169, 257, 256, 259, 257, 169], 'decoded': '��'}
    generated: true
  - label: 'characters of several bytes'
    input:
      merges: [[130, 172], [97, 226], [172, 97], [172, 257], [169, 195], [260, 169]]
      text: '€€'
      ids: [258, 195, 261, 226, 130]
    output: {'encoded': [226, 256, 226, 256], 'decoded': '�aéé�'}
    generated: true
  - label: 'characters of several bytes'
    input:
      merges: [[97, 97], [169, 97], [195, 169], [169, 195], [97, 195]]
      text: 'aéaéaéaaaééééaa'
      ids: [195, 257]
    output: {'encoded': [260, 257, 195, 257, 258, 256, 97, 258, 258, 258, 258, 256], 'decoded': 'éa'}
    generated: true
  - label: 'characters of several bytes'
    input: {merges: [[195, 169], [169, 97]], text: 'ééaaaaééé', ids: [195, 169, 195, 169, 195, 169, 256]}
    output: {'encoded': [256, 256, 97, 97, 97, 97, 256, 256, 256], 'decoded': 'éééé'}
    generated: true
  - label: 'ASCII text'
    input:
      merges: [[98, 97], [32, 256], [32, 97], [257, 97], [97, 97]]
      text: '   aaaa ab'
      ids: [32, 97, 98, 97]
    output: {'encoded': [32, 32, 258, 260, 97, 258, 98], 'decoded': ' aba'}
    generated: true
  - label: 'ASCII text'
    input: {merges: [[98, 98], [97, 97], [97, 98], [256, 97], [259, 98]], text: 'aabbabab', ids: [98, 97]}
    output: {'encoded': [257, 256, 258, 258], 'decoded': 'ba'}
    generated: true
