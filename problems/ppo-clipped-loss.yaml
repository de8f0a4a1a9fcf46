title: PPO clipped objective
difficulty: medium
topic: Alignment
collection: Fine-tuning and Alignment
order: 1606
related: [grpo-loss, dpo-loss]
statement: |
  Proximal policy optimisation (PPO) reuses text that an older policy sampled. All four tensors have
  shape $(B, T)$, with an entry for each token. `log_probs` and `old_log_probs` hold its
  log-probability under the present policy and the old one. `mask` is 1 at real tokens, and 0 at
  positions to ignore.

  A token's ratio $r$ is its present probability divided by its old one. Let $c$ be $r$ clipped to
  the range from $1 - \varepsilon$ to $1 + \varepsilon$. With the token's advantage $A$, used as it is
  given, its objective is

  $$\min(r A, c A) .$$

  Return *minus* the mean objective over all the real tokens in the batch, as a scalar tensor. Every
  real token counts equally, whichever row it is in.

  `old_log_probs` and `advantages` are constants, so no gradient may
  reach them, even though they require one.
constraints:
  - '$B$ is from 1 to 3, and $T$ is from 1 to 4. `mask` is an int64 tensor with at least one 1.'
  - 'Advantages are from -3 to 3.'
  - 'Log-probabilities are from -120 to 0, and each old one is within 2 of the present one.'
  - '`epsilon` is from 0.1 to 0.4. No ratio is within 0.001 of either end of the range.'
  - '`backward()` must work on the loss even where it is zero.'
function: ppo_loss
parameters:
  log_probs: tensor
  old_log_probs: tensor
  advantages: tensor
  mask: tensor
  epsilon: float
gradients: [log_probs, old_log_probs, advantages]
forbid: [trl, torchrl]
starter: |
  import torch


  def ppo_loss(log_probs, old_log_probs, advantages, mask, epsilon):
      """Return minus the mean clipped objective of the real tokens, as a scalar tensor."""
      ...
teaching:
  background: |
    Old samples say little about a policy that has moved far from them. Clipping removes the reward
    for moving further in a helpful direction, and the minimum keeps the full penalty for a harmful
    move.
  approach: |
    Compute the plain and clipped objectives for every token, and take the smaller. Autograd then
    gives no gradient where the clipped one is strictly smaller.
  steps: |
    1. Detach the constants, and exponentiate the difference of the log-probabilities.
    2. Multiply the advantage by the ratio and by the clipped ratio, and take the minimum.
    3. Average over the real tokens, and negate.
  pitfalls: |
    - A negative advantage reverses the order, so take the minimum after multiplying.
    - Dividing two exponentials gives 0 / 0 for very unlikely tokens.
    - A plain mean counts the ignored positions in its divisor.
  complexity: |
    Time and memory are $O(BT)$.
generate: {cases: 19}
examples:
  - input: {log_probs: [[-1.0, -1.0]], old_log_probs: [[-1.5, -1.5]], advantages: [[1.0, -1.0]], mask: [[1, 1]], epsilon: 0.2}
    output: {'output': 0.224361, 'log_probs.grad': [[0.0, 0.824361]], 'old_log_probs.grad': [[0.0, 0.0]], 'advantages.grad': [[0.0, 0.0]]}
    reasoning: |
      Both ratios are $e^{0.5} = 1.6487$. The first token's objective is clipped to 1.2, and has no
      gradient. The second keeps -1.6487, which is the smaller value. The loss is minus their mean.
hidden:
  - label: the policy has not moved
    input: {log_probs: [[-1.0, -2.0]], old_log_probs: [[-1.0, -2.0]], advantages: [[2.0, -0.5]], mask: [[1, 1]], epsilon: 0.2}
    output: {'output': -0.75, 'log_probs.grad': [[-1.0, 0.25]], 'old_log_probs.grad': [[0.0, 0.0]], 'advantages.grad': [[0.0, 0.0]]}
  - label: low ratios with both signs of advantage
    input: {log_probs: [[-2.0], [-3.0]], old_log_probs: [[-1.0], [-1.0]], advantages: [[1.5], [-2.0]], mask: [[1], [1]], epsilon: 0.1}
    output: {'output': 0.62409, 'log_probs.grad': [[-0.27591], [0.0]], 'old_log_probs.grad': [[0.0], [0.0]], 'advantages.grad': [[0.0], [0.0]]}
  - label: advantages of zero
    input: {log_probs: [[-1.0, -2.0]], old_log_probs: [[-2.0, -1.0]], advantages: [[0.0, 0.0]], mask: [[1, 1]], epsilon: 0.3}
    output: {'output': 0.0, 'log_probs.grad': [[0.0, 0.0]], 'old_log_probs.grad': [[0.0, 0.0]], 'advantages.grad': [[0.0, 0.0]]}
  - label: a row with no real token
    input: {log_probs: [[-1.0, -0.5], [-1.0, -2.0]], old_log_probs: [[-3.0, -2.0], [-1.1, -0.5]], advantages: [[-3.0, 3.0], [1.0, 2.0]], mask: [[0, 0], [1, 0]], epsilon: 0.4}
    output: {'output': -1.105171, 'log_probs.grad': [[0.0, 0.0], [-1.105171, 0.0]], 'old_log_probs.grad': [[0.0, 0.0], [0.0, 0.0]], 'advantages.grad': [[0.0, 0.0], [0.0, 0.0]]}
  - label: probabilities that underflow
    input: {log_probs: [[-110.0, -119.0]], old_log_probs: [[-109.0, -120.0]], advantages: [[0.5, 1.0]], mask: [[1, 1]], epsilon: 0.2}
    output: {'output': -0.69197, 'log_probs.grad': [[-0.09197, 0.0]], 'old_log_probs.grad': [[0.0, 0.0]], 'advantages.grad': [[0.0, 0.0]]}
  - label: backward() when every advantage is zero
    script: |
      log_probs = torch.tensor([[-1.0, -2.0]], requires_grad=True)
      loss = ppo_loss(log_probs, torch.tensor([[-1.1, -2.0]]), torch.zeros(1, 2), torch.tensor([[1, 1]]), 0.2)
      loss.backward()
      loss
    output: 0.0
  - label: 'one row of real tokens'
    input: {log_probs: [[-4.0]], old_log_probs: [[-4.0]], advantages: [[-2.4]], mask: [[1]], epsilon: 0.4}
    output: {'output': 2.4, 'log_probs.grad': [[2.4]], 'old_log_probs.grad': [[0.0]], 'advantages.grad': [[0.0]]}
    generated: true
  - label: 'one row of real tokens'
    input: {log_probs: [[-4.2]], old_log_probs: [[-4.7]], advantages: [[0.5]], mask: [[1]], epsilon: 0.3}
    output: {'output': -0.65, 'log_probs.grad': [[0.0]], 'old_log_probs.grad': [[0.0]], 'advantages.grad': [[0.0]]}
    generated: true
  - label: 'one row of real tokens'
    input:
      log_probs: [[-3.3, -3.2]]
      old_log_probs: [[-3.5, -2.6]]
      advantages: [[3.0, -0.2]]
      mask: [[1, 1]]
      epsilon: 0.1
    output: {'output': -1.56, 'log_probs.grad': [[0.0, 0.0]], 'old_log_probs.grad': [[0.0, 0.0]], 'advantages.grad': [[0.0, 0.0]]}
    generated: true
  - label: 'one row of real tokens'
    input:
      log_probs: [[-5.2, -3.5, -3.8]]
      old_log_probs: [[-4.6, -3.4, -4.4]]
      advantages: [[-1.4, 2.7, -2.8]]
      mask: [[1, 1, 1]]
      epsilon: 0.1
    output: {'output': 1.306291, 'log_probs.grad': [[0.0, -0.814354, 1.700644]], 'old_log_probs.grad': [[0.0, 0.0, 0.0]], 'advantages.grad': [[0.0, 0.0, 0.0]]}
    generated: true
  - label: 'several rows with ignored positions'
    input:
      log_probs: [[-1.4, -2.3, -1.2], [-2.4, -1.2, -4.8], [-3.8, -1.6, -2.7]]
      old_log_probs: [[-2.0, -1.8, -1.2], [-2.0, -1.3, -4.9], [-3.1, -1.2, -2.4]]
      advantages: [[2.2, -1.3, 2.8], [0.2, 1.1, -1.8], [2.6, 1.1, 2.8]]
      mask: [[1, 1, 1], [0, 1, 1], [1, 1, 1]]
      epsilon: 0.4
    output: {'output': -1.052582, 'log_probs.grad': [[0.0, 0.098561, -0.35], [0.0, -0.151961, 0.248663], [-0.16139, -0.092169, -0.259286]], 'old_log_probs.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], 'advantages.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]}
    generated: true
  - label: 'several rows of real tokens'
    input:
      log_probs: [[-2.9], [-4.0], [-4.6]]
      old_log_probs: [[-3.1], [-4.0], [-5.0]]
      advantages: [[1.4], [-0.5], [0.2]]
      mask: [[1], [1], [1]]
      epsilon: 0.3
    output: {'output': -0.489988, 'log_probs.grad': [[-0.569988], [0.166667], [0.0]], 'old_log_probs.grad': [[0.0], [0.0], [0.0]], 'advantages.grad': [[0.0], [0.0], [0.0]]}
    generated: true
  - label: 'several rows with ignored positions'
    input:
      log_probs: [[-3.3, -4.2], [-2.1, -5.2]]
      old_log_probs: [[-3.4, -4.8], [-1.7, -4.6]]
      advantages: [[2.7, 0.8], [0.5, -2.6]]
      mask: [[1, 1], [1, 0]]
      epsilon: 0.4
    output: {'output': -1.479707, 'log_probs.grad': [[-0.994654, 0.0], [-0.11172, 0.0]], 'old_log_probs.grad': [[0.0, 0.0], [0.0, 0.0]], 'advantages.grad': [[0.0, 0.0], [0.0, 0.0]]}
    generated: true
  - label: 'one row with ignored positions'
    input:
      log_probs: [[-1.8, -4.9, -1.5]]
      old_log_probs: [[-1.2, -4.5, -2.2]]
      advantages: [[-0.7, 0.4, 2.4]]
      mask: [[0, 1, 0]]
      epsilon: 0.2
    output: {'output': -0.268128, 'log_probs.grad': [[0.0, -0.268128, 0.0]], 'old_log_probs.grad': [[0.0, 0.0, 0.0]], 'advantages.grad': [[0.0, 0.0, 0.0]]}
    generated: true
  - label: 'several rows of real tokens'
    input:
      log_probs: [[-4.1, -3.7, -2.0], [-3.3, -3.6, -2.0]]
      old_log_probs: [[-3.9, -4.3, -2.3], [-3.6, -3.1, -2.6]]
      advantages: [[-0.7, 1.5, -2.4], [-1.3, 1.0, 1.4]]
      mask: [[1, 1, 1], [1, 1, 1]]
      epsilon: 0.4
    output: {'output': 0.150176, 'log_probs.grad': [[0.095519, 0.0, 0.539944], [0.292469, -0.101088, 0.0]], 'old_log_probs.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], 'advantages.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]}
    generated: true
  - label: 'several rows with ignored positions'
    input:
      log_probs: [[-2.9], [-2.2], [-4.0]]
      old_log_probs: [[-3.3], [-2.7], [-4.2]]
      advantages: [[2.7], [1.5], [-0.8]]
      mask: [[1], [0], [1]]
      epsilon: 0.2
    output: {'output': -1.131439, 'log_probs.grad': [[0.0], [0.0], [0.488561]], 'old_log_probs.grad': [[0.0], [0.0], [0.0]], 'advantages.grad': [[0.0], [0.0], [0.0]]}
    generated: true
  - label: 'several rows of real tokens'
    input:
      log_probs: [[-3.7, -1.5, -3.7, -1.6], [-3.0, -2.6, -4.4, -2.9]]
      old_log_probs: [[-3.2, -1.6, -4.2, -1.8], [-3.1, -2.5, -4.3, -3.2]]
      advantages: [[0.5, -1.8, -1.6, -1.2], [-3.0, -2.5, 0.9, -0.6]]
      mask: [[1, 1, 1, 1], [1, 1, 1, 1]]
      epsilon: 0.2
    output: {'output': 1.420356, 'log_probs.grad': [[-0.037908, 0.248663, 0.329744, 0.18321], [0.414439, 0.282762, -0.101794, 0.101239]], 'old_log_probs.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], 'advantages.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'several rows of real tokens'
    input:
      log_probs: [[-2.0, -2.0, -4.3], [-4.9, -3.3, -4.4]]
      old_log_probs: [[-2.4, -2.3, -4.4], [-5.0, -3.5, -3.9]]
      advantages: [[1.1, -1.0, -0.6], [2.1, -2.9, -2.6]]
      mask: [[1, 1, 1], [1, 1, 1]]
      epsilon: 0.4
    output: {'output': 0.545192, 'log_probs.grad': [[0.0, 0.224976, 0.110517], [-0.38681, 0.590345, 0.26283]], 'old_log_probs.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], 'advantages.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]}
    generated: true
  - label: 'several rows of real tokens'
    input:
      log_probs: [[-2.7, -2.0, -2.1], [-4.3, -4.5, -4.7]]
      old_log_probs: [[-2.3, -2.3, -1.6], [-4.3, -4.1, -4.4]]
      advantages: [[-0.4, -2.2, 2.3], [-0.9, -1.6, 2.4]]
      mask: [[1, 1, 1], [1, 1, 1]]
      epsilon: 0.4
    output: {'output': 0.339557, 'log_probs.grad': [[0.044688, 0.494948, -0.232503], [0.15, 0.178752, -0.296327]], 'old_log_probs.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], 'advantages.grad': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]}
    generated: true
  - label: 'one row with ignored positions'
    input:
      log_probs: [[-3.6, -3.8]]
      old_log_probs: [[-3.9, -4.0]]
      advantages: [[-1.4, 2.2]]
      mask: [[1, 0]]
      epsilon: 0.3
    output: {'output': 1.889803, 'log_probs.grad': [[1.889803, 0.0]], 'old_log_probs.grad': [[0.0, 0.0]], 'advantages.grad': [[0.0, 0.0]]}
    generated: true
  - label: 'one row of real tokens'
    input: {log_probs: [[-3.5]], old_log_probs: [[-2.9]], advantages: [[2.1]], mask: [[1]], epsilon: 0.2}
    output: {'output': -1.152504, 'log_probs.grad': [[-1.152504]], 'old_log_probs.grad': [[0.0]], 'advantages.grad': [[0.0]]}
    generated: true
  - label: 'several rows with ignored positions'
    input:
      log_probs: [[-3.4, -3.5, -3.7, -3.1], [-2.7, -3.6, -1.9, -5.3]]
      old_log_probs: [[-3.1, -3.3, -3.2, -3.4], [-2.4, -4.0, -2.5, -5.0]]
      advantages: [[-0.9, -0.5, 0.9, 2.7], [-1.2, -2.7, 2.8, 2.0]]
      mask: [[1, 0, 0, 1], [1, 1, 1, 1]]
      epsilon: 0.2
    output: {'output': -0.395618, 'log_probs.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.671321, 0.0, -0.246939]], 'old_log_probs.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], 'advantages.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'several rows with ignored positions'
    input:
      log_probs: [[-2.1, -0.7, -3.2, -2.0], [-1.5, -3.0, -4.2, -4.4], [-4.0, -1.7, -3.9, -2.4]]
      old_log_probs: [[-1.8, -1.2, -3.8, -1.9], [-2.2, -2.4, -4.6, -4.9], [-3.5, -2.0, -4.0, -3.0]]
      advantages: [[2.4, 1.4, -2.7, -0.1], [0.5, -3.0, -0.6, -2.3], [-1.7, -1.5, 2.7, -2.7]]
      mask: [[1, 1, 1, 1], [1, 1, 0, 1], [0, 1, 1, 0]]
      epsilon: 0.2
    output: {'output': 0.687236, 'log_probs.grad': [[-0.197552, 0.0, 0.546636, 0.010054], [0.0, 0.0, 0.0, 0.42134], [0.0, 0.224976, -0.331551, 0.0]], 'old_log_probs.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], 'advantages.grad': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]}
    generated: true
  - label: 'one row of real tokens'
    input: {log_probs: [[-2.6]], old_log_probs: [[-2.4]], advantages: [[-0.1]], mask: [[1]], epsilon: 0.2}
    output: {'output': 0.081873, 'log_probs.grad': [[0.081873]], 'old_log_probs.grad': [[0.0]], 'advantages.grad': [[0.0]]}
    generated: true
  - label: 'several rows of real tokens'
    input:
      log_probs: [[-2.0], [-2.2], [-3.3]]
      old_log_probs: [[-1.9], [-2.9], [-3.0]]
      advantages: [[2.8], [2.0], [1.6]]
      mask: [[1], [1], [1]]
      epsilon: 0.2
    output: {'output': -2.039618, 'log_probs.grad': [[-0.844515], [0.0], [-0.395103]], 'old_log_probs.grad': [[0.0], [0.0], [0.0]], 'advantages.grad': [[0.0], [0.0], [0.0]]}
    generated: true
