title: Validation scores change on every run
difficulty: easy
topic: Debugging
collection: Find the Bug
order: 3003
related: [inverted-dropout, batch-norm-module]
statement: |
  > I validate the same checkpoint on the same rows twice, and get two different losses. The loss
  > also depends on the batch size, which makes no sense. And I could swear that the checkpoint
  > itself is different afterwards.

  The starter has three bugs. Fix them, so that `validate(model, x, y, batch_size)` returns the mean
  cross-entropy over all the rows, as a float.

  - It runs the model as in deployment: with no dropout, and with batch normalisation's stored
    statistics.
  - It changes none of the model's state, and leaves all of it in the mode in which it arrived.
  - In training mode, `Classifier` must still drop half of its hidden units at random, and double
    the rest.

  Keep the names and the sizes of the layers, as the judge loads a checkpoint into them.
constraints:
  - There are 2 to 8 rows, 1 to 3 features and 2 or 3 classes. Every batch has at least 2 rows.
  - The model and `x` are float64. All of the model's layers arrive in the same mode.
function: validate
also: [Classifier]
parameters: {x: tensor, y: tensor, batch_size: int, training: bool, checkpoint: int}
seed: 0
script: |
  model, rng = Classifier(x.shape[1], 3).double(), np.random.RandomState(checkpoint)
  for name, value in sorted(model.state_dict().items()):
      if value.is_floating_point():
          low = 0.5 if name == "norm.running_var" else -1
          value.copy_(torch.tensor(rng.uniform(low, 1, value.shape)))
  model.train(training)
  before, x = model.norm.running_mean.clone(), x.double()
  {
      "losses": [validate(model, x, y, batch_size) for _ in range(2)],
      "statistics are kept": torch.equal(model.norm.running_mean, before),
      "mode is kept": all(layer.training == training for layer in model.modules()),
      "training is random": len({model.train()(x).square().sum().item() for _ in range(4)}) > 1,
  }
starter: |
  import torch
  import torch.nn.functional as F
  from torch import nn


  class Classifier(nn.Module):
      def __init__(self, features, classes):
          super().__init__()
          self.hidden = nn.Linear(features, 8)
          self.norm = nn.BatchNorm1d(8)
          self.out = nn.Linear(8, classes)

      def forward(self, x):
          x = torch.tanh(self.norm(self.hidden(x)))
          return self.out(F.dropout(x, p=0.5))


  @torch.no_grad()
  def validate(model, x, y, batch_size):
      was_training = model.training
      model.training = False
      losses = []
      for inputs, targets in zip(x.split(batch_size), y.split(batch_size)):
          losses.append(F.cross_entropy(model(inputs), targets, reduction="none"))
      model.train(was_training)
      return torch.stack([batch.mean() for batch in losses]).mean().item()
all_or_nothing: true
bugs:
  - code: |
      F.dropout(x, p=0.5)
    fix: |
      F.dropout(x, p=0.5, training=self.training)
    hint: |
      Units are still dropped during validation. How would your dropout know which mode the model is
      in?
  - code: |
      model.training = False
    fix: |
      model.eval()
    hint: |
      Batch normalisation still uses each validation batch's statistics, and learns from them. Which
      modules leave training mode?
  - code: |
      torch.stack([batch.mean() for batch in losses]).mean()
    fix: |
      torch.cat(losses).mean()
    hint: |
      A row of the smaller last batch counts for more than the other rows do.
teaching:
  background: |
    Dropout and batch normalisation act differently in training. Each module has a `training` flag
    of its own, and a plain function knows about none of them. `no_grad` has no effect on the mode.
  approach: |
    Take the symptoms one at a time. Call the model twice on one batch, compare its `state_dict`
    before and after, and then vary the batch size.
  pitfalls: |
    - Fixing the seed makes the score repeat, but it is still the wrong score.
    - Removing dropout mends validation and changes training.
generate: {cases: 18}
examples:
  - input: {x: [[1.0], [-1.0], [0.5], [2.0], [0.0]], y: [0, 1, 2, 0, 1], batch_size: 3, training: true, checkpoint: 0}
    output: {'losses': [2.923252, 2.923252], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    reasoning: Both calls give the same loss, which is also that of one batch of all five rows.
hidden:
  - label: the share of units that training drops
    script: |
      model = Classifier(1, 8).double()
      model.load_state_dict({"out.weight": torch.eye(8), "out.bias": torch.zeros(8)}, strict=False)
      dropped = (model.train()(torch.randn(2000, 1).double()) == 0).double()
      {
          "about half are dropped": abs(dropped.mean().item() - 0.5) < 0.03,
          "few rows lose every unit": dropped.prod(dim=1).mean().item() < 0.03,
      }
    output: {'about half are dropped': true, 'few rows lose every unit': true}
  - label: a model that is already in evaluation mode
    input: {x: [[1.0, 0.5], [-1.0, 2.0]], y: [2, 0], batch_size: 2, training: false, checkpoint: 1}
    output: {'losses': [0.573541, 0.573541], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
  - label: a batch size beyond the number of rows
    input: {x: [[0.3], [-2.0], [1.0]], y: [1, 1, 0], batch_size: 8, training: true, checkpoint: 2}
    output: {'losses': [0.611799, 0.611799], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
  - label: the size of the units that training keeps
    script: |
      model, x = Classifier(1, 8).double().train(), torch.randn(20, 1).double()
      model.load_state_dict({"out.weight": torch.eye(8), "out.bias": torch.zeros(8)}, strict=False)
      units, whole = model(x), model.norm(model.hidden(x)).tanh()
      {"they are doubled": torch.allclose(units[units != 0], 2 * whole[units != 0])}
    output: {'they are doubled': true}
  - label: the mode alone decides on dropout
    script: |
      model, x, is_random = Classifier(1, 3).double(), torch.randn(20, 1).double(), []
      for training in (True, False):
          for has_gradients in (True, False):
              with torch.set_grad_enabled(has_gradients):
                  is_random.append(not torch.equal(model.train(training)(x), model(x)))
      is_random
    output: [true, true, false, false]
  - label: training goes on after validation
    script: |
      model, x = Classifier(1, 3).double(), torch.randn(4, 1).double()
      loss = validate(model, x, torch.tensor([0, 1, 2, 0]), 2)
      model(x)
      {
          "the loss is a float": isinstance(loss, float),
          "every parameter can learn": all(each.requires_grad for each in model.parameters()),
          "the statistics move": bool(model.norm.running_mean.any()),
      }
    output: {'the loss is a float': true, 'every parameter can learn': true, 'the statistics move': true}
  - label: 'equal batches'
    input:
      x: [[-1.0, -0.0, -0.2], [0.6, 1.2, -1.6], [-1.9, 1.3, -0.3]]
      y: [0, 2, 1]
      batch_size: 3
      training: true
      checkpoint: 92
    output: {'losses': [1.735035, 1.735035], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[-1.7], [1.3], [0.9], [0.7], [-0.8], [0.4], [0.4], [0.3]]
      y: [0, 1, 2, 1, 2, 2, 1, 2]
      batch_size: 2
      training: true
      checkpoint: 64
    output: {'losses': [1.782741, 1.782741], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[-0.5, 0.4, 0.5], [-1.7, -1.9, 1.3], [-1.0, -1.1, 2.0]]
      y: [1, 2, 2]
      batch_size: 3
      training: true
      checkpoint: 50
    output: {'losses': [1.527681, 1.527681], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[0.9, -0.1], [-1.6, -1.9], [0.2, -0.8]]
      y: [0, 0, 2]
      batch_size: 3
      training: false
      checkpoint: 46
    output: {'losses': [0.921628, 0.921628], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'a smaller last batch'
    input:
      x: [[1.2, 1.8], [1.0, 1.7], [-1.9, -0.1], [1.8, 0.6], [1.6, -1.5], [-0.1, -1.0]]
      y: [2, 0, 2, 0, 0, 2]
      batch_size: 4
      training: true
      checkpoint: 52
    output: {'losses': [0.90243, 0.90243], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[-0.1, -1.0, -2.0], [0.7, -0.1, 1.0], [-0.5, 1.1, -0.9], [1.2, 0.9, -0.3], [0.2, 0.7, -1.2], [0.2, 1.2, -0.9], [1.2, 0.7, 1.4], [-0.7, -1.6, 1.2]]
      y: [1, 1, 2, 0, 0, 2, 2, 1]
      batch_size: 2
      training: true
      checkpoint: 5
    output: {'losses': [1.532844, 1.532844], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[0.6], [-1.7], [0.1], [-0.5]]
      y: [0, 2, 0, 0]
      batch_size: 4
      training: true
      checkpoint: 55
    output: {'losses': [1.452748, 1.452748], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[-1.5, 0.8], [-1.7, -1.0], [2.0, -1.2]]
      y: [2, 0, 1]
      batch_size: 3
      training: true
      checkpoint: 58
    output: {'losses': [2.15818, 2.15818], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[-0.9, -1.3, 0.7], [-0.6, -0.1, 0.4], [-0.7, 1.7, 0.8], [0.9, -1.3, 1.8], [1.8, -0.3, -1.3]]
      y: [0, 0, 0, 2, 2]
      batch_size: 5
      training: true
      checkpoint: 99
    output: {'losses': [1.297292, 1.297292], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[-0.1], [-1.9], [-0.1], [-0.0], [-0.9], [1.2]]
      y: [0, 2, 1, 1, 0, 0]
      batch_size: 6
      training: false
      checkpoint: 46
    output: {'losses': [1.20115, 1.20115], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[-0.2, 1.4, -1.2], [1.2, -0.1, 0.5], [-1.3, -0.2, -1.4], [0.2, 1.6, 0.5], [0.4, -0.4, -0.2]]
      y: [2, 2, 2, 0, 2]
      batch_size: 5
      training: true
      checkpoint: 67
    output: {'losses': [1.530156, 1.530156], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[-1.4, -2.0], [-0.5, -0.9], [1.2, 0.8], [0.4, 0.2], [0.6, -1.4]]
      y: [1, 1, 0, 1, 0]
      batch_size: 5
      training: true
      checkpoint: 73
    output: {'losses': [1.192486, 1.192486], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[0.6, 0.7], [1.5, 0.6], [-1.3, -1.7], [1.4, 1.0]]
      y: [0, 1, 0, 2]
      batch_size: 2
      training: false
      checkpoint: 1
    output: {'losses': [1.567675, 1.567675], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[-0.9, -1.0, 0.9], [0.6, -0.8, 0.7]]
      y: [1, 1]
      batch_size: 2
      training: true
      checkpoint: 33
    output: {'losses': [1.24316, 1.24316], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input: {x: [[-1.4], [1.9], [-1.9]], y: [2, 0, 2], batch_size: 3, training: true, checkpoint: 30}
    output: {'losses': [0.634235, 0.634235], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input:
      x: [[-0.9, -1.1], [-2.0, 1.4], [0.8, -1.0], [-1.1, -0.8]]
      y: [1, 2, 0, 2]
      batch_size: 4
      training: false
      checkpoint: 39
    output: {'losses': [1.422389, 1.422389], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'a smaller last batch'
    input:
      x: [[1.8, -0.8], [1.1, 0.8], [0.6, -1.6], [-1.9, -0.5], [1.0, -1.0], [0.0, -0.7]]
      y: [2, 2, 1, 0, 2, 0]
      batch_size: 4
      training: true
      checkpoint: 25
    output: {'losses': [1.476282, 1.476282], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
  - label: 'equal batches'
    input: {x: [[-0.7], [-1.2], [-0.0]], y: [1, 0, 1], batch_size: 3, training: true, checkpoint: 58}
    output: {'losses': [1.100168, 1.100168], 'statistics are kept': true, 'mode is kept': true, 'training is random': true}
    generated: true
