title: KL and Jensen-Shannon divergence
difficulty: easy
topic: Information Theory
collection: Probability and Statistics
order: 901
related: [information-gain, softmax-cross-entropy]
statement: |
  `p` and `q` hold weights for the same outcomes. Divide each by its own sum to get the
  distributions $P$ and $Q$. The Kullback-Leibler divergence is

  $$KL(P, Q) = \sum_i P_i \ln(P_i / Q_i) .$$

  A term with $P_i = 0$ is 0, whatever $Q_i$ is. If $Q_i = 0$ for some $P_i > 0$, the divergence is
  infinite. With the mixture $M = (P + Q) / 2$, the Jensen-Shannon divergence is

  $$JS(P, Q) = \frac{KL(P, M) + KL(Q, M)}{2} .$$

  Return the pair of floats $KL(P, Q)$ and $JS(P, Q)$, with `math.inf` for infinity. Use natural
  logarithms, and add no epsilon.
constraints:
  - '`p` and `q` are vectors of the same length, from 1 to 10, each with a positive sum.'
  - 'Entries are integers or floats. Each is 0, or from $10^{-30}$ to $10^6$.'
function: divergences
parameters:
  p: ndarray
  q: ndarray
forbid: [scipy, torch, sklearn]
starter: |
  import numpy as np


  def divergences(p, q):
      """Return (KL(P, Q), JS(P, Q)) in nats."""
      ...
teaching:
  background: |
    KL is the extra surprise of expecting $Q$ when the data follow $P$. It is neither symmetric nor
    bounded. JS is symmetric, and never above $\ln 2$.
  approach: |
    Write one KL function that sums only where its first argument is positive, and call it three
    times.
  steps: |
    1. Normalise both vectors.
    2. Keep the outcomes that $P$ allows. Return infinity if $Q$ rules one out, and otherwise sum
       the terms.
    3. Average the divergences of $P$ and $Q$ from their mixture.
  pitfalls: |
    - Floats give NaN for $0 \ln 0$, which is 0 here.
    - An epsilon turns an infinite divergence into an arbitrary number.
    - The Jensen-Shannon *distance* of some libraries is the square root of the divergence.
  complexity: |
    Time and memory are $O(n)$.
generate: {cases: 18}
examples:
  - input: {p: [1, 0], q: [3, 3]}
    output: [0.6931, 0.2158]
    reasoning: |
      $P = (1, 0)$ and $Q = (0.5, 0.5)$, so KL is $\ln 2$. With $M = (0.75, 0.25)$, the divergences
      of $P$ and $Q$ from $M$ are 0.2877 and 0.1438, and JS is their mean.
hidden:
  - label: one outcome
    input: {p: [2.5], q: [7]}
    output: [0.0, 0.0]
  - label: the same distribution at two scales
    input: {p: [1, 2, 5], q: [0.5, 1.0, 2.5]}
    output: [0.0, 0.0]
  - label: no outcome in common
    input: {p: [1, 0, 2], q: [0, 4, 0]}
    output: [.inf, 0.6931471806]
    meant: true
  - label: a tiny probability against a zero
    input: {p: [1, 1e-30], q: [1, 0]}
    output: [.inf, 0.0]
    meant: true
  - label: an outcome that both rule out
    input: {p: [0.2, 0, 0.8], q: [0.6, 0, 0.4]}
    output: [0.3347952867, 0.0863046217]
  - label: weights that are all tiny
    input: {p: [1e-20, 3e-20], q: [2e-25, 1e-25]}
    output: [0.3629903489, 0.0902462719]
  - label: a tiny probability that is not zero
    input: {p: [0.5, 0.5], q: [1000000, 1e-30]}
    output: [40.7533844933, 0.2157615543]
  - label: 'a zero in q'
    input: {p: [3, 5, 5], q: [7.31, 1.75, 0]}
    output: [.inf, 0.2341385451]
    meant: true
    generated: true
  - label: 'positive weights'
    input: {p: [2], q: [7]}
    output: [0.0, 0.0]
    generated: true
  - label: 'a zero in q'
    input: {p: [4, 6, 6, 2], q: [8, 5, 5, 0]}
    output: [.inf, 0.0599145898]
    meant: true
    generated: true
  - label: 'a zero in q'
    input: {p: [1.83, 4.17, 2.24, 1.53], q: [5.4, 3.32, 0, 1.47]}
    output: [.inf, 0.1256219514]
    meant: true
    generated: true
  - label: 'a zero in p'
    input:
      p: [6.93, 7.36, 0, 6.92, 8.38, 1.23, 4.72, 8.55, 6.19, 8.21]
      q: [4, 8, 4, 2, 3, 7, 4, 2, 8, 4]
    output: [0.3713773073, 0.0998610493]
    generated: true
  - label: 'a zero in q'
    input: {p: [5, 3, 1, 6, 5, 7, 4, 7, 3, 7], q: [8.28, 5.31, 1.75, 5.51, 6.6, 6.83, 0, 5.88, 1.7, 4.4]}
    output: [.inf, 0.0452913108]
    meant: true
    generated: true
  - label: 'positive weights'
    input: {p: [4, 1, 8, 2, 6, 8], q: [1, 4, 2, 2, 4, 8]}
    output: [0.2869517326, 0.0696407759]
    generated: true
  - label: 'a zero in q'
    input: {p: [8.7, 2.01, 6.64, 1.68], q: [7, 5, 4, 0]}
    output: [.inf, 0.0615594167]
    meant: true
    generated: true
  - label: 'a zero in p'
    input: {p: [3.14, 2.49, 6.41, 3.71, 4.71, 5.84, 0, 8.49], q: [7, 2, 9, 9, 4, 2, 1, 2]}
    output: [0.3752991141, 0.0845848911]
    generated: true
  - label: 'a zero in p'
    input:
      p: [4, 6, 3, 8, 8, 6, 2, 0, 4, 3]
      q: [1.36, 7.88, 5.83, 4.05, 3.27, 6.4, 4.65, 6.49, 6.29, 2.06]
    output: [0.3321915013, 0.0902907481]
    generated: true
  - label: 'positive weights'
    input: {p: [4.61, 7.84, 2.52, 7.43, 4.81, 5.91, 2.49, 4.57], q: [2, 7, 7, 1, 9, 9, 6, 6]}
    output: [0.3591534193, 0.0680706039]
    generated: true
  - label: 'positive weights'
    input: {p: [6.26, 6.33, 2.14, 1.09, 4.0, 3.19, 7.48, 6.52], q: [5, 6, 2, 5, 2, 8, 1, 8]}
    output: [0.3722668061, 0.0773216793]
    generated: true
  - label: 'a zero in p'
    input: {p: [6.48, 6.47, 7.79, 0, 2.84], q: [8, 6, 2, 2, 8]}
    output: [0.3849443208, 0.0917237244]
    generated: true
  - label: 'a zero in q'
    input: {p: [3, 3], q: [6, 0]}
    output: [.inf, 0.2157615543]
    meant: true
    generated: true
  - label: 'positive weights'
    input: {p: [5, 1, 8, 3], q: [8, 6, 8, 9]}
    output: [0.1632671262, 0.0422753906]
    generated: true
  - label: 'a zero in q'
    input: {p: [4.84, 4.34, 4.57, 4.28, 6.26, 3.07], q: [0, 3, 4, 2, 7, 3]}
    output: [.inf, 0.0752598364]
    meant: true
    generated: true
  - label: 'a zero in p'
    input:
      p: [7.45, 8.68, 3.32, 7.13, 6.63, 6.29, 1.88, 1.22, 0]
      q: [3.02, 5.01, 3.54, 7.77, 8.56, 4.21, 8.99, 1.5, 7.5]
    output: [0.3572148656, 0.102266691]
    generated: true
  - label: 'a zero in p'
    input: {p: [6, 0, 3], q: [6.03, 2.46, 3.36]}
    output: [0.2340020341, 0.0782647442]
    generated: true
