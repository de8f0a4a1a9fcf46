title: Number the tokens
difficulty: easy
topic: Tokenisation
collection: 'Project: Language Model'
project: language-model
order: 3702
related: [one-hot-encoding]
statement: |
  Write the class `Vocabulary(text, min_count)`, which gives an id to the tokens that your
  `split_sentences` finds in `text`.

  - Its attribute `tokens` is a list of strings, in which a token's index is its id. It starts with
    `"<s>"`, `"</s>"` and `"<unk>"`, so id 0 starts a sentence, 1 ends one, and 2 stands for any
    unknown token. Then come the tokens that occur at least `min_count` times, the most frequent
    first. Equally frequent ones are in Python's order of strings.
  - `encode(text)` splits any text into sentences, and returns a list with a list of ids for each.
    It adds no 0 or 1, and does not change the vocabulary.
  - `decode(ids)` turns one list of ids into a string. It leaves out the ids 0 and 1, and joins the
    other tokens with single spaces, except that no space comes before `.`, `,`, `!` or `?`. If the
    string starts with a letter, that letter is made a capital.
constraints:
  - Any text is ASCII, and may be empty. `min_count` is at least 1.
  - '`ids` holds valid ids, and may be empty.'
function: Vocabulary
parameters: {text: str, min_count: int, other: str}
script: |
  vocabulary = Vocabulary(text, min_count)
  encoded = vocabulary.encode(other)
  decoded = [vocabulary.decode([0, *ids, 1]) for ids in encoded]
  {"tokens": vocabulary.tokens, "encoded": encoded, "decoded": decoded}
starter: |
  class Vocabulary:
      def __init__(self, text, min_count):
          self.tokens = ["<s>", "</s>", "<unk>"]

      def encode(self, text):
          """Return a list of ids for each sentence of the text."""
          ...

      def decode(self, ids):
          """Return the text that one list of ids stands for."""
          ...
teaching:
  background: |
    New text always holds new words. Turning the rare words of the training text into `<unk>` shows
    the model how often a stranger turns up, and where.
  approach: |
    Count the tokens, sort them by a key of two parts, and keep a dict from token to id.
  pitfalls: |
    - `Counter.most_common` leaves ties in the order of first appearance.
    - `str.title` changes every word.
generate: {cases: 14}
examples:
  - input: {text: "The sea, the fog. The sea.", min_count: 2, other: "The fog. Sea"}
    output: {tokens: ["<s>", "</s>", "<unk>", the, ., sea], encoded: [[3, 2, 4], [5]], decoded: ["The <unk>.", Sea]}
    reasoning: |
      `the` occurs three times. `.` and `sea` occur twice each, and `.` sorts first. `fog` and `,`
      occur only once, so they get no id of their own.
hidden:
  - {label: no training text, input: {text: "", min_count: 1, other: "Any word."}, output: {'tokens': ['<s>', '</s>', '<unk>'], 'encoded': [[2, 2, 2]], 'decoded': ['<unk> <unk> <unk>']}}
  - {label: nothing to encode, input: {text: "b a c a", min_count: 1, other: ""}, output: {'tokens': ['<s>', '</s>', '<unk>', 'a', 'b', 'c'], 'encoded': [], 'decoded': []}}
  - {label: every mark, input: {text: "Oh, it's 9! Why? Go. 10", min_count: 1, other: "it's, oh, go?! 9 go. , why"}, output: {'tokens': ['<s>', '</s>', '<unk>', '!', ',', '.', '10', '9', '?', 'go', 'it''s', 'oh', 'why'], 'encoded': [[10, 4, 11, 4, 9, 8, 3], [7, 9, 5], [4, 12]], 'decoded': ['It''s, oh, go?!', '9 go.', ', why']}}
  - {label: a word that starts with a digit, input: {text: "2nd ship", min_count: 1, other: "2nd ship"}, output: {'tokens': ['<s>', '</s>', '<unk>', '2nd', 'ship'], 'encoded': [[3, 4]], 'decoded': ['2nd ship']}}
  - label: decoding ids that encode never gives
    script: |
      vocabulary = Vocabulary("go on. go", 1)
      [vocabulary.decode(ids) for ids in ([], [0, 1], [3, 5], [4, 3], [0, 0, 3, 1, 4, 0, 5, 2])]
    output: ['', '', 'Go on', '. go', 'Go. on <unk>']
  - label: two vocabularies at once
    script: |
      first, second = Vocabulary("a b b", 1), Vocabulary("c c a", 1)
      [first.tokens, second.tokens, first.encode("a b c"), second.encode("a b c")]
    output: [['<s>', '</s>', '<unk>', 'b', 'a'], ['<s>', '</s>', '<unk>', 'c', 'a'], [[4, 3, 2]], [[4, 2, 3]]]
  - label: the results are lists, and encoding changes nothing
    script: |
      vocabulary = Vocabulary("go on", 1)
      encoded = vocabulary.encode("go far. on")
      kinds = [isinstance(each, list) for each in (vocabulary.tokens, encoded, *encoded)]
      [kinds, vocabulary.tokens, vocabulary.encode("far go")]
    output: [[true, true, true, true], ['<s>', '</s>', '<unk>', 'go', 'on'], [[2, 3]]]
  - {label: words spelt like the special tokens, input: {text: "<s> <unk> </s>", min_count: 1, other: "far <unk> s"}, output: {'tokens': ['<s>', '</s>', '<unk>', 's', 'unk'], 'encoded': [[2, 4, 3]], 'decoded': ['<unk> unk s']}}
  - label: 'every token kept'
    input: {text: 'sea. fog fog sea fog.', min_count: 1, other: 'ship. a the.'}
    output: {'tokens': ['<s>', '</s>', '<unk>', 'fog', '.', 'sea'], 'encoded': [[2, 4], [2, 2, 4]], 'decoded': ['<unk>.', '<unk> <unk>.']}
    generated: true
  - label: 'rare tokens dropped'
    input: {text: 'the.', min_count: 3, other: 'a a a. a ship , a.'}
    output: {'tokens': ['<s>', '</s>', '<unk>'], 'encoded': [[2, 2, 2, 2], [2, 2, 2, 2, 2]], 'decoded': ['<unk> <unk> <unk> <unk>', '<unk> <unk> <unk> <unk> <unk>']}
    generated: true
  - label: 'rare tokens dropped'
    input: {text: 'fog a! a.', min_count: 2, other: 'sea ship! fog , sea the!'}
    output: {'tokens': ['<s>', '</s>', '<unk>', 'a'], 'encoded': [[2, 2, 2], [2, 2, 2, 2, 2]], 'decoded': ['<unk> <unk> <unk>', '<unk> <unk> <unk> <unk> <unk>']}
    generated: true
  - label: 'every token kept'
    input: {text: 'the fog the. fog.', min_count: 1, other: 'a fog.'}
    output: {'tokens': ['<s>', '</s>', '<unk>', '.', 'fog', 'the'], 'encoded': [[2, 4, 3]], 'decoded': ['<unk> fog.']}
    generated: true
  - label: 'every token kept'
    input: {text: 'ship , ship! ,. ,.', min_count: 1, other: ', fog the sea! fog sea.'}
    output: {'tokens': ['<s>', '</s>', '<unk>', ',', '.', 'ship', '!'], 'encoded': [[3, 2, 2, 2, 6], [2, 2, 4]], 'decoded': [', <unk> <unk> <unk>!', '<unk> <unk>.']}
    generated: true
  - label: 'rare tokens dropped'
    input: {text: 'ship the the a!', min_count: 3, other: 'ship sea ship! , a the a!'}
    output: {'tokens': ['<s>', '</s>', '<unk>'], 'encoded': [[2, 2, 2, 2], [2, 2, 2, 2, 2]], 'decoded': ['<unk> <unk> <unk> <unk>', '<unk> <unk> <unk> <unk> <unk>']}
    generated: true
  - label: 'rare tokens dropped'
    input: {text: 'fog the! fog. the fog.', min_count: 3, other: 'a.'}
    output: {'tokens': ['<s>', '</s>', '<unk>', 'fog'], 'encoded': [[2, 2]], 'decoded': ['<unk> <unk>']}
    generated: true
  - label: 'every token kept'
    input: {text: ', the ship. sea ,.', min_count: 1, other: 'fog. fog sea ship the.'}
    output: {'tokens': ['<s>', '</s>', '<unk>', ',', '.', 'sea', 'ship', 'the'], 'encoded': [[2, 4], [2, 5, 6, 7, 4]], 'decoded': ['<unk>.', '<unk> sea ship the.']}
    generated: true
  - label: 'rare tokens dropped'
    input: {text: 'sea sea ship. , the a a. sea , , fog. the the!', min_count: 3, other: 'ship , , sea.'}
    output: {'tokens': ['<s>', '</s>', '<unk>', ',', '.', 'sea', 'the'], 'encoded': [[2, 3, 3, 5, 4]], 'decoded': ['<unk>,, sea.']}
    generated: true
  - label: 'every token kept'
    input: {text: 'fog the fog fog.', min_count: 1, other: 'a.'}
    output: {'tokens': ['<s>', '</s>', '<unk>', 'fog', '.', 'the'], 'encoded': [[2, 4]], 'decoded': ['<unk>.']}
    generated: true
  - label: 'rare tokens dropped'
    input: {text: 'fog , sea ship. the sea. a. a a the the!', min_count: 3, other: 'the.'}
    output: {'tokens': ['<s>', '</s>', '<unk>', '.', 'a', 'the'], 'encoded': [[5, 3]], 'decoded': ['The.']}
    generated: true
  - label: 'rare tokens dropped'
    input: {text: 'a a the. fog a fog! a a. fog fog sea a.', min_count: 3, other: 'ship ship the.'}
    output: {'tokens': ['<s>', '</s>', '<unk>', 'a', 'fog', '.'], 'encoded': [[2, 2, 2, 5]], 'decoded': ['<unk> <unk> <unk>.']}
    generated: true
  - label: 'every token kept'
    input: {text: 'ship ship ,. a ,! the a.', min_count: 1, other: 'fog! ,.'}
    output: {'tokens': ['<s>', '</s>', '<unk>', ',', '.', 'a', 'ship', '!', 'the'], 'encoded': [[2, 7], [3, 4]], 'decoded': ['<unk>!', ',.']}
    generated: true
  - label: 'rare tokens dropped'
    input: {text: 'sea sea!', min_count: 2, other: 'sea ship fog ship.'}
    output: {'tokens': ['<s>', '</s>', '<unk>', 'sea'], 'encoded': [[3, 2, 2, 2, 2]], 'decoded': ['Sea <unk> <unk> <unk> <unk>']}
    generated: true
