title: The contrastive loss of CLIP
difficulty: medium
topic: Representation Learning
collection: Representation Learning and Generative Models
order: 2002
related: [triplet-loss, softmax-cross-entropy]
statement: |
  Row $i$ of `images` and row $i$ of `texts` are the embeddings of a picture and of its caption.
  Both tensors have shape $(N, D)$. Compute the symmetric InfoNCE loss:

  1. Divide each row of both tensors by its Euclidean length.
  2. Let $S_{ij}$ be the dot product of image $i$ and text $j$, multiplied by $e^s$, where $s$ is
     `log_scale`. Do not clamp the scale.
  3. The image loss is the mean over $i$ of the cross-entropy of *row* $i$ of $S$, taken as logits,
     with $i$ as the right class. The text loss is the same for the *columns*. Logarithms are
     natural.

  Return the mean of the two losses, as a tensor with no dimensions.
constraints:
  - '$N$ is from 1 to 4, and $D$ is from 2 to 4.'
  - 'Entries are from $-3$ to 3, and each row has a length of at least 0.5.'
  - '`log_scale` has no dimensions, and is from $-1$ to 4.6, so a logit can be near 100.'
  - '`backward()` must work on the loss even where it is zero.'
function: clip_loss
parameters:
  images: tensor
  texts: tensor
  log_scale: tensor
gradients: [images, texts, log_scale]
forbid: [open_clip, transformers]
starter: |
  import torch


  def clip_loss(images, texts, log_scale):
      """Return the mean of the image-to-text and text-to-image losses."""
      ...
teaching:
  background: |
    Contrastive learning needs no labels, because the other pairs of the batch are the wrong
    answers. Cosines lie between $-1$ and 1, so a learned scale sharpens the softmax. It is stored
    as a logarithm to keep it positive.
  approach: |
    One matrix product gives every similarity. The right answers lie on its diagonal, in both
    directions.
  steps: |
    1. Normalise the rows.
    2. Multiply the images by the transposed texts, and scale.
    3. Take the cross-entropy of the matrix and of its transpose against `arange(N)`, and average.
  pitfalls: |
    - The matrix is not symmetric, so the two losses differ.
    - `log_scale.item()` cuts the scale's gradient off.
    - $e^{100}$ overflows float32, so use `log_softmax` or `cross_entropy`.
  complexity: |
    Time is $O(N^2 D)$, and the logits take $O(N^2)$ memory.
generate: {cases: 19}
examples:
  - input: {images: [[2.0, 0.0], [0.0, 1.0]], texts: [[1.0, 0.0], [0.0, 3.0]], log_scale: 0.0}
    output: {'output': 0.313262, 'images.grad': [[0.0, 0.067235], [0.134471, 0.0]], 'texts.grad': [[0.0, 0.134471], [0.044824, 0.0]], 'log_scale.grad': -0.268941}
    reasoning: |
      After normalising, $S$ is the identity matrix. Every row and column has the loss
      $\log(1 + e^{-1}) = 0.3133$.
hidden:
  - label: a single pair
    input: {images: [[1.0, 2.0]], texts: [[-0.5, 1.5]], log_scale: 1.0}
    output: {'output': 0.0, 'images.grad': [[0.0, 0.0]], 'texts.grad': [[0.0, 0.0]], 'log_scale.grad': 0.0}
  - label: the largest scale
    input: {images: [[2.0, 0.0], [0.0, 1.0]], texts: [[1.0, 0.0], [0.0, 3.0]], log_scale: 4.6}
    output: {'output': 0.0, 'images.grad': [[0.0, 0.0], [0.0, 0.0]], 'texts.grad': [[0.0, 0.0], [0.0, 0.0]], 'log_scale.grad': 0.0}
  - label: two equal captions
    input: {images: [[1.0, 0.5], [-0.3, 1.2], [0.8, -1.1]], texts: [[0.6, 0.9], [0.6, 0.9], [1.4, -0.2]], log_scale: 0.5}
    output: {'output': 0.766071, 'images.grad': [[0.065017, -0.130034], [-0.017794, -0.004448], [-0.036636, -0.026645]], 'texts.grad': [[-0.209757, 0.139838], [0.312794, -0.20853], [0.033542, 0.234795]], 'log_scale.grad': -0.142902}
  - label: a right pair that is too unlikely for float32
    input: {images: [[3.0, 0.0, 0.0, 0.0], [0.0, 3.0, 0.0, 0.0], [-1.0, 0.0, 3.0, 0.0], [0.0, 0.0, 0.0, 3.0]], texts: [[-3.0, 0.0, 0.0, 0.0], [1.0, 3.0, 0.0, 0.0], [0.0, 0.0, 3.0, 0.0], [0.0, 0.0, 0.0, 3.0]], log_scale: 4.4}
    output: {'output': 26.801975, 'images.grad': [[0.0, 3.219628, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [-2.897666, 0.0, -0.965889, 0.0], [0.0, 0.0, 0.0, 0.0]], 'texts.grad': [[0.0, 0.0, 3.219628, 0.0], [2.897666, -0.965889, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], 'log_scale.grad': 26.801973}
  - label: backward() on a single pair
    script: |
      images = torch.tensor([[1.0, 2.0]], requires_grad=True)
      loss = clip_loss(images, torch.tensor([[2.0, -1.0]]), torch.tensor(0.5))
      loss.backward()
      loss
    output: 0.0
  - label: 'a sharp softmax'
    input:
      images: [[1.58, -0.98, -0.02, -0.2], [0.61, 1.17, -1.62, -1.89]]
      texts: [[0.36, 2.31, -0.73, -1.91], [0.6, 2.85, 1.52, 0.75]]
      log_scale: 1.97
    output: {'output': 3.723791, 'images.grad': [[-0.201841, -0.517739, 0.489171, 0.893461], [-0.22293, -0.117911, 0.037319, -0.176932]], 'texts.grad': [[-0.537155, -0.002406, -0.37557, 0.039389], [0.079487, -0.310824, 0.362795, 0.382278]], 'log_scale.grad': 3.478603}
    generated: true
  - label: 'a soft softmax, one pair'
    input: {images: [[1.13, 0.94]], texts: [[0.43, -3.0]], log_scale: -0.7}
    output: {'output': 0.0, 'images.grad': [[0.0, 0.0]], 'texts.grad': [[0.0, 0.0]], 'log_scale.grad': 0.0}
    generated: true
  - label: 'a soft softmax'
    input:
      images: [[-0.52, 0.42, 0.5, 1.85], [-1.95, 2.1, -0.96, -1.06]]
      texts: [[-1.25, -1.39, 1.7, -0.44], [-1.94, 1.11, -1.36, 1.68]]
      log_scale: 0.9
    output: {'output': 0.75966, 'images.grad': [[-0.017126, 0.288782, -0.475922, 0.058253], [-0.022873, -0.037549, 0.09192, -0.11556]], 'texts.grad': [[-0.01477, 0.003892, -0.086069, -0.302872], [0.068057, -0.063225, 0.144378, 0.23724]], 'log_scale.grad': 0.204755}
    generated: true
  - label: 'a soft softmax'
    input:
      images: [[-0.42, -1.38, -1.05], [1.19, 1.67, 1.2]]
      texts: [[1.31, 0.98, 1.77], [-1.9, 0.56, 2.07]]
      log_scale: -0.64
    output: {'output': 0.890093, 'images.grad': [[-0.087269, 0.016134, 0.013702], [0.048147, -0.02234, -0.016655]], 'texts.grad': [[-0.0171, 0.052751, -0.016551], [-0.052082, -0.062721, -0.030837]], 'log_scale.grad': 0.231982}
    generated: true
  - label: 'a soft softmax'
    input:
      images: [[-1.93, 1.37, 0.61, 0.12], [1.36, -1.52, -1.0, -1.79], [0.9, -0.51, 1.47, -0.48]]
      texts: [[-1.44, -0.95, -1.49, -1.99], [1.49, -1.16, 1.25, 1.93], [1.49, 0.91, 1.85, 0.16]]
      log_scale: 0.25
    output: {'output': 1.006571, 'images.grad': [[0.079958, 0.054116, 0.111816, 0.099775], [-0.09851, 0.053384, -0.04824, -0.093228], [-0.005585, -0.09864, -0.019648, 0.034161]], 'texts.grad': [[0.130935, -0.087931, -0.018845, -0.03866], [-0.055785, 0.066144, 0.083992, 0.028424], [-0.01998, 0.053497, -0.010674, 0.005219]], 'log_scale.grad': 0.016781}
    generated: true
  - label: 'a sharp softmax, one pair'
    input: {images: [[1.3, -1.42, 0.35]], texts: [[-0.91, 1.21, 2.78]], log_scale: 1.67}
    output: {'output': 0.0, 'images.grad': [[0.0, 0.0, 0.0]], 'texts.grad': [[0.0, 0.0, 0.0]], 'log_scale.grad': 0.0}
    generated: true
  - label: 'a soft softmax'
    input:
      images: [[-1.58, 1.29], [-1.62, -0.73], [-2.57, -1.14]]
      texts: [[-0.62, 0.52], [1.55, -1.75], [1.9, -1.8]]
      log_scale: 0.38
    output: {'output': 0.956729, 'images.grad': [[-0.004251, -0.005206], [-0.084823, 0.188238], [-0.051203, 0.115432]], 'texts.grad': [[-0.291934, -0.348075], [0.052685, 0.046664], [0.04626, 0.04883]], 'log_scale.grad': 0.068417}
    generated: true
  - label: 'a sharp softmax'
    input:
      images: [[-1.49, -1.65, -1.66], [1.74, 2.0, -1.16]]
      texts: [[1.59, 2.76, -0.06], [-2.16, 0.8, 0.08]]
      log_scale: 2.37
    output: {'output': 12.259912, 'images.grad': [[-1.682707, 0.199849, 1.311737], [1.271193, -0.628774, 0.822694]], 'texts.grad': [[0.504781, -0.282439, 0.384508], [-1.306171, -3.475941, -0.507205]], 'log_scale.grad': 12.257202}
    generated: true
  - label: 'a soft softmax'
    input:
      images: [[-1.45, 1.47, -1.97, -2.44], [1.59, -2.8, 0.22, 0.47], [-1.84, -0.48, 0.81, -2.31], [0.9, -2.43, -1.05, -1.56]]
      texts: [[-1.33, -0.63, -1.83, 0.84], [-1.85, -0.36, 1.58, 1.38], [-1.44, -1.93, 0.94, 1.4], [1.86, 0.67, 1.06, -1.21]]
      log_scale: 0.31
    output: {'output': 1.262573, 'images.grad': [[0.018552, 0.022283, 0.047168, -0.035682], [0.028509, 0.008162, -0.038817, -0.029653], [0.018244, 0.048311, -0.008672, -0.027612], [-0.091349, -0.055437, -0.040449, 0.060878]], 'texts.grad': [[0.029251, -0.096861, 0.024664, 0.0274], [-0.073681, 0.068907, -0.012032, -0.067024], [0.075304, -0.040848, -0.036555, 0.045689], [-0.033704, 0.053117, 0.029032, 0.003035]], 'log_scale.grad': -0.076102}
    generated: true
  - label: 'a soft softmax, one pair'
    input: {images: [[2.13, -0.15, -0.03]], texts: [[0.61, -0.04, -1.7]], log_scale: 0.69}
    output: {'output': 0.0, 'images.grad': [[0.0, 0.0, 0.0]], 'texts.grad': [[0.0, 0.0, 0.0]], 'log_scale.grad': 0.0}
    generated: true
  - label: 'a sharp softmax'
    input:
      images: [[-2.06, -0.19, 1.42, -1.24], [1.22, -0.59, 0.46, -1.26], [-0.21, -1.43, -2.45, 1.56], [0.54, 1.98, -0.42, -0.19]]
      texts: [[1.47, 0.56, -0.0, 0.65], [-1.03, -0.89, 1.99, 1.98], [1.36, 0.83, -0.74, 1.44], [-0.84, 0.68, 1.07, -0.4]]
      log_scale: 2.0
    output: {'output': 5.190564, 'images.grad': [[-0.154984, 0.055578, 0.043762, 0.299073], [0.426783, 0.593627, -0.706129, -0.122527], [-0.147251, -0.132882, 0.03769, -0.082437], [1.186603, -0.386943, -0.67531, 0.832889]], 'texts.grad': [[0.143595, 0.130383, -0.600819, -0.437076], [-0.479381, 0.235074, -0.228758, 0.086203], [0.086961, 0.582673, 0.211854, -0.309106], [-0.71139, -1.503003, 0.306189, -0.242128]], 'log_scale.grad': 4.79121}
    generated: true
  - label: 'a sharp softmax'
    input:
      images: [[-1.35, -1.43, -1.96], [-1.94, -0.9, 1.24], [0.76, -1.78, 0.23], [2.49, -1.42, -0.24]]
      texts: [[-2.94, -1.76, 1.66], [-1.77, -1.64, 1.95], [1.79, -1.55, 2.02], [-1.46, 1.69, 0.49]]
      log_scale: 1.3
    output: {'output': 1.984691, 'images.grad': [[0.087504, 0.057364, -0.102123], [-0.078203, 0.139318, -0.021232], [-0.114983, -0.055056, -0.046141], [-0.061955, -0.128318, 0.116425]], 'texts.grad': [[0.046531, 0.061164, 0.147259], [0.029419, -0.067034, -0.029674], [0.091812, 0.019001, -0.066778], [-0.236775, -0.206525, 0.006809]], 'log_scale.grad': 1.344397}
    generated: true
  - label: 'a sharp softmax'
    input:
      images: [[-2.36, 1.4, -1.26], [-1.08, -1.41, 0.82], [-2.98, -1.48, 0.13]]
      texts: [[-1.66, 1.18, -1.72], [-0.95, 2.18, -0.25], [-1.44, 2.14, -0.58]]
      log_scale: 1.4
    output: {'output': 2.035356, 'images.grad': [[0.08121, 0.259717, 0.136467], [0.198751, -0.247113, -0.163145], [0.09174, -0.186301, -0.018006]], 'texts.grad': [[-0.182222, -0.189254, 0.046028], [0.179828, 0.04424, -0.297575], [0.204549, 0.117252, -0.075225]], 'log_scale.grad': 1.422305}
    generated: true
  - label: 'a sharp softmax, one pair'
    input: {images: [[0.61, 1.76, -2.15, -0.98]], texts: [[-0.13, 1.49, 1.06, 1.64]], log_scale: 1.46}
    output: {'output': 0.0, 'images.grad': [[0.0, 0.0, 0.0, 0.0]], 'texts.grad': [[0.0, 0.0, 0.0, 0.0]], 'log_scale.grad': 0.0}
    generated: true
  - label: 'a soft softmax'
    input:
      images: [[-1.86, -2.64], [-1.04, -0.79]]
      texts: [[0.83, -2.69], [-0.95, -1.26]]
      log_scale: 0.82
    output: {'output': 0.654423, 'images.grad': [[-0.12616, 0.088886], [0.084345, -0.111037]], 'texts.grad': [[0.062142, 0.019174], [0.067401, -0.050818]], 'log_scale.grad': 0.043935}
    generated: true
  - label: 'a soft softmax'
    input:
      images: [[-0.33, -0.21, -2.88], [0.56, -0.96, 0.54], [0.55, -0.79, -0.66]]
      texts: [[1.23, -1.37, -1.89], [-0.17, -2.87, -0.82], [-1.21, -0.76, -0.97]]
      log_scale: 0.68
    output: {'output': 1.167488, 'images.grad': [[-0.150189, -0.01915, 0.018605], [0.101749, 0.074026, 0.026084], [0.276325, 0.052389, 0.167564]], 'texts.grad': [[0.08988, -0.104127, 0.133972], [-0.016662, 0.042281, -0.144529], [-0.1226, 0.171819, 0.018313]], 'log_scale.grad': 0.187744}
    generated: true
  - label: 'a sharp softmax'
    input:
      images: [[-0.84, 1.06, 0.84], [-0.85, -1.56, -1.89], [-0.46, 0.99, -2.71], [-1.33, -0.73, 1.39]]
      texts: [[1.53, 0.56, 1.93], [-1.67, 0.63, -0.1], [1.95, -1.43, 1.25], [1.25, 1.68, 1.1]]
      log_scale: 2.36
    output: {'output': 5.680265, 'images.grad': [[-0.876784, 0.131221, -1.042372], [0.480383, -0.245639, -0.013296], [-0.952734, 0.36924, 0.296607], [-0.364643, -0.745076, -0.740202]], 'texts.grad': [[0.341979, -0.386118, -0.159068], [0.248187, 0.843748, 1.170879], [-0.664985, -0.142536, 0.874316], [0.107476, 0.385318, -0.710618]], 'log_scale.grad': 5.500417}
    generated: true
  - label: 'a sharp softmax'
    input: {images: [[-0.66, 1.24], [-1.13, -0.02]], texts: [[-0.92, 0.7], [1.94, 1.46]], log_scale: 1.32}
    output: {'output': 2.539185, 'images.grad': [[0.707262, 0.376446], [0.004394, -0.24828]], 'texts.grad': [[-0.511004, -0.671606], [0.032385, -0.043032]], 'log_scale.grad': 2.283388}
    generated: true
  - label: 'a soft softmax, one pair'
    input: {images: [[-1.2, -0.61, 0.12, 0.77]], texts: [[-0.69, 0.56, -1.57, -0.7]], log_scale: -0.58}
    output: {'output': 0.0, 'images.grad': [[0.0, 0.0, 0.0, 0.0]], 'texts.grad': [[0.0, 0.0, 0.0, 0.0]], 'log_scale.grad': 0.0}
    generated: true
