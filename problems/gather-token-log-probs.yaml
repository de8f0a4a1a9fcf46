title: Gather token log-probabilities
difficulty: medium
topic: Array Programming
collection: Tensor Fluency
order: 255
related: [stable-softmax, softmax-cross-entropy]
statement: |
  A language model gives `logits` of shape $(B, T, V)$: at each of $T$ positions in $B$ sequences, a
  score for each of $V$ tokens. `targets` has shape $(B, T)$, and names one token at each position.
  The two are already aligned, so shift nothing.

  For a position with scores $z$ and target $y$, the log-probability is

  $$z_y - \ln \sum_{v} e^{z_v} .$$

  A target of -100 marks a position to ignore, whose result is 0. Return an array of shape $(B, T)$.
  It must be right even where $e^z$ overflows or a probability is too small for a float.
constraints:
  - '$B$, $T$ and $V$ are from 1 to 6.'
  - '`logits` holds integers or floats from $-10^5$ to $10^5$.'
  - 'Each target is an integer from 0 to $V - 1$, or -100.'
function: token_log_probs
parameters:
  logits: ndarray
  targets: ndarray
forbid: [torch, scipy, sklearn, map, numpy.vectorize, numpy.apply_along_axis]
loops: false
starter: |
  import numpy as np


  def token_log_probs(logits, targets):
      """Return the log-probability of each target, with shape (B, T)."""
      ...
teaching:
  background: |
    Perplexity, fine-tuning losses and preference methods all start from the log-probability that a
    model gave to the tokens that really came.
  approach: |
    Stay with logarithms throughout. Subtracting each position's largest score makes the sum of
    exponentials safe, and one gather along the last axis picks the targets.
  steps: |
    1. Subtract each position's largest score, and then the log of its summed exponentials.
    2. Replace the ignored targets with any valid token, and gather along the last axis.
    3. Put 0 at the ignored positions.
  pitfalls: |
    - Taking the log of a softmax gives minus infinity for a very unlikely token.
    - -100 is no valid index here, so deal with it before you gather.
    - `logits[:, :, targets]` picks every target at every position.
  complexity: |
    Time and memory are $O(BTV)$.
generate: {cases: 19}
examples:
  - input: {logits: [[[0, 0], [1, 3], [5, 2]]], targets: [[1, 0, -100]]}
    output: [[-0.6931, -2.1269, 0.0]]
    reasoning: |
      The first position gives each token probability $1/2$, whose log is -0.6931. The second gives
      $1 - \ln(e + e^3) = -2.1269$. The third is ignored.
hidden:
  - label: a vocabulary of one token
    input: {logits: [[[4.5], [-2]]], targets: [[0, 0]]}
    output: [[0.0, 0.0]]
  - label: every position is ignored
    input: {logits: [[[1, 2]], [[3, 1]]], targets: [[-100], [-100]]}
    output: [[0.0], [0.0]]
  - label: a target too unlikely for a float
    input: {logits: [[[-100000, 100000, 99999], [0.5, -900.25, 1]]], targets: [[0, 1]]}
    output: [[-200000.3132616875, -901.7240769842]]
  - label: all three axes of equal length
    input: {logits: [[[1, 2], [4, 0]], [[-1, 3], [2, 2]]], targets: [[1, 0], [0, 1]]}
    output: [[-0.3132616875, -0.0181499279], [-4.0181499279, -0.6931471806]]
  - label: positions at very different scales
    input: {logits: [[[99998.13, 99999.71], [-99999.27, -99997.61], [0.3, 0.1]]], targets: [[0, 1, 1]]}
    output: [[-1.7672884498, -0.1740700903, -0.7981388694]]
  - label: 'integer logits at mixed scales'
    input: {logits: [[[90000, 89999, 89998]]], targets: [[1]]}
    output: [[-1.4076059644]]
    generated: true
  - label: 'float logits near zero'
    input: {logits: [[[1.02]]], targets: [[0]]}
    output: [[0.0]]
    generated: true
  - label: 'float logits near zero'
    input: {logits: [[[-0.18, 0.3, -1.85], [1.3, 0.25, 0.3]]], targets: [[1, -100]]}
    output: [[-0.5511616088, 0.0]]
    generated: true
  - label: 'float logits at mixed scales'
    input: {logits: [[[2.51], [1.8], [901.59]]], targets: [[0, -100, 0]]}
    output: [[0.0, 0.0, 0.0]]
    generated: true
  - label: 'integer logits at mixed scales'
    input:
      logits: [[[89998, 89999, 90002], [-1, -2, -2], [1, -1, -2]], [[89997, 90001, 90000], [898, 903, 897], [90002, 90003, 89998]], [[2, 1, -2], [903, 898, 903], [-1, -3, -1]]]
      targets: [[-100, 1, 1], [-100, 2, 2], [2, 0, 1]]
    output: [[0.0, -1.5514447139, -2.1698460196], [0.0, -6.0091744846, -5.3181754292], [-4.3265626413, -0.6965104918, -2.7586236757]]
    generated: true
  - label: 'float logits near zero'
    input:
      logits: [[[0.98, -0.18, 1.56, -0.76]], [[-1.36, 1.81, 1.38, -0.52]], [[1.09, -1.84, 0.32, 1.83]]]
      targets: [[1], [-100], [3]]
    output: [[-2.3463316132], [0.0], [-0.5443573178]]
    generated: true
  - label: 'integer logits near zero'
    input:
      logits: [[[0, 2, -2, -2], [0, -2, 0, -3]], [[1, 0, -3, 1], [-3, -2, 0, -2]]]
      targets: [[2, 2], [2, 2]]
    output: [[-4.1586831592, -0.7816718231], [-4.8697000806, -0.2779783696]]
    generated: true
  - label: 'integer logits near zero'
    input: {logits: [[[3, -2, 1, 0], [0, 0, -2, 2], [-2, -2, -3, -1]]], targets: [[2, -100, 1]]}
    output: [[-2.1755153626, 0.0, -1.626523375]]
    generated: true
  - label: 'integer logits near zero'
    input:
      logits: [[[2, -3, 0], [1, -3, -1], [1, 0, 1]], [[0, 3, 1], [2, -1, 1], [-2, -1, 1]]]
      targets: [[2, 1, 0], [1, 0, 1]]
    output: [[-2.1328452337, -4.1429316285, -0.8619948041], [-0.1698460196, -0.3490122168, -2.1698460196]]
    generated: true
  - label: 'float logits near zero'
    input:
      logits: [[[1.88, 1.94, 0.92, -2.04]], [[-1.03, -1.5, 2.72, 2.98]], [[2.16, 0.62, -0.71, -1.3]]]
      targets: [[3], [2], [3]]
    output: [[-4.822017564], [-0.8480746202], [-3.724293011]]
    generated: true
  - label: 'integer logits near zero'
    input:
      logits: [[[0, -2, 0, 2], [1, 1, -1, 0], [1, 1, 1, 2], [-3, -3, 2, 1]], [[-2, -1, -3, -2], [1, -1, 0, 3], [-3, -1, 2, 0], [-3, 0, -2, -2]]]
      targets: [[1, 0, 0, 3], [1, -100, 0, 1]]
    output: [[-4.2538560221, -0.9175757956, -1.7436683806, -1.3230651441], [-0.626523375, 0.0, -5.1755153626, -0.2779783696]]
    generated: true
  - label: 'float logits near zero'
    input:
      logits: [[[0.86, -0.24, 2.19, -1.63, -2.99], [0.75, 2.87, -0.79, -0.96, -1.74], [0.46, -1.8, 0.08, 1.92, 1.09]], [[1.92, 0.97, -1.66, 2.94, -0.46], [-0.34, 0.97, 2.83, 0.24, 2.29], [0.35, 2.86, 2.31, 0.33, 0.04]]]
      targets: [[0, 3, 4], [2, 3, 3]]
    output: [[-1.6521341509, -3.9933303391, -1.4459080565], [-5.0340376002, -3.2081243012, -3.11638736]]
    generated: true
  - label: 'integer logits near zero'
    input:
      logits: [[[-3, 2], [1, -3], [-2, 1]], [[-2, 2], [2, -1], [0, 0]]]
      targets: [[0, -100, 1], [0, -100, 1]]
    output: [[-5.0067153485, 0.0, -0.0485873516], [-4.0181499279, 0.0, -0.6931471806]]
    generated: true
  - label: 'float logits at mixed scales'
    input: {logits: [[[-901.18, -898.89, -900.62], [-898.33, -902.29, -901.66]]], targets: [[-100, 1]]}
    output: [[0.0, -4.0134044727]]
    generated: true
  - label: 'integer logits near zero'
    input: {logits: [[[-2, -3, 2, -2, 1]]], targets: [[2]]}
    output: [[-0.3444748912]]
    generated: true
  - label: 'float logits at mixed scales'
    input:
      logits: [[[-1.57, -1.67, -1.22, 1.89], [1.0, 2.71, 0.61, -2.87], [89998.32, 90000.62, 89997.12, 89997.92], [-899.36, -899.21, -900.21, -899.41]], [[-900.48, -902.48, -900.03, -899.9], [89998.03, 90000.38, 90000.47, 89998.7], [89997.5, 90003.0, 89997.04, 89999.24], [899.94, 898.85, 898.9, 899.72]]]
      targets: [[0, 2, -100, 2], [-100, 0, -100, 3]]
    output: [[-3.5593651673, -2.3678069541, 0.0, -2.1142619155], [0.0, -3.2153836458, 0.0, -1.1331618314]]
    generated: true
  - label: 'float logits at mixed scales'
    input:
      logits: [[[2.5, -1.51, 1.89], [-900.48, -897.84, -898.19], [-899.16, -898.89, -898.65], [897.83, 900.31, 897.84]], [[90001.81, 90001.11, 89998.99], [-2.26, 1.29, -2.58], [89999.46, 90000.04, 90002.15], [-899.16, -899.4, -898.9]], [[900.43, 902.38, 901.43], [-902.7, -900.14, -899.52], [897.03, 899.43, 897.7], [898.28, 898.49, 902.74]]]
      targets: [[0, 0, 1, 2], [-100, 2, -100, 1], [1, 1, 0, 0]]
    output: [[-0.4456368204, -3.2143914366, -1.1100890594, -2.6255737393], [0.0, -3.9183929511, 0.0, -1.3660841081], [-0.4246237994, -1.0771273931, -2.6374427198, -4.4854987239]]
    generated: true
  - label: 'float logits near zero'
    input: {logits: [[[-0.06, -0.04, -0.12, -0.25]]], targets: [[1]]}
    output: [[-1.3120823397]]
    generated: true
  - label: 'integer logits near zero'
    input:
      logits: [[[3, -1, -2, -1, -1]], [[-1, -2, -1, -1, 0]], [[-3, -2, 0, -1, 1]]]
      targets: [[4], [2], [0]]
    output: [[-4.0598571402], [-1.8060175496], [-4.4519143959]]
    generated: true
