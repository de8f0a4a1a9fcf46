title: Train byte-pair encoding
difficulty: medium
topic: Tokenisation
collection: Tokenising and Decoding
order: 1401
related: [bpe-tokenizer]
statement: |
  Write `train_bpe(words, limit)`, which learns up to `limit` merges from a list of words. A word
  that is listed several times counts that many times. Each word starts as a sequence of symbols,
  one for each character, with no marker for its end. A symbol is just its text, however it was
  made. One round goes as follows:

  1. Count every pair of neighbouring symbols within a word. Overlaps count, so `aaa` holds the
     pair `("a", "a")` twice.
  2. Choose the most frequent pair, even if it occurs only once. In a tie, choose the smallest, as
     Python compares the tuples `(left, right)`.
  3. Go through each word from left to right, and replace each occurrence of the pair with the one
     symbol `left + right`. A symbol takes part in at most one replacement, so `aaa` becomes `aa`,
     `a`.

  Stop after `limit` rounds, or sooner if no word has two symbols left. Return the list of the
  chosen pairs `(left, right)`, in order.
constraints:
  - '`words` is a list of 0 to 12 strings, each of 0 to 12 characters.'
  - Any character can occur, including spaces, punctuation and letters outside ASCII. Case matters.
  - '`limit` is from 0 to 30.'
function: train_bpe
parameters: {words: list, limit: int}
forbid: [tokenizers, sentencepiece]
starter: |
  def train_bpe(words, limit):
      """Return the learned merges in order, as (left, right) pairs of strings."""
      ...
teaching:
  background: |
    Characters make sequences long, and whole words make the vocabulary huge. Byte-pair encoding
    lies between: frequent words become single tokens, and rare ones are spelled in pieces.
  approach: |
    Keep each word as a list of symbols. Count afresh in each round, since a merge removes some
    pairs and makes others.
  steps: |
    1. Count the neighbouring pairs of all the words.
    2. Pick the best by count, and then by the pair itself.
    3. Rebuild each word, skipping a symbol after each match.
  pitfalls: |
    - `max` and `most_common` break ties by the order in which pairs were met.
    - With symbols joined by spaces, `replace` also matches across the ends of longer symbols.
    - `("a", "bc")` and `("ab", "c")` are different pairs.
  complexity: |
    For $n$ characters in all and $m$ merges, time is $O(mn)$.
generate: {cases: 14}
examples:
  - input: {words: ["low", "low", "lot"], limit: 2}
    output: [['l', 'o'], ['lo', 'w']]
    reasoning: |
      The pair of `l` and `o` occurs three times. After that merge, `lo` is followed by `w` twice
      and by `t` once.
  - input: {words: ["ba", "ab"], limit: 5}
    output: [['a', 'b'], ['b', 'a']]
    reasoning: |
      Both pairs occur once, and the smaller one goes first. After two rounds no pair is left.
hidden:
  - label: no words
    input: {words: [], limit: 3}
    output: []
  - label: no rounds
    input: {words: ["abab"], limit: 0}
    output: []
  - label: only empty words and single characters
    input: {words: ["", "a", "b", "a"], limit: 2}
    output: []
  - label: overlapping pairs decide the count
    input: {words: ["bbbb", "ab", "ab"], limit: 4}
    output: [['b', 'b'], ['a', 'b'], ['bb', 'bb']]
  - label: a run of odd length
    input: {words: ["aaaaa"], limit: 30}
    output: [['a', 'a'], ['aa', 'a'], ['aa', 'aaa']]
  - label: a tie that joined text would order differently
    input: {words: ["ab", "ab", "ab", "abc", "az"], limit: 3}
    output: [['a', 'b'], ['a', 'z'], ['ab', 'c']]
  - label: a pair that looks like the ends of other symbols
    input: {words: ["ab", "ab", "ab", "abc", "bc", "bc"], limit: 5}
    output: [['a', 'b'], ['b', 'c'], ['ab', 'c']]
  - label: spaces, case and letters outside ASCII
    input: {words: ["a b a b", "A b", "été", "été", "a.b*"], limit: 8}
    output: [[' ', 'b'], ['a', ' b'], ['t', 'é'], ['é', 'té'], [' ', 'a b'], ['.', 'b'], ['.b', '*'], ['A', ' b']]
  - label: 'repeated words over few characters'
    input:
      words: ['aabaac', 'ab', 'cccbccb', 'cccbccb', 'bbabcbbc', 'cccbccb', 'aabaac', 'aabaac', 'acbaaaba']
      limit: 7
    output: [['c', 'c'], ['a', 'a'], ['c', 'b'], ['a', 'b'], ['aa', 'b'], ['aa', 'c'], ['aab', 'aac']]
    generated: true
  - label: 'repeated words over few characters'
    input: {words: ['aa', 'aa', 'aa', 'aa', 'aa'], limit: 7}
    output: [['a', 'a']]
    generated: true
  - label: 'distinct words over few characters'
    input: {words: ['bc'], limit: 1}
    output: [['b', 'c']]
    generated: true
  - label: 'repeated words over few characters'
    input: {words: ['ccaba', 'cb', 'ccaba'], limit: 1}
    output: [['a', 'b']]
    generated: true
  - label: 'repeated words over several characters'
    input: {words: ['éé éaB', 'Baa ', 'Baa ', 'éé éaB', 'Baa ', 'éé éaB', ' éaB'], limit: 3}
    output: [[' ', 'é'], [' é', 'a'], [' éa', 'B']]
    generated: true
  - label: 'repeated words over several characters'
    input:
      words: ['éaa é Ba', 'éaa é Ba', 'éaa é Ba', 'éaa é Ba', 'éaa é Ba', 'éaa é Ba', 'éaa é Ba', 'éaa é Ba']
      limit: 5
    output: [[' ', 'B'], [' ', 'é'], [' B', 'a'], [' é', ' Ba'], ['a', ' é Ba']]
    generated: true
  - label: 'repeated words over few characters'
    input:
      words: ['bababcb', 'bababcb', 'babbaba', 'bababcb', 'babbaba', 'bababcb', 'babbaba', 'babbaba', 'babbaba', 'babbaba']
      limit: 3
    output: [['b', 'a'], ['ba', 'b'], ['ba', 'ba']]
    generated: true
  - label: 'repeated words over few characters'
    input:
      words: ['acaacab', 'acaacab', 'acaacab', 'acaacab', 'bccbacb', 'bbbcbbcc', 'acaacab']
      limit: 3
    output: [['a', 'c'], ['ac', 'a'], ['aca', 'aca']]
    generated: true
  - label: 'distinct words over several characters'
    input: {words: ['twwls'], limit: 1}
    output: [['l', 's']]
    generated: true
  - label: 'repeated words over several characters'
    input:
      words: ['BaBBBéa', 'BaBBBéa', 'BaBBBéa', 'BaBBBéa', 'BaBBBéa', 'BaBBBéa', 'BaBBBéa', 'BaBBBéa']
      limit: 5
    output: [['B', 'B'], ['B', 'a'], ['B', 'é'], ['BB', 'Bé'], ['BBBé', 'a']]
    generated: true
  - label: 'repeated words over several characters'
    input: {words: ['teso', 'e', 'teellel', 'e', 'teellel', 'e', 'lss', 'teso', 'teso', 'teso'], limit: 5}
    output: [['t', 'e'], ['e', 'l'], ['s', 'o'], ['te', 'so'], ['el', 'l']]
    generated: true
  - label: 'repeated words over several characters'
    input: {words: ['llwoss', 'woe', 'eelw', 'eelw'], limit: 2}
    output: [['l', 'w'], ['e', 'e']]
    generated: true
  - label: 'repeated words over few characters'
    input: {words: ['bbc', 'aaccc', 'aaccc'], limit: 5}
    output: [['c', 'c'], ['a', 'a'], ['aa', 'cc'], ['aacc', 'c'], ['b', 'b']]
    generated: true
  - label: 'repeated words over few characters'
    input:
      words: ['aabb', 'abaaa', 'babb', 'aabbab', 'abaaa', 'ababa', 'babb', 'abaaa', 'aabbab', 'abaaa']
      limit: 5
    output: [['a', 'b'], ['a', 'a'], ['ab', 'b'], ['aa', 'a'], ['ab', 'aaa']]
    generated: true
