title: 'Speculative decoding: accept and resample'
difficulty: medium
topic: Inference
collection: LLM Inference and Systems
order: 1506
related: [top-k-sampling, kv-cache-attention]
statement: |
  A small model has proposed the $k$ tokens in `draft`, and drew token $i$ from the distribution
  `q[i]`. A large model has the distribution `p[i]` for the same place, and one more, `p[k]`, for
  the place after the draft. Write `verify_draft(draft, q, p, uniforms, last)`, which returns the
  list of tokens to keep.

  Go through the draft in order. Its token $x$ at place $i$ is accepted if `uniforms[i]` is **less
  than** `p[i, x] / q[i, x]`.

  - At the first token that is not accepted, drop it and the rest of the draft. In its place, draw
    one token from `max(p[i] - q[i], 0)`, taken entry by entry and rescaled to add up to 1.
  - If all $k$ are accepted, draw one more token from `p[k]`.

  So exactly one token is drawn, and the result has 1 to $k + 1$ tokens. To draw, add up the
  probabilities in the order of the ids, and take the first token at which the running total is
  greater than `last`.
constraints:
  - '`draft` is a list of $k$ ids, with $k$ from 1 to 4. There are $V$ tokens, with $V$ from 1 to
    5.'
  - '`q` and `p` are NumPy arrays of integers or floats, of shapes $(k, V)$ and $(k + 1, V)$. Each
    row adds up to 1, and `q[i, draft[i]]` is above 0.'
  - '`uniforms` is a NumPy array of $k$ numbers. They and `last` are in $[0, 1)$.'
  - A uniform is never within $10^{-9}$ of the number that it is compared with, unless both are
    exactly 0.
function: verify_draft
parameters: {draft: list, q: ndarray, p: ndarray, uniforms: ndarray, last: float}
starter: |
  import numpy as np


  def verify_draft(draft, q, p, uniforms, last):
      """Return the accepted tokens of the draft, followed by one drawn token."""
      ...
teaching:
  background: |
    The large model can score a whole draft in one pass. A token $x$ is proposed and accepted with
    probability $\min(p_x, q_x)$, and the redraw supplies exactly what that falls short of $p_x$.
    So the result follows the large model's distribution, however poor the small one is.
  approach: |
    Find the first rejection, if there is one. That settles both the prefix to keep and the
    distribution to draw from.
  steps: |
    1. Compare each uniform with its ratio, and stop at the first failure.
    2. Form the positive part of the difference there, or take the last row of `p`.
    3. Normalise it, and find where `last` falls.
  pitfalls: |
    - Redrawing from `p[i]` itself favours the tokens that the draft already had a chance to
      propose.
    - A uniform of 0 must not accept or draw a token of probability 0.
    - Tokens after a rejection were proposed for a prefix that is now gone.
  complexity: |
    Time is $O(k + V)$.
generate: {cases: 24}
examples:
  - input:
      draft: [0, 1]
      q: [[0.5, 0.3, 0.2], [0.1, 0.8, 0.1]]
      p: [[0.6, 0.2, 0.2], [0.2, 0.4, 0.4], [0.3, 0.3, 0.4]]
      uniforms: [0.9, 0.7]
      last: 0.3
    output: [0, 2]
    reasoning: |
      The first ratio is 1.2, so token 0 is accepted. The second is 0.5, so token 1 is not. The
      difference $(0.1, 0, 0.3)$ is rescaled to $(0.25, 0, 0.75)$, and its running total first
      passes 0.3 at token 2.
hidden:
  - label: uniforms of zero and an impossible token
    input:
      draft: [0]
      q: [[0.5, 0.4, 0.1]]
      p: [[0.0, 0.3, 0.7], [0.2, 0.3, 0.5]]
      uniforms: [0]
      last: 0
    output: [2]
  - label: the two models agree
    input:
      draft: [1, 0]
      q: [[0.3, 0.7], [0.6, 0.4]]
      p: [[0.3, 0.7], [0.6, 0.4], [0.1, 0.9]]
      uniforms: [0.999, 0.999]
      last: 0.2
    output: [1, 0, 1]
  - label: both models are certain
    input:
      draft: [2, 1]
      q: [[0, 0, 1], [0, 1, 0]]
      p: [[0, 0, 1], [1, 0, 0], [0, 1, 0]]
      uniforms: [0.5, 0.5]
      last: 0.5
    output: [2, 0]
  - label: a certain draft and an uncertain large model
    input:
      draft: [1]
      q: [[0, 1, 0]]
      p: [[0.1, 0.6, 0.3], [0.9, 0.1, 0.0]]
      uniforms: [0.8]
      last: 0.3
    output: [2]
  - label: one token
    input: {draft: [0], q: [[1.0]], p: [[1], [1]], uniforms: [0.4], last: 0.9}
    output: [0, 0]
  - label: a token that both models find very unlikely
    input:
      draft: [1]
      q: [[0.9999999999, 1e-10]]
      p: [[0.99999999995, 5e-11], [0.3, 0.7]]
      uniforms: [0.4]
      last: 0.6
    output: [1, 1]
  - label: a rejection that leaves very little to draw from
    input:
      {draft: [0], q: [[5e-9, 0.499999995, 0.5]], p: [[1e-9, 0.499999996, 0.500000003], [0.2, 0.3, 0.5]], uniforms: [0.7], last: 0.6}
    output: [2]
  - label: 'a draft of several tokens'
    input:
      draft: [1, 1]
      q: [[0.32, 0.68], [0.15, 0.85]]
      p: [[0.63, 0.37], [0.97, 0.03], [0.57, 0.43]]
      uniforms: [0.0963, 0.4993]
      last: 0.2143
    output: [1, 0]
    generated: true
  - label: 'a draft of one token'
    input:
      draft: [1]
      q: [[0.1, 0.9]]
      p: [[0.46, 0.54], [0.21, 0.79]]
      uniforms: [0.8743]
      last: 0.6853
    output: [0]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [1, 0]
      q: [[0.47, 0.3, 0.23], [0.6, 0.2, 0.2]]
      p: [[0.08, 0.66, 0.26], [0.01, 0.76, 0.23], [0.33, 0.27, 0.4]]
      uniforms: [0.4813, 0.5533]
      last: 0.7343
    output: [1, 1]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [2, 2]
      q: [[0.13, 0.37, 0.42, 0.08], [0.11, 0.08, 0.42, 0.39]]
      p: [[0.02, 0.06, 0.43, 0.49], [0.37, 0.33, 0.27, 0.03], [0.07, 0.21, 0.38, 0.34]]
      uniforms: [0.8463, 0.1083]
      last: 0.1763
    output: [2, 2, 1]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [0, 1, 0]
      q: [[0.83, 0.05, 0.06, 0.06], [0.03, 0.56, 0.08, 0.33], [0.31, 0.52, 0.16, 0.01]]
      p: [[0.06, 0.08, 0.06, 0.8], [0.31, 0.16, 0.13, 0.4], [0.13, 0.35, 0.21, 0.31], [0.01, 0.3, 0.42, 0.27]]
      uniforms: [0.7843, 0.3983, 0.1633]
      last: 0.8883
    output: [3]
    generated: true
  - label: 'a draft of one token'
    input:
      draft: [3]
      q: [[0.0, 0.04, 0.29, 0.64, 0.03]]
      p: [[0.18, 0.42, 0.15, 0.09, 0.16], [0.4, 0.07, 0.47, 0.03, 0.03]]
      uniforms: [0.5003]
      last: 0.2793
    output: [1]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [0, 2, 1]
      q: [[0.5, 0.33, 0.17], [0.06, 0.03, 0.91], [0.12, 0.56, 0.32]]
      p: [[0.46, 0.28, 0.26], [0.07, 0.57, 0.36], [0.04, 0.23, 0.73], [0.11, 0.44, 0.45]]
      uniforms: [0.8463, 0.5793, 0.1263]
      last: 0.0603
    output: [0, 1]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [2, 2]
      q: [[0.16, 0.08, 0.24, 0.52], [0.05, 0.05, 0.8, 0.1]]
      p: [[0.17, 0.14, 0.33, 0.36], [0.26, 0.25, 0.31, 0.18], [0.03, 0.55, 0.04, 0.38]]
      uniforms: [0.9183, 0.8503]
      last: 0.1963
    output: [2, 0]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [0, 3, 3, 0]
      q: [[0.17, 0.06, 0.11, 0.66], [0.0, 0.43, 0.43, 0.14], [0.59, 0.05, 0.13, 0.23], [0.1, 0.32, 0.28, 0.3]]
      p: [[0.05, 0.73, 0.11, 0.11], [0.21, 0.27, 0.45, 0.07], [0.57, 0.33, 0.02, 0.08], [0.2, 0.01, 0.33, 0.46], [0.06, 0.08, 0.16, 0.7]]
      uniforms: [0.3923, 0.8083, 0.7643, 0.9083]
      last: 0.7043
    output: [1]
    generated: true
  - label: 'a draft of one token'
    input:
      draft: [2]
      q: [[0.01, 0.25, 0.35, 0.12, 0.27]]
      p: [[0.35, 0.24, 0.03, 0.21, 0.17], [0.04, 0.16, 0.42, 0.04, 0.34]]
      uniforms: [0.9753]
      last: 0.2553
    output: [0]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [0, 1, 2, 4]
      q: [[0.24, 0.33, 0.08, 0.1, 0.25], [0.23, 0.37, 0.05, 0.15, 0.2], [0.12, 0.11, 0.34, 0.21, 0.22], [0.11, 0.07, 0.2, 0.3, 0.32]]
      p: [[0.05, 0.71, 0.05, 0.07, 0.12], [0.5, 0.07, 0.26, 0.11, 0.06], [0.2, 0.58, 0.01, 0.04, 0.17], [0.01, 0.06, 0.01, 0.59, 0.33], [0.04, 0.2, 0.06, 0.46, 0.24]]
      uniforms: [0.2393, 0.6553, 0.3013, 0.5113]
      last: 0.5313
    output: [1]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [1, 0, 3, 0]
      q: [[0.67, 0.17, 0.01, 0.15], [0.18, 0.26, 0.04, 0.52], [0.01, 0.46, 0.14, 0.39], [0.35, 0.23, 0.24, 0.18]]
      p: [[0.29, 0.47, 0.12, 0.12], [0.0, 0.71, 0.13, 0.16], [0.18, 0.38, 0.23, 0.21], [0.2, 0.23, 0.04, 0.53], [0.07, 0.19, 0.47, 0.27]]
      uniforms: [0.8173, 0.8623, 0.0893, 0.0193]
      last: 0.4143
    output: [1, 1]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [1, 0, 1]
      q: [[0.23, 0.64, 0.0, 0.13], [0.29, 0.54, 0.02, 0.15], [0.18, 0.1, 0.54, 0.18]]
      p: [[0.16, 0.07, 0.7, 0.07], [0.09, 0.18, 0.41, 0.32], [0.03, 0.34, 0.58, 0.05], [0.16, 0.39, 0.32, 0.13]]
      uniforms: [0.0863, 0.8923, 0.8133]
      last: 0.1503
    output: [1, 2]
    generated: true
  - label: 'a draft of one token'
    input:
      draft: [1]
      q: [[0.34, 0.6, 0.06]]
      p: [[0.32, 0.05, 0.63], [0.09, 0.84, 0.07]]
      uniforms: [0.4773]
      last: 0.3103
    output: [2]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [0, 0]
      q: [[0.66, 0.34], [0.94, 0.06]]
      p: [[0.04, 0.96], [0.2, 0.8], [0.3, 0.7]]
      uniforms: [0.1503, 0.8773]
      last: 0.6973
    output: [1]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [4, 3, 0]
      q: [[0.29, 0.07, 0.17, 0.08, 0.39], [0.0, 0.52, 0.05, 0.27, 0.16], [0.3, 0.03, 0.48, 0.1, 0.09]]
      p: [[0.01, 0.27, 0.09, 0.01, 0.62], [0.18, 0.24, 0.43, 0.1, 0.05], [0.02, 0.26, 0.11, 0.38, 0.23], [0.02, 0.17, 0.13, 0.45, 0.23]]
      uniforms: [0.6133, 0.6413, 0.7203]
      last: 0.4673
    output: [4, 2]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [0, 0, 1, 3]
      q: [[0.22, 0.15, 0.09, 0.54], [0.9, 0.0, 0.08, 0.02], [0.35, 0.34, 0.15, 0.16], [0.03, 0.11, 0.17, 0.69]]
      p: [[0.49, 0.04, 0.42, 0.05], [0.32, 0.08, 0.24, 0.36], [0.81, 0.06, 0.05, 0.08], [0.17, 0.34, 0.19, 0.3], [0.07, 0.1, 0.08, 0.75]]
      uniforms: [0.3383, 0.5523, 0.1263, 0.9033]
      last: 0.2153
    output: [0, 2]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [1, 1]
      q: [[0.84, 0.16], [0.57, 0.43]]
      p: [[0.42, 0.58], [0.3, 0.7], [0.25, 0.75]]
      uniforms: [0.4913, 0.3023]
      last: 0.1873
    output: [1, 1, 0]
    generated: true
  - label: 'a draft of one token'
    input:
      draft: [0]
      q: [[0.65, 0.35]]
      p: [[0.25, 0.75], [0.5, 0.5]]
      uniforms: [0.2963]
      last: 0.5413
    output: [0, 1]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [1, 0]
      q: [[0.12, 0.69, 0.05, 0.14], [0.21, 0.2, 0.32, 0.27]]
      p: [[0.03, 0.49, 0.0, 0.48], [0.09, 0.04, 0.03, 0.84], [0.4, 0.2, 0.14, 0.26]]
      uniforms: [0.6403, 0.9303]
      last: 0.3243
    output: [1, 3]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [2, 0]
      q: [[0.36, 0.17, 0.28, 0.07, 0.12], [0.27, 0.33, 0.01, 0.04, 0.35]]
      p: [[0.23, 0.07, 0.34, 0.03, 0.33], [0.0, 0.01, 0.46, 0.53, 0.0], [0.08, 0.1, 0.36, 0.2, 0.26]]
      uniforms: [0.7103, 0.0433]
      last: 0.2383
    output: [2, 2]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [1, 2]
      q: [[0.03, 0.75, 0.22], [0.23, 0.34, 0.43]]
      p: [[0.15, 0.74, 0.11], [0.83, 0.11, 0.06], [0.1, 0.34, 0.56]]
      uniforms: [0.9993, 0.6153]
      last: 0.3273
    output: [0]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [1, 0, 1]
      q: [[0.02, 0.98], [0.75, 0.25], [0.39, 0.61]]
      p: [[0.54, 0.46], [0.48, 0.52], [0.67, 0.33], [0.45, 0.55]]
      uniforms: [0.6353, 0.4653, 0.9233]
      last: 0.2263
    output: [0]
    generated: true
  - label: 'a draft of several tokens'
    input:
      draft: [2, 0, 0, 2]
      q: [[0.21, 0.06, 0.73], [0.21, 0.03, 0.76], [0.85, 0.02, 0.13], [0.11, 0.79, 0.1]]
      p: [[0.19, 0.77, 0.04], [0.36, 0.54, 0.1], [0.92, 0.06, 0.02], [0.01, 0.55, 0.44], [0.59, 0.33, 0.08]]
      uniforms: [0.8653, 0.4543, 0.6983, 0.3113]
      last: 0.7563
    output: [1]
    generated: true
