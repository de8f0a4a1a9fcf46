title: Nucleus sampling
difficulty: medium
topic: Decoding
collection: Tokenising and Decoding
order: 1407
related: [top-k-sampling]
statement: |
  Write `sample_top_p(probs, p, uniforms)`. Each row of `probs` is a distribution over $V$ tokens.
  Draw one token from each row:

  1. Rank the tokens from the likeliest down. Among equal probabilities, the lower id comes first.
  2. Keep the shortest start of that ranking whose probabilities add up to **at least** `p`. Always
     keep at least one token. If `p` is 1, keep them all, even where rounding leaves their sum just
     below 1.
  3. Set the other probabilities to 0, and rescale the row so that it adds up to 1.
  4. Add up the new probabilities **in the order of the ids**. The token is the first at which the
     running total is greater than the row's entry of `uniforms`.

  Return the tuple `(tokens, probabilities)`, of shapes $(n,)$ and $(n, V)$, as arrays or lists.
constraints:
  - '`probs` is a NumPy array of shape $(n, V)$, with $n$ from 1 to 3 and $V$ from 1 to 20. Its
    entries are integers or floats, and can be 0.'
  - '`p` is an integer or a float from 0 to 1. If it is below 1, a sum in step 2 either equals it
    exactly in floating point or is more than $10^{-9}$ away.'
  - '`uniforms` is a NumPy array of $n$ numbers in $[0, 1)$. None is within $10^{-9}$ of a running
    total, unless both are exactly 0.'
function: sample_top_p
parameters: {probs: ndarray, p: float, uniforms: ndarray}
starter: |
  import numpy as np


  def sample_top_p(probs, p, uniforms):
      """Return (tokens, probabilities), with one token and one distribution for each row."""
      ...
teaching:
  background: |
    A fixed $k$ keeps too many tokens when the model is sure, and too few when it is not. Nucleus
    sampling fixes the probability that is kept, and lets the number of tokens vary.
  approach: |
    A token is kept if the tokens ranked before it have not yet reached `p`. That includes the
    token that crosses the threshold.
  steps: |
    1. Sort each row in descending order, with a stable sort.
    2. Count the running totals below `p`, and keep one token more than that.
    3. Go back to the order of the ids, and rescale.
    4. Find where each uniform falls.
  pitfalls: |
    - Dropping every token whose running total is above `p` can leave none.
    - A total that equals `p` is enough.
    - A mask in sorted order does not fit the unsorted row.
  complexity: |
    Time is $O(nV \log V)$.
generate: {cases: 14}
examples:
  - input: {probs: [[0.3, 0.1, 0.5, 0.1]], p: 0.7, uniforms: [0.35]}
    output: [[0], [[0.375, 0.0, 0.625, 0.0]]]
    reasoning: |
      Token 2 alone has 0.5, and with token 0 the sum is 0.8. Rescaled, token 0 has 0.375, which is
      already above the uniform.
hidden:
  - label: a sum that equals p exactly
    input: {probs: [[0.125, 0.5, 0.25, 0.125]], p: 0.75, uniforms: [0.9]}
    output: [[2], [[0.0, 0.6666666667, 0.3333333333, 0.0]]]
    meant: true
  - label: a p of zero
    input: {probs: [[0.2, 0.4, 0.4], [0.1, 0.2, 0.7]], p: 0, uniforms: [0.99, 0.01]}
    output: [[1, 2], [[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]]
  - label: a p of one, with a sum that rounds below it
    input: {probs: [[0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1]], p: 1, uniforms: [0.95]}
    output: [[9], [[0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1]]]
  - label: a uniform of zero
    input: {probs: [[0.1, 0.0, 0.3, 0.6]], p: 0.8, uniforms: [0]}
    output: [[2], [[0.0, 0.0, 0.3333333333, 0.6666666667]]]
  - label: integer probabilities
    input: {probs: [[0, 1, 0], [0, 0, 1]], p: 0.9, uniforms: [0.5, 0.2]}
    output: [[1, 2], [[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]]
  - label: ties among many tokens
    input:
      probs: [[0.06, 0.02, 0.06, 0.06, 0.02, 0.06, 0.06, 0.06, 0.02, 0.06, 0.06, 0.02, 0.06, 0.06, 0.06, 0.02, 0.06, 0.06, 0.06, 0.06]]
      p: 0.2
      uniforms: [0.6]
    output: [[3], [[0.25, 0.0, 0.25, 0.25, 0.0, 0.25, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]]
  - label: ties in long rows, with a high threshold
    input:
      probs: [[0.04, 0.04, 0.04, 0.1, 0.04, 0.04, 0.04, 0.04, 0.1, 0.04, 0.04, 0.04, 0.04, 0.1, 0.04, 0.04, 0.04, 0.04, 0.1], [0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.1]]
      p: 0.63
      uniforms: [0.3103, 0.5203]
    output: [[3, 6], [[0.0625, 0.0625, 0.0625, 0.15625, 0.0625, 0.0625, 0.0625, 0.0, 0.15625, 0.0, 0.0, 0.0, 0.0, 0.15625, 0.0, 0.0, 0.0, 0.0, 0.15625], [0.0769230769, 0.0769230769, 0.0769230769, 0.0769230769, 0.0769230769, 0.0769230769, 0.0769230769, 0.0769230769, 0.0769230769, 0.0769230769, 0.0769230769, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.1538461538]]]
  - label: 'a high threshold'
    input: {probs: [[0.15, 0.85]], p: 0.575, uniforms: [0.4833]}
    output: [[1], [[0.0, 1.0]]]
    generated: true
  - label: 'a high threshold and equal probabilities'
    input: {probs: [[0.5, 0.5]], p: 0.945, uniforms: [0.8283]}
    output: [[1], [[0.5, 0.5]]]
    generated: true
  - label: 'a high threshold and equal probabilities'
    input: {probs: [[0.0, 0.1, 0.45, 0.2, 0.15, 0.05, 0.0, 0.05, 0.0]], p: 0.605, uniforms: [0.2653]}
    output: [[2], [[0.0, 0.0, 0.6923076923, 0.3076923077, 0.0, 0.0, 0.0, 0.0, 0.0]]]
    generated: true
  - label: 'a high threshold and equal probabilities'
    input: {probs: [[0.1, 0.1, 0.4, 0.1, 0.3]], p: 1.0, uniforms: [0.4113]}
    output: [[2], [[0.1, 0.1, 0.4, 0.1, 0.3]]]
    generated: true
  - label: 'a low threshold and equal probabilities'
    input:
      probs: [[0.67, 0.16, 0.05, 0.06, 0.06], [0.03, 0.28, 0.28, 0.4, 0.01], [0.06, 0.08, 0.06, 0.63, 0.17]]
      p: 0.315
      uniforms: [0.3893, 0.5563, 0.1043]
    output: [[0, 3, 3], [[1.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0, 0.0]]]
    generated: true
  - label: 'a high threshold'
    input: {probs: [[0.97, 0.03], [0.33, 0.67], [0.04, 0.96]], p: 1.0, uniforms: [0.6783, 0.6003, 0.4813]}
    output: [[0, 1, 1], [[0.97, 0.03], [0.33, 0.67], [0.04, 0.96]]]
    generated: true
  - label: 'a high threshold'
    input: {probs: [[0.06, 0.77, 0.17], [0.09, 0.59, 0.32]], p: 1.0, uniforms: [0.5963, 0.0593]}
    output: [[1, 0], [[0.06, 0.77, 0.17], [0.09, 0.59, 0.32]]]
    generated: true
  - label: 'a high threshold and equal probabilities'
    input: {probs: [[0.05, 0.05, 0.06, 0.08, 0.66, 0.1]], p: 0.645, uniforms: [0.2143]}
    output: [[4], [[0.0, 0.0, 0.0, 0.0, 1.0, 0.0]]]
    generated: true
  - label: 'a high threshold'
    input:
      probs: [[0.0, 0.17, 0.06, 0.2, 0.43, 0.14], [0.1, 0.32, 0.17, 0.05, 0.13, 0.23]]
      p: 0.785
      uniforms: [0.7163, 0.0413]
    output: [[4, 1], [[0.0, 0.2125, 0.0, 0.25, 0.5375, 0.0], [0.0, 0.3764705882, 0.2, 0.0, 0.1529411765, 0.2705882353]]]
    generated: true
  - label: 'a low threshold'
    input: {probs: [[1.0], [1.0], [1.0]], p: 0.015, uniforms: [0.2113, 0.4733, 0.8323]}
    output: [[0, 0, 0], [[1.0], [1.0], [1.0]]]
    generated: true
  - label: 'a high threshold and equal probabilities'
    input:
      probs: [[0.23, 0.01, 0.33, 0.03, 0.05, 0.0, 0.1, 0.05, 0.2], [0.11, 0.01, 0.06, 0.05, 0.15, 0.19, 0.11, 0.1, 0.22]]
      p: 0.885
      uniforms: [0.6493, 0.0423]
    output: [[4, 0], [[0.2527472527, 0.0, 0.3626373626, 0.0, 0.0549450549, 0.0, 0.1098901099, 0.0, 0.2197802198], [0.1170212766, 0.0, 0.0638297872, 0.0, 0.1595744681, 0.2021276596, 0.1170212766, 0.1063829787, 0.2340425532]]]
    generated: true
  - label: 'a high threshold and equal probabilities'
    input:
      probs: [[0.01, 0.17, 0.29, 0.01, 0.52], [0.35, 0.23, 0.03, 0.21, 0.18]]
      p: 0.765
      uniforms: [0.2333, 0.5713]
    output: [[2, 1], [[0.0, 0.0, 0.3580246914, 0.0, 0.6419753086], [0.4430379747, 0.2911392405, 0.0, 0.2658227848, 0.0]]]
    generated: true
  - label: 'a low threshold and equal probabilities'
    input:
      probs: [[0.2, 0.15, 0.0, 0.65, 0.0], [0.1, 0.1, 0.05, 0.75, 0.0]]
      p: 0.275
      uniforms: [0.7623, 0.3013]
    output: [[3, 3], [[0.0, 0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0, 0.0]]]
    generated: true
  - label: 'a low threshold and equal probabilities'
    input: {probs: [[0.1, 0.3, 0.0, 0.05, 0.0, 0.15, 0.1, 0.0, 0.3]], p: 0.155, uniforms: [0.2693]}
    output: [[1], [[0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]]
    generated: true
