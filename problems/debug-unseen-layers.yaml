title: Layers that the optimiser never sees
difficulty: medium
topic: Debugging
collection: Find the Bug
order: 3004
related: [linear-layer, adamw-optimizer]
statement: |
  > My network learns, but no better than its last layer would alone. Most of the weights are
  > exactly the same after training as before, though they do get gradients. The saved checkpoint
  > is suspiciously small, too.

  The starter has three bugs. Fix them, so that:

  - `Network(matrices, head)` computes what it does now, from the same starting values. Every
    layer's weight and bias, and the `gain`, is among its `parameters()` and in its `state_dict()`.
  - `make_optimizer(model, lr, decay)` returns plain SGD over all the parameters. Those with two axes
    have the weight decay `decay`, and all others have none.

  The judge counts the numbers in the model, trains it for three steps, and compares its predictions.
  It does not look at the names of the parameters.
constraints:
  - There are 1 to 3 hidden layers, with a width of 1 to 3, and 1 or 2 outputs. Tensors are float32.
function: make_optimizer
also: [Network]
parameters: {matrices: tensor, head: tensor, x: tensor, y: tensor, lr: float, decay: float}
script: |
  model = Network(matrices, head)
  optimizer = make_optimizer(model, lr, decay)
  for _ in range(3):
      optimizer.zero_grad()
      (model(x) - y).square().mean().backward()
      optimizer.step()
  {
      "numbers in parameters": sum(each.numel() for each in model.parameters()),
      "numbers in state_dict": sum(each.numel() for each in model.state_dict().values()),
      "predictions": model(x),
  }
starter: |
  import torch
  from torch import nn


  def linear(weight):
      layer = nn.Linear(weight.shape[1], weight.shape[0])
      layer.load_state_dict({"weight": weight, "bias": torch.zeros(len(weight))})
      return layer


  class Network(nn.Module):
      def __init__(self, matrices, head):
          super().__init__()
          self.layers = [linear(matrix) for matrix in matrices]
          self.gain = torch.ones(head.shape[1], requires_grad=True)
          self.head = linear(head)

      def forward(self, x):
          for layer in self.layers:
              x = torch.tanh(layer(x))
          return self.head(self.gain * x)


  def make_optimizer(model, lr, decay):
      parameters = model.parameters()
      groups = [
          {"params": [p for p in parameters if p.ndim == 2], "weight_decay": decay},
          {"params": [p for p in parameters if p.ndim != 2], "weight_decay": 0.0},
      ]
      return torch.optim.SGD(groups, lr=lr)
all_or_nothing: true
bugs:
  - code: |
      [linear(matrix) for matrix in matrices]
    fix: |
      nn.ModuleList(linear(matrix) for matrix in matrices)
    hint: |
      The hidden layers are missing from the model's parameters. Which containers does a module look
      into?
  - code: |
      torch.ones(head.shape[1], requires_grad=True)
    fix: |
      nn.Parameter(torch.ones(head.shape[1]))
    hint: |
      The gain is missing from the model's parameters. Needing a gradient does not make a tensor
      one.
  - code: |
      parameters = model.parameters()
    fix: |
      parameters = list(model.parameters())
    hint: |
      Nothing with a single axis is ever updated. Print the length of each of the optimiser's
      groups.
teaching:
  background: |
    A module finds its parameters by watching what is assigned to its attributes. Autograd needs no
    such record, so a tensor can get gradients and still be unknown to the optimiser, to
    `state_dict` and to `to`.
  approach: |
    Follow the weights on their way. Print `named_parameters()`, and then the optimiser's
    `param_groups`, and compare each with what you meant to train.
  pitfalls: |
    - Handing a stray tensor straight to the optimiser trains it, but leaves it out of checkpoints.
    - PyTorch refuses an optimiser with no parameters, but accepts an empty group.
ruled_out:
  square matrices: Every hidden layer keeps the width.
generate: {cases: 18}
examples:
  - input: {matrices: [[[1.0]]], head: [[0.5]], x: [[1.0]], y: [[1.0]], lr: 0.1, decay: 0}
    output: {'numbers in parameters': 5, 'numbers in state_dict': 5, 'predictions': [[0.870133]]}
    reasoning: Each of the two layers has one weight and one bias, and the gain makes five. The starter has two.
hidden:
  - label: strong decay
    input: {matrices: [[[0.5]], [[-1.0]]], head: [[1.0]], x: [[1.0], [-2.0]], y: [[2.0], [1.0]], lr: 0.2, decay: 1}
    output: {'numbers in parameters': 7, 'numbers in state_dict': 7, 'predictions': [[1.294933], [1.294626]]}
  - label: a rate of zero
    input: {matrices: [[[0.5, 1.0], [0.0, -1.0]]], head: [[1.0, 0.3]], x: [[1.0, 0.5]], y: [[0.0]], lr: 0, decay: 0.1}
    output: {'numbers in parameters': 11, 'numbers in state_dict': 11, 'predictions': [[0.622959]]}
  - label: 'no weight decay'
    input:
      matrices: [[[-0.0, -0.1, 0.3], [0.6, -0.8, -0.9], [0.7, -0.1, 0.5]]]
      head: [[-1.0, -0.1, 0.4], [-0.5, 0.9, 0.8]]
      x: [[-1.9, -1.9, 0.2]]
      y: [[1.8, -0.5]]
      lr: 0.1
      decay: 0.0
    output: {'numbers in parameters': 23, 'numbers in state_dict': 23, 'predictions': [[1.398534, -0.464657]]}
    generated: true
  - label: 'no weight decay'
    input: {matrices: [[[0.5]]], head: [[0.3], [-0.4]], x: [[0.4]], y: [[0.4, 0.3]], lr: 0.1, decay: 0.0}
    output: {'numbers in parameters': 7, 'numbers in state_dict': 7, 'predictions': [[0.151028, 0.031592]]}
    generated: true
  - label: 'with weight decay'
    input:
      matrices: [[[0.8, -0.1, 0.2], [0.2, 0.8, -0.1], [0.1, -0.6, 0.4]]]
      head: [[0.1, 0.1, -0.2]]
      x: [[1.4, -1.1, -1.4], [1.7, -0.4, -1.9], [1.1, -1.4, 1.8]]
      y: [[-1.8], [1.1], [1.3]]
      lr: 0.1
      decay: 0.1
    output: {'numbers in parameters': 19, 'numbers in state_dict': 19, 'predictions': [[0.146273], [0.25629], [0.102729]]}
    generated: true
  - label: 'with weight decay'
    input:
      matrices: [[[-0.7, -0.9], [-0.2, 0.8]]]
      head: [[0.6, 0.5], [-0.6, 0.1]]
      x: [[-0.9, -1.3]]
      y: [[-1.6, -1.1]]
      lr: 0.1
      decay: 0.1
    output: {'numbers in parameters': 14, 'numbers in state_dict': 14, 'predictions': [[-0.99968, -0.874068]]}
    generated: true
  - label: 'with weight decay'
    input:
      matrices: [[[0.9, 0.5], [0.8, -0.9]], [[-0.1, 0.9], [0.3, 0.8]], [[-0.8, -0.1], [-0.5, 0.1]]]
      head: [[0.1, -1.0], [-0.6, -0.4]]
      x: [[1.7, 1.1], [-1.4, 1.2], [-1.4, 0.5]]
      y: [[-1.5, -2.0], [1.5, -1.2], [-1.1, 1.9]]
      lr: 0.1
      decay: 0.5
    output: {'numbers in parameters': 26, 'numbers in state_dict': 26, 'predictions': [[-0.266715, -0.279022], [-0.141581, -0.275664], [-0.122207, -0.242568]]}
    generated: true
  - label: 'no weight decay'
    input:
      matrices: [[[-1.0]], [[0.3]], [[-0.1]]]
      head: [[0.5], [-0.3]]
      x: [[1.1], [-0.9]]
      y: [[1.2, 0.9], [-0.3, 0.2]]
      lr: 0.1
      decay: 0.0
    output: {'numbers in parameters': 11, 'numbers in state_dict': 11, 'predictions': [[0.14344, 0.13647], [0.116155, 0.152452]]}
    generated: true
  - label: 'no weight decay'
    input:
      matrices: [[[0.6]], [[-0.8]]]
      head: [[0.2]]
      x: [[1.6], [-1.1]]
      y: [[-1.7], [-0.3]]
      lr: 0.1
      decay: 0.0
    output: {'numbers in parameters': 7, 'numbers in state_dict': 7, 'predictions': [[-0.745888], [-0.312603]]}
    generated: true
  - label: 'no weight decay'
    input:
      matrices: [[[0.4, -0.8], [-0.5, 1.0]]]
      head: [[-0.6, 0.3]]
      x: [[-0.2, -0.2], [-0.0, -1.2]]
      y: [[1.3], [-1.6]]
      lr: 0.1
      decay: 0.0
    output: {'numbers in parameters': 11, 'numbers in state_dict': 11, 'predictions': [[0.225899], [-0.882081]]}
    generated: true
  - label: 'no weight decay'
    input:
      matrices: [[[-0.6, 0.4, -0.3], [-0.1, 0.2, -0.3], [0.9, 0.4, 0.5]], [[-0.7, 0.9, 0.9], [-0.2, -0.7, -0.9], [-0.7, 0.7, 1.0]]]
      head: [[-0.9, 0.4, 0.6], [0.8, 0.8, -0.6]]
      x: [[-1.1, 1.2, 1.6], [1.1, 1.6, -0.4]]
      y: [[-0.6, -1.8], [0.8, -2.0]]
      lr: 0.1
      decay: 0.0
    output: {'numbers in parameters': 35, 'numbers in state_dict': 35, 'predictions': [[0.12784, -1.597857], [0.077077, -1.642415]]}
    generated: true
  - label: 'with weight decay'
    input:
      matrices: [[[-1.0]], [[-0.1]], [[-0.0]]]
      head: [[-0.4], [0.6]]
      x: [[-1.9], [-0.0]]
      y: [[-1.7, 1.8], [1.0, -0.6]]
      lr: 0.1
      decay: 0.5
    output: {'numbers in parameters': 11, 'numbers in state_dict': 11, 'predictions': [[-0.133115, 0.220093], [-0.132544, 0.219236]]}
    generated: true
  - label: 'with weight decay'
    input:
      matrices: [[[0.7, -0.6, 0.6], [-0.0, 0.2, -0.6], [-0.1, -0.7, 0.1]], [[0.8, 0.3, 0.2], [-0.2, -0.1, 0.5], [0.3, 0.2, 0.7]]]
      head: [[-0.9, -0.9, 0.8], [0.2, 0.6, -0.3]]
      x: [[0.4, -1.2, -1.1], [-0.8, -2.0, -1.7]]
      y: [[0.6, -0.4], [0.2, 1.7]]
      lr: 0.1
      decay: 0.5
    output: {'numbers in parameters': 35, 'numbers in state_dict': 35, 'predictions': [[0.153515, 0.194645], [0.204147, 0.300345]]}
    generated: true
  - label: 'no weight decay'
    input:
      matrices: [[[-0.2, 1.0], [-0.0, 0.3]], [[-0.1, 0.7], [-0.5, -1.0]]]
      head: [[0.2, 1.0], [-0.3, -0.3]]
      x: [[-1.2, 0.3], [-1.2, 0.1], [1.3, 0.7]]
      y: [[1.2, -1.7], [1.7, 1.3], [0.6, -1.1]]
      lr: 0.1
      decay: 0.0
    output: {'numbers in parameters': 20, 'numbers in state_dict': 20, 'predictions': [[0.751705, -0.210902], [0.825733, -0.225244], [0.393636, -0.203322]]}
    generated: true
  - label: 'with weight decay'
    input:
      matrices: [[[-0.5, -0.7], [-0.5, 0.5]], [[-0.7, 0.1], [-0.6, -0.4]]]
      head: [[-0.1, 0.7]]
      x: [[0.4, -1.9], [-0.9, -1.4], [1.5, 1.2]]
      y: [[1.2], [1.3], [1.0]]
      lr: 0.1
      decay: 0.5
    output: {'numbers in parameters': 17, 'numbers in state_dict': 17, 'predictions': [[0.874012], [0.737407], [0.744111]]}
    generated: true
  - label: 'with weight decay'
    input:
      matrices: [[[0.5, -0.4, -0.9], [-0.1, -0.1, 0.7], [-0.2, 0.8, -0.5]]]
      head: [[0.7, -0.4, 0.6]]
      x: [[-0.6, 0.5, 0.1], [-1.4, 0.7, -0.9], [-2.0, -1.7, 0.4]]
      y: [[-1.9], [-0.9], [1.4]]
      lr: 0.1
      decay: 0.1
    output: {'numbers in parameters': 19, 'numbers in state_dict': 19, 'predictions': [[-0.698919], [-0.439786], [0.322992]]}
    generated: true
  - label: 'no weight decay'
    input:
      matrices: [[[0.8]]]
      head: [[-0.5]]
      x: [[-1.8], [1.2], [-1.4]]
      y: [[0.8], [-0.5], [-1.5]]
      lr: 0.1
      decay: 0.0
    output: {'numbers in parameters': 5, 'numbers in state_dict': 5, 'predictions': [[0.011308], [-0.486667], [-0.020043]]}
    generated: true
  - label: 'with weight decay'
    input:
      matrices: [[[-0.5, -1.0], [0.7, 0.4]], [[-0.5, -0.6], [-0.4, 0.6]]]
      head: [[0.3, 0.9], [0.2, -1.0]]
      x: [[-1.1, 0.4], [-1.9, -1.4]]
      y: [[0.4, 0.5], [-0.1, 0.4]]
      lr: 0.1
      decay: 0.1
    output: {'numbers in parameters': 20, 'numbers in state_dict': 20, 'predictions': [[0.075124, 0.231867], [-0.285847, 0.565544]]}
    generated: true
  - label: 'with weight decay'
    input:
      matrices: [[[-0.7, 0.4], [0.1, -0.4]], [[0.8, -0.5], [0.6, -0.2]], [[0.7, 0.6], [0.3, 0.4]]]
      head: [[0.4, -0.7], [0.1, -0.7]]
      x: [[1.2, -1.2], [1.5, 0.1]]
      y: [[1.2, 0.7], [-0.7, -1.5]]
      lr: 0.1
      decay: 0.1
    output: {'numbers in parameters': 26, 'numbers in state_dict': 26, 'predictions': [[0.084426, -0.049003], [0.060592, -0.086648]]}
    generated: true
  - label: 'with weight decay'
    input:
      matrices: [[[-0.5]]]
      head: [[0.9], [0.3]]
      x: [[-1.3], [-0.8], [1.5]]
      y: [[-1.2, 1.6], [-1.5, 0.1], [1.0, -1.3]]
      lr: 0.1
      decay: 0.1
    output: {'numbers in parameters': 7, 'numbers in state_dict': 7, 'predictions': [[-0.040636, 0.106018], [-0.113839, 0.062282], [-0.436499, -0.130492]]}
    generated: true
