title: Weighted edit distance
difficulty: medium
topic: Natural Language Processing
collection: Sequences and Text
order: 1801
related: [bleu-score]
statement: |
  Turn the string `source` into the string `target` by editing one character at a time:

  - Inserting a character costs `insert_cost`.
  - Deleting a character costs `delete_cost`.
  - Replacing a character with a different one costs `replace_cost`.

  Return the lowest total cost, as an integer. Swapping two neighbours is not an edit of its own.
  Characters are compared exactly, so case and spaces count.
constraints:
  - 'Each string has 0 to 60 characters, from any alphabet.'
  - 'The costs are integers from 1 to 9.'
function: edit_distance
parameters:
  source: str
  target: str
  insert_cost: int
  delete_cost: int
  replace_cost: int
forbid: [Levenshtein, rapidfuzz, nltk, editdistance]
starter: |
  def edit_distance(source, target, insert_cost, delete_cost, replace_cost):
      """Return the lowest cost of editing source into target."""
      ...
teaching:
  background: |
    With all costs 1 this is the Levenshtein distance. Divided by the length of the true text, it
    is the character error rate that scores speech and handwriting recognition.
  approach: |
    Find the cost for every prefix of `source` and every prefix of `target`. The last step of the
    best edit deletes, inserts, or pairs the two last characters, and each choice leaves a shorter
    problem.
  steps: |
    1. From an empty source, a prefix of length $j$ costs $j$ insertions.
    2. Start each further row with one more deletion.
    3. Fill each cell with the cheapest of the three choices.
    4. Return the last cell.
  pitfalls: |
    - The first row and column need their own costs, and not 1.
    - Insertion and deletion are easy to swap when they cost the same in your tests.
    - Recursion without a cache takes exponential time.
  complexity: |
    Time is $O(nm)$. Keeping only one row makes the memory $O(m)$.
generate: {cases: 16}
examples:
  - input: {source: kitten, target: sitting, insert_cost: 1, delete_cost: 1, replace_cost: 1}
    output: 3
    reasoning: |
      Replace `k` with `s` and `e` with `i`, and insert `g`.
  - input: {source: cat, target: cut, insert_cost: 1, delete_cost: 2, replace_cost: 5}
    output: 3
    reasoning: |
      Deleting `a` and inserting `u` costs 3, which is cheaper than replacing.
hidden:
  - label: both strings empty
    input: {source: '', target: '', insert_cost: 2, delete_cost: 3, replace_cost: 4}
    output: 0
  - label: an empty source
    input: {source: '', target: abc, insert_cost: 2, delete_cost: 3, replace_cost: 4}
    output: 6
  - label: an empty target
    input: {source: abcd, target: '', insert_cost: 2, delete_cost: 3, replace_cost: 4}
    output: 12
  - label: neighbours swapped
    input: {source: form, target: from, insert_cost: 1, delete_cost: 1, replace_cost: 1}
    output: 2
  - label: capitals, accents and outer spaces
    input: {source: ' Café ', target: cafe, insert_cost: 2, delete_cost: 3, replace_cost: 1}
    output: 8
  - label: long strings with a cost in the hundreds
    input: {source: abcdefghijabcdefghijabcdefghijabcdefghijabcdefghijabcdefghij, target: zyxwvutsrazyxwvutsrbzyxwvutsrczyxwvutsrdzyxwvutsrezyxwvutsrf, insert_cost: 9, delete_cost: 8, replace_cost: 9}
    output: 535
  - label: characters outside the Latin alphabet
    input: {source: 'λόγος', target: 'λόγια', insert_cost: 2, delete_cost: 3, replace_cost: 4}
    output: 8
  - label: 'few distinct letters'
    input: {source: 'ababbbbaa', target: 'abbabba', insert_cost: 2, delete_cost: 6, replace_cost: 1}
    output: 13
    generated: true
  - label: 'few distinct letters'
    input: {source: 'a', target: 'abbaa', insert_cost: 3, delete_cost: 7, replace_cost: 7}
    output: 12
    generated: true
  - label: 'few distinct letters'
    input: {source: 'abbaabbaa', target: 'bbaaaba', insert_cost: 2, delete_cost: 3, replace_cost: 1}
    output: 7
    generated: true
  - label: 'few distinct letters'
    input: {source: 'abba', target: 'a', insert_cost: 1, delete_cost: 7, replace_cost: 9}
    output: 21
    generated: true
  - label: 'mixed case'
    input: {source: 'b aB', target: 'aAa', insert_cost: 6, delete_cost: 8, replace_cost: 4}
    output: 16
    generated: true
  - label: 'mixed case'
    input: {source: 'B', target: 'aaA ', insert_cost: 8, delete_cost: 6, replace_cost: 6}
    output: 30
    generated: true
  - label: 'many distinct letters'
    input: {source: 'df', target: '', insert_cost: 2, delete_cost: 9, replace_cost: 2}
    output: 18
    generated: true
  - label: 'few distinct letters'
    input: {source: 'baaaa', target: 'aa', insert_cost: 7, delete_cost: 1, replace_cost: 8}
    output: 3
    generated: true
  - label: 'many distinct letters'
    input: {source: 'ccbbgface', target: 'eaceefa', insert_cost: 7, delete_cost: 3, replace_cost: 8}
    output: 40
    generated: true
  - label: 'mixed case'
    input: {source: '', target: 'B aABB', insert_cost: 5, delete_cost: 3, replace_cost: 1}
    output: 30
    generated: true
  - label: 'many distinct letters'
    input: {source: 'ggddegeb', target: 'ge', insert_cost: 8, delete_cost: 3, replace_cost: 2}
    output: 18
    generated: true
  - label: 'many distinct letters'
    input: {source: 'fefc', target: 'da', insert_cost: 6, delete_cost: 8, replace_cost: 5}
    output: 26
    generated: true
  - label: 'many distinct letters'
    input: {source: 'ffgg', target: 'fb', insert_cost: 3, delete_cost: 4, replace_cost: 3}
    output: 11
    generated: true
  - label: 'few distinct letters'
    input: {source: 'abbbabbbb', target: 'ababbb', insert_cost: 6, delete_cost: 9, replace_cost: 3}
    output: 27
    generated: true
  - label: 'few distinct letters'
    input: {source: '', target: 'aaaaaaba', insert_cost: 2, delete_cost: 6, replace_cost: 8}
    output: 16
    generated: true
  - label: 'many distinct letters'
    input: {source: 'dcdbdad', target: 'fcbfbaccgc', insert_cost: 3, delete_cost: 5, replace_cost: 1}
    output: 14
    generated: true
