title: The load-balancing loss for experts
difficulty: medium
topic: Transformers
collection: Attention and Transformers
order: 1311
related: [mixture-of-experts, stable-softmax]
statement: |
  Write `load_balancing_loss(logits, k, mask)`. `logits` has the shape $(B, T, E)$, and holds a
  router's score for each token and each of $E$ experts. `mask` has the shape $(B, T)$. It is 1 for
  a real token and 0 for padding, which takes no part. The $N$ real tokens of all the sequences are
  pooled.

  Each real token is sent to the `k` experts with the highest logits. Among equal logits, the
  expert with the lower index comes first. For expert $e$:

  - $f_e$ is the number of real tokens that are sent to it, divided by $Nk$. So the $f_e$ add up
    to 1.
  - $P_e$ is the mean of its probability over the real tokens. A token's probabilities are the
    softmax of all its $E$ logits.

  Return the float

  $$L = E \sum_e f_e P_e ,$$

  or 0 if there is no real token.
constraints:
  - $B$ is from 1 to 3, $T$ is from 1 to 4, and $1 \le k \le E \le 20$.
  - '`logits` is a NumPy array of integers or floats from $-10^4$ to $10^4$.'
  - '`mask` is a NumPy array of the integers 0 and 1.'
function: load_balancing_loss
parameters: {logits: ndarray, k: int, mask: ndarray}
starter: |
  import numpy as np


  def load_balancing_loss(logits, k, mask):
      """Return E times the sum of each expert's share of tokens times its mean probability."""
      ...
teaching:
  background: |
    Left alone, a router tends to favour a few experts, which then learn faster and are favoured
    more. This extra loss is 1 when the load is even, and grows as tokens and probability gather on
    the same experts. The counts have no gradient, so training lowers the probabilities of the busy
    experts.
  approach: |
    Drop the padding first. What is left is one matrix with a row for each real token.
  steps: |
    1. Select the real tokens.
    2. Rank each row with a stable sort, and count the first `k` indices.
    3. Take a stable softmax of each row, and average the rows.
    4. Multiply the dot product of the two vectors by $E$.
  pitfalls: |
    - Some libraries divide the counts by $N$ alone, so that an even load gives $k$.
    - An expert that gets no token still needs a count.
    - Rank the logits: probabilities that underflow to zero would tie.
  complexity: |
    Time is $O(NE \log E)$ with a sort, and memory is $O(NE)$.
generate: {cases: 15}
examples:
  - input: {logits: [[[1, 0], [1, 0], [0, 9]]], k: 1, mask: [[1, 1, 0]]}
    output: 1.4621
    reasoning: |
      Both real tokens go to expert 0, so $f = (1, 0)$. Its mean probability is
      $e / (1 + e) = 0.7311$, and the loss is twice that.
hidden:
  - label: no real token
    input: {logits: [[[1.5, 0.2], [0.1, 0.3]]], k: 1, mask: [[0, 0]]}
    output: 0.0
  - label: probabilities that underflow
    input: {logits: [[[10000, -10000, 0], [0, 2, 1], [-1, 3, 0]]], k: 2, mask: [[1, 1, 1]]}
    output: 0.8640271158
  - label: ties among many experts
    input:
      logits: [[[1, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 1], [3, 0, 2.5, 2, 0, 1.5, 1, 0.5, 0, 0.1, 0.2, 0, 0.3, 0.4, 0.6, 0, 0.7, 0.8, 0.9, 1.1]]]
      k: 4
      mask: [[1, 1]]
    output: 2.1657567316
  - label: one sequence is all padding
    input:
      logits: [[[2, 0, 1], [0, 1, 3]], [[5, 1, 0], [1, 0.5, 0]]]
      k: 1
      mask: [[0, 0], [1, 1]]
    output: 2.223058719
  - label: ties among many experts, with a large k
    input:
      logits: [[[0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 1], [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1], [3, 2.8, 2.6, 2.4, 2.2, 2, 1.8, 1.6, 1.4, 1.2, 1, 0.8, 0.6, 0.4, 0.2, 0, -0.2, -0.4, -0.6]]]
      k: 9
      mask: [[1, 1, 1]]
    output: 1.217629158
  - label: 'large float logits with padding'
    input: {logits: [[[-8999.39, -8998.85, -9001.62, -9001.89]]], k: 1, mask: [[0]]}
    output: 0.0
    generated: true
  - label: 'large integer logits'
    input: {logits: [[[900, 900]]], k: 1, mask: [[1]]}
    output: 1.0
    generated: true
  - label: 'float logits'
    input: {logits: [[[-1.95, 1.35, -0.96, -1.06], [1.98, -0.12, 1.35, -0.09]]], k: 3, mask: [[1, 1]]}
    output: 0.8413569131
    generated: true
  - label: 'float logits'
    input: {logits: [[[-1.73, -0.39], [1.67, 1.2], [1.06, -1.11]]], k: 1, mask: [[1, 1, 1]]}
    output: 1.048981507
    generated: true
  - label: 'large integer logits'
    input:
      logits: [[[-8999, -8998, -9002, -9000], [-9001, -9000, -9000, -9002], [-9001, -9001, -8998, -8999]], [[-9001, -8999, -9001, -9000], [-9001, -9002, -8999, -9001], [-9001, -8998, -8999, -9001]], [[-8998, -9000, -8999, -9001], [-8998, -8999, -8998, -8998], [-9001, -9001, -9001, -9001]]]
      k: 3
      mask: [[1, 1, 1], [1, 1, 1], [1, 1, 1]]
    output: 1.0062770768
    generated: true
  - label: 'integer logits'
    input:
      logits: [[[1, 0, 1, -1, 1]], [[-1, 1, 1, 0, 0]], [[1, -1, 0, 1, -1]]]
      k: 3
      mask: [[1], [1], [1]]
    output: 1.0747588294
    generated: true
  - label: 'integer logits'
    input:
      logits: [[[0, 2, -1, -2, 0], [-1, 0, -2, 0, 2]], [[1, 0, -2, 0, -2], [-1, 0, -1, 0, 0]]]
      k: 1
      mask: [[1, 1], [1, 1]]
    output: 1.4239999748
    generated: true
  - label: 'integer logits'
    input: {logits: [[[-1, 1, 0, 0, -2], [0, 0, 0, 2, 0], [0, 1, 1, 0, 0]]], k: 2, mask: [[1, 1, 1]]}
    output: 1.1944078883
    generated: true
  - label: 'integer logits with padding'
    input:
      logits: [[[0, 2, -2, 0], [0, -2, 0, 1], [0, 1, -1, -1]], [[-2, 0, 2, 0], [1, 0, 1, -2], [-1, 1, 1, 0]]]
      k: 1
      mask: [[1, 1, 1], [1, 0, 1]]
    output: 1.3172976401
    generated: true
  - label: 'integer logits'
    input:
      logits: [[[1, 1, 1, -1, 0]], [[-1, -1, 2, 2, -2]], [[1, 0, 0, -1, 1]]]
      k: 4
      mask: [[1], [1], [1]]
    output: 1.0308564807
    generated: true
  - label: 'large integer logits with padding'
    input:
      logits: [[[-9000, -9001, -9000, -9001, -9000], [-8998, -8999, -9000, -9000, -9000], [-8999, -8999, -9000, -8999, -9002], [-9002, -8998, -9000, -8999, -9001]], [[-9000, -9001, -9001, -9001, -9002], [-9002, -8999, -9000, -9000, -8998], [-9002, -9001, -8999, -9000, -9002], [-9000, -9002, -9002, -9001, -9002]]]
      k: 2
      mask: [[1, 1, 1, 0], [1, 1, 0, 1]]
    output: 1.2336822404
    generated: true
  - label: 'large integer logits'
    input:
      logits: [[[-8998, -9000, -8999, -9000, -8999, -9001], [-9002, -9000, -8998, -9001, -9001, -9001], [-9000, -9001, -9000, -8999, -8999, -8999]], [[-9002, -8998, -8999, -8999, -9001, -8998], [-9000, -9000, -8999, -8998, -9000, -8998], [-9000, -8998, -8998, -9000, -9000, -9002]]]
      k: 3
      mask: [[1, 1, 1], [1, 1, 1]]
    output: 1.1183911056
    generated: true
  - label: 'integer logits with padding'
    input:
      logits: [[[1, -1, 0], [-1, -1, 0], [1, 0, -2]], [[-1, -1, 1], [1, 1, 1], [1, 2, 1]]]
      k: 1
      mask: [[1, 0, 1], [0, 1, 1]]
    output: 1.3137521869
    generated: true
  - label: 'large float logits with padding'
    input:
      logits: [[[898.29, 899.8, 899.87, 901.49], [899.58, 901.64, 899.05, 901.48]]]
      k: 3
      mask: [[1, 0]]
    output: 1.2951444964
    generated: true
  - label: 'integer logits'
    input: {logits: [[[-2, 1, -1, 1, -1, -2]]], k: 1, mask: [[1]]}
    output: 2.5313842034
    generated: true
