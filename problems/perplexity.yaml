title: Perplexity of a padded batch
difficulty: medium
topic: Language Models
collection: Tokenising and Decoding
order: 1404
related: [softmax-cross-entropy, bigram-language-model]
statement: |
  Write `perplexity(logits, tokens, lengths)`. `tokens` has the shape $(B, T)$. In row $b$, the
  first `lengths[b]` entries are real tokens, and the rest are padding. `logits` has the shape
  $(B, T, V)$, and the softmax of `logits[b, t]` is a model's prediction of the **next** token,
  `tokens[b, t + 1]`.

  Every real token is scored, except the first of its row, which nothing predicts. If the model
  gives those $N$ tokens of the whole batch the probabilities $p_1, \dots, p_N$, the perplexity is

  $$\exp\left(-\frac{1}{N} \sum_i \ln p_i\right) .$$

  Return it as a float. Padding can hold any integer, including a valid id or one outside the
  vocabulary. The logits can be too large for their exponentials to fit in a float.
constraints:
  - $B$ is from 1 to 3, $T$ is from 2 to 5, and $V$ is from 1 to 5.
  - '`logits` is a NumPy array of integers or floats from $-10^4$ to $10^4$. The perplexity is
    below $10^4$.'
  - '`tokens` and `lengths` are NumPy arrays of integers. Each length is from 0 to $T$, and at
    least one is 2 or more.'
function: perplexity
parameters: {logits: ndarray, tokens: ndarray, lengths: ndarray}
forbid: [torch.nn.functional.cross_entropy, torch.nn.CrossEntropyLoss, sklearn]
starter: |
  import numpy as np


  def perplexity(logits, tokens, lengths):
      """Return the exponential of the mean loss over all the real next tokens."""
      ...
teaching:
  background: |
    Perplexity is the exponential of the cross-entropy. A model that spreads its probability evenly
    over $V$ tokens has perplexity $V$, and one that is always sure and right has 1.
  approach: |
    Line up all the logits but the last with all the tokens but the first. Select the real targets
    before you use them as indices.
  steps: |
    1. Mark the targets whose position is below their row's length.
    2. Take a stable log-softmax of the logits just before them.
    3. Pick out each target's log-probability, average, negate and exponentiate.
  pitfalls: |
    - Without the shift, you score a token that the model has already seen.
    - Averaging row by row gives short rows too much weight.
    - An epsilon inside the logarithm changes the loss of an unlikely token.
  complexity: |
    Time and memory are $O(BTV)$.
generate: {cases: 15}
examples:
  - input: {logits: [[[0, 0], [0, 1], [9, 0], [0, 0]]], tokens: [[0, 1, 1, -100]], lengths: [3]}
    output: 1.654
    reasoning: |
      The second token has probability 0.5, and the third has $e / (1 + e) = 0.7311$. The
      perplexity is $1 / \sqrt{0.5 \times 0.7311}$.
hidden:
  - label: a vocabulary of one
    input: {logits: [[[3.5], [-2.0]]], tokens: [[0, 0]], lengths: [2]}
    output: 1.0
  - label: rows of length zero and one
    input:
      logits: [[[1, 0], [0, 2]], [[0.5, 0], [3, 1]], [[0, 1], [1, 4]]]
      tokens: [[9, 9], [0, 1], [1, -100]]
      lengths: [0, 2, 1]
    output: 2.6487212707
  - label: one very unlikely token
    input:
      logits: [[[0, -30], [9, 0], [9, 0], [9, 0], [0, 0]]]
      tokens: [[0, 1, 0, 0, 0]]
      lengths: [5]
    output: 1808.2097594948
  - label: positions at very different scales
    input:
      logits: [[[9999.13, 9998.71], [-9999.27, -9997.61], [10000, -10000]]]
      tokens: [[1, 1, 0]]
      lengths: [3]
    output: 3.9731273972
  - label: a row that spans the whole range
    input: {logits: [[[10000, -10000, 9999], [0, 0, 0]]], tokens: [[1, 2]], lengths: [2]}
    output: 3.7182818285
  - label: 'large integer logits'
    input:
      logits: [[[-8999, -8998, -9002, -9003], [-8998, -9000, -8998, -9003]]]
      tokens: [[3, 2]]
      lengths: [2]
    output: 76.0515663975
    generated: true
  - label: 'float logits'
    input: {logits: [[[0.64, 0.64], [0.49, -2.05]]], tokens: [[1, 1]], lengths: [2]}
    output: 2.0
    generated: true
  - label: 'large float logits, padded with an invalid id'
    input:
      logits: [[[-9002.92, -8997.98, -9001.44, -9001.59], [-8997.03, -9000.18, -8997.98, -9000.14], [-8999.17, -9002.1, -8999.19, -8997.79]]]
      tokens: [[3, 0, 4]]
      lengths: [2]
    output: 148.9442386286
    generated: true
  - label: 'large float logits, padded with a valid id'
    input:
      logits: [[[-9002.46, -9002.88], [-8999.7, -9001.26], [-8997.06, -9002.65], [-8999.88, -9000.84]]]
      tokens: [[0, 0, 1, 0]]
      lengths: [3]
    output: 3.0891158007
    generated: true
  - label: 'float logits, padded with an invalid id'
    input:
      logits: [[[-0.19, -1.52, 0.26, 0.44], [-2.92, -1.7, -1.32, 2.5], [1.59, -2.04, 1.78, -2.17], [0.7, -2.24, -2.99, 2.23]], [[-1.74, -1.71, 2.89, 2.23], [-1.26, 2.77, 0.24, 1.07], [-1.77, 2.65, 1.14, 2.8], [2.36, -1.21, -0.83, -2.0]], [[-2.13, -2.61, -1.19, 0.62], [-2.98, 1.07, -0.97, -1.14], [1.91, -0.12, -1.11, -0.11], [1.23, -2.66, 2.85, -2.86]]]
      tokens: [[2, -100, -100, -100], [-100, -100, -100, -100], [3, 0, 3, -100]]
      lengths: [1, 0, 3]
    output: 15.0714965528
    generated: true
  - label: 'float logits, padded with an invalid id'
    input:
      logits: [[[-0.76, 1.62, -1.36, 1.81, 1.38], [-0.52, 0.23, 1.09, -1.84, 0.32]], [[1.83, -1.41, 1.82, 1.11, 2.07], [-0.99, -2.44, 1.8, 1.83, -0.33]], [[-2.44, -1.82, 0.81, -1.25, 2.71], [0.53, -1.79, 0.93, -0.84, 2.6]]]
      tokens: [[1, 4], [5, 5], [4, 4]]
      lengths: [2, 0, 2]
    output: 2.1748247177
    generated: true
  - label: 'float logits, padded with an invalid id'
    input:
      logits: [[[-2.65, 0.04, -2.78, -0.4, -2.58], [-2.46, -0.45, 1.96, -2.26, -1.66], [0.76, 2.69, 0.46, -0.62, 2.86]], [[-2.72, 2.15, -1.26, -2.13, -2.29], [-1.15, 1.9, -1.92, 0.49, 0.83], [-0.77, 0.29, -2.62, -2.64, -1.76]]]
      tokens: [[4, 3, 5], [5, 5, 5]]
      lengths: [2, 0]
    output: 2.8636985512
    generated: true
  - label: 'integer logits'
    input:
      logits: [[[-2, -2, 3, -2, 1], [0, 0, 0, -2, 2], [-2, -2, -3, -1, -1], [2, -1, -2, -1, 3]]]
      tokens: [[0, 3, 4, 3]]
      lengths: [4]
    output: 8.8846180417
    generated: true
  - label: 'integer logits, padded with an invalid id'
    input:
      logits: [[[0, 1, -1, 3], [1, 1, -2, 3], [3, 0, -2, -3], [-2, 2, 3, -3]], [[1, 2, 2, 3], [-2, -2, 2, 2], [2, 2, -1, -1], [-3, 1, -3, -1]]]
      tokens: [[3, 3, 1, 0], [4, 4, 4, 4]]
      lengths: [4, 0]
    output: 2.2912896719
    generated: true
  - label: 'float logits, padded with a valid id'
    input:
      logits: [[[0.12, -1.03, -1.5, 2.72, 2.98], [-2.73, 2.16, 0.62, -0.71, -1.3]], [[1.05, -0.26, 1.12, 0.97, -2.2], [1.61, 2.89, 2.82, 0.68, -2.73]], [[-2.98, -2.2, 2.65, -1.18, -0.8], [2.39, -1.11, 0.29, -0.38, -2.61]]]
      tokens: [[4, 0], [2, 4], [1, 0]]
      lengths: [1, 2, 1]
    output: 85.2169258028
    generated: true
  - label: 'float logits, padded with an invalid id'
    input:
      logits: [[[0.68, -1.88, -0.32, -2.15, 0.23], [2.34, 0.81, 0.57, -0.62, -0.28], [1.43, 0.9, 0.74, 1.99, -2.62], [-2.79, 2.28, 0.6, 1.67, -1.04], [0.55, -1.83, -1.6, -1.24, -2.97]], [[-2.49, 0.93, -0.56, 0.31, 2.59], [-2.5, -1.48, 1.55, 0.08, -2.82], [0.38, -2.35, -2.35, -1.25, -2.6], [-2.9, 1.11, -1.72, 2.56, -2.69], [-0.75, 1.25, -0.48, 0.4, -1.81]]]
      tokens: [[2, 2, 0, 5, 5], [2, 2, 0, 3, 5]]
      lengths: [3, 4]
    output: 10.7775004966
    generated: true
  - label: 'large integer logits, padded with an invalid id'
    input:
      logits: [[[-8999, -9000, -8998, -9002], [-9003, -8999, -8997, -9001], [-9001, -9002, -9000, -9002], [-9000, -8998, -8999, -8998]], [[-9002, -8997, -8998, -8999], [-9002, -8997, -9000, -9000], [-8999, -8997, -9000, -8998], [-9000, -8997, -8998, -9000]]]
      tokens: [[0, 3, -100, -100], [3, 3, -100, -100]]
      lengths: [2, 2]
    output: 30.4442601817
    generated: true
  - label: 'float logits, padded with an invalid id'
    input:
      logits: [[[1.4, -2.22, 0.19], [-1.72, -1.23, -0.41], [2.03, 0.65, -2.91], [-1.34, -2.12, 2.23]], [[1.86, 1.84, 1.96], [1.47, 2.7, 1.76], [-1.46, 2.1, -0.08], [1.53, 0.38, -0.42]]]
      tokens: [[1, 3, 3, 3], [1, 2, 1, 2]]
      lengths: [1, 4]
    output: 3.6201278825
    generated: true
  - label: 'large float logits'
    input:
      logits: [[[897.44, 899.7, 899.8, 902.24], [899.36, 902.45, 898.58, 902.22], [898.89, 901.85, 899.16, 900.8]]]
      tokens: [[1, 1, 2]]
      lengths: [3]
    output: 36.4465313394
    generated: true
  - label: 'integer logits'
    input: {logits: [[[2, 1], [2, 3]]], tokens: [[0, 0]], lengths: [2]}
    output: 1.3678794412
    generated: true
