title: NaN gradients behind a `where`
difficulty: medium
topic: Debugging
collection: Find the Bug
order: 3007
related: [custom-autograd-function, logistic-loss]
statement: |
  > Every so often the loss is a perfectly good number, and one step later the weights are all NaN.
  > I've already guarded each dangerous operation with `torch.where`, so I can't see where it comes
  > from.

  The starter has three bugs. Its values are right, and some of its gradients are not. Fix it, so
  that `total_loss(p, offsets, scores)` returns the sum of these terms, as a tensor with no axes:

  - the entropy $-\sum_i p_i \ln p_i$, where an entry of 0 adds nothing and gets a gradient of 0;
  - the mean Euclidean length of the rows of `offsets`, where a row of zeros gets a gradient of 0;
  - the mean of $\ln(1 + e^s)$ over the `scores`.

  Everywhere else each gradient is the true one, even for tiny values. Do not change the inputs.
constraints:
  - '`p` and `scores` have one axis, and `offsets` has two. Each axis has 1 to 4 entries.'
  - An entry of `p` is 0, or from $10^{-15}$ to 1. They need not add up to 1.
  - An entry of `offsets` is 0, or from $10^{-10}$ to 10 in size. Scores are within 120 of zero.
function: total_loss
parameters: {p: tensor, offsets: tensor, scores: tensor}
gradients: [p, offsets, scores]
decimals: 3
starter: |
  import torch


  def entropy(p):
      logs = torch.log(p)
      return -torch.where(p > 0, p * logs, 0.0).sum()


  def mean_length(offsets):
      squares = offsets.square().sum(dim=1)
      lengths = squares.sqrt()
      return torch.where(squares > 0, lengths, 0.0).mean()


  def mean_softplus(scores):
      smooth = torch.log1p(scores.exp())
      return torch.where(scores > 20, scores, smooth).mean()


  def total_loss(p, offsets, scores):
      return entropy(p) + mean_length(offsets) + mean_softplus(scores)
all_or_nothing: true
bugs:
  - code: |
      torch.log(p)
    fix: |
      torch.log(torch.where(p > 0, p, torch.ones_like(p)))
    hint: |
      The gradient of `p` is NaN where `p` is 0. The backward pass still goes through the branch
      that was not picked.
  - code: |
      squares.sqrt()
    fix: |
      torch.where(squares > 0, squares, torch.ones_like(squares)).sqrt()
    hint: |
      The gradient of `offsets` is NaN for a row of zeros. What is the slope of a square root there?
  - code: |
      torch.log1p(scores.exp())
    fix: |
      torch.logaddexp(scores, torch.zeros_like(scores))
    hint: |
      The gradient of `scores` is NaN for a large score. What does float32 make of its exponential?
teaching:
  background: |
    `where` computes both branches, and sends a gradient of 0 into the one that it did not pick. If
    that branch's own derivative is infinite, the chain rule gives $0 \cdot \infty$, which is NaN.
  approach: |
    Find which input's gradient is NaN, and at which entries. `torch.autograd.detect_anomaly` names
    the operation. Then make sure that this operation never receives the dangerous value.
  pitfalls: |
    - Adding an epsilon changes the gradient of every value that is as small as it.
    - `nan_to_num` on the result comes too late, as the result has no NaN.
generate: {cases: 16}
examples:
  - input: {p: [1.0, 0.0], offsets: [[3.0, 4.0], [0.0, 0.0]], scores: [100.0]}
    output: {'output': 102.5, 'p.grad': [-1.0, 0.0], 'offsets.grad': [[0.3, 0.4], [0.0, 0.0]], 'scores.grad': [1.0]}
    reasoning: The terms are 0, 2.5 and 100. The starter gets that sum, with NaN in all three gradients.
hidden:
  - label: tiny probabilities
    input: {p: [1e-15, 1e-9, 0.0], offsets: [[1.0]], scores: [1.0]}
    output: {'output': 2.31326, 'p.grad': [33.53878, 19.72327, 0.0], 'offsets.grad': [[1.0]], 'scores.grad': [0.73106]}
  - label: tiny offsets
    input: {p: [0.5], offsets: [[3e-10, -4e-10], [0.0, 1e-7]], scores: [-1.0]}
    output: {'output': 0.65984, 'p.grad': [-0.30685], 'offsets.grad': [[0.3, -0.4], [0.0, 0.5]], 'scores.grad': [0.26894]}
  - label: a score of exactly zero
    input: {p: [0.3, 0.7], offsets: [[0.0, -2.0]], scores: [0.0, 2.0]}
    output: {'output': 4.0209, 'p.grad': [0.20397, -0.64333], 'offsets.grad': [[0.0, -1.0]], 'scores.grad': [0.25, 0.4404]}
  - label: scores of every size
    input: {p: [0.2], offsets: [[0.0]], scores: [-120.0, 15.0, 25.0, 89.0]}
    output: {'output': 32.57189, 'p.grad': [0.60944], 'offsets.grad': [[0.0]], 'scores.grad': [0.0, 0.25, 0.25, 0.25]}
  - label: offsets that cancel, and repeated values
    input: {p: [0.25, 0.25, 1.0], offsets: [[2.0, -2.0], [2.0, -2.0], [0.0, 0.0]], scores: [-3.0, -3.0, 3.0]}
    output: {'output': 3.62735, 'p.grad': [0.38629, 0.38629, -1.0], 'offsets.grad': [[0.2357, -0.2357], [0.2357, -0.2357], [0.0, 0.0]], 'scores.grad': [0.01581, 0.01581, 0.31752]}
  - label: the inputs are left as they were
    script: |
      inputs = torch.tensor([0.0, 0.5]), torch.tensor([[0.0, 0.0], [3.0, 4.0]]), torch.tensor([120.0, -120.0])
      total_loss(*inputs)
      inputs
    output: [[0.0, 0.5], [[0.0, 0.0], [3.0, 4.0]], [120.0, -120.0]]
  - label: 'a row of zeros'
    input: {p: [0.29], offsets: [[0.0, 0.0, 0.0]], scores: [-4.1, -4.7]}
    output: {'output': 0.37173, 'p.grad': [0.23787], 'offsets.grad': [[0.0, 0.0, 0.0]], 'scores.grad': [0.00815, 0.00451]}
    generated: true
  - label: 'a large score'
    input: {p: [0.39], offsets: [[-3.3]], scores: [-2.5, 94.8, -4.6]}
    output: {'output': 35.29686, 'p.grad': [-0.05839], 'offsets.grad': [[-1.0]], 'scores.grad': [0.02529, 0.33333, 0.00332]}
    generated: true
  - label: 'a large score'
    input: {p: [0.4, 0.62], offsets: [[1.3, -4.3, -4.9]], scores: [-2.4, 104.3, 5.0, -0.3]}
    output: {'output': 34.79743, 'p.grad': [-0.08371, -0.52196], 'offsets.grad': [[0.19556, -0.64685, -0.73711]], 'scores.grad': [0.02079, 0.25, 0.24833, 0.10639]}
    generated: true
  - label: 'a row of zeros'
    input: {p: [0.74], offsets: [[0.0, 0.0]], scores: [-1.0]}
    output: {'output': 0.53608, 'p.grad': [-0.69889], 'offsets.grad': [[0.0, 0.0]], 'scores.grad': [0.26894]}
    generated: true
  - label: 'a probability of zero'
    input: {p: [0.81, 0.0, 0.75], offsets: [[4.2, -4.7], [-0.3, 4.4], [1.5, 4.0]], scores: [-1.3]}
    output: {'output': 5.62258, 'p.grad': [-0.78928, 0.0, -0.71232], 'offsets.grad': [[0.22211, -0.24855], [-0.02267, 0.33256], [0.11704, 0.31211]], 'scores.grad': [0.21417]}
    generated: true
  - label: 'a probability of zero'
    input: {p: [0.77, 0.08, 0.19, 0.0], offsets: [[4.7], [2.3], [-1.8]], scores: [-2.3]}
    output: {'output': 3.74773, 'p.grad': [-0.73864, 1.52573, 0.66073, 0.0], 'offsets.grad': [[0.33333], [0.33333], [-0.33333]], 'scores.grad': [0.09112]}
    generated: true
  - label: 'a row of zeros'
    input: {p: [0.67, 0.12, 0.56, 0.4], offsets: [[0.0], [0.1]], scores: [-4.1]}
    output: {'output': 1.2804, 'p.grad': [-0.59952, 1.12026, -0.42018, -0.08371], 'offsets.grad': [[0.0], [0.5]], 'scores.grad': [0.0163]}
    generated: true
  - label: 'a row of zeros'
    input: {p: [0.17, 0.72, 0.13, 0.29], offsets: [[0.0, 0.0]], scores: [-0.4]}
    output: {'output': 1.67498, 'p.grad': [0.77196, -0.6715, 1.04022, 0.23787], 'offsets.grad': [[0.0, 0.0]], 'scores.grad': [0.40131]}
    generated: true
  - label: 'a probability of zero'
    input:
      p: [0.0, 0.23, 0.69]
      offsets: [[-1.6, -0.4, 1.0], [-1.7, 4.4, 2.0]]
      scores: [-3.3, 4.5, 4.5, -0.8]
    output: {'output': 6.47752, 'p.grad': [0.0, 0.46968, -0.62894], 'offsets.grad': [[-0.41478, -0.1037, 0.25924], [-0.1659, 0.4294, 0.19518]], 'scores.grad': [0.00889, 0.24725, 0.24725, 0.07751]}
    generated: true
  - label: 'a probability of zero'
    input: {p: [0.51, 0.06, 0.49, 0.0], offsets: [[-2.2], [3.1], [-4.7]], scores: [-1.7, -2.5, 4.5, 5.0]}
    output: {'output': 6.63619, 'p.grad': [-0.32666, 1.81341, -0.28665, 0.0], 'offsets.grad': [[-0.33333], [0.33333], [-0.33333]], 'scores.grad': [0.03862, 0.01896, 0.24725, 0.24833]}
    generated: true
  - label: 'a row of zeros'
    input: {p: [0.48, 0.86, 0.23, 0.81], offsets: [[-0.2, 1.1, -3.1], [0.0, 0.0, 0.0]], scores: [1.0]}
    output: {'output': 3.95171, 'p.grad': [-0.26603, -0.84918, 0.46968, -0.78928], 'offsets.grad': [[-0.03034, 0.1669, -0.47035], [0.0, 0.0, 0.0]], 'scores.grad': [0.73106]}
    generated: true
  - label: 'a probability of zero'
    input: {p: [0.19, 0.0, 0.41], offsets: [[-2.3, 3.1], [1.9, 1.0]], scores: [1.6]}
    output: {'output': 5.46857, 'p.grad': [0.66073, 0.0, -0.1084], 'offsets.grad': [[-0.29792, 0.40155], [0.44246, 0.23287]], 'scores.grad': [0.83202]}
    generated: true
  - label: 'a probability of zero'
    input: {p: [0.0, 0.68], offsets: [[3.7, 1.4], [-3.1, -4.3]], scores: [2.4, -4.7]}
    output: {'output': 6.13867, 'p.grad': [0.0, -0.61434], 'offsets.grad': [[0.46764, 0.17695], [-0.2924, -0.40559]], 'scores.grad': [0.45841, 0.00451]}
    generated: true
  - label: 'a row of zeros'
    input: {p: [0.31, 0.29], offsets: [[0.0, 0.0, 0.0]], scores: [-1.1, 4.1, -2.4, 3.7]}
    output: {'output': 2.77581, 'p.grad': [0.17118, 0.23787], 'offsets.grad': [[0.0, 0.0, 0.0]], 'scores.grad': [0.06243, 0.24592, 0.02079, 0.24397]}
    generated: true
  - label: 'a large score'
    input: {p: [0.2], offsets: [[4.9]], scores: [94.4]}
    output: {'output': 99.62189, 'p.grad': [0.60944], 'offsets.grad': [[1.0]], 'scores.grad': [1.0]}
    generated: true
  - label: 'a probability of zero'
    input: {p: [0.32, 0.0, 0.06, 0.86], offsets: [[2.1, -2.6], [-2.8, -2.0]], scores: [1.7, 4.5, 1.0]}
    output: {'output': 6.61871, 'p.grad': [0.13943, 0.0, 1.81341, -0.84918], 'offsets.grad': [[0.31417, -0.38897], [-0.40687, -0.29062]], 'scores.grad': [0.28184, 0.32967, 0.24369]}
    generated: true
