title: BPE training that updates its pair counts
difficulty: hard
topic: Tokenisation
collection: Make It Fast
order: 3304
related: [train-bpe, bpe-tokenizer]
statement: |
  The starter learns byte-pair merges by counting every pair afresh in each round, although a merge
  changes only a few words. Make `train_bpe(words, limit)` fast, without changing its answers.

  A word that is listed several times counts that many times. Each word starts as one symbol for
  each character, with no marker for its end. A symbol is just its text. In each round:

  1. Count every pair of neighbouring symbols within a word. Overlaps count, so `aaa` holds the pair
     `("a", "a")` twice.
  2. Choose the most frequent pair, even if it occurs once. In a tie, choose the smallest, as Python
     compares the tuples `(left, right)`.
  3. In each word, from left to right, replace each occurrence with the symbol `left + right`. A
     symbol takes part in at most one replacement, so `aaa` becomes `aa`, `a`.

  Stop after `limit` rounds, or sooner if no pair is left. Return the list of the chosen pairs
  `(left, right)`, in order.

  Work on the distinct words and their frequencies, keep the counts from round to round, and let a
  round visit only the words that hold its pair. Plain Python is then enough.
constraints:
  - '`words` is a list of 0 to 40,000 strings, of which at most 2,500 are distinct. Each has 0 to 12 characters.'
  - The large cases list about 100 words hundreds of times each, among 2,400 numbers that are rare.
  - Any character can occur, including spaces and letters outside ASCII. Case matters.
  - '`limit` is from 0 to 600.'
function: train_bpe
parameters: {words: list, limit: int}
forbid: [tokenizers, sentencepiece]
limits: {seconds: 0.5}
all_or_nothing: true
starter_exceeds: time
starter: |
  from collections import Counter


  def merged(symbols, pair):
      out, at = [], 0
      while at < len(symbols):
          if tuple(symbols[at : at + 2]) == pair:
              out.append(pair[0] + pair[1])
              at += 2
          else:
              out.append(symbols[at])
              at += 1
      return out


  def train_bpe(words, limit):
      corpus, merges = [list(word) for word in words], []
      for _ in range(limit):
          counts = Counter()
          for symbols in corpus:
              counts += Counter(zip(symbols, symbols[1:]))
          if not counts:
              break
          best = min(counts, key=lambda pair: (-counts[pair], pair))
          merges.append(best)
          corpus = [merged(symbols, best) for symbols in corpus]
      return merges
teaching:
  background: |
    A real tokeniser learns tens of thousands of merges from millions of words. After the first
    rounds, a chosen pair occurs in a tiny share of them, so nearly all of a recount repeats the last.
  approach: |
    Keep two tables: each pair's count, and the words that hold it. To merge, take each such word's
    old pairs out of the counts, rewrite the word, and put its new pairs in. That is simpler than
    mending the neighbours of each occurrence, and gets runs such as `aaaa` right.
  steps: |
    1. Count each distinct word once, with its frequency as a weight.
    2. Build both tables, and a heap of `(-count, pair)`.
    3. Pop until an entry agrees with the present count. The others are stale.
    4. Update the words that hold the pair, and push each count that has changed.
  pitfalls: |
    - A count that falls needs a new entry in the heap too.
    - A pair whose count has reached zero must never be chosen.
    - The new pairs of a rewritten word must join the table of holders.
  complexity: |
    A word of $L$ characters is rewritten at most $L - 1$ times, so $W$ distinct words take
    $O(W L^2 \log(W L))$ time, however many rounds there are.
make: |
  def make(rng, letters):
      def drawn(alphabet, count):
          return ["".join(row) for row in rng.choice(list(alphabet), (count, 12)).tolist()]

      # The numbers make a recount dear, and are too rare for any merge to touch them.
      words = drawn("0123456789", 2400)
      words += [word for word in drawn(letters, 95) for _ in range(rng.randint(330, 370))]
      return {"input": {"words": [words[at] for at in rng.permutation(len(words))], "limit": 600}}
generate: {cases: 12, seed: 1}
examples:
  - input: {words: [low, low, lot, owl], limit: 3}
    output: [['l', 'o'], ['lo', 'w'], ['lo', 't']]
    reasoning: |
      `("l", "o")` and `("o", "w")` both occur 3 times, and the first is smaller. Merging it leaves
      `("o", "w")` once, so `("lo", "w")` is next, with 2. The rest tie at 1.
  - label: many words from a small alphabet
    made: {seed: 1, letters: adeilnorst}
    script: &digest |
      merges = train_bpe(words, limit)
      len(merges), merges[::50], merges[-3:]
    output: [600, [['t', 'n'], ['er', 'e'], ['o', 't'], ['lsstnta', 'ar'], ['i', 'so'], ['alsetesr', 'eie'], ['dinol', 'en'], ['ao', 'ta'], ['eie', 'tie'], ['aon', 'so'], ['atd', 'd'], ['aroot', 'ra']], [['ast', 'i'], ['asti', 'anittotn'], ['at', 'tn']]]
    reasoning: The answer is long, so only its length and some of its merges are compared.
hidden:
  - {label: no words, input: {words: [], limit: 3}, output: []}
  - {label: no pair, input: {words: ['', a, b], limit: 2}, output: []}
  - {label: no rounds, input: {words: [abab], limit: 0}, output: []}
  - {label: runs of one letter, input: {words: [aaaaa, aaa, bc, bc, bc, bc, bc], limit: 6}, output: [['a', 'a'], ['b', 'c'], ['aa', 'a'], ['aa', 'aaa']]}
  - {label: a pair that repeats in a word, input: {words: [ababab, baba, cab], limit: 9}, output: [['a', 'b'], ['ab', 'ab'], ['ab', 'a'], ['abab', 'ab'], ['b', 'aba'], ['c', 'ab']]}
  - {label: a count that falls and still wins, input: {words: [abc, abc, ab, ab, ab, bc, bc, xy], limit: 5}, output: [['a', 'b'], ['ab', 'c'], ['b', 'c'], ['x', 'y']]}
  - {label: tuples and not joined text, input: {words: [ab, ab, aba, az], limit: 4}, output: [['a', 'b'], ['a', 'z'], ['ab', 'a']]}
  - {label: spaces and capitals, input: {words: ['a b', 'A b', 'é é', ' b'], limit: 8}, output: [[' ', 'b'], [' ', 'é'], ['A', ' b'], ['a', ' b'], ['é', ' é']]}
  - label: many words from a larger alphabet
    made: {seed: 4093317781, letters: 'abcdefghij é'}
    script: *digest
    output: [600, [['h', 'f'], ['g', 'f'], ['é', 'h'], ['agdg', 'cj'], ['bg', 'hc'], ['fe', 'bicbgecjjg'], ['  ', ' d'], ['h', 'jg'], ['bbjg', 'agfbf'], ['afcegdc', 'bf'], ['c', 'cb'], ['céje', 'gjéb']], [['  jiihi', 'bb'], ['  jiihibb', 'jd'], ['  jiihibbjd', 'b']]]
  - {label: characters that could be taken for separators or patterns, input: {words: ["a\nb", "a\0b", "a\tb", "|#_,", ".*(\\", "a.ab", "</w>"], limit: 30}, output: [["\0", 'b'], ["\t", 'b'], ["\n", 'b'], ['#', '_'], ['#_', ','], ['(', '\'], ['*', '(\'], ['.', '*(\'], ['.', 'a'], ['.a', 'b'], ['/', 'w'], ['/w', '>'], ['<', '/w>'], ['a', "\0b"], ['a', "\tb"], ['a', "\nb"], ['a', '.ab'], ['|', '#_,']]}
  - label: 'four letters'
    input: {words: ['cb', 'bbdd', 'bbdd'], limit: 13}
    output: [['b', 'b'], ['bb', 'd'], ['bbd', 'd'], ['c', 'b']]
    generated: true
  - label: 'two letters'
    input: {words: ['ba', 'ba', 'ba'], limit: 10}
    output: [['b', 'a']]
    generated: true
  - label: 'two letters'
    input: {words: ['a', 'a', 'a', 'a'], limit: 10}
    output: []
    generated: true
  - label: 'two letters'
    input: {words: ['aaaabab', 'bbbba', 'bbbba', 'aaaabab', 'aaaabab'], limit: 1}
    output: [['a', 'a']]
    generated: true
  - label: 'four letters'
    input: {words: ['acbdc', 'cbbd', 'acbdc', 'cbbd', 'acbdc'], limit: 11}
    output: [['b', 'd'], ['a', 'c'], ['ac', 'bd'], ['acbd', 'c'], ['b', 'bd'], ['c', 'bbd']]
    generated: true
  - label: 'four letters'
    input: {words: ['ca', 'aad', 'bcbbacd', 'bbcc', 'ddbd', 'adbdd', 'adbdd', 'aad'], limit: 3}
    output: [['a', 'd'], ['b', 'd'], ['a', 'ad']]
    generated: true
  - label: 'four letters'
    input: {words: ['adaaca', 'ccbddbd', 'ccbddbd'], limit: 2}
    output: [['b', 'd'], ['bd', 'd']]
    generated: true
  - label: 'two letters'
    input: {words: ['b'], limit: 11}
    output: []
    generated: true
  - label: 'two letters'
    input: {words: ['aabaabb', 'aabaabb', 'aabaabb', 'aabaabb'], limit: 13}
    output: [['a', 'a'], ['aa', 'b'], ['aab', 'aab'], ['aabaab', 'b']]
    generated: true
  - label: 'two letters'
    input: {words: ['aaab'], limit: 14}
    output: [['a', 'a'], ['a', 'b'], ['aa', 'ab']]
    generated: true
  - label: 'four letters'
    input: {words: ['bbdc', 'bbdc', 'bbdc', 'bbdc'], limit: 6}
    output: [['b', 'b'], ['bb', 'd'], ['bbd', 'c']]
    generated: true
  - label: 'four letters'
    input: {words: ['bab', 'da', 'abdc', 'b', 'baa', 'da', 'bab'], limit: 1}
    output: [['a', 'b']]
    generated: true
