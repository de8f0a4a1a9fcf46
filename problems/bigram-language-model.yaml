title: A bigram language model with smoothing
difficulty: easy
topic: Language Models
collection: Tokenising and Decoding
order: 1403
related: [perplexity, greedy-decoding]
statement: |
  Write `bigram_model(sequences, vocab, alpha)`. Each sequence is a list of token ids from 0 to
  $V - 1$, where $V$ is `vocab`. Let $c_{a,b}$ be the number of times that token $b$ directly
  follows token $a$ within a sequence. No pair spans two sequences, and no start or end tokens are
  added.

  With $\alpha$ = `alpha`, the probability that $b$ follows $a$ is

  $$P_{a,b} = \frac{c_{a,b} + \alpha}{\alpha V + \sum_j c_{a,j}} .$$

  If the denominator is 0, each entry of that row is $1 / V$. Return $P$ as an array or a list of
  lists of shape $(V, V)$.
constraints:
  - '`sequences` is a list of 0 to 5 lists, each of 0 to 10 ids. Some ids may never occur.'
  - '`vocab` is from 1 to 6, and `alpha` is an integer or a float from 0 to 10.'
function: bigram_model
parameters: {sequences: list, vocab: int, alpha: float}
starter: |
  import numpy as np


  def bigram_model(sequences, vocab, alpha):
      """Return the matrix whose row a is the distribution of the token after a."""
      ...
teaching:
  background: |
    A bigram model predicts a token from the one before it. Plain counts give probability 0 to any
    pair that was not seen, and so to any text that holds one. Smoothing pretends that every pair
    was seen $\alpha$ more times.
  approach: |
    Fill a table of counts that starts at $\alpha$, and divide each row by its own sum.
  steps: |
    1. Count the neighbouring pairs of each sequence.
    2. Add `alpha` to every entry.
    3. Normalise the rows, and make the empty ones uniform.
  pitfalls: |
    - `counts[a, b] += 1` with arrays of indices counts a repeated pair once.
    - A token at the end of a sequence starts no pair, so its plain frequency is the wrong
      denominator.
    - A table of integers cannot hold a fractional `alpha`.
  complexity: |
    For $n$ tokens in all, time is $O(n + V^2)$.
equivalent_mutants:
  - line: 'counts[~counts.any(axis=1)] = 2 / vocab'
    reason: Any row of equal entries is normalised to the same one.
  - line: 'counts[~counts.any(axis=1)] = 1 * vocab'
    reason: Any row of equal entries is normalised to the same one.
generate: {cases: 15}
examples:
  - input: {sequences: [[0, 1, 0, 1], [1, 1]], vocab: 3, alpha: 1}
    output: [[0.2, 0.6, 0.2], [0.4, 0.4, 0.2], [0.3333, 0.3333, 0.3333]]
    reasoning: |
      Token 0 is followed twice by 1, so its smoothed counts are 1, 3 and 1. Token 1 is followed
      once by 0 and once by 1, which gives 2, 2 and 1. Token 2 never occurs, so its row is uniform.
hidden:
  - label: no sequences and no smoothing
    input: {sequences: [], vocab: 2, alpha: 0}
    output: [[0.5, 0.5], [0.5, 0.5]]
  - label: empty sequences and single tokens
    input: {sequences: [[], [1], [0], []], vocab: 3, alpha: 0.5}
    output: [[0.3333333333, 0.3333333333, 0.3333333333], [0.3333333333, 0.3333333333, 0.3333333333], [0.3333333333, 0.3333333333, 0.3333333333]]
  - label: a token that only ends a sequence, with no smoothing
    input: {sequences: [[0, 0, 0, 2], [0, 1, 0]], vocab: 3, alpha: 0.0}
    output: [[0.5, 0.25, 0.25], [1.0, 0.0, 0.0], [0.3333333333, 0.3333333333, 0.3333333333]]
  - label: tiny smoothing
    input: {sequences: [[0, 1, 1]], vocab: 3, alpha: 1e-9}
    output: [[1e-09, 0.999999998, 1e-09], [1e-09, 0.999999998, 1e-09], [0.3333333333, 0.3333333333, 0.3333333333]]
  - label: a vocabulary of one
    input: {sequences: [[0, 0]], vocab: 1, alpha: 10}
    output: [[1.0]]
  - label: 'fractional smoothing and unused ids'
    input: {sequences: [[1, 1, 1, 1, 1, 1, 1]], vocab: 2, alpha: 0.01}
    output: [[0.5, 0.5], [0.0016611296, 0.9983388704]]
    generated: true
  - label: 'fractional smoothing'
    input: {sequences: [[0, 0], [0, 0, 0, 0], [0, 0, 0, 0, 0, 0]], vocab: 1, alpha: 0.01}
    output: [[1.0]]
    generated: true
  - label: 'fractional smoothing and unused ids'
    input:
      sequences: [[1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [], [1, 1, 1, 1]]
      vocab: 2
      alpha: 0.5
    output: [[0.5, 0.5], [0.0238095238, 0.9761904762]]
    generated: true
  - label: 'fractional smoothing'
    input: {sequences: [[0, 0], [1, 1, 1, 0, 1, 0, 0, 0], [1, 0, 1], [1, 0, 0, 1]], vocab: 2, alpha: 1.5}
    output: [[0.55, 0.45], [0.6111111111, 0.3888888889]]
    generated: true
  - label: 'integer smoothing and unused ids'
    input: {sequences: [[2, 0]], vocab: 5, alpha: 1.0}
    output: [[0.2, 0.2, 0.2, 0.2, 0.2], [0.2, 0.2, 0.2, 0.2, 0.2], [0.3333333333, 0.1666666667, 0.1666666667, 0.1666666667, 0.1666666667], [0.2, 0.2, 0.2, 0.2, 0.2], [0.2, 0.2, 0.2, 0.2, 0.2]]
    generated: true
  - label: 'fractional smoothing and unused ids'
    input: {sequences: [[2, 2]], vocab: 5, alpha: 1.5}
    output: [[0.2, 0.2, 0.2, 0.2, 0.2], [0.2, 0.2, 0.2, 0.2, 0.2], [0.1764705882, 0.1764705882, 0.2941176471, 0.1764705882, 0.1764705882], [0.2, 0.2, 0.2, 0.2, 0.2], [0.2, 0.2, 0.2, 0.2, 0.2]]
    generated: true
  - label: 'no smoothing and unused ids'
    input: {sequences: [[1]], vocab: 3, alpha: 0.0}
    output: [[0.3333333333, 0.3333333333, 0.3333333333], [0.3333333333, 0.3333333333, 0.3333333333], [0.3333333333, 0.3333333333, 0.3333333333]]
    generated: true
  - label: 'fractional smoothing'
    input: {sequences: [[], [1]], vocab: 2, alpha: 0.01}
    output: [[0.5, 0.5], [0.5, 0.5]]
    generated: true
  - label: 'no smoothing'
    input: {sequences: [[0, 3, 2, 0, 0]], vocab: 4, alpha: 0.0}
    output: [[0.5, 0.0, 0.0, 0.5], [0.25, 0.25, 0.25, 0.25], [1.0, 0.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0]]
    generated: true
  - label: 'integer smoothing and unused ids'
    input: {sequences: [[4, 4, 3]], vocab: 5, alpha: 1.0}
    output: [[0.2, 0.2, 0.2, 0.2, 0.2], [0.2, 0.2, 0.2, 0.2, 0.2], [0.2, 0.2, 0.2, 0.2, 0.2], [0.2, 0.2, 0.2, 0.2, 0.2], [0.1428571429, 0.1428571429, 0.1428571429, 0.2857142857, 0.2857142857]]
    generated: true
  - label: 'no smoothing'
    input:
      sequences: [[0, 2, 3, 1, 3, 2, 0], [], [2, 2, 0, 0, 3, 3, 0, 3, 3], [0, 2, 1], [2, 0, 0, 1, 0, 1, 1, 2, 2]]
      vocab: 4
      alpha: 0.0
    output: [[0.25, 0.25, 0.25, 0.25], [0.25, 0.25, 0.25, 0.25], [0.4285714286, 0.1428571429, 0.2857142857, 0.1428571429], [0.2, 0.2, 0.2, 0.4]]
    generated: true
  - label: 'no smoothing and unused ids'
    input: {sequences: [[0, 0, 0, 1, 2]], vocab: 4, alpha: 0.0}
    output: [[0.6666666667, 0.3333333333, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.25, 0.25, 0.25, 0.25], [0.25, 0.25, 0.25, 0.25]]
    generated: true
  - label: 'integer smoothing and unused ids'
    input: {sequences: [[2, 2, 0, 2, 0, 2, 2, 2, 0, 0], []], vocab: 3, alpha: 2.0}
    output: [[0.3333333333, 0.2222222222, 0.4444444444], [0.3333333333, 0.3333333333, 0.3333333333], [0.4166666667, 0.1666666667, 0.4166666667]]
    generated: true
  - label: 'integer smoothing'
    input: {sequences: [[0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0]], vocab: 1, alpha: 1.0}
    output: [[1.0]]
    generated: true
  - label: 'integer smoothing and unused ids'
    input: {sequences: [[0, 0, 0], [0, 0, 0, 0, 0]], vocab: 2, alpha: 1.0}
    output: [[0.875, 0.125], [0.5, 0.5]]
    generated: true
