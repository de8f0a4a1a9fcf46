title: Direct preference optimisation loss
difficulty: medium
topic: Alignment
collection: Fine-tuning and Alignment
order: 1605
related: [bradley-terry-loss, gather-token-log-probs]
statement: |
  Direct preference optimisation (DPO) trains a model on pairs of a chosen and a rejected response.
  `policy`, `reference` and `mask` all have shape $(B, 2, T)$. For pair $b$, index 0 of the middle
  axis is the chosen response, and index 1 is the rejected one.

  `policy` holds the log-probability of each token under the model in training, and `reference`
  holds it under a frozen copy. `mask` is 1 at a response's tokens, and 0 at positions to ignore.

  The log-ratio of a response is the sum of `policy - reference` over its tokens. With $c$ for that
  of the chosen response and $r$ for that of the rejected one, the loss of a pair is

  $$-\ln \sigma(\beta (c - r)) ,$$

  where $\sigma(x) = 1 / (1 + e^{-x})$. Return the mean over the pairs, as a scalar tensor. It must
  be right even where the sigmoid is too small for float32. No gradient may
  reach `reference`, even though it requires one.
constraints:
  - '$B$ is from 1 to 3, and $T$ is from 1 to 4.'
  - >-
    `policy` and `reference` have entries from -100 to 0. The loss is below 100.
  - '`mask` is an int64 tensor of 0 and 1, and each response has at least one token.'
  - '`beta` is from 0.05 to 2.'
function: dpo_loss
parameters:
  policy: tensor
  reference: tensor
  mask: tensor
  beta: float
gradients: [policy, reference]
forbid: [trl]
starter: |
  import torch


  def dpo_loss(policy, reference, mask, beta):
      """Return the mean loss over the pairs, as a scalar tensor."""
      ...
teaching:
  background: |
    The best policy under a KL penalty has a log-ratio that is proportional to the reward, up to a
    constant for each prompt. Putting that into the Bradley-Terry loss trains the policy on
    preferences with no reward model.
  approach: |
    Reduce each response to one log-ratio, and treat the scaled difference as the logit of a binary
    classifier whose answer is always "chosen".
  steps: |
    1. Subtract the detached reference, apply the mask, and sum over the tokens.
    2. Subtract the rejected log-ratio from the chosen one, and multiply by $\beta$.
    3. Average minus the log-sigmoid.
  pitfalls: |
    - A response's log-probability is a sum over its tokens. A mean gives another method.
    - $\beta$ belongs inside the sigmoid.
    - `torch.log(torch.sigmoid(x))` is infinite for a very negative `x`, where `F.logsigmoid` is
      not.
  complexity: |
    Time and memory are $O(BT)$.
generate: {cases: 19}
examples:
  - input: {policy: [[[-1.0, -1.0], [-3.0, -7.0]]], reference: [[[-1.5, -1.5], [-2.0, -1.0]]], mask: [[[1, 1], [1, 0]]], beta: 0.5}
    output: {'output': 0.313262, 'policy.grad': [[[-0.134471, -0.134471], [0.134471, 0.0]]], 'reference.grad': [[[0.0, 0.0], [0.0, 0.0]]]}
    reasoning: |
      The chosen log-ratio is $0.5 + 0.5 = 1$. The rejected response has one token, and a log-ratio
      of -1. The loss is $-\ln \sigma(1)$. Each real token's gradient has the size $0.5 \sigma(-1)$.
hidden:
  - label: the policy equals the reference
    input: {policy: [[[-1.0], [-2.5]]], reference: [[[-1.0], [-2.5]]], mask: [[[1], [1]]], beta: 0.1}
    output: {'output': 0.693147, 'policy.grad': [[[-0.05], [0.05]]], 'reference.grad': [[[0.0], [0.0]]]}
  - label: a sigmoid that underflows
    input: {policy: [[[-61.0], [-1.0]], [[-1.0], [-2.0]], [[-2.0], [-1.0]]], reference: [[[-1.0], [-1.0]], [[-1.5], [-1.0]], [[-1.0], [-1.0]]], mask: [[[1], [1]], [[1], [1]], [[1], [1]]], beta: 2}
    output: {'output': 40.72517, 'policy.grad': [[[-0.666667], [0.666667]], [[-0.031617], [0.031617]], [[-0.587198], [0.587198]]], 'reference.grad': [[[0.0], [0.0]], [[0.0], [0.0]], [[0.0], [0.0]]]}
  - label: a pair that is learned already
    input: {policy: [[[-1.0, -1.0], [-100.0, -90.0]]], reference: [[[-2.0, -1.0], [-1.0, -3.0]]], mask: [[[1, 1], [1, 1]]], beta: 1}
    output: {'output': 0.0, 'policy.grad': [[[0.0, 0.0], [0.0, 0.0]]], 'reference.grad': [[[0.0, 0.0], [0.0, 0.0]]]}
  - label: sequence probabilities that underflow
    input: {policy: [[[-60.0, -70.0], [-80.0, -50.0]]], reference: [[[-62.0, -71.0], [-79.0, -52.0]]], mask: [[[1, 1], [1, 1]]], beta: 0.05}
    output: {'output': 0.644397, 'policy.grad': [[[-0.023751, -0.023751], [0.023751, 0.023751]]], 'reference.grad': [[[0.0, 0.0], [0.0, 0.0]]]}
  - label: extreme values at ignored positions
    input: {policy: [[[-100.0, -0.5], [-2.0, 0.0]]], reference: [[[0.0, -1.5], [-1.0, -100.0]]], mask: [[[0, 1], [1, 0]]], beta: 0.3}
    output: {'output': 0.437488, 'policy.grad': [[[0.0, -0.106303], [0.106303, 0.0]]], 'reference.grad': [[[0.0, 0.0], [0.0, 0.0]]]}
  - label: 'one pair with no mask'
    input: {policy: [[[-2.7], [-3.1]]], reference: [[[-4.0], [-2.6]]], mask: [[[1], [1]]], beta: 1.0}
    output: {'output': 0.152978, 'policy.grad': [[[-0.141851], [0.141851]]], 'reference.grad': [[[0.0], [0.0]]]}
    generated: true
  - label: 'one pair with no mask'
    input: {policy: [[[-3.8], [-4.0]]], reference: [[[-4.8], [-1.7]]], mask: [[[1], [1]]], beta: 1.0}
    output: {'output': 0.036219, 'policy.grad': [[[-0.035571], [0.035571]]], 'reference.grad': [[[0.0], [0.0]]]}
    generated: true
  - label: 'one pair with ignored positions'
    input:
      policy: [[[-2.0, -0.5], [-2.7, -2.3]]]
      reference: [[[-4.1, -1.5], [-2.3, -2.3]]]
      mask: [[[1, 1], [1, 0]]]
      beta: 1.0
    output: {'output': 0.02975, 'policy.grad': [[[-0.029312, -0.029312], [0.029312, 0.0]]], 'reference.grad': [[[0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'one pair with no mask'
    input:
      policy: [[[-3.0, -0.5, -1.1], [-1.3, -3.9, -2.4]]]
      reference: [[[-3.6, -4.2, -4.5], [-3.9, -0.5, -0.9]]]
      mask: [[[1, 1, 1], [1, 1, 1]]]
      beta: 0.5
    output: {'output': 0.006715, 'policy.grad': [[[-0.003346, -0.003346, -0.003346], [0.003346, 0.003346, 0.003346]]], 'reference.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several pairs with ignored positions'
    input:
      policy: [[[-3.0, -4.1, -0.7], [-3.1, -1.3, -4.6]], [[-2.0, -2.8, -4.4], [-0.2, -5.0, -1.2]], [[-0.3, -4.2, -4.2], [-3.5, -4.0, -0.7]]]
      reference: [[[-1.9, -4.1, -0.3], [-4.0, -0.3, -3.1]], [[-4.9, -3.0, -0.4], [-3.7, -3.4, -1.0]], [[-2.1, -2.1, -1.5], [-4.7, -3.3, -3.5]]]
      mask: [[[0, 1, 1], [0, 1, 1]], [[1, 0, 1], [1, 1, 1]], [[1, 0, 1], [1, 1, 0]]]
      beta: 0.5
    output: {'output': 1.007887, 'policy.grad': [[[0.0, -0.043204, -0.043204], [0.0, 0.043204, 0.043204]], [[-0.133697, 0.0, -0.133697], [0.133697, 0.133697, 0.133697]], [[-0.111365, 0.0, -0.111365], [0.111365, 0.111365, 0.0]]], 'reference.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several pairs with no mask'
    input:
      policy: [[[-1.1], [-1.4]], [[-3.0], [-2.4]], [[-1.7], [-4.1]]]
      reference: [[[-2.3], [-1.1]], [[-3.7], [-1.1]], [[-1.6], [-0.9]]]
      mask: [[[1], [1]], [[1], [1]], [[1], [1]]]
      beta: 0.5
    output: {'output': 0.297536, 'policy.grad': [[[-0.05347], [0.05347]], [[-0.044824], [0.044824]], [[-0.029181], [0.029181]]], 'reference.grad': [[[0.0], [0.0]], [[0.0], [0.0]], [[0.0], [0.0]]]}
    generated: true
  - label: 'several pairs with ignored positions'
    input:
      policy: [[[-4.6, -3.0], [-3.8, -2.3]], [[-4.7, -2.2], [-0.4, -1.9]]]
      reference: [[[-2.1, -4.7], [-2.1, -4.8]], [[-3.9, -2.3], [-4.3, -2.9]]]
      mask: [[[1, 0], [1, 0]], [[1, 0], [1, 1]]]
      beta: 2.0
    output: {'output': 6.591956, 'policy.grad': [[[-0.832018, 0.0], [0.832018, 0.0]], [[-0.999989, 0.0], [0.999989, 0.999989]]], 'reference.grad': [[[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'one pair with no mask'
    input:
      policy: [[[-1.0, -2.5, -3.0], [-4.9, -2.6, -3.1]]]
      reference: [[[-2.2, -0.6, -3.0], [-2.6, -1.3, -1.6]]]
      mask: [[[1, 1, 1], [1, 1, 1]]]
      beta: 2.0
    output: {'output': 0.000151, 'policy.grad': [[[-0.000301, -0.000301, -0.000301], [0.000301, 0.000301, 0.000301]]], 'reference.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several pairs with ignored positions'
    input:
      policy: [[[-3.1, -1.6, -2.8], [-1.4, -4.2, -3.8]], [[-4.5, -2.5, -0.5], [-2.1, -1.2, -3.1]]]
      reference: [[[-1.3, -4.5, -3.6], [-1.7, -1.4, -2.9]], [[-4.6, -3.7, -4.0], [-3.6, -1.0, -4.0]]]
      mask: [[[1, 1, 1], [1, 1, 0]], [[0, 1, 1], [0, 0, 1]]]
      beta: 0.05
    output: {'output': 0.595919, 'policy.grad': [[[-0.011131, -0.011131, -0.011131], [0.011131, 0.011131, 0.0]], [[0.0, -0.011316, -0.011316], [0.0, 0.0, 0.011316]]], 'reference.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several pairs with no mask'
    input:
      policy: [[[-3.4], [-3.8]], [[-0.3], [-0.1]], [[-4.8], [-0.8]]]
      reference: [[[-2.0], [-3.1]], [[-3.6], [-1.7]], [[-2.8], [-1.6]]]
      mask: [[[1], [1]], [[1], [1]], [[1], [1]]]
      beta: 0.5
    output: {'output': 0.953222, 'policy.grad': [[[-0.09777], [0.09777]], [[-0.049905], [0.049905]], [[-0.133697], [0.133697]]], 'reference.grad': [[[0.0], [0.0]], [[0.0], [0.0]], [[0.0], [0.0]]]}
    generated: true
  - label: 'several pairs with ignored positions'
    input:
      policy: [[[-0.3, -1.8, -2.0, -4.2], [-4.9, -2.4, -4.7, -4.1]], [[-3.8, -4.9, -2.7, -2.8], [-0.9, -2.5, -1.9, -2.6]]]
      reference: [[[-1.8, -2.8, -3.6, -0.1], [-0.1, -0.9, -1.5, -3.5]], [[-3.9, -3.6, -4.7, -1.2], [-3.0, -0.9, -3.1, -0.3]]]
      mask: [[[1, 1, 0, 1], [0, 1, 0, 0]], [[1, 1, 1, 1], [0, 0, 0, 1]]]
      beta: 0.05
    output: {'output': 0.676, 'policy.grad': [[[-0.012531, -0.012531, 0.0, -0.012531], [0.0, 0.012531, 0.0, 0.0]], [[-0.012031, -0.012031, -0.012031, -0.012031], [0.0, 0.0, 0.0, 0.012031]]], 'reference.grad': [[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several pairs with ignored positions'
    input:
      policy: [[[-5.0, -1.9, -0.2], [-3.2, -3.3, -4.0]], [[-2.2, -4.0, -2.5], [-1.0, -1.7, -1.1]]]
      reference: [[[-4.6, -0.5, -1.0], [-1.8, -3.9, -0.2]], [[-2.9, -2.8, -1.8], [-0.2, -2.4, -0.7]]]
      mask: [[[0, 1, 0], [1, 1, 1]], [[1, 1, 0], [0, 0, 1]]]
      beta: 2.0
    output: {'output': 0.3999, 'policy.grad': [[[0.0, -0.001659, 0.0], [0.001659, 0.001659, 0.001659]], [[-0.549834, -0.549834, 0.0], [0.0, 0.0, 0.549834]]], 'reference.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several pairs with ignored positions'
    input:
      policy: [[[-3.6, -2.9, -0.9], [-2.0, -4.9, -3.6]], [[-4.3, -0.7, -1.0], [-1.1, -1.0, -1.4]]]
      reference: [[[-0.3, -1.1, -3.7], [-0.8, -2.6, -1.3]], [[-2.2, -2.9, -3.2], [-2.9, -3.5, -4.4]]]
      mask: [[[0, 0, 1], [1, 0, 1]], [[1, 0, 1], [1, 0, 1]]]
      beta: 2.0
    output: {'output': 4.700044, 'policy.grad': [[[0.0, 0.0, -3e-06], [3e-06, 0.0, 3e-06]], [[-0.999917, 0.0, -0.999917], [0.999917, 0.0, 0.999917]]], 'reference.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one pair with ignored positions'
    input:
      policy: [[[-1.8, -3.5], [-1.6, -3.1]]]
      reference: [[[-1.2, -4.4], [-3.9, -0.6]]]
      mask: [[[1, 1], [1, 0]]]
      beta: 0.5
    output: {'output': 1.313262, 'policy.grad': [[[-0.365529, -0.365529], [0.365529, 0.0]]], 'reference.grad': [[[0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'one pair with no mask'
    input: {policy: [[[-4.9], [-0.7]]], reference: [[[-1.7], [-0.8]]], mask: [[[1], [1]]], beta: 0.5}
    output: {'output': 1.825675, 'policy.grad': [[[-0.419446], [0.419446]]], 'reference.grad': [[[0.0], [0.0]]]}
    generated: true
  - label: 'several pairs with ignored positions'
    input:
      policy: [[[-4.9, -3.9, -2.0, -4.9], [-4.2, -2.0, -1.9, -2.7]], [[-2.1, -1.6, -0.2, -1.2], [-3.2, -2.9, -4.6, -2.6]]]
      reference: [[[-2.5, -4.2, -2.2, -2.2], [-3.6, -4.6, -0.1, -5.0]], [[-3.2, -2.6, -3.5, -3.4], [-2.8, -4.2, -2.6, -0.8]]]
      mask: [[[1, 1, 1, 1], [1, 1, 1, 0]], [[1, 0, 1, 1], [1, 1, 1, 1]]]
      beta: 1.0
    output: {'output': 2.404135, 'policy.grad': [[[-0.495919, -0.495919, -0.495919, -0.495919], [0.495919, 0.495919, 0.495919, 0.0]], [[-3.7e-05, 0.0, -3.7e-05, -3.7e-05], [3.7e-05, 3.7e-05, 3.7e-05, 3.7e-05]]], 'reference.grad': [[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several pairs with ignored positions'
    input:
      policy: [[[-3.5, -4.6, -0.4, -2.7], [-0.1, -4.3, -1.0, -1.0]], [[-0.5, -4.9, -3.2, -4.7], [-1.3, -3.3, -0.3, -3.2]], [[-1.2, -0.7, -3.8, -2.3], [-0.3, -2.4, -3.2, -3.7]]]
      reference: [[[-1.1, -4.1, -2.0, -2.3], [-2.3, -4.4, -1.8, -0.5]], [[-3.4, -3.4, -0.5, -2.2], [-3.7, -5.0, -1.3, -3.3]], [[-2.7, -3.7, -1.9, -1.4], [-3.5, -4.6, -0.2, -0.5]]]
      mask: [[[1, 1, 1, 1], [1, 1, 1, 1]], [[1, 0, 1, 1], [1, 1, 1, 1]], [[1, 1, 0, 0], [1, 0, 1, 0]]]
      beta: 0.05
    output: {'output': 0.765317, 'policy.grad': [[[-0.009226, -0.009226, -0.009226, -0.009226], [0.009226, 0.009226, 0.009226, 0.009226]], [[-0.009878, 0.0, -0.009878, -0.009878], [0.009878, 0.009878, 0.009878, 0.009878]], [[-0.007441, -0.007441, 0.0, 0.0], [0.007441, 0.0, 0.007441, 0.0]]], 'reference.grad': [[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one pair with no mask'
    input: {policy: [[[-4.0], [-2.6]]], reference: [[[-2.6], [-2.6]]], mask: [[[1], [1]]], beta: 1.0}
    output: {'output': 1.620417, 'policy.grad': [[[-0.802184], [0.802184]]], 'reference.grad': [[[0.0], [0.0]]]}
    generated: true
  - label: 'several pairs with no mask'
    input:
      policy: [[[-4.5], [-3.0]], [[-0.3], [-0.9]], [[-1.2], [-0.6]]]
      reference: [[[-4.9], [-2.0]], [[-0.7], [-0.5]], [[-4.4], [-2.8]]]
      mask: [[[1], [1]], [[1], [1]], [[1], [1]]]
      beta: 0.05
    output: {'output': 0.666856, 'policy.grad': [[[-0.008042], [0.008042]], [[-0.008167], [0.008167]], [[-0.008125], [0.008125]]], 'reference.grad': [[[0.0], [0.0]], [[0.0], [0.0]], [[0.0], [0.0]]]}
    generated: true
