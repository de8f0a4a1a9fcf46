title: Turn text into terms
difficulty: easy
topic: Retrieval
collection: 'Project: Search Engine'
project: search-engine
order: 4001
related: [tf-idf]
statement: |
  A search for "leaking pumps" should find "the pump leaked". Write `analyse(text)`, which returns a
  list of pairs `(position, term)`, in the order of the text.

  Put the text in lower case. Its *words* are the longest runs of letters and digits, so any other
  character separates them, even an apostrophe or an underscore. Their positions count up from 0.

  These *stop words* keep their positions, but give no pair:
  `a an and at for in is it of on or the to`.

  Every other word gives a term. Use the first rule below whose ending the word has, and no other. If
  there is none, or if the result would have fewer than three characters, the term is the word itself.
  A term may be spelt like a stop word.

  | Ending | Becomes |
  |---|---|
  | `sses` | `ss` |
  | `ies` | `y` |
  | `ss` | `ss` |
  | `s`, `ing` or `ed` | nothing |
constraints:
  - '`text` is ASCII, and may be empty.'
function: analyse
parameters: {text: str}
starter: |
  def analyse(text):
      """Return a pair (position, term) for each word that is not a stop word."""
      ...
teaching:
  background: |
    A *stem* need not be a real word. It only has to be the same in the query and the document, so
    both go through one function. The positions will let you find phrases.
  approach: |
    Number the words before you drop any. Keep the rules in a list, and stop at the first that fits.
  pitfalls: |
    - `rstrip("ing")` removes any of those letters, and not that ending.
    - A result that is too short does not send the word on to the next rule.
generate: {cases: 13}
examples:
  - input: {text: "The batteries are leaking in Bay 2, it's red"}
    output: [[1, battery], [2, are], [3, leak], [5, bay], [6, "2"], [8, s], [9, red]]
    reasoning: |
      `the`, `in` and `it` leave gaps at 0, 4 and 7. Without their endings, `s` and `red` would be
      too short, so they stay whole.
hidden:
  - {label: empty text, input: {text: ""}, output: []}
  - {label: every stop word, input: {text: "A an AND at for in is it of on or The to be"}, output: [[13, 'be']]}
  - {label: every rule, input: {text: "passes flies glass pumps singing needed air"}, output: [[0, 'pass'], [1, 'fly'], [2, 'glass'], [3, 'pump'], [4, 'sing'], [5, 'need'], [6, 'air']]}
  - {label: results of two and three characters, input: {text: "ties dies gas cats being doing used fixed sses ing"}, output: [[0, 'ties'], [1, 'dies'], [2, 'gas'], [3, 'cat'], [4, 'being'], [5, 'doing'], [6, 'used'], [7, 'fix'], [8, 'sses'], [9, 'ing']]}
  - {label: two endings in a row, input: {text: "readings speeds blessed nursing"}, output: [[0, 'reading'], [1, 'speed'], [2, 'bless'], [3, 'nurs']]}
  - {label: terms spelt like stop words, input: {text: "ands fors its"}, output: [[0, 'and'], [1, 'for'], [2, 'its']]}
  - {label: separators, input: {text: "air_lock--door\n3.5kg (1990s) don't"}, output: [[0, 'air'], [1, 'lock'], [2, 'door'], [3, '3'], [4, '5kg'], [5, '1990'], [6, 'don'], [7, 't']]}
  - label: every ASCII character between two letters
    script: |
      [chr(code) for code in range(128) if len(analyse(f"b{chr(code)}c")) != 2]
    output: ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N', 'O', 'P', 'Q', 'R', 'S', 'T', 'U', 'V', 'W', 'X', 'Y', 'Z', 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm', 'n', 'o', 'p', 'q', 'r', 's', 't', 'u', 'v', 'w', 'x', 'y', 'z']
  - {label: no rules but those listed, input: {text: "running stopped status analysis carried boxes quickly"}, output: [[0, 'runn'], [1, 'stopp'], [2, 'statu'], [3, 'analysi'], [4, 'carri'], [5, 'boxe'], [6, 'quickly']]}
  - label: 'made-up words with mixed endings'
    input: {text: 'ofss-ofing-'}
    output: [[0, 'ofss'], [1, 'ofing']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: 'the-ofsses, Pumpss-flings, tings theings Pumpies, '}
    output: [[1, 'ofss'], [2, 'pumpss'], [3, 'fling'], [4, 'ting'], [5, 'theing'], [6, 'pumpy']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: '7-paings '}
    output: [[0, '7'], [1, 'paing']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: 'fl reing '}
    output: [[0, 'fl'], [1, 'reing']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: 'flsses-7 needs-the ofsses '}
    output: [[0, 'flss'], [1, '7'], [2, 'need'], [4, 'ofss']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: 'ofing fl the, needsses pa-fling, ties '}
    output: [[0, 'ofing'], [1, 'fl'], [3, 'needss'], [4, 'pa'], [5, 'fling'], [6, 'ties']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: 'Pumpies, the 7 '}
    output: [[0, 'pumpy'], [2, '7']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: 'paies Pumps '}
    output: [[0, 'pay'], [1, 'pump']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: 'pass Pump, thesses 7ing-'}
    output: [[0, 'pass'], [1, 'pump'], [2, 'thess'], [3, '7ing']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: 'theies needings-thes, needing fl '}
    output: [[0, 'they'], [1, 'needing'], [2, 'the'], [3, 'need'], [4, 'fl']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: '7ing needed t-7ing, '}
    output: [[0, '7ing'], [1, 'need'], [2, 't'], [3, '7ing']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: 'fled, pa-re paing '}
    output: [[0, 'fled'], [1, 'pa'], [2, 're'], [3, 'paing']]
    generated: true
  - label: 'made-up words with mixed endings'
    input: {text: 'fl t t '}
    output: [[0, 'fl'], [1, 't'], [2, 't']]
    generated: true
