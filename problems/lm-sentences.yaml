title: Cut text into sentences of tokens
difficulty: easy
topic: Tokenisation
collection: 'Project: Language Model'
project: language-model
order: 3701
related: [bpe-tokenizer]
statement: |
  A language model sees tokens, and not characters. Write `split_sentences(text)`, which returns a
  list of sentences, each a list of strings.

  Put the text in lower case, and read its tokens from left to right:

  - A *word* is a longest run of letters and digits. An apostrophe (`'`) that has a letter or a
    digit directly on both sides is part of the word.
  - Each of the four *marks* `.`, `,`, `!` and `?` is a token of its own, wherever it stands.
  - Any other character, such as a hyphen, an underscore or a line break, only separates tokens.

  A sentence ends after `.`, `!` or `?`, unless the next token is also one of those three. Tokens
  that are left at the end of the text form a last sentence. No sentence is empty, and one may
  consist of marks alone.
constraints:
  - '`text` is ASCII, and may be empty.'
function: split_sentences
parameters: {text: str}
starter: |
  def split_sentences(text):
      """Return the sentences of the text, each as a list of lower-case tokens."""
      ...
teaching:
  background: |
    Whatever the tokeniser keeps apart, the model must learn separately. Folding case and peeling
    off punctuation lets `Fog`, `fog` and `fog,` share their evidence.
  approach: |
    Find all the tokens first, with one regular expression. Then group them into sentences.
  pitfalls: |
    - `\w` also matches an underscore.
    - A quotation in apostrophes does not belong to its words.
    - `?!` ends one sentence, and not two.
generate: {cases: 12}
examples:
  - input: {text: "Fog again. It's thick, isn't it?! No ships"}
    output: [[fog, again, .], ["it's", thick, ",", "isn't", it, "?", "!"], ["no", ships]]
    reasoning: |
      The `?` is followed by `!`, so the second sentence ends only after both. The last two words
      have no mark, and still form a sentence.
hidden:
  - {label: empty text, input: {text: ""}, output: []}
  - {label: separators alone, input: {text: " -- ; ' \n"}, output: []}
  - {label: apostrophes in and around words, input: {text: "'Tis the gulls' rock'n'roll, a''b '90's'."}, output: [['tis', 'the', 'gulls', 'rock''n''roll', ',', 'a', 'b', '90''s', '.']]}
  - {label: hyphens and underscores, input: {text: "North-west wind_speed: 40kn (rising)"}, output: [['north', 'west', 'wind', 'speed', '40kn', 'rising']]}
  - {label: marks inside numbers, input: {text: "It fell 3.5 in 1,000"}, output: [['it', 'fell', '3', '.'], ['5', 'in', '1', ',', '000']]}
  - {label: marks with separators between them, input: {text: "Wait . . . \"What?\" ! Go"}, output: [['wait', '.', '.', '.'], ['what', '?', '!'], ['go']]}
  - {label: marks first, input: {text: "...and then!, nothing.,."}, output: [['.', '.', '.'], ['and', 'then', '!'], [',', 'nothing', '.'], [',', '.']]}
  - {label: line breaks, input: {text: "One\nline\n\nmore.\tEnd.\n"}, output: [['one', 'line', 'more', '.'], ['end', '.']]}
  - {label: apostrophes beside digits, input: {text: "A 5'11 keeper of summer'69, 7'a"}, output: [['a', '5''11', 'keeper', 'of', 'summer''69', ',', '7''a']]}
  - label: every ASCII character between two letters
    script: |
      found = {chr(code): split_sentences(f"b{chr(code)}c") for code in range(128)}
      {c: [len(s) for s in each] for c, each in found.items() if [list(s) for s in each] != [["b", "c"]]}
    output: {'!': [2, 1], '''': [1], ',': [3], '.': [2, 1], '0': [1], '1': [1], '2': [1], '3': [1], '4': [1], '5': [1], '6': [1], '7': [1], '8': [1], '9': [1], '?': [2, 1], 'A': [1], 'B': [1], 'C': [1], 'D': [1], 'E': [1], 'F': [1], 'G': [1], 'H': [1], 'I': [1], 'J': [1], 'K': [1], 'L': [1], 'M': [1], 'N': [1], 'O': [1], 'P': [1], 'Q': [1], 'R': [1], 'S': [1], 'T': [1], 'U': [1], 'V': [1], 'W': [1], 'X': [1], 'Y': [1], 'Z': [1], 'a': [1], 'b': [1], 'c': [1], 'd': [1], 'e': [1], 'f': [1], 'g': [1], 'h': [1], 'i': [1], 'j': [1], 'k': [1], 'l': [1], 'm': [1], 'n': [1], 'o': [1], 'p': [1], 'q': [1], 'r': [1], 's': [1], 't': [1], 'u': [1], 'v': [1], 'w': [1], 'x': [1], 'y': [1], 'z': [1]}
  - label: 'words, marks and separators mixed'
    input: {text: ',-Fogsea'''}
    output: [[',', 'fogsea']]
    generated: true
  - label: 'words, marks and separators mixed'
    input: {text: 'sea '}
    output: [['sea']]
    generated: true
  - label: 'words, marks and separators mixed'
    input: {text: ',sea_. ,!_. '}
    output: [[',', 'sea', '.'], [',', '!', '.']]
    generated: true
  - label: 'words, marks and separators mixed'
    input: {text: " ?. seaFog, \n"}
    output: [['?', '.'], ['seafog', ',']]
    generated: true
  - label: 'words, marks and separators mixed'
    input: {text: "''\n'_Fog \n!"}
    output: [['fog', '!']]
    generated: true
  - label: 'words, marks and separators mixed'
    input: {text: '. 42Fog'}
    output: [['.'], ['42fog']]
    generated: true
  - label: 'words, marks and separators mixed'
    input: {text: "\n Fog-sea,_42sea 42"}
    output: [['fog', 'sea', ',', '42sea', '42']]
    generated: true
  - label: 'words, marks and separators mixed'
    input: {text: '  it''sFogit''s-.  '}
    output: [['it''sfogit''s', '.']]
    generated: true
  - label: 'words, marks and separators mixed'
    input: {text: "! it's?  ! \n??it's\n\n "}
    output: [['!'], ['it''s', '?', '!', '?', '?'], ['it''s']]
    generated: true
  - label: 'words, marks and separators mixed'
    input: {text: ' ,'}
    output: [[',']]
    generated: true
  - label: 'words, marks and separators mixed'
    input: {text: '--'' -it''s-. !it''s it''s,_!'}
    output: [['it''s', '.', '!'], ['it''s', 'it''s', ',', '!']]
    generated: true
  - label: 'words, marks and separators mixed'
    input: {text: " .   \n. ! -42Fog!\n  42"}
    output: [['.', '.', '!'], ['42fog', '!'], ['42']]
    generated: true
