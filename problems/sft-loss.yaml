title: Fine-tuning loss with prompt masking
difficulty: medium
topic: Fine-tuning
collection: Fine-tuning and Alignment
order: 1601
related: [softmax-cross-entropy, gather-token-log-probs, pad-and-mask]
statement: |
  Supervised fine-tuning trains a language model on responses, and not on the prompts before them.
  Row $b$ of `tokens` holds a prompt, then a response, then padding. Counting from 0, position $t$
  is part of the response if `prompt_lengths[b] <= t < lengths[b]`. Padding may use any token id.

  `logits[b, t]` holds the model's scores for the *next* token, which is `tokens[b, t + 1]`. The
  loss of a response token is minus the natural log of the softmax probability that the position
  before it gave it.

  Return the mean loss over all the response tokens in the batch, as a scalar tensor. Every token
  counts equally, whichever row it is in. If the batch has no response token, return a zero on which
  `backward()` still works.
constraints:
  - >-
    `logits` has the shape $(B, T, V)$, with $B$ from 1 to 3, and $T$ and $V$ from 2
    to 5. Its entries are from -120 to 120, and the loss is below 100.
  - '`tokens` is an int64 tensor of shape $(B, T)$, with entries from 0 to $V - 1$.'
  - >-
    `prompt_lengths` and `lengths` are int64 tensors of shape $(B,)$, with
    `1 <= prompt_lengths[b] <= lengths[b] <= T`.
function: sft_loss
parameters:
  logits: tensor
  tokens: tensor
  prompt_lengths: tensor
  lengths: tensor
gradients: [logits]
starter: |
  import torch


  def sft_loss(logits, tokens, prompt_lengths, lengths):
      """Return the mean cross-entropy of the response tokens, as a scalar tensor."""
      ...
teaching:
  background: |
    An assistant should learn to answer questions, and not to write them. The prompt is still read
    as context, but its tokens add nothing to the loss.
  approach: |
    Line each prediction up with its target by dropping the last logits and the first token. Build
    the mask from the positions of the targets.
  steps: |
    1. Shift the logits and tokens against each other.
    2. Take the log-softmax, and gather each target's entry.
    3. Sum over the response targets, and divide by their number, or by 1 if there are none.
  pitfalls: |
    - The last prompt position predicts the first response token, so its logits do get a gradient.
    - A mean of the rows' means gives tokens in short responses more weight.
    - A mean over no tokens is NaN, and a fresh `torch.tensor(0.0)` has no gradient.
  complexity: |
    Time and memory are $O(BTV)$.
generate: {cases: 19}
examples:
  - input: {logits: [[[5.0, 0.0], [0.0, 0.0], [1.0, 3.0], [2.0, 2.0]]], tokens: [[0, 1, 1, 0]], prompt_lengths: [2], lengths: [3]}
    output: {'output': 0.693147, 'logits.grad': [[[0.0, 0.0], [0.5, -0.5], [0.0, 0.0], [0.0, 0.0]]]}
    reasoning: |
      Only position 2 is a response token. Position 1 predicts it, with probability $1/2$, so the
      loss is $\ln 2$. Only that position's logits have a gradient: their softmax, less 1 at the
      target.
hidden:
  - label: no response in the whole batch
    input: {logits: [[[1.0, 2.0], [0.5, 0.0]], [[0.0, 3.0], [1.0, 1.0]]], tokens: [[0, 1], [1, 0]], prompt_lengths: [2, 1], lengths: [2, 1]}
    output: {'output': 0.0, 'logits.grad': [[[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]]}
  - label: one row has no response
    input: {logits: [[[1.0, 2.0], [0.5, 0.0]], [[0.0, 3.0], [1.0, 1.0]]], tokens: [[0, 1], [1, 0]], prompt_lengths: [2, 1], lengths: [2, 2]}
    output: {'output': 3.048587, 'logits.grad': [[[0.0, 0.0], [0.0, 0.0]], [[-0.952574, 0.952574], [0.0, 0.0]]]}
  - label: a target too unlikely for a float
    input: {logits: [[[60.0, -60.0], [1.0, 0.0], [0.0, 0.5], [0.0, 2.0], [0.0, 0.0]]], tokens: [[0, 1, 0, 1, 1]], prompt_lengths: [1], lengths: [5]}
    output: {'output': 30.228567, 'logits.grad': [[[0.25, -0.25], [-0.067235, 0.067235], [0.094385, -0.094385], [0.029801, -0.029801], [0.0, 0.0]]]}
  - label: logits whose exponentials overflow
    input: {logits: [[[120.0, 118.0, 119.0], [-120.0, -118.0, -117.0], [0.0, 0.0, 0.0]]], tokens: [[2, 0, 1]], prompt_lengths: [1], lengths: [3]}
    output: {'output': 0.878309, 'logits.grad': [[[-0.16738, 0.045015, 0.122364], [0.01756, -0.370252, 0.352692], [0.0, 0.0, 0.0]]]}
  - label: responses of different lengths
    input: {logits: [[[1.0, 0.0], [0.0, 2.0], [3.0, 0.0], [1.0, 1.0]], [[0.0, 1.5], [2.0, 0.0], [0.0, 0.0], [1.0, 0.0]]], tokens: [[1, 0, 0, 1], [1, 1, 0, 0]], prompt_lengths: [1, 1], lengths: [4, 2]}
    output: {'output': 1.422548, 'logits.grad': [[[-0.067235, 0.067235], [-0.220199, 0.220199], [0.238144, -0.238144], [0.0, 0.0]], [[0.045606, -0.045606], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]]}
  - label: backward() on a batch with no response token
    script: |
      logits = torch.zeros(2, 3, 4, requires_grad=True)
      lengths = torch.tensor([2, 3])
      loss = sft_loss(logits, torch.zeros(2, 3, dtype=torch.int64), lengths, lengths)
      loss.backward()
      loss
    output: 0.0
  - label: 'one row without padding'
    input:
      logits: [[[1.6, -0.2, -0.7, -1.7], [-0.1, 2.4, -0.7, 0.6]]]
      tokens: [[0, 3]]
      prompt_lengths: [1]
      lengths: [2]
    output: {'output': 3.56424, 'logits.grad': [[[0.767789, 0.126915, 0.076978, -0.971682], [0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one row without padding'
    input: {logits: [[[1.4, 1.0], [-1.2, 0.6]]], tokens: [[0, 0]], prompt_lengths: [1], lengths: [2]}
    output: {'output': 0.513015, 'logits.grad': [[[-0.401312, 0.401312], [0.0, 0.0]]]}
    generated: true
  - label: 'one row without padding'
    input:
      logits: [[[0.5, 0.6, 2.5, -0.2], [0.3, -1.8, 1.3, 0.2], [0.3, -0.6, 2.2, -1.6]]]
      tokens: [[1, 3, 0]]
      prompt_lengths: [2]
      lengths: [3]
    output: {'output': 1.557213, 'logits.grad': [[[0.0, 0.0, 0.0, 0.0], [-0.789277, 0.025804, 0.572803, 0.19067], [0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one row without padding'
    input:
      logits: [[[-0.1, -2.5], [-2.9, 0.3], [-1.3, 2.9], [-2.6, 0.1]]]
      tokens: [[1, 1, 0, 0]]
      prompt_lengths: [3]
      lengths: [4]
    output: {'output': 4.214884, 'logits.grad': [[[0.0, 0.0], [0.0, 0.0], [-0.985226, 0.985226], [0.0, 0.0]]]}
    generated: true
  - label: 'several rows without padding'
    input:
      logits: [[[1.7, -1.5, -2.7, -2.1], [-0.8, 2.2, -0.7, -2.4], [-1.5, 1.4, -0.6, -1.9], [2.2, -0.7, 1.6, -2.6]], [[0.7, -0.3, -2.2, 2.8], [-3.0, 1.6, 2.8, -2.0], [-2.0, -1.1, -1.8, 2.3], [0.8, -1.9, 2.8, -1.8]], [[2.8, -0.7, -2.9, -0.5], [2.6, -1.4, -1.0, 1.9], [0.5, 0.6, 1.2, -2.6], [-0.9, -1.2, 1.2, -1.9]]]
      tokens: [[3, 1, 0, 2], [0, 2, 3, 0], [3, 2, 3, 0]]
      prompt_lengths: [3, 3, 3]
      lengths: [4, 4, 4]
    output: {'output': 2.664273, 'logits.grad': [[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.014945, 0.271612, -0.296575, 0.010018], [0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [-0.329081, 0.01046, 0.005194, 0.313426], [0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [-0.253282, 0.088471, 0.161204, 0.003606], [0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several rows without padding'
    input:
      logits: [[[-0.2, 1.6, -0.8, 1.6, -1.4], [1.8, 1.4, -0.5, 0.2, 1.1]], [[-1.8, 0.3, 1.8, -1.4, 1.8], [1.1, 2.1, -1.0, -2.4, 1.8]], [[1.8, -0.3, -2.4, -1.8, 0.8], [-1.3, 2.7, 0.5, -1.8, 0.9]]]
      tokens: [[2, 3], [1, 4], [4, 4]]
      prompt_lengths: [1, 1, 1]
      lengths: [2, 2, 2]
    output: {'output': 1.030505, 'logits.grad': [[[0.023896, 0.144563, 0.013114, -0.188771, 0.007197], [0.0, 0.0, 0.0, 0.0, 0.0]], [[0.003975, 0.032462, 0.145483, 0.00593, -0.18785], [0.0, 0.0, 0.0, 0.0, 0.0]], [[0.217487, 0.026633, 0.003261, 0.005943, -0.253324], [0.0, 0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several rows with padding'
    input:
      logits: [[[-0.8, -2.7, 0.0, -2.8, -0.4], [-2.6, -2.5, -0.5, 2.0, -2.3], [-1.7, 0.8, 2.7, 0.5, -0.6]], [[2.9, -2.7, 2.2, -1.3, -2.1], [-2.3, -1.1, 1.9, -1.9, 0.5], [0.8, -0.8, 0.3, -2.6, -2.6]]]
      tokens: [[1, 3, 4], [3, 2, 3]]
      prompt_lengths: [1, 1]
      lengths: [3, 2]
    output: {'output': 3.046803, 'logits.grad': [[[0.066636, 0.009967, 0.148302, -0.324315, 0.09941], [0.003, 0.003316, 0.0245, 0.298468, -0.329284], [0.0, 0.0, 0.0, 0.0, 0.0]], [[0.219008, 0.00081, -0.224577, 0.003284, 0.001476], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one row with padding'
    input:
      logits: [[[1.2, -2.5, -1.5, 3.0, -1.7], [0.9, -0.2, -0.3, -0.0, -1.8], [2.0, -2.5, -1.6, -2.9, -1.4], [-0.6, 2.4, -0.7, -2.3, -1.4]]]
      tokens: [[0, 3, 4, 3]]
      prompt_lengths: [1]
      lengths: [2]
    output: {'output': 0.173609, 'logits.grad': [[[0.138955, 0.003435, 0.009339, -0.159374, 0.007646], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several rows with padding'
    input:
      logits: [[[-1.0, -0.2, 0.6, -1.0], [2.6, 1.2, 1.4, -2.0], [2.7, 2.7, -0.5, -2.0], [-2.7, -2.2, 2.2, 2.9]], [[-2.6, 1.1, 1.7, 2.3], [2.5, -1.8, -1.7, 1.8], [2.3, 1.6, 2.5, -0.6], [-1.0, -2.7, 1.3, -3.0]]]
      tokens: [[3, 0, 3, 3], [1, 0, 1, 3]]
      prompt_lengths: [1, 1]
      lengths: [4, 2]
    output: {'output': 4.549287, 'logits.grad': [[[-0.222763, 0.060618, 0.134907, 0.027237], [0.160478, 0.039573, 0.048335, -0.248387], [0.12196, 0.12196, 0.004971, -0.248891], [0.0, 0.0, 0.0, 0.0]], [[-0.248998, 0.040539, 0.073866, 0.134593], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several rows without padding'
    input:
      logits: [[[0.9, -2.0, 0.1, -1.0, -1.5], [2.7, 3.0, -2.7, 2.2, 0.6]], [[-0.7, -1.3, 1.0, -0.3, 1.1], [1.0, -2.2, 1.6, 2.9, 2.8]], [[0.7, -2.7, -3.0, -2.2, 2.6], [-1.2, -0.8, 2.4, -1.1, 0.3]]]
      tokens: [[3, 3], [0, 4], [2, 4]]
      prompt_lengths: [1, 1, 1]
      lengths: [2, 2, 2]
    output: {'output': 1.163038, 'logits.grad': [[[0.191062, 0.010513, 0.085849, -0.304757, 0.017333], [0.0, 0.0, 0.0, 0.0, 0.0]], [[0.022887, 0.012561, 0.125283, 0.034144, -0.194874], [0.0, 0.0, 0.0, 0.0, 0.0]], [[0.04274, 0.001426, 0.001057, 0.002352, -0.047575], [0.0, 0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several rows with padding'
    input:
      logits: [[[0.8, 1.8, -2.4, -1.2, -2.5], [1.9, 1.2, -2.7, 2.9, 2.8], [0.9, 0.7, -2.1, -2.9, 0.2], [-2.6, -1.9, -1.5, -2.8, -0.2], [-0.4, 2.1, 0.1, 0.8, -0.0]], [[1.0, -0.3, -1.3, 3.0, 3.0], [2.0, 1.2, -1.1, -1.6, -1.3], [-2.6, 1.6, -0.6, 2.1, -0.7], [2.7, 2.1, -3.0, -1.7, 2.5], [-0.2, 2.9, -0.6, -2.6, 0.8]]]
      tokens: [[2, 2, 0, 2, 2], [0, 3, 0, 1, 1]]
      prompt_lengths: [2, 2]
      lengths: [5, 4]
    output: {'output': 1.810468, 'logits.grad': [[[0.0, 0.0, 0.0, 0.0, 0.0], [-0.17008, 0.014858, 0.000301, 0.081331, 0.073591], [0.083771, 0.068586, -0.195829, 0.001874, 0.041599], [0.011198, 0.022551, -0.166358, 0.009168, 0.123441], [0.0, 0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0, 0.0], [-0.071678, 0.057659, 0.005781, 0.003506, 0.004733], [0.001043, -0.130429, 0.007709, 0.114702, 0.006975], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several rows with padding'
    input:
      logits: [[[-0.1, 0.9, -0.2, 2.2], [-1.6, -3.0, 0.7, 2.9], [-0.8, -1.0, -1.7, 0.5], [-1.8, 0.1, 1.9, 1.1]], [[1.8, -2.5, 2.5, 1.9], [1.0, -1.7, 2.9, -0.5], [-0.3, 1.0, 2.8, 0.2], [2.3, 0.3, 2.9, 2.3]]]
      tokens: [[1, 0, 3, 3], [3, 3, 3, 0]]
      prompt_lengths: [1, 2]
      lengths: [2, 4]
    output: {'output': 3.202589, 'logits.grad': [[[-0.310498, 0.062073, 0.020662, 0.227763], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.041791, 0.002809, 0.279409, -0.324009], [-0.321644, 0.042892, 0.25948, 0.019272], [0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several rows with padding'
    input:
      logits: [[[2.2, 0.8, -1.9], [-2.6, 2.1, 1.5], [-2.8, -2.2, 1.1], [3.0, 3.0, 2.0]], [[-2.5, 1.8, 2.3], [-1.4, -0.3, -0.4], [-2.2, 2.3, -0.9], [-1.6, 2.4, 0.3]]]
      tokens: [[1, 2, 1, 1], [2, 1, 2, 0]]
      prompt_lengths: [3, 1]
      lengths: [4, 2]
    output: {'output': 2.16737, 'logits.grad': [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.009574, -0.482555, 0.472981], [0.0, 0.0, 0.0]], [[0.002548, -0.312192, 0.309643], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one row without padding'
    input:
      logits: [[[1.4, 1.0, -1.2, 1.1], [-0.6, 1.7, -2.3, -1.7], [2.4, -0.9, -1.4, 1.8]]]
      tokens: [[1, 1, 2]]
      prompt_lengths: [2]
      lengths: [3]
    output: {'output': 4.141454, 'logits.grad': [[[0.0, 0.0, 0.0, 0.0], [0.087034, 0.868095, -0.9841, 0.028971], [0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one row without padding'
    input: {logits: [[[-2.9, 2.3], [1.1, 2.1]]], tokens: [[1, 0]], prompt_lengths: [1], lengths: [2]}
    output: {'output': 5.205501, 'logits.grad': [[[-0.994514, 0.994514], [0.0, 0.0]]]}
    generated: true
  - label: 'several rows with padding'
    input:
      logits: [[[-3.0, 2.1, 1.3, -1.6, -1.7], [-1.2, 1.9, 1.0, 2.7, 0.6], [-2.9, -1.7, 0.6, -2.9, -2.1], [0.6, 0.8, -0.2, 0.6, 1.2], [2.9, 1.7, -0.8, -0.5, -2.5]], [[-0.0, 0.1, -2.0, 0.4, 0.5], [-1.3, -2.5, 3.0, -3.0, -0.8], [-0.1, -1.1, -1.1, -0.3, -2.0], [-0.1, 2.1, -0.3, 2.2, -2.9], [2.0, 1.2, -2.3, 2.0, -2.5]]]
      tokens: [[0, 1, 1, 3, 2], [0, 4, 0, 3, 4]]
      prompt_lengths: [3, 4]
      lengths: [4, 5]
    output: {'output': 4.772002, 'logits.grad': [[[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.012297, 0.040827, 0.407213, -0.487703, 0.027367], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.023948, 0.216129, 0.019607, 0.23886, -0.498544], [0.0, 0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several rows without padding'
    input:
      logits: [[[1.0, -2.3, -2.8, -0.7], [1.5, -1.5, 0.0, -1.1], [2.1, 2.7, -0.6, 3.0], [-2.6, 1.9, 2.3, -2.1], [1.2, 0.4, 2.7, -1.7]], [[0.2, 2.3, 0.8, -1.1], [-2.5, 2.6, -0.2, 3.0], [-2.2, 1.9, 1.9, 2.5], [-2.9, -0.8, -2.7, 1.5], [-0.9, 2.8, -0.8, 1.6]], [[2.2, -1.6, 0.3, 2.7], [0.2, -0.8, -1.4, 1.7], [-1.8, 0.6, 0.3, 0.3], [-2.2, 1.0, 2.5, -1.1], [-1.0, 2.5, 0.5, -1.4]]]
      tokens: [[0, 0, 2, 0, 3], [2, 3, 0, 1, 2], [2, 0, 3, 0, 1]]
      prompt_lengths: [3, 3, 2]
      lengths: [5, 5, 5]
    output: {'output': 2.520384, 'logits.grad': [[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [-0.11615, 0.048664, 0.001795, 0.06569], [0.000629, 0.056661, 0.084529, -0.141819], [0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.000617, -0.105642, 0.037215, 0.06781], [0.001556, 0.012703, -0.140957, 0.126699], [0.0, 0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0, 0.0], [0.023607, 0.008685, 0.004766, -0.037058], [-0.137819, 0.055536, 0.041142, 0.041142], [0.001032, -0.11755, 0.113419, 0.003099], [0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'one row without padding'
    input:
      logits: [[[-1.8, -0.1, -0.0, -0.1, -0.3], [-1.4, -1.5, 1.2, -1.1, 1.0]]]
      tokens: [[1, 1]]
      prompt_lengths: [1]
      lengths: [2]
    output: {'output': 1.412592, 'logits.grad': [[[0.044486, -0.756489, 0.269122, 0.243511, 0.19937], [0.0, 0.0, 0.0, 0.0, 0.0]]]}
    generated: true
  - label: 'several rows without padding'
    input:
      logits: [[[-2.1, -1.4], [-1.4, -1.0]], [[-1.4, -2.4], [-1.0, -1.1]], [[0.4, -1.8], [-2.6, -1.8]]]
      tokens: [[1, 1], [0, 0], [1, 0]]
      prompt_lengths: [1, 1, 1]
      lengths: [2, 2, 2]
    output: {'output': 0.273844, 'logits.grad': [[[0.110604, -0.110604], [0.0, 0.0]], [[-0.089647, 0.089647], [0.0, 0.0]], [[-0.03325, 0.03325], [0.0, 0.0]]]}
    generated: true
