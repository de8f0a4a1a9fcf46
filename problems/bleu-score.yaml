title: The BLEU score
difficulty: medium
topic: Natural Language Processing
collection: Sequences and Text
order: 1802
related: [edit-distance]
statement: |
  Score the translation `candidate` against a list of `references`. Split each string into words at
  whitespace, as `str.split()` does, and change nothing else. An $n$-gram is a run of $n$
  neighbouring words.

  For each $n$ from 1 to $N$, which is `max_n`, count each distinct $n$-gram of the candidate. Clip
  its count to the most times that it occurs in any *one* reference. The precision $p_n$ is the sum
  of the clipped counts, divided by the sum of the counts before clipping.

  Let $c$ be the candidate's number of words. Let $r$ be the reference length that is closest to
  $c$, and the shorter one on a tie. The brevity penalty $B$ is 1 if $c \ge r$, and $e^{1 - r/c}$
  otherwise. Return

  $$B \, (p_1 p_2 \cdots p_N)^{1/N} ,$$

  a float from 0 to 1. There is no smoothing: return 0 if any $p_n$ is 0, or if the candidate has
  fewer than $N$ words.
constraints:
  - 'The candidate has 0 to 15 words. There are 1 to 3 references, each of 1 to 15 words.'
  - '`1 <= max_n <= 4`.'
function: bleu
parameters:
  candidate: str
  references: list
  max_n: int
forbid: [nltk, sacrebleu, torchtext, torchmetrics, evaluate]
starter: |
  def bleu(candidate, references, max_n):
      """Return the BLEU score of one sentence, from 0 to 1."""
      ...
teaching:
  background: |
    BLEU asks how much of a translation also appears in trusted ones. Clipping stops a system from
    repeating one safe word, and the brevity penalty stops it from saying almost nothing.
  approach: |
    A `Counter` of word tuples holds the $n$-grams. Its `|` keeps the larger of two counts and its
    `&` keeps the smaller, which is all that clipping needs.
  steps: |
    1. Split the strings, and return 0 for a candidate that is too short.
    2. For each order, merge the references' counts by their maximum, and clip.
    3. Take the geometric mean of the precisions.
    4. Multiply by the brevity penalty.
  pitfalls: |
    - Adding the references' counts clips too little.
    - The closest reference need not be the shortest, or the first of two equally close.
    - A long candidate gets no bonus.
    - The logarithm of a zero precision raises an error.
  complexity: |
    Time is $O(N^2 L)$ for $L$ words in all.
generate: {cases: 18}
examples:
  - input: {candidate: the the the cat, references: [the cat sat, the cat saw the dog], max_n: 2}
    output: 0.5
    reasoning: |
      The word `the` is clipped from 3 to 2, so $p_1 = 3/4$. Of the three bigrams only `the cat`
      matches, so $p_2 = 1/3$. Lengths 3 and 5 are equally close to 4, so $r = 3$ and $B = 1$. The
      score is $\sqrt{1/4}$.
hidden:
  - label: an empty candidate
    input: {candidate: '', references: [a b], max_n: 1}
    output: 0.0
  - label: fewer words than the highest order
    input: {candidate: a b c, references: [a b c], max_n: 4}
    output: 0.0
  - label: exactly as many words as the highest order
    input: {candidate: a b c d, references: [a b c d e], max_n: 4}
    output: 0.7788007831
  - label: two references equally close, the longer first
    input: {candidate: a b c, references: [a b c d, a b], max_n: 2}
    output: 1.0
  - label: the closest reference is not the shortest
    input: {candidate: a b c d, references: [a, a b c d e], max_n: 2}
    output: 0.7788007831
  - label: capitals, punctuation and runs of spaces
    input: {candidate: ' The cat  sat down. ', references: ['the  cat sat down'], max_n: 2}
    output: 0.4082482905
  - label: words whose letters join alike
    input: {candidate: ab c d, references: [a bc c d], max_n: 2}
    output: 0.413689545
  - label: 'many repeated words, several references'
    input:
      candidate: 'the cat cat cat cat cat cat the the'
      references: ['the the the cat cat the the the the the the cat', 'the cat the the cat cat cat the the cat cat cat the']
      max_n: 3
    output: 0.6126256531
    generated: true
  - label: 'many repeated words, one reference'
    input: {candidate: '', references: ['the the cat the cat cat'], max_n: 2}
    output: 0.0
    generated: true
  - label: 'many repeated words, several references'
    input:
      candidate: 'the cat cat the cat the cat the'
      references: ['the cat cat the the cat cat', 'the cat cat the cat cat cat the the cat cat cat the the', 'the cat cat the the cat the the the cat cat cat the the']
      max_n: 1
    output: 1.0
    generated: true
  - label: 'many repeated words, one reference'
    input:
      candidate: 'cat the cat cat the the the cat cat cat the'
      references: ['cat cat the cat the']
      max_n: 3
    output: 0.3431428328
    generated: true
  - label: 'varied words, one reference'
    input: {candidate: 'ran to a to dog a dog a dog to dog ran me', references: ['ran'], max_n: 2}
    output: 0.0
    generated: true
  - label: 'many repeated words, several references'
    input:
      candidate: 'cat the the'
      references: ['cat cat the the the cat cat cat the', 'cat cat', 'cat the cat the the cat cat cat the cat cat the cat']
      max_n: 3
    output: 1.0
    generated: true
  - label: 'varied words, one reference'
    input: {candidate: 'dog', references: ['dog to a me'], max_n: 4}
    output: 0.0
    generated: true
  - label: 'many repeated words, several references'
    input:
      candidate: 'cat cat the cat the the the the the cat the cat cat cat'
      references: ['cat the the the the the the the the cat', 'cat cat the the the the the the the cat the cat cat cat']
      max_n: 1
    output: 0.9285714286
    generated: true
  - label: 'varied words, several references'
    input:
      candidate: 'me ran a a'
      references: ['me to ran dog dog a me', 'me ran', 'ran ran ran dog ran to ran dog to me a to']
      max_n: 1
    output: 0.75
    generated: true
  - label: 'many repeated words, several references'
    input:
      candidate: 'cat cat'
      references: ['cat cat the cat cat cat cat the the cat cat the the cat', 'cat cat cat the cat cat cat the the cat cat the the cat the']
      max_n: 3
    output: 0.0
    generated: true
  - label: 'varied words, one reference'
    input: {candidate: 'me to to me me dog', references: ['a to to me me dog dog a to'], max_n: 3}
    output: 0.4814037036
    generated: true
  - label: 'varied words, one reference'
    input: {candidate: 'ran me', references: ['ran me ran dog to a to to'], max_n: 2}
    output: 0.0497870684
    generated: true
  - label: 'varied words, one reference'
    input: {candidate: 'ran dog dog dog dog dog dog', references: ['a ran to ran dog'], max_n: 1}
    output: 0.2857142857
    generated: true
  - label: 'many repeated words, several references'
    input:
      candidate: 'the cat cat'
      references: ['the cat cat cat the cat', 'the cat cat cat the the the cat cat cat']
      max_n: 3
    output: 0.3678794412
    generated: true
  - label: 'many repeated words, several references'
    input:
      candidate: 'the the the the the the the cat the cat cat cat cat cat cat'
      references: ['the cat the the cat the', 'cat the the the the cat the the']
      max_n: 2
    output: 0.5163977795
    generated: true
  - label: 'varied words, several references'
    input:
      candidate: 'to to ran to to to a to ran dog dog a ran ran'
      references: ['me to ran', 'to me ran to dog to a to ran dog', 'to to ran to dog to a to a dog dog a ran']
      max_n: 3
    output: 0.6820667314
    generated: true
  - label: 'varied words, one reference'
    input: {candidate: 'ran ran', references: ['ran dog ran dog me dog a a dog'], max_n: 4}
    output: 0.0
    generated: true
  - label: 'many repeated words, several references'
    input:
      candidate: 'the cat cat the the cat cat the cat cat cat'
      references: ['the cat the the the cat cat cat cat', 'the cat cat the the']
      max_n: 4
    output: 0.6315552372
    generated: true
