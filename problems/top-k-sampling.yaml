title: Temperature and top-k sampling
difficulty: medium
topic: Decoding
collection: Tokenising and Decoding
order: 1406
related: [stable-softmax, nucleus-sampling]
statement: |
  Write `sample_top_k(logits, temperature, k, uniforms)`. Each row of `logits` holds the scores of
  $V$ tokens. Draw one token from each row:

  1. Keep the `k` tokens with the highest logits, or all of them if `k` is above $V$. Among equal
     logits, the lower id comes first. A `temperature` of 0 keeps only the first token of that
     order, with probability 1.
  2. Divide the kept logits by `temperature`, and take their softmax. The other tokens have
     probability 0.
  3. Add up the probabilities **in the order of the ids**. The token is the first at which the
     running total is greater than the row's entry of `uniforms`.

  Return the tuple `(tokens, probabilities)`, of shapes $(n,)$ and $(n, V)$, as arrays or lists.
  The scaled logits can be too large for their exponentials to fit in a float.
constraints:
  - '`logits` is a NumPy array of shape $(n, V)$, with integers or floats from $-10^4$ to $10^4$.
    $n$ is from 1 to 3, and $V$ from 1 to 20.'
  - '`temperature` is an integer or a float that is 0 or from 0.01 to 10, and `k` is from 1 to 50.'
  - '`uniforms` is a NumPy array of $n$ numbers in $[0, 1)$. None is within $10^{-9}$ of a running
    total, unless both are exactly 0.'
function: sample_top_k
parameters: {logits: ndarray, temperature: float, k: int, uniforms: ndarray}
starter: |
  import numpy as np


  def sample_top_k(logits, temperature, k, uniforms):
      """Return (tokens, probabilities), with one token and one distribution for each row."""
      ...
teaching:
  background: |
    A temperature below 1 sharpens a distribution, and one above 1 flattens it. The many unlikely
    tokens can hold a fair share between them, so top-k sampling cuts them off. A uniform number
    then picks a token by where it falls among the running totals.
  approach: |
    Find each token's rank with a stable sort, and mask by rank. The row then stays in the order of
    the ids.
  steps: |
    1. Treat a temperature of 0 as $k = 1$.
    2. Set the logits outside the top `k` to $-\infty$.
    3. Subtract the maximum, divide by the temperature, and take the softmax.
    4. Count the running totals that are at most the uniform.
  pitfalls: |
    - Keeping all that reach the $k$-th logit keeps too many in a tie.
    - A uniform of 0 must not pick a token of probability 0.
    - A finite mask is scaled by the temperature too.
  complexity: |
    Time is $O(nV \log V)$ with a sort.
equivalent_mutants:
  - line: 'temperature, k = 2, 1'
    reason: The softmax of one token is 1 at any temperature.
generate: {cases: 14}
examples:
  - input: {logits: [[1, 0, 3, 1]], temperature: 2, k: 2, uniforms: [0.3]}
    output: [[2], [[0.2689, 0.0, 0.7311, 0.0]]]
    reasoning: |
      Tokens 2 and 0 are kept, as 0 wins its tie with 3. Their scaled logits differ by 1, so token
      0 has probability 0.2689. That is not above 0.3, and the total next rises at token 2.
hidden:
  - label: a uniform of zero
    input: {logits: [[-1, 0.5, 2, 1]], temperature: 1, k: 2, uniforms: [0]}
    output: [[2], [[0.0, 0.0, 0.7310585786, 0.2689414214]]]
  - label: a temperature of zero with a tie
    input: {logits: [[1, 4, 4, 0], [-2, -3, -5, -2]], temperature: 0, k: 3, uniforms: [0.9, 0.7]}
    output: [[1, 0], [[0.0, 1.0, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0]]]
  - label: k far above the vocabulary
    input: {logits: [[0.2, -0.4, 1.1]], temperature: 0.7, k: 50, uniforms: [0.9999]}
    output: [[2], [[0.1983488005, 0.0841738449, 0.7174773545]]]
  - label: one token
    input: {logits: [[-7.5], [3.0]], temperature: 10, k: 1, uniforms: [0.5, 0.1]}
    output: [[0, 0], [[1.0], [1.0]]]
  - label: ties among many tokens
    input:
      logits: [[1, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 1]]
      temperature: 1
      k: 4
      uniforms: [0.6]
    output: [[3], [[0.25, 0.0, 0.25, 0.25, 0.0, 0.25, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]]
  - label: extreme logits at the lowest temperature
    input:
      logits: [[9999.99, -10000, 10000], [-9999.98, -10000, -9999.99]]
      temperature: 0.01
      k: 2
      uniforms: [0.2, 0.8]
    output: [[0, 2], [[0.2689414214, 0.0, 0.7310585786], [0.7310585787, 0.0, 0.2689414213]]]
  - label: ties in long rows, with a large k
    input:
      logits: [[0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 1], [1, 1, 0, 1, 1, 2, 1, 1, 1, 0, 1, 1, 2, 1, 1, 1, 0, 1, 1], [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1]]
      temperature: 2
      k: 9
      uniforms: [0.31, 0.52, 0.93]
    output: [[5, 5, 18], [[0.0, 0.0775655125, 0.1278839104, 0.0, 0.0775655125, 0.1278839104, 0.0, 0.0775655125, 0.1278839104, 0.0, 0.0, 0.1278839104, 0.0, 0.0, 0.1278839104, 0.0, 0.0, 0.1278839104, 0.0], [0.0971114911, 0.0971114911, 0.0, 0.0971114911, 0.0971114911, 0.1601097811, 0.0971114911, 0.0971114911, 0.0971114911, 0.0, 0.0, 0.0, 0.1601097811, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0971114911, 0.0971114911, 0.0971114911, 0.0971114911, 0.0971114911, 0.0971114911, 0.0971114911, 0.0, 0.0, 0.1601097811, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.1601097811]]]
  - label: 'float logits'
    input: {logits: [[-0.02, -0.2]], temperature: 1.5, k: 2, uniforms: [0.8073]}
    output: [[1], [[0.5299640518, 0.4700359482]]]
    generated: true
  - label: 'large integer logits'
    input: {logits: [[901, 901]], temperature: 1.5, k: 2, uniforms: [0.2573]}
    output: [[0], [[0.5, 0.5]]]
    generated: true
  - label: 'large integer logits'
    input:
      logits: [[902, 900, 900, 900, 902, 900, 900, 899, 901]]
      temperature: 0.7
      k: 9
      uniforms: [0.4873]
    output: [[4], [[0.3936112301, 0.0226061239, 0.0226061239, 0.0226061239, 0.3936112301, 0.0226061239, 0.0226061239, 0.005417581, 0.0943293392]]]
    generated: true
  - label: 'large integer logits at temperature zero'
    input: {logits: [[-9000, -9002, -9002, -9000, -9001]], temperature: 0.0, k: 2, uniforms: [0.5323]}
    output: [[0], [[1.0, 0.0, 0.0, 0.0, 0.0]]]
    generated: true
  - label: 'float logits at temperature zero'
    input:
      logits: [[1.36, 1.1, -1.0, -1.79, -1.37], [-0.51, 1.47, -0.48, -1.59, -1.0], [0.92, -0.37, -1.27, 1.47, -0.44]]
      temperature: 0.0
      k: 2
      uniforms: [0.6323, 0.6323, 0.4553]
    output: [[0, 1, 3], [[1.0, 0.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 1.0, 0.0]]]
    generated: true
  - label: 'large float logits at temperature zero'
    input:
      logits: [[898.15, 898.58], [900.35, 901.86], [900.94, 899.28]]
      temperature: 0.0
      k: 2
      uniforms: [0.5003, 0.8213, 0.2023]
    output: [[1, 1, 0], [[0.0, 1.0], [0.0, 1.0], [1.0, 0.0]]]
    generated: true
  - label: 'float logits'
    input:
      logits: [[-1.71, 0.14, -0.54], [-1.77, 0.03, -1.85]]
      temperature: 0.3
      k: 4
      uniforms: [0.0713, 0.2463]
    output: [[1, 1], [[0.0018975431, 0.904359181, 0.0937432759], [0.0024679492, 0.9956417785, 0.0018902722]]]
    generated: true
  - label: 'float logits at temperature zero'
    input: {logits: [[-1.23, -1.82, -1.45, 1.25, 0.03, -0.4]], temperature: 0.0, k: 4, uniforms: [0.4993]}
    output: [[3], [[0.0, 0.0, 0.0, 1.0, 0.0, 0.0]]]
    generated: true
  - label: 'float logits'
    input:
      logits: [[-1.26, 0.71, -0.65, -0.15, 0.42, -0.66], [1.75, 0.8, 0.91, -1.32, 1.78, 1.81]]
      temperature: 0.3
      k: 2
      uniforms: [0.1723, 0.2433]
    output: [[1, 4], [[0.0, 0.7244545954, 0.0, 0.0, 0.2755454046, 0.0], [0.0, 0.0, 0.0, 0.0, 0.4750208125, 0.5249791875]]]
    generated: true
  - label: 'large float logits'
    input:
      logits: [[-8999.69], [-9001.18], [-8998.75]]
      temperature: 2.0
      k: 1
      uniforms: [0.0353, 0.5333, 0.5013]
    output: [[0, 0, 0], [[1.0], [1.0], [1.0]]]
    generated: true
  - label: 'large float logits'
    input:
      logits: [[-8999.97, -8999.65, -9001.26, -8999.95, -8999.48, -8998.83, -9001.62, -9000.79, -9001.64], [-8998.76, -8999.23, -9001.83, -8998.07, -8998.14, -8999.38, -8999.54, -9001.37, -9001.94]]
      temperature: 0.7
      k: 2
      uniforms: [0.0603, 0.0363]
    output: [[4, 3], [[0.0, 0.0, 0.0, 0.0, 0.2832146305, 0.7167853695, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.5249791875, 0.4750208125, 0.0, 0.0, 0.0, 0.0]]]
    generated: true
  - label: 'float logits'
    input:
      logits: [[-0.47, 1.99, -0.07, 0.57, -0.16], [1.46, -1.09, -1.99, 0.5, 1.91]]
      temperature: 2.0
      k: 2
      uniforms: [0.3473, 0.9273]
    output: [[1, 4], [[0.0, 0.6704011598, 0.0, 0.3295988402, 0.0], [0.4439861095, 0.0, 0.0, 0.0, 0.5560138905]]]
    generated: true
  - label: 'integer logits at temperature zero'
    input:
      logits: [[1, 1, 1, -1, -2], [1, 1, -2, -1, 1]]
      temperature: 0.0
      k: 3
      uniforms: [0.8543, 0.1503]
    output: [[0, 0], [[1.0, 0.0, 0.0, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0, 0.0]]]
    generated: true
  - label: 'large integer logits'
    input:
      logits: [[901, 899, 898, 900, 900, 901, 900, 902, 899]]
      temperature: 2.0
      k: 6
      uniforms: [0.8273]
    output: [[7], [[0.1828717475, 0.0, 0.0, 0.1109173217, 0.1109173217, 0.1828717475, 0.1109173217, 0.30150454, 0.0]]]
    generated: true
