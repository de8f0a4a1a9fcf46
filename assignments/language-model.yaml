title: From raw text to a language model that samples
statement: |
  Build a word-level language model from nothing but text. You cut the text into sentences, number
  its words, count what follows what, and smooth the counts into probabilities. Then you measure the
  model on text that it has not seen, and let it write the log of a lighthouse keeper.

  All six steps go in one file, and each uses the code that you wrote before it.
questions:
  - {problem: lm-sentences, points: 1}
  - {problem: lm-vocabulary, points: 1}
  - {problem: lm-counts, points: 1}
  - {problem: lm-smoothing, points: 1}
  - {problem: lm-held-out, points: 1}
  - {problem: lm-sample, points: 1}
