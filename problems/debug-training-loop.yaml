title: The training loop whose loss never falls
difficulty: easy
topic: Debugging
collection: Find the Bug
order: 3002
related: [training-step, momentum]
statement: |
  > My classifier's loss doesn't fall, however long I train and whatever the learning rate. I've
  > checked the data and the model, so it must be the loop. I doubt that it's only one thing.

  The starter has four bugs. Fix them, so that `train(model, x, y, orders, batch_size, lr)` does this:

  - `model(x)` gives logits, and `y[i]` is the class of the row `x[i]`.
  - There is an epoch for each row of `orders`, which lists the rows of `x` in the order to visit
    them. They are taken `batch_size` at a time, and the last batch may be smaller.
  - Each batch gives one step on the gradient of its own mean cross-entropy. The whole run is one run
    of `torch.optim.SGD`, with the rate `lr` and a momentum of 0.9.
  - It returns a list with each epoch's mean loss for a row, as measured before that row's step.

  The judge compares those losses, and the model's final weights.
constraints:
  - There are 1 to 3 epochs, 2 to 6 rows, 1 to 3 features and 2 or 3 classes.
  - The model arrives in training mode, with no gradients. It and `x` are float64.
function: train
parameters: {weight: tensor, x: tensor, y: tensor, orders: tensor, batch_size: int, lr: float}
script: |
  model = torch.nn.Linear(weight.shape[1], len(weight), bias=False).double()
  model.load_state_dict({"weight": weight})
  losses = train(model, x.double(), y, orders, batch_size, lr)
  {"losses": losses, "weight": model.weight}
starter: |
  import torch
  import torch.nn.functional as F


  def batches(x, y, order, batch_size):
      x = x[order]
      for start in range(0, len(x), batch_size):
          yield x[start : start + batch_size], y[start : start + batch_size]


  def train(model, x, y, orders, batch_size, lr):
      losses = []
      for order in orders:
          optimizer = torch.optim.SGD(model.parameters(), lr=lr, momentum=0.9)
          total = 0.0
          for inputs, targets in batches(x, y, order, batch_size):
              scores = model(inputs).softmax(dim=-1)
              loss = F.cross_entropy(scores, targets)
              loss.backward()
              optimizer.zero_grad()
              optimizer.step()
              total += loss.item() * len(targets)
          losses.append(total / len(x))
      return losses
all_or_nothing: true
bugs:
  - code: |
      loss.backward()
      optimizer.zero_grad()
    fix: |
      optimizer.zero_grad()
      loss.backward()
    hint: |
      The weights never move. What do the gradients hold at the moment of the step?
  - code: |
      x = x[order]
    fix: |
      x, y = x[order], y[order]
    hint: |
      After the shuffle, rows are paired with other rows' classes.
  - code: |
      model(inputs).softmax(dim=-1)
    fix: |
      model(inputs)
    hint: |
      Your loss stays far from zero even for a sure, right answer. What does `cross_entropy` expect
      to be given?
  - code: |
      for order in orders:
          optimizer = torch.optim.SGD(model.parameters(), lr=lr, momentum=0.9)
    fix: |
      optimizer = torch.optim.SGD(model.parameters(), lr=lr, momentum=0.9)
      for order in orders:
    hint: |
      The momentum starts from nothing in each epoch. Where is it kept?
teaching:
  background: |
    A training loop has few ways to crash and many ways to learn nothing. Its parts talk through
    hidden state: the gradients on the parameters, and the optimiser's own buffers.
  approach: |
    First see whether the weights move at all. Then try to overfit a single batch, and check the
    first loss by hand. Only then add shuffling and more epochs.
  pitfalls: |
    - One bug can hide another. While the weights stand still, nothing about the optimiser shows.
    - Gradients add up unless they are cleared, so a misplaced line is to be moved and not deleted.
generate: {cases: 18}
examples:
  - input: {weight: [[0.0], [0.0]], x: [[-1.0], [1.0]], y: [0, 1], orders: [[0, 1], [1, 0]], batch_size: 2, lr: 1}
    output: {'losses': [0.693147, 0.313262], 'weight': [[-1.218941], [1.218941]]}
    reasoning: |
      Zero weights give a loss of $\ln 2$. The first step moves them to $\mp 0.5$, where the loss is
      $\ln(1 + e^{-1})$. The starter reports $\ln 2$ twice.
hidden:
  - label: a last batch of one row
    input: {weight: [[0.5], [-1.0]], x: [[1.0], [2.0], [-1.0]], y: [1, 1, 0], orders: [[2, 0, 1], [1, 2, 0]], batch_size: 2, lr: 0.5}
    output: {'losses': [1.665049, 0.07786], 'weight': [[-3.185562], [2.685562]]}
  - label: a confident mistake
    input: {weight: [[10.0], [-10.0]], x: [[2.0], [-1.0]], y: [1, 1], orders: [[1, 0]], batch_size: 3, lr: 0.1}
    output: {'losses': [20.0], 'weight': [[9.9], [-9.9]]}
  - label: a model with biases and batch normalisation
    input: {weight: [[0.5], [-1.0]], x: [[1.0], [2.0], [-1.0], [0.5]], y: [1, 1, 0, 0], orders: [[2, 0, 1, 3], [1, 2, 0, 3]], batch_size: 4, lr: 0.5}
    script: |
      model = torch.nn.Sequential(torch.nn.BatchNorm1d(1), torch.nn.Linear(1, 2)).double()
      model[1].load_state_dict({"weight": weight, "bias": torch.zeros(2)})
      losses = train(model, x.double(), y, orders, batch_size, lr)
      {"losses": losses, "weight": model[1].weight, "bias": model[1].bias}
    output: {'losses': [1.541371, 0.872216], 'weight': [[-0.273174], [-0.226826]], 'bias': [-0.009566, 0.009566]}
  - label: large gradients
    input: {weight: [[0.1], [-0.1]], x: [[20.0], [-15.0]], y: [1, 0], orders: [[1, 0], [0, 1]], batch_size: 1, lr: 0.001}
    output: {'losses': [3.254483, 1.523602], 'weight': [[-0.04387], [0.04387]]}
  - label: 'equal batches'
    input:
      weight: [[-0.0], [-0.1], [0.3]]
      x: [[1.2], [-1.6], [-1.9], [1.3], [-0.3], [1.0]]
      y: [0, 2, 1, 1, 2, 0]
      orders: [[4, 0, 2, 5, 3, 1]]
      batch_size: 1
      lr: 0.1
    output: {'losses': [1.18294], 'weight': [[0.651244], [-0.309237], [-0.142007]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[0.5], [0.3], [-0.4]]
      x: [[0.4], [0.4]]
      y: [2, 2]
      orders: [[0, 1]]
      batch_size: 2
      lr: 0.3
    output: {'losses': [1.323477], 'weight': [[0.454212], [0.257733], [-0.311945]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[0.8, -0.1, 0.2], [0.2, 0.8, -0.1]]
      x: [[0.2, -1.2, 0.9], [0.2, 0.2, -0.4], [1.4, -1.1, -1.4], [1.7, -0.4, -1.9], [1.1, -1.4, 1.8], [-1.8, 1.1, 1.3]]
      y: [1, 1, 1, 1, 1, 1]
      orders: [[1, 2, 0, 3, 4, 5]]
      batch_size: 3
      lr: 0.1
    output: {'losses': [1.250538], 'weight': [[0.65624, 0.055057, 0.213], [0.34376, 0.644943, -0.113]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[-0.7], [-0.9], [-0.2]]
      x: [[1.7], [1.2], [1.1], [-1.1]]
      y: [2, 1, 1, 0]
      orders: [[0, 1, 3, 2]]
      batch_size: 4
      lr: 0.3
    output: {'losses': [1.148292], 'weight': [[-0.833019], [-0.751828], [-0.215154]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[0.7, 0.6, -0.5], [-0.9, -0.7, -0.3], [0.7, -0.2, -0.8]]
      x: [[-1.0, 0.9, -0.4], [-1.3, 1.5, -0.4], [1.0, -1.7, 0.5], [-0.2, -1.5, 1.9]]
      y: [0, 0, 0, 0]
      orders: [[1, 3, 2, 0], [1, 0, 2, 3], [2, 0, 1, 3]]
      batch_size: 1
      lr: 0.1
    output: {'losses': [1.805188, 1.12375, 1.005487], 'weight': [[-0.513203, -0.310162, 0.858546], [0.251137, -0.347732, -1.370665], [0.762066, 0.357894, -1.087882]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[-1.0, 0.3], [-0.1, 0.5], [-0.3, 0.5]]
      x: [[-0.9, 1.2], [0.9, -0.3]]
      y: [2, 2]
      orders: [[0, 1], [1, 0], [1, 0]]
      batch_size: 1
      lr: 0.1
    output: {'losses': [1.145535, 1.043263, 0.954787], 'weight': [[-0.883799, -0.0448], [-0.282364, 0.368709], [-0.233837, 0.976091]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[0.6, -0.8], [0.2, 0.8]]
      x: [[-1.1, -1.7], [-0.3, -1.0], [0.2, -1.8]]
      y: [0, 0, 0]
      orders: [[2, 1, 0], [0, 2, 1]]
      batch_size: 1
      lr: 0.3
    output: {'losses': [0.104714, 0.048774], 'weight': [[0.429157, -1.360221], [0.370843, 1.360221]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[0.4, -0.8], [-0.5, 1.0]]
      x: [[-1.2, 0.6], [-0.2, -0.2], [-0.0, -1.2], [1.3, -1.6]]
      y: [0, 0, 1, 1]
      orders: [[3, 1, 0, 2]]
      batch_size: 2
      lr: 0.1
    output: {'losses': [2.207773], 'weight': [[0.217728, -0.580395], [-0.317728, 0.780395]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[-0.6, 0.4], [-0.3, -0.1], [0.2, -0.3]]
      x: [[1.7, 0.8], [0.9, -1.3], [1.8, 1.8], [-0.3, -1.3], [-1.8, -1.5], [1.5, 2.0]]
      y: [0, 2, 1, 2, 0, 1]
      orders: [[1, 5, 3, 0, 4, 2], [3, 2, 4, 0, 5, 1]]
      batch_size: 2
      lr: 0.3
    output: {'losses': [0.991867, 0.713563], 'weight': [[-0.965314, -0.215933], [0.066071, 1.59082], [0.199243, -1.374888]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[-0.6, 0.6], [0.6, 0.3], [-0.7, 0.0]]
      x: [[-0.7, -1.0], [1.8, 2.0]]
      y: [0, 1]
      orders: [[0, 1], [1, 0], [1, 0]]
      batch_size: 1
      lr: 0.3
    output: {'losses': [0.708398, 0.263748, 0.089851], 'weight': [[-1.747619, -0.971987], [1.324457, 1.172011], [-0.276838, 0.699976]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[-0.6, 0.0], [0.3, 0.6], [-0.8, -0.4]]
      x: [[-1.6, 1.2], [0.8, -1.8], [1.9, 1.9], [0.6, 0.5], [-1.4, -1.9], [0.1, -1.8]]
      y: [0, 0, 2, 0, 1, 1]
      orders: [[3, 4, 1, 2, 0, 5], [3, 0, 4, 1, 2, 5]]
      batch_size: 2
      lr: 0.1
    output: {'losses': [2.087612, 0.922957], 'weight': [[-0.499882, 0.218634], [-0.52341, -0.589871], [-0.076708, 0.571237]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[-0.2, 1.0, -0.0], [0.3, -0.1, 0.7], [-0.5, -1.0, 0.2]]
      x: [[1.9, -0.5, -0.6], [-1.2, 0.3, -1.2], [0.1, 1.3, 0.7], [1.2, -1.7, 1.7]]
      y: [2, 2, 0, 0]
      orders: [[3, 1, 0, 2], [1, 2, 3, 0]]
      batch_size: 2
      lr: 0.1
    output: {'losses': [1.789029, 1.208491], 'weight': [[0.138736, 0.719274, 0.604172], [-0.001838, 0.064648, 0.534297], [-0.536898, -0.883922, -0.23847]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[0.3, 0.7, 0.3], [-0.6, -0.9, 0.7]]
      x: [[1.0, -1.9, -1.5], [0.7, 2.0, 2.0], [1.3, -1.7, 1.2], [1.6, -1.0, -0.2]]
      y: [1, 0, 1, 1]
      orders: [[1, 3, 2, 0], [3, 2, 1, 0]]
      batch_size: 2
      lr: 0.3
    output: {'losses': [0.221231, 0.078214], 'weight': [[-0.273393, 1.213696, 0.430874], [-0.026607, -1.413696, 0.569126]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[0.5, -0.4, -0.9], [-0.1, -0.1, 0.7]]
      x: [[-0.4, 1.6, -0.9], [1.5, -0.7, 1.2], [-0.6, 0.5, 0.1], [-1.4, 0.7, -0.9], [-2.0, -1.7, 0.4], [-1.9, -0.9, 1.4]]
      y: [1, 1, 1, 0, 0, 1]
      orders: [[1, 0, 3, 2, 4, 5]]
      batch_size: 3
      lr: 0.3
    output: {'losses': [0.614383], 'weight': [[0.248369, -0.640464, -0.908114], [0.151631, 0.140464, 0.708114]]}
    generated: true
  - label: 'equal batches'
    input:
      weight: [[0.8, -0.5, -0.9], [0.6, -0.7, 0.4]]
      x: [[-0.5, -1.5, -0.1], [-0.6, -0.4, -0.6]]
      y: [0, 1]
      orders: [[1, 0]]
      batch_size: 2
      lr: 0.3
    output: {'losses': [0.930926], 'weight': [[0.815164, -0.589132, -0.85081], [0.584836, -0.610868, 0.35081]]}
    generated: true
  - label: 'a smaller last batch'
    input:
      weight: [[-0.5, -1.0], [0.7, 0.4], [-0.5, -0.6]]
      x: [[-0.8, 1.3], [0.7, 1.8], [0.4, -1.9], [-1.1, 0.4], [-1.9, -1.4]]
      y: [2, 2, 2, 0, 1]
      orders: [[3, 2, 0, 1, 4], [2, 3, 0, 1, 4]]
      batch_size: 4
      lr: 0.3
    output: {'losses': [2.081728, 0.921966], 'weight': [[0.30927, 0.161115], [-0.974948, -1.486416], [0.365677, 0.125301]]}
    generated: true
  - label: 'a smaller last batch'
    input:
      weight: [[-0.7, 0.4], [0.1, -0.4], [0.8, -0.5]]
      x: [[1.3, -0.3], [1.4, 1.2], [0.6, 0.7], [0.9, -1.4], [0.2, -1.4]]
      y: [0, 0, 2, 2, 2]
      orders: [[1, 2, 3, 0, 4], [2, 3, 0, 1, 4], [3, 2, 0, 1, 4]]
      batch_size: 3
      lr: 0.1
    output: {'losses': [1.235392, 1.110108, 0.926557], 'weight': [[0.002739, 0.585376], [-0.29592, -0.211222], [0.493181, -0.874154]]}
    generated: true
  - label: 'a smaller last batch'
    input:
      weight: [[-0.5, 0.9, 0.3], [-0.6, -0.4, 0.8], [-0.6, 0.8, -0.8]]
      x: [[0.1, 1.0, -1.3], [1.9, 1.2, -1.3]]
      y: [0, 2]
      orders: [[1, 0]]
      batch_size: 3
      lr: 0.3
    output: {'losses': [0.945236], 'weight': [[-0.556654, 0.975974, 0.191849], [-0.606654, -0.408255, 0.809881], [-0.536692, 0.732281, -0.70173]]}
    generated: true
