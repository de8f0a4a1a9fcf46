title: GRPO advantages and loss
difficulty: hard
topic: Alignment
collection: Fine-tuning and Alignment
order: 1607
related: [ppo-clipped-loss, standardize-features, kl-js-divergence]
statement: |
  Group relative policy optimisation (GRPO) samples a group of $G$ responses to each of $P$ prompts.
  `rewards` has shape $(P, G)$. A response's advantage is

  $$A = \frac{R - m}{s + 0.0001} ,$$

  where $R$ is its reward, and $m$ and $s$ are the mean and standard deviation of its own group's
  rewards. The standard deviation uses the divisor $G - 1$.

  The other tensors have shape $(P, G, T)$. They hold each token's log-probability under the present
  policy, the old policy and a reference model, and a `mask` that is 1 at real tokens and 0
  elsewhere. For each token:

  - $r$ is `exp(log_probs - old_log_probs)`, and $c$ is $r$ clipped to the range from $1 - \varepsilon$
    to $1 + \varepsilon$.
  - $d$ is `ref_log_probs - log_probs`, and the penalty is $K = e^d - d - 1$.
  - Its loss is $\beta K - \min(r A, c A)$, with the advantage of its response.

  Average the loss over each response's real tokens, and then over all $P G$ responses. Return that
  scalar tensor and the $(P, G)$ tensor of advantages, as a pair. No gradient may reach
  `old_log_probs` or `ref_log_probs`, even though they require one.
constraints:
  - '$P$ is 1 or 2, $G$ is from 2 to 4, and $T$ is from 1 to 3.'
  - '`rewards` is an int64 or a float32 tensor of multiples of 0.25, from -10 to 10.'
  - >-
    Log-probabilities are from -6 to 0. The old and reference ones are within 1 of the
    present one.
  - '`mask` is an int64 tensor, and each response has at least one real token.'
  - >-
    `epsilon` is from 0.1 to 0.4, and no ratio is within 0.001 of either end of its range. `beta` is
    from 0 to 1.
  - '`backward()` must work on the loss even where it is zero.'
function: grpo_loss
parameters:
  log_probs: tensor
  old_log_probs: tensor
  ref_log_probs: tensor
  rewards: tensor
  mask: tensor
  epsilon: float
  beta: float
outputs: [mean_loss, advantages]
gradients: [log_probs, old_log_probs, ref_log_probs]
forbid: [trl]
starter: |
  import torch


  def grpo_loss(log_probs, old_log_probs, ref_log_probs, rewards, mask, epsilon, beta):
      """Return (loss, advantages): a scalar tensor, and a tensor of shape (P, G)."""
      ...
teaching:
  background: |
    PPO needs a value model to say how good a response was expected to be. GRPO uses the other
    responses to the same prompt instead. The penalty estimates the KL divergence from the reference
    model, and is never negative.
  approach: |
    Standardise the rewards within each group, and broadcast each advantage over its response's
    tokens. The rest is PPO's clipped objective with a penalty and a two-stage mean.
  steps: |
    1. Turn the rewards into floats, and standardise along the group axis.
    2. Compute each token's clipped objective and penalty, with the constants detached.
    3. Take a masked mean over the tokens, and a plain mean over the responses.
  pitfalls: |
    - Statistics over the whole batch compare easy prompts with hard ones.
    - One mean over all tokens gives long responses more weight.
    - PyTorch cannot take the mean of an integer tensor.
    - A group of equal rewards has zero advantages, but its penalty still counts.
  complexity: |
    Time and memory are $O(PGT)$.
generate: {cases: 18}
examples:
  - input: {log_probs: [[[-1.0], [-2.0]]], old_log_probs: [[[-1.0], [-2.0]]], ref_log_probs: [[[-1.0], [-1.0]]], rewards: [[1, 0]], mask: [[[1], [1]]], epsilon: 0.2, beta: 0.1}
    output: {'mean_loss': 0.035914, 'advantages': [[0.707007, -0.707007]], 'log_probs.grad': [[[-0.353503], [0.267589]]], 'old_log_probs.grad': [[[0.0], [0.0]]], 'ref_log_probs.grad': [[[0.0], [0.0]]]}
    reasoning: |
      The rewards have mean 0.5 and standard deviation 0.7071, so the advantages are 0.707 and
      -0.707. Both ratios are 1, so the objectives cancel. The second response has $K = e - 2$, and
      the loss is $0.1 \times 0.7183 / 2$.
hidden:
  - label: equal rewards leave only the penalty
    input: {log_probs: [[[-1.0], [-2.0], [-0.5]]], old_log_probs: [[[-1.5], [-2.0], [-1.0]]], ref_log_probs: [[[-2.0], [-1.5], [-0.5]]], rewards: [[1, 1, 1]], mask: [[[1], [1], [1]]], epsilon: 0.2, beta: 1}
    output: {'mean_loss': 0.1722, 'advantages': [[0.0, 0.0, 0.0]], 'log_probs.grad': [[[0.210707], [-0.21624], [0.0]]], 'old_log_probs.grad': [[[0.0], [0.0], [0.0]]], 'ref_log_probs.grad': [[[0.0], [0.0], [0.0]]]}
  - label: groups with very different rewards
    input: {log_probs: [[[-1.0], [-2.0]], [[-0.5], [-3.0]]], old_log_probs: [[[-1.1], [-2.0]], [[-1.0], [-2.5]]], ref_log_probs: [[[-1.0], [-1.5]], [[-1.0], [-3.0]]], rewards: [[10.0, 8.5], [-10.0, -7.0]], mask: [[[1], [1]], [[1], [1]]], epsilon: 0.2, beta: 0.04}
    output: {'mean_loss': 0.168189, 'advantages': [[0.70704, -0.70704], [-0.707074, 0.707074]], 'log_probs.grad': [[[-0.19535], [0.170273]], [[0.295376], [-0.107215]]], 'old_log_probs.grad': [[[0.0], [0.0]], [[0.0], [0.0]]], 'ref_log_probs.grad': [[[0.0], [0.0]], [[0.0], [0.0]]]}
  - label: responses of different lengths
    input: {log_probs: [[[-1.0, -2.0, -3.0], [-0.5, -1.0, -6.0]]], old_log_probs: [[[-1.1, -1.5, -3.5], [-1.0, -2.0, -5.0]]], ref_log_probs: [[[-1.5, -2.0, -2.0], [-1.0, -0.5, -5.0]]], rewards: [[0.25, 0.0]], mask: [[[1, 1, 1], [1, 0, 0]]], epsilon: 0.3, beta: 0}
    output: {'mean_loss': 0.22785, 'advantages': [[0.706707, -0.706707]], 'log_probs.grad': [[[-0.130172, -0.07144, 0.0], [0.582581, 0.0, 0.0]]], 'old_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
  - label: backward() on equal rewards, with no penalty
    script: |
      old, mask = torch.tensor([[[-1.0], [-2.0]]]), torch.tensor([[[1], [1]]])
      log_probs = old.clone().requires_grad_()
      loss, _ = grpo_loss(log_probs, old, old.clone(), torch.ones(1, 2), mask, 0.2, 0.0)
      loss.backward()
      loss
    output: 0.0
  - label: 'one group of integer rewards'
    input:
      log_probs: [[[-3.2], [-2.5], [-2.7], [-2.0]]]
      old_log_probs: [[[-3.3], [-2.2], [-3.3], [-2.1]]]
      ref_log_probs: [[[-2.9], [-2.8], [-2.2], [-1.5]]]
      rewards: [[-2, -2, -2, 3]]
      mask: [[[1], [1], [1], [1]]]
      epsilon: 0.1
      beta: 0.5
    output: {'mean_loss': 0.114424, 'advantages': [[-0.49998, -0.49998, -0.49998, 1.49994]], 'log_probs.grad': [[[0.094408], [0.032398], [0.146666], [-0.08109]]], 'old_log_probs.grad': [[[0.0], [0.0], [0.0], [0.0]]], 'ref_log_probs.grad': [[[0.0], [0.0], [0.0], [0.0]]]}
    generated: true
  - label: 'one group of float rewards'
    input:
      log_probs: [[[-2.9], [-3.5]]]
      old_log_probs: [[[-2.8], [-3.4]]]
      ref_log_probs: [[[-3.3], [-3.6]]]
      rewards: [[0.25, 1.0]]
      mask: [[[1], [1]]]
      epsilon: 0.3
      beta: 1.0
    output: {'mean_loss': 0.037579, 'advantages': [[-0.706973, 0.706973]], 'log_probs.grad': [[[0.484688], [-0.272267]]], 'old_log_probs.grad': [[[0.0], [0.0]]], 'ref_log_probs.grad': [[[0.0], [0.0]]]}
    generated: true
  - label: 'one group of float rewards'
    input:
      log_probs: [[[-3.6, -1.3, -2.6], [-2.3, -2.2, -1.3], [-2.6, -2.3, -3.4], [-1.8, -2.4, -2.4]]]
      old_log_probs: [[[-3.1, -1.8, -3.0], [-2.6, -1.6, -1.4], [-2.4, -2.5, -3.4], [-1.9, -2.6, -2.3]]]
      ref_log_probs: [[[-3.5, -0.8, -2.4], [-1.8, -1.8, -0.7], [-2.4, -2.7, -3.0], [-1.2, -1.9, -2.3]]]
      rewards: [[0.75, 0.75, -0.25, 0.75]]
      mask: [[[0, 1, 1], [1, 1, 1], [0, 0, 1], [1, 1, 1]]]
      epsilon: 0.3
      beta: 0.1
    output: {'mean_loss': -0.033805, 'advantages': [[0.4999, 0.4999, -1.4997, 0.4999]], 'log_probs.grad': [[[0.0, -0.008109, -0.002768], [-0.005406, -0.026961, -0.052891], [0.0, 0.0, 0.362629], [-0.052891, -0.056288, -0.03857]]], 'old_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one group of integer rewards'
    input:
      log_probs: [[[-1.8], [-2.6], [-3.7]]]
      old_log_probs: [[[-2.1], [-2.6], [-4.0]]]
      ref_log_probs: [[[-2.2], [-3.1], [-4.0]]]
      rewards: [[-2, 4, 3]]
      mask: [[[1], [1], [1]]]
      epsilon: 0.3
      beta: 0.1
    output: {'mean_loss': 0.098796, 'advantages': [[-1.140611, 0.725844, 0.414768]], 'log_probs.grad': [[[0.524211], [-0.228832], [0.008639]]], 'old_log_probs.grad': [[[0.0], [0.0], [0.0]]], 'ref_log_probs.grad': [[[0.0], [0.0], [0.0]]]}
    generated: true
  - label: 'two groups of float rewards'
    input:
      log_probs: [[[-1.6, -1.2], [-1.8, -1.2], [-3.9, -2.6], [-1.2, -2.1]], [[-1.3, -3.7], [-2.6, -3.3], [-2.4, -2.3], [-4.0, -3.3]]]
      old_log_probs: [[[-2.0, -1.6], [-2.3, -1.4], [-3.8, -3.2], [-1.0, -2.3]], [[-1.5, -3.3], [-2.6, -3.5], [-2.4, -2.1], [-4.5, -2.7]]]
      ref_log_probs: [[[-2.2, -0.9], [-1.4, -1.8], [-3.6, -2.8], [-1.1, -2.7]], [[-1.8, -4.1], [-2.1, -3.7], [-2.1, -1.8], [-3.5, -3.5]]]
      rewards: [[0.0, 0.5, 0.0, 1.0], [0.25, -0.5, 0.5, 0.75]]
      mask: [[[0, 1], [1, 1], [1, 1], [1, 0]], [[1, 1], [1, 0], [1, 0], [0, 1]]]
      epsilon: 0.3
      beta: 0.1
    output: {'mean_loss': 0.163449, 'advantages': [[-0.783186, 0.261062, -0.783186, 1.30531], [0.0, -1.388473, 0.462824, 0.925649]], 'log_probs.grad': [[[0.0, 0.141674], [-0.003074, -0.017109], [0.042104, 0.090324], [-0.134902, 0.0]], [[0.002459, 0.00206], [0.16545, 0.0], [-0.062226, 0.0], [0.0, -0.061235]]], 'old_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'one group of integer rewards'
    input:
      log_probs: [[[-3.9, -3.6], [-2.2, -1.1], [-1.8, -3.0]]]
      old_log_probs: [[[-3.5, -3.8], [-2.7, -0.7], [-1.4, -3.1]]]
      ref_log_probs: [[[-4.4, -4.0], [-2.0, -1.4], [-1.3, -2.9]]]
      rewards: [[-1, 4, 3]]
      mask: [[[1, 0], [1, 1], [1, 1]]]
      epsilon: 0.3
      beta: 0.5
    output: {'mean_loss': -0.059739, 'advantages': [[-1.133851, 0.7559, 0.37795]], 'log_probs.grad': [[[0.065578, 0.0], [-0.01845, -0.062851], [-0.096285, -0.078381]]], 'old_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'two groups of integer rewards'
    input:
      log_probs: [[[-2.0, -3.8], [-2.4, -2.9]], [[-3.8, -2.5], [-3.9, -2.7]]]
      old_log_probs: [[[-1.9, -4.2], [-2.5, -2.9]], [[-3.7, -2.4], [-3.7, -3.2]]]
      ref_log_probs: [[[-1.9, -4.2], [-2.9, -2.6]], [[-3.7, -2.4], [-3.9, -2.7]]]
      rewards: [[4, 0], [1, 2]]
      mask: [[[0, 1], [1, 1]], [[1, 1], [1, 0]]]
      epsilon: 0.4
      beta: 0.1
    output: {'mean_loss': -0.042351, 'advantages': [[0.707082, -0.707082], [-0.707007, 0.707007]], 'log_probs.grad': [[[0.0, 0.008242], [0.102599, 0.084012]], [[0.078651, 0.078651], [-0.144712, 0.0]]], 'old_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'one group of integer rewards'
    input:
      log_probs: [[[-3.6, -1.9], [-3.7, -3.3], [-1.0, -3.4]]]
      old_log_probs: [[[-3.4, -1.9], [-3.7, -2.8], [-0.7, -3.2]]]
      ref_log_probs: [[[-4.1, -1.5], [-3.8, -2.9], [-1.5, -3.9]]]
      rewards: [[-1, 3, -2]]
      mask: [[[0, 1], [1, 0], [1, 0]]]
      epsilon: 0.4
      beta: 1.0
    output: {'mean_loss': 0.002426, 'advantages': [[-0.37795, 1.133851, -0.7559]], 'log_probs.grad': [[[0.0, -0.037958], [-0.346229, 0.0], [0.317818, 0.0]]], 'old_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'two groups of integer rewards'
    input:
      log_probs: [[[-3.2, -3.4], [-2.0, -3.0], [-2.6, -2.2], [-3.0, -1.2]], [[-1.9, -1.8], [-3.5, -1.2], [-1.1, -2.7], [-3.5, -3.8]]]
      old_log_probs: [[[-2.9, -3.0], [-1.4, -3.6], [-2.3, -2.6], [-2.6, -1.4]], [[-1.4, -2.2], [-3.0, -1.2], [-1.0, -2.7], [-3.9, -4.3]]]
      ref_log_probs: [[[-3.6, -3.1], [-1.8, -3.4], [-2.1, -1.9], [-3.6, -1.5]], [[-1.7, -1.4], [-3.2, -0.9], [-1.0, -3.3], [-3.1, -3.9]]]
      rewards: [[-1, -1, 2, 2], [-2, 3, 0, 4]]
      mask: [[[1, 1], [1, 1], [1, 0], [1, 1]], [[0, 1], [1, 0], [0, 1], [1, 0]]]
      epsilon: 0.1
      beta: 0.1
    output: {'mean_loss': 0.169219, 'advantages': [[-0.865975, -0.865975, 0.865975, 0.865975], [-1.180151, 0.635466, -0.453904, 0.998589]], 'log_probs.grad': [[[0.00206, -0.002187], [-0.001384, 0.10068], [-0.0883, 0.0], [-0.03346, 0.00162]], [[0.0, 0.213924], [-0.052552, 0.0], [0.0, 0.062378], [-0.006148, 0.0]]], 'old_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'one group of float rewards'
    input:
      log_probs: [[[-2.3, -3.4], [-1.6, -1.5], [-2.0, -3.5]]]
      old_log_probs: [[[-2.4, -3.2], [-1.4, -1.9], [-1.7, -2.9]]]
      ref_log_probs: [[[-1.7, -3.3], [-2.1, -2.1], [-2.4, -3.0]]]
      rewards: [[0.0, 0.5, 0.0]]
      mask: [[[1, 0], [1, 0], [0, 1]]]
      epsilon: 0.2
      beta: 0.1
    output: {'mean_loss': 0.067415, 'advantages': [[-0.57715, 1.154301, -0.57715]], 'log_probs.grad': [[[0.185213, 0.0], [-0.301905, 0.0], [0.0, -0.021624]]], 'old_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'two groups of integer rewards'
    input:
      log_probs: [[[-2.6, -1.4], [-3.4, -1.6], [-2.6, -2.2], [-3.4, -2.7]], [[-3.6, -2.4], [-1.3, -2.1], [-2.2, -2.8], [-2.6, -1.8]]]
      old_log_probs: [[[-3.2, -1.3], [-3.9, -2.1], [-2.9, -2.7], [-4.0, -2.5]], [[-3.9, -1.9], [-1.8, -2.2], [-1.9, -2.9], [-2.5, -2.2]]]
      ref_log_probs: [[[-2.4, -1.6], [-3.6, -2.2], [-2.7, -1.7], [-3.8, -2.5]], [[-4.2, -2.4], [-1.3, -1.9], [-2.6, -2.8], [-2.0, -1.5]]]
      rewards: [[1, 3, 1, -2], [1, 1, -1, -2]]
      mask: [[[1, 1], [1, 0], [1, 1], [1, 1]], [[1, 1], [1, 1], [1, 0], [1, 0]]]
      epsilon: 0.3
      beta: 1.0
    output: {'mean_loss': 0.027465, 'advantages': [[0.121262, 1.091357, 0.121262, -1.333881], [0.833278, 0.833278, -0.499967, -1.166589]], 'log_probs.grad': [[[-0.013838, 0.004472], [0.022659, 0.0], [0.005948, -0.040545], [0.172511, 0.054418]], [[0.028199, -0.031588], [0.0, -0.071395], [0.087508, 0.0], [0.029182, 0.0]]], 'old_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'two groups of float rewards'
    input:
      log_probs: [[[-2.4, -3.0, -2.9], [-1.0, -2.6, -2.1], [-2.6, -1.4, -3.3]], [[-4.0, -2.1, -1.1], [-2.9, -3.0, -3.4], [-2.3, -3.4, -2.5]]]
      old_log_probs: [[[-1.8, -2.8, -3.1], [-1.2, -2.4, -1.9], [-3.1, -1.7, -3.5]], [[-4.0, -1.7, -1.1], [-3.5, -2.6, -3.5], [-2.3, -3.7, -2.6]]]
      ref_log_probs: [[[-2.5, -2.7, -3.4], [-0.9, -3.0, -1.9], [-3.2, -1.7, -3.5]], [[-3.8, -2.6, -1.1], [-3.2, -3.3, -3.4], [-1.7, -3.4, -2.0]]]
      rewards: [[-0.25, 0.25, 0.5], [0.0, -0.25, -0.25]]
      mask: [[[1, 1, 1], [1, 1, 1], [1, 1, 0]], [[1, 1, 1], [0, 1, 1], [1, 0, 0]]]
      epsilon: 0.2
      beta: 1.0
    output: {'mean_loss': 0.05744, 'advantages': [[-1.090804, 0.218161, 0.872643], [1.153901, -0.57695, -0.57695]], 'log_probs.grad': [[[0.005287, 0.030179, 0.095877], [-0.005843, 0.008393, -0.022223], [0.037599, 0.021598, 0.0]], [[-0.076406, -0.021112, -0.064106], [0.0, 0.021598, 0.053136], [-0.040861, 0.0, 0.0]]], 'old_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'two groups of float rewards'
    input:
      log_probs: [[[-1.3, -1.6, -1.3], [-2.0, -2.0, -1.4], [-2.1, -3.4, -3.8]], [[-1.5, -1.8, -3.9], [-3.6, -1.9, -1.0], [-1.0, -1.5, -3.7]]]
      old_log_probs: [[[-1.6, -1.9, -0.8], [-1.9, -1.9, -1.3], [-1.6, -3.2, -4.2]], [[-1.6, -1.6, -3.9], [-4.2, -2.0, -0.6], [-1.3, -1.5, -3.5]]]
      ref_log_probs: [[[-1.4, -1.9, -1.0], [-1.7, -2.3, -1.1], [-2.3, -3.2, -3.6]], [[-1.5, -1.6, -3.4], [-3.4, -2.2, -1.0], [-0.6, -2.0, -3.5]]]
      rewards: [[-0.5, 0.0, 0.5], [0.75, 0.5, 0.0]]
      mask: [[[1, 1, 1], [0, 1, 1], [1, 1, 1]], [[1, 1, 1], [1, 1, 0], [0, 1, 1]]]
      epsilon: 0.2
      beta: 0.1
    output: {'mean_loss': 0.034393, 'advantages': [[-0.9998, 0.0, 0.9998], [0.872643, 0.218161, -1.090804]], 'log_probs.grad': [[[0.075506, 0.076417, -0.001944], [0.0, 0.00216, -0.002915], [-0.032682, -0.046706, -0.00123]], [[-0.053579, -0.040922, -0.052084], [-0.001845, -0.017932, 0.0], [0.0, 0.094179, 0.072578]]], 'old_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one group of float rewards'
    input:
      log_probs: [[[-1.7, -2.4, -3.3], [-1.8, -3.1, -3.8], [-2.7, -2.6, -1.4], [-2.8, -1.3, -3.2]]]
      old_log_probs: [[[-1.3, -2.2, -3.8], [-1.7, -2.9, -4.2], [-3.2, -2.2, -1.4], [-3.2, -1.4, -3.5]]]
      ref_log_probs: [[[-1.3, -2.4, -3.8], [-1.4, -3.6, -4.1], [-3.3, -2.3, -1.9], [-2.8, -1.8, -3.2]]]
      rewards: [[0.75, -0.25, 0.5, 0.25]]
      mask: [[[0, 1, 0], [1, 1, 1], [1, 0, 0], [0, 1, 1]]]
      epsilon: 0.4
      beta: 0.1
    output: {'mean_loss': 0.041532, 'advantages': [[1.024455, -1.317157, 0.439052, -0.146351]], 'log_probs.grad': [[[0.0, -0.209688, 0.0], [0.095219, 0.093145, 0.165907], [0.01128, 0.0, 0.0], [0.0, 0.025136, 0.024694]]], 'old_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one group of float rewards'
    input:
      log_probs: [[[-1.8, -3.5, -1.0], [-3.9, -1.4, -2.0]]]
      old_log_probs: [[[-2.1, -3.0, -1.0], [-4.2, -1.5, -2.1]]]
      ref_log_probs: [[[-2.3, -3.4, -1.2], [-3.8, -0.9, -1.8]]]
      rewards: [[0.25, 1.0]]
      mask: [[[0, 0, 1], [1, 0, 0]]]
      epsilon: 0.1
      beta: 0.5
    output: {'mean_loss': -0.029373, 'advantages': [[-0.706973, 0.706973]], 'log_probs.grad': [[[0.0, 0.0, 0.398804], [-0.026293, 0.0, 0.0]]], 'old_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'two groups of integer rewards'
    input:
      log_probs: [[[-3.1, -3.3], [-4.0, -1.4], [-1.9, -3.3]], [[-3.3, -3.1], [-1.6, -2.0], [-1.1, -2.2]]]
      old_log_probs: [[[-3.0, -3.6], [-4.5, -0.8], [-2.5, -3.5]], [[-3.3, -3.3], [-1.8, -2.1], [-1.5, -2.2]]]
      ref_log_probs: [[[-2.7, -3.4], [-3.6, -2.0], [-1.5, -3.1]], [[-3.8, -2.7], [-2.1, -1.8], [-0.5, -2.0]]]
      rewards: [[1, 0, -2], [2, -2, 3]]
      mask: [[[1, 1], [1, 1], [0, 1]], [[1, 1], [1, 0], [1, 0]]]
      epsilon: 0.4
      beta: 1.0
    output: {'mean_loss': 0.110117, 'advantages': [[0.872814, 0.218204, -1.091018], [0.37795, -1.133851, 0.7559]], 'log_probs.grad': [[[-0.106798, -0.090251], [-0.040985, 0.02762], [0.0, 0.185195]], [[0.001293, -0.079454], [0.296393, 0.0], [-0.13702, 0.0]]], 'old_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'two groups of float rewards'
    input:
      log_probs: [[[-3.1, -1.7], [-1.9, -2.0], [-3.7, -3.9]], [[-2.8, -1.8], [-3.2, -2.5], [-3.0, -1.5]]]
      old_log_probs: [[[-3.7, -1.9], [-2.4, -1.7], [-3.9, -3.3]], [[-3.0, -1.5], [-2.8, -2.8], [-2.9, -1.0]]]
      ref_log_probs: [[[-3.1, -1.9], [-2.2, -1.7], [-4.1, -3.8]], [[-2.7, -1.7], [-3.6, -2.3], [-2.5, -1.7]]]
      rewards: [[0.0, -0.5, 0.5], [0.5, 1.0, 0.0]]
      mask: [[[1, 0], [1, 1], [1, 1]], [[1, 1], [0, 1], [1, 1]]]
      epsilon: 0.3
      beta: 0.0
    output: {'mean_loss': -0.031313, 'advantages': [[0.0, -0.9998, 0.9998], [0.0, 0.9998, -0.9998]], 'log_probs.grad': [[[0.0, 0.0], [0.137366, 0.061723], [-0.101763, -0.045725]], [[0.0, 0.0], [0.0, 0.0], [0.075388, 0.0]]], 'old_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'one group of float rewards'
    input:
      log_probs: [[[-2.7, -3.3, -1.1], [-2.1, -3.5, -3.1]]]
      old_log_probs: [[[-3.1, -3.5, -1.1], [-1.7, -3.0, -2.8]]]
      ref_log_probs: [[[-2.7, -3.0, -1.4], [-2.3, -3.6, -2.8]]]
      rewards: [[0.25, 0.5]]
      mask: [[[1, 0, 1], [1, 1, 1]]]
      epsilon: 0.3
      beta: 1.0
    output: {'mean_loss': 0.22504, 'advantages': [[-0.706707, 0.706707]], 'log_probs.grad': [[[0.263571, 0.0, 0.241472], [-0.048742, -0.055579, -0.145567]]], 'old_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]], 'ref_log_probs.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
