title: Gradient accumulation over uneven micro-batches
difficulty: medium
topic: Training
collection: Training
order: 1206
related: [training-step, label-smoothing-loss]
statement: |
  A batch that does not fit in memory can be split into micro-batches. Write
  `accumulate_step(model, optimizer, micro_batches)`, which takes the same single optimiser step as
  the whole batch would.

  `micro_batches` is a list of pairs `(x, targets)`, which may differ in length. `model(x)` gives
  logits of shape $(n, k)$, and `targets` holds $n$ classes. A target of $-100$ marks padding, and
  that row is left out. A micro-batch may be all padding.

  The loss is the sum of the cross-entropies of all the rows that are kept, divided by the number of
  those rows in all the micro-batches together.

  To save memory, no backward pass may cover more than one micro-batch, and each must come before the
  next forward pass. The parameters may hold gradients from earlier work, which must not affect this
  step. The model is already in training mode.

  Return the loss from before the step, as a Python `float`. The judge calls your function twice on
  a linear model, and compares the losses and the final parameters.
constraints:
  - There are 1 to 4 micro-batches, each with 1 to 4 rows. At least one row in all is kept.
  - There are 1 to 3 features and 2 to 4 classes.
  - The script converts the model and `x` to float64, and `targets` is int64. Logits are from $-100$ to $100$.
function: accumulate_step
parameters:
  weight: tensor
  x: tensor
  targets: tensor
  sizes: list
parts: {losses are floats: type}
script: |
  classes, features = weight.shape
  model = torch.nn.Linear(features, classes).double()
  model.load_state_dict({"weight": weight, "bias": torch.zeros(classes)})
  optimizer = torch.optim.SGD(model.parameters(), lr=0.5, momentum=0.5)
  rows = [0]  # How many rows each backward pass covers.

  def count(gradient):
      rows[-1] += len(gradient)

  def watch(module, inputs, output):
      if output.requires_grad:
          output.register_hook(count)

  model.register_forward_hook(watch)
  model.weight.register_hook(lambda gradient: rows.append(0))
  model.weight.grad = torch.ones_like(model.weight)  # Left from earlier work.
  micro_batches = list(zip(x.double().split(sizes), targets.split(sizes)))
  losses = [accumulate_step(model, optimizer, micro_batches) for _ in range(2)]
  {
      "losses": losses,
      "losses are floats": all(isinstance(loss, float) for loss in losses),
      "weight": model.weight,
      "bias": model.bias,
      "one micro-batch at a time": max(rows) <= max(sizes),
  }
starter: |
  import torch


  def accumulate_step(model, optimizer, micro_batches):
      """Take one step for all the (x, targets) pairs, and return their loss as a float."""
      ...
teaching:
  background: |
    The gradient of a sum is the sum of the gradients, and `backward` adds to `grad`. So a large
    batch can go through in pieces, with each piece's graph freed before the next is built.
  approach: |
    Every kept row must have the same weight. Count the kept rows first, and divide each
    micro-batch's summed loss by that one total.
  steps: |
    1. Count the targets that are not padding.
    2. Clear the gradients.
    3. For each micro-batch, find its share of the loss and run the backward pass.
    4. Step once, and return the sum of the shares.
  pitfalls: |
    - The mean of the micro-batches' means gives the rows of a short one too much weight.
    - The mean loss of a micro-batch that is all padding is NaN.
    - Adding up the losses for one backward pass keeps every graph in memory.
  complexity: |
    Time is that of the whole batch. Memory for activations is that of the largest micro-batch.
generate: {cases: 15}
examples:
  - input:
      weight: [[0.0], [0.0]]
      x: [[1.0], [2.0], [3.0], [9.0]]
      targets: [0, 0, 1, -100]
      sizes: [2, 2]
    output: {'losses': [0.693147, 0.668838], 'losses are floats': true, 'weight': [[-0.04157], [0.04157]], 'bias': [0.187548, -0.187548], 'one micro-batch at a time': true}
    reasoning: |
      Three rows are kept, and each starts with the loss $\ln 2$. Weighted equally, their pulls on
      the weight cancel, as $1 + 2 = 3$. So the first step moves only the bias, by $\pm 1 / 12$. A
      mean of the two means would give the third row twice the weight of each other row.
hidden:
  - label: a single micro-batch
    input:
      weight: [[0.5, -1.0], [1.0, 0.2]]
      x: [[1.0, 2.0], [0.0, -1.0]]
      targets: [1, 0]
      sizes: [2]
    output: {'losses': [0.158423, 0.125175], 'losses are floats': true, 'weight': [[0.470386, -1.193242], [1.029614, 0.393242]], 'bias': [0.1044, -0.1044], 'one micro-batch at a time': true}
  - label: a short last micro-batch
    input:
      weight: [[0.3], [-0.6], [1.0]]
      x: [[1.0], [2.0], [-1.0], [0.5], [-2.0]]
      targets: [0, 2, 1, 1, 2]
      sizes: [4, 1]
    output: {'losses': [1.382461, 1.244924], 'losses are floats': true, 'weight': [[0.450506], [-0.248456], [0.497949]], 'bias': [-0.065157, 0.046895, 0.018262], 'one micro-batch at a time': true}
  - label: a first micro-batch of only padding
    input:
      weight: [[1.0], [-0.5]]
      x: [[1.0], [2.0], [-1.5], [0.5]]
      targets: [-100, -100, 0, 1]
      sizes: [2, 2]
    output: {'losses': [1.743539, 1.076292], 'losses are floats': true, 'weight': [[0.023921], [0.476079]], 'bias': [0.108489, -0.108489], 'one micro-batch at a time': true}
  - label: a last micro-batch of only padding
    input:
      weight: [[1.0], [-0.5]]
      x: [[1.0], [2.0], [-1.5]]
      targets: [1, 0, -100]
      sizes: [1, 1, 1]
    output: {'losses': [0.875, 0.639849], 'losses are floats': true, 'weight': [[0.624487], [-0.124487]], 'bias': [-0.426046, 0.426046], 'one micro-batch at a time': true}
  - label: a confident mistake
    input:
      weight: [[10.0], [-10.0]]
      x: [[3.0], [-2.0], [1.0]]
      targets: [1, 1, 0]
      sizes: [1, 2]
    output: {'losses': [20.0, 18.888889], 'losses are floats': true, 'weight': [[8.75], [-8.75]], 'bias': [-0.416667, 0.416667], 'one micro-batch at a time': true}
  - label: each backward pass comes before the next forward pass
    script: |
      model, waiting = torch.nn.Linear(2, 3).double(), [0]  # Graphs that await their backward pass.

      def watch(module, inputs, output):
          if output.requires_grad:
              waiting.append(waiting[-1] + 1)
              output.register_hook(lambda gradient: waiting.append(waiting[-1] - 1))

      model.register_forward_hook(watch)
      micro_batches = [(torch.randn(2, 2).double(), torch.tensor([0, 2])) for _ in range(3)]
      accumulate_step(model, torch.optim.SGD(model.parameters(), lr=0.5), micro_batches)
      {"one graph at a time": max(waiting) <= 1}
    output: {'one graph at a time': true}
    seed: 0
  - label: 'uneven micro-batches without padding'
    input:
      weight: [[-1.62], [-1.89], [1.34]]
      x: [[-0.3], [1.0], [-2.0], [-0.2]]
      targets: [1, 1, 2, 1]
      sizes: [1, 3]
    output: {'losses': [2.994018, 2.495437], 'losses are floats': true, 'weight': [[-1.353819], [-1.282273], [0.466092]], 'bias': [-0.358458, 0.445792, -0.087333], 'one micro-batch at a time': true}
    generated: true
  - label: 'even micro-batches without padding'
    input: {weight: [[0.68], [-0.77], [0.42]], x: [[0.4]], targets: [0], sizes: [1]}
    output: {'losses': [0.900618, 0.622845], 'losses are floats': true, 'weight': [[0.950821], [-0.875556], [0.254735]], 'bias': [0.677053, -0.263891, -0.413162], 'one micro-batch at a time': true}
    generated: true
  - label: 'uneven micro-batches without padding'
    input:
      weight: [[-0.12, 0.2, -1.23], [0.87, 0.16, 0.2], [-0.41, 1.44, -1.07]]
      x: [[-1.4, 1.7, -0.4], [-1.9, 1.1, -1.4], [1.8, -1.8, 1.1], [1.3, -0.9, 0.4], [1.7, -0.4, 1.2]]
      targets: [2, 2, 0, 2, 0]
      sizes: [2, 3]
    output: {'losses': [2.136648, 0.968688], 'losses are floats': true, 'weight': [[0.587305, -0.236142, -0.734748], [-0.044766, 0.7369, -0.328261], [-0.202539, 1.299242, -1.036991]], 'bias': [0.296852, -0.577834, 0.280982], 'one micro-batch at a time': true}
    generated: true
  - label: 'uneven micro-batches with padding'
    input:
      weight: [[-1.11, 0.15, -0.89], [-1.31, -1.58, -1.14], [1.71, 1.32, 1.23]]
      x: [[1.2, -1.2, -0.8], [0.5, 0.9, 1.4], [1.5, -1.7, 0.4], [0.7, 0.0, -1.3]]
      targets: [-100, 0, -100, 0]
      sizes: [3, 1]
    output: {'losses': [3.207274, 2.093393], 'losses are floats': true, 'weight': [[-0.556045, 0.704596, -0.483868], [-1.482475, -1.580558, -0.821134], [1.328519, 0.765962, 0.505002]], 'bias': [0.967427, -0.24657, -0.720858], 'one micro-batch at a time': true}
    generated: true
  - label: 'uneven micro-batches with padding'
    input:
      weight: [[-0.88], [1.67], [1.06], [-1.36]]
      x: [[1.2], [-1.4], [0.5], [-1.5], [-2.0], [1.5], [-1.2], [-1.1]]
      targets: [-100, -100, 0, -100, 3, -100, 3, 0]
      sizes: [3, 1, 4]
    output: {'losses': [0.99099, 0.932523], 'losses are floats': true, 'weight': [[-0.679126], [1.615134], [1.03824], [-1.484248]], 'bias': [0.287162, -0.149257, -0.126272, -0.011633], 'one micro-batch at a time': true}
    generated: true
  - label: 'even micro-batches with padding'
    input:
      weight: [[-0.04, -1.21], [1.49, 1.64]]
      x: [[0.2, -1.6], [0.3, 0.8], [0.9, 0.7], [0.4, -1.6]]
      targets: [-100, -100, 1, 1]
      sizes: [4]
    output: {'losses': [2.000427, 1.130804], 'losses are floats': true, 'weight': [[-0.294055, -0.277957], [1.744055, 0.707957]], 'bias': [-0.610667, 0.610667], 'one micro-batch at a time': true}
    generated: true
  - label: 'uneven micro-batches with padding'
    input:
      weight: [[-0.3], [1.31], [-1.5], [-1.11]]
      x: [[0.5], [1.8], [0.3], [-0.4], [1.9], [-1.8], [1.4]]
      targets: [-100, -100, 0, 1, -100, 0, 3]
      sizes: [2, 4, 1]
    output: {'losses': [2.435195, 2.024415], 'losses are floats': true, 'weight': [[-0.744446], [0.798691], [-1.147964], [-0.506281]], 'bias': [0.402997, -0.108294, -0.347354, 0.052651], 'one micro-batch at a time': true}
    generated: true
  - label: 'uneven micro-batches with padding'
    input:
      weight: [[0.29], [1.59]]
      x: [[-0.4], [-0.1], [1.0], [0.8], [0.1], [-0.1], [1.6]]
      targets: [0, 0, 0, -100, 0, -100, -100]
      sizes: [3, 4]
    output: {'losses': [0.849524, 0.568321], 'losses are floats': true, 'weight': [[0.47846], [1.40154]], 'bias': [0.611345, -0.611345], 'one micro-batch at a time': true}
    generated: true
  - label: 'uneven micro-batches with padding'
    input:
      weight: [[-1.75, 0.75, 1.16], [1.55, 1.68, -1.18]]
      x: [[-1.1, 1.2, 1.6], [1.1, 1.6, -0.4], [-0.6, -1.8, 0.8], [-2.0, -0.4, 1.6], [1.4, -1.4, -1.1], [0.9, 1.4, 1.9], [-2.0, 1.1, -1.2], [1.4, -0.7, 1.6], [-1.5, 1.7, 0.0], [0.3, 0.2, -1.2]]
      targets: [-100, -100, -100, 1, -100, 1, -100, 1, 1, 0]
      sizes: [3, 3, 2, 2]
    output: {'losses': [3.898439, 2.689601], 'losses are floats': true, 'weight': [[-1.046165, 0.440207, 0.142181], [0.846165, 1.989793, -0.162181]], 'bias': [-0.421797, 0.421797], 'one micro-batch at a time': true}
    generated: true
  - label: 'even micro-batches without padding'
    input:
      weight: [[0.61, -1.36], [0.08, -0.69], [-1.0, 1.81], [1.99, -1.82]]
      x: [[1.4, 0.4], [-0.5, -0.9], [0.7, -0.2], [0.7, 0.6]]
      targets: [0, 1, 3, 3]
      sizes: [4]
    output: {'losses': [1.238538, 1.13739], 'losses are floats': true, 'weight': [[0.955525, -1.168539], [-0.127489, -0.920234], [-1.094135, 1.75689], [1.946099, -1.728116]], 'bias': [0.02959, 0.105142, -0.146574, 0.011842], 'one micro-batch at a time': true}
    generated: true
  - label: 'uneven micro-batches with padding'
    input:
      weight: [[0.11, -1.76, -1.24], [-1.03, -1.88, -0.14], [-0.24, 1.37, 0.08]]
      x: [[0.6, -0.0, 0.6], [-0.2, -0.9, 2.0], [2.0, 1.4, 0.8], [-0.7, -1.1, -0.8], [-1.7, 1.1, -0.4], [1.4, -0.5, 1.8], [1.4, -2.0, -1.2], [1.6, -0.1, 1.9], [-0.4, -1.7, 0.5], [1.1, -0.9, -1.7], [-0.7, 1.9, 1.0], [-1.5, -1.0, -1.6]]
      targets: [-100, 2, -100, 0, 1, 1, -100, -100, 2, -100, 2, -100]
      sizes: [4, 4, 2, 2]
    output: {'losses': [2.119013, 1.736523], 'losses are floats': true, 'weight': [[0.011596, -1.742917, -1.460304], [-0.982288, -1.232888, -0.306878], [-0.189308, 0.705805, 0.467182]], 'bias': [-0.026196, -0.102628, 0.128824], 'one micro-batch at a time': true}
    generated: true
  - label: 'uneven micro-batches without padding'
    input:
      weight: [[-0.53], [-0.64], [-1.16]]
      x: [[0.3], [-1.2], [0.1], [1.3], [0.7], [1.2], [-1.7], [1.7], [1.3], [0.6], [-1.1], [2.0]]
      targets: [1, 1, 2, 1, 2, 2, 0, 2, 0, 2, 2, 0]
      sizes: [3, 3, 2, 4]
    output: {'losses': [1.217444, 1.130232], 'losses are floats': true, 'weight': [[-0.673822], [-0.832052], [-0.824126]], 'bias': [-0.131672, -0.101946, 0.233617], 'one micro-batch at a time': true}
    generated: true
  - label: 'uneven micro-batches with padding'
    input:
      weight: [[1.99, 1.97, 1.34], [-1.66, 1.18, 1.55]]
      x: [[-1.0, -0.2, -0.3], [-1.4, 1.5, -0.6], [-1.1, 1.6, 0.2], [1.9, 0.7, 1.6], [0.6, 0.6, -0.6], [0.4, 0.5, -0.9], [-0.2, 0.4, 1.9]]
      targets: [0, 0, 0, 0, -100, -100, -100]
      sizes: [3, 2, 2]
    output: {'losses': [2.610681, 1.055154], 'losses are floats': true, 'weight': [[1.053642, 2.698936, 1.138951], [-0.723642, 0.451064, 1.751049]], 'bias': [0.805968, -0.805968], 'one micro-batch at a time': true}
    generated: true
  - label: 'even micro-batches without padding'
    input:
      weight: [[0.63, -0.79], [0.74, -0.41], [1.11, -1.53], [-1.11, 1.61]]
      x: [[-0.6, -1.0], [1.2, 0.5]]
      targets: [2, 2]
      sizes: [2]
    output: {'losses': [0.988635, 0.698659], 'losses are floats': true, 'weight': [[0.556265, -0.697201], [0.572247, -0.398954], [1.398186, -1.64759], [-1.156698, 1.623745]], 'bias': [-0.308491, -0.30168, 0.715491, -0.105321], 'one micro-batch at a time': true}
    generated: true
  - label: 'even micro-batches without padding'
    input: {weight: [[0.73], [1.43]], x: [[2.0], [-1.0]], targets: [0, 0], sizes: [1, 1]}
    output: {'losses': [1.011802, 0.46202], 'losses are floats': true, 'weight': [[1.316295], [0.843705]], 'bias': [0.610047, -0.610047], 'one micro-batch at a time': true}
    generated: true
