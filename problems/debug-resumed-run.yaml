title: A resumed run that differs from an unbroken one
difficulty: medium
topic: Debugging
collection: Find the Bug
order: 3008
related: [adam]
statement: |
  > When I go back to a checkpoint and train on, I don't get the weights that the original run got,
  > though the seed is the same. Going back to that checkpoint a second time gives something else
  > again.

  The starter has four bugs. An unbroken run of `Trainer` is right, and must stay as it is. Fix the
  rest, so that:

  - `checkpoint()` returns a record of that moment, in any form, which later training does not change.
  - After `restore(checkpoint)`, a trainer that was made with the same arguments takes exactly the
    steps that the original took from that moment. It may be a new trainer, or one that has run on.
  - One checkpoint can be restored any number of times.

  The judge compares `w`, which holds a trainer's current weights.
constraints:
  - There are 2 to 7 rows and 1 to 3 features. Values are within 10 of zero, and may be integers.
  - The checkpoint is taken after 0 to 9 steps, and 1 to 6 more follow.
function: Trainer
parameters: {X: ndarray, y: ndarray, batch_size: int, shuffle_seed: int, before: int, after: int}
script: |
  def run(trainer, steps):
      for _ in range(steps):
          trainer.step()
      return np.array(trainer.w)

  original, new = (Trainer(X, y, batch_size, shuffle_seed) for _ in range(2))
  run(original, before)
  saved = original.checkpoint()
  weights = {"unbroken": run(original, after)}
  for name, trainer in ("resumed", new), ("rolled back", original):
      trainer.restore(saved)
      weights[name] = run(trainer, after)
  weights
starter: |
  import copy

  import numpy as np

  MODEL = ["w"]
  OPTIMISER = ["mean", "square"]
  DATA = ["epoch"]


  class Trainer:
      """Linear regression by Adam, on batches that are shuffled anew in each epoch."""

      def __init__(self, X, y, batch_size, seed):
          self.X, self.y, self.batch_size, self.seed = X, y, batch_size, seed
          self.w, self.mean, self.square = (np.zeros(X.shape[1]) for _ in range(3))
          self.steps = self.epoch = self.cursor = 0

      def next_rows(self):
          order = np.random.RandomState(self.seed + self.epoch).permutation(len(self.X))
          rows = order[self.cursor : self.cursor + self.batch_size]
          self.cursor += self.batch_size
          if self.cursor >= len(order):
              self.epoch, self.cursor = self.epoch + 1, 0
          return rows

      def step(self):
          rows = self.next_rows()
          gradient = 2 * self.X[rows].T @ (self.X[rows] @ self.w - self.y[rows]) / len(rows)
          self.steps += 1
          self.mean += 0.1 * (gradient - self.mean)
          self.square += 0.01 * (gradient**2 - self.square)
          mean = self.mean / (1 - 0.9**self.steps)
          square = self.square / (1 - 0.99**self.steps)
          self.w -= 0.1 * mean / (np.sqrt(square) + 1e-8)

      def checkpoint(self):
          state = {name: getattr(self, name) for name in MODEL + OPTIMISER + DATA}
          return copy.copy(state)

      def restore(self, checkpoint):
          for name, value in checkpoint.items():
              setattr(self, name, value)
all_or_nothing: true
bugs:
  - code: |
      copy.copy(state)
    fix: |
      copy.deepcopy(state)
    hint: |
      Your checkpoint goes on changing as the original trains. Whose arrays does it hold?
  - code: |
      setattr(self, name, value)
    fix: |
      setattr(self, name, copy.deepcopy(value))
    hint: |
      Training after a restore changes the checkpoint itself, so the next restore starts somewhere
      else.
  - code: |
      ["mean", "square"]
    fix: |
      ["mean", "square", "steps"]
    hint: |
      After a restore, Adam's correction of its averages is that of another moment. What does it
      depend on?
  - code: |
      ["epoch"]
    fix: |
      ["epoch", "cursor"]
    hint: |
      A restored trainer is in the right epoch, but not at the right batch of it.
teaching:
  background: |
    A run's state is all that one step leaves for the next: the weights, the optimiser's averages
    and count, and the place in the data. A dict of arrays holds references to them, not their values.
  approach: |
    List each attribute that `step` changes, and compare the list with what is saved. Then note which
    of them change in place, and who else holds them at that time.
  pitfalls: |
    - A checkpoint at the end of an epoch hides a lost place in the data.
    - Writing to disk makes a copy, so some of these bugs show only for a checkpoint kept in memory.
ruled_out:
  mixed: The trainer's own arrays are always floats.
generate: {cases: 18}
examples:
  - input: {X: [[1.0], [2.0], [-1.0]], y: [2.0, 3.0, 0.5], batch_size: 2, shuffle_seed: 0, before: 1, after: 2}
    output: {'unbroken': [0.2825], 'resumed': [0.2825], 'rolled back': [0.2825]}
    reasoning: All three runs have taken the same three steps, so their weights are equal.
hidden:
  - label: a checkpoint before the first step
    input: {X: [[1, 2], [3, -1], [0, 2]], y: [1, -2, 4], batch_size: 1, shuffle_seed: 3, before: 0, after: 4}
    output: {'unbroken': [-0.2571758203, 0.3646624348], 'resumed': [-0.2571758203, 0.3646624348], 'rolled back': [-0.2571758203, 0.3646624348]}
  - label: a checkpoint at the end of an epoch
    input: {X: [[0.5], [2.0], [-1.5], [1.0]], y: [1.0, -1.0, 2.0, 3.0], batch_size: 2, shuffle_seed: 1, before: 4, after: 3}
    output: {'unbroken': [-0.2463208958], 'resumed': [-0.2463208958], 'rolled back': [-0.2463208958]}
  - label: several checkpoints of one run
    script: |
      trainer, saved = Trainer(np.array([[1.0], [2.0], [-1.0]]), np.array([2.0, 3.0, 0.5]), 2, 0), []
      for _ in range(3):
          trainer.step()
          saved.append(trainer.checkpoint())
      weights = []
      for index in (1, 0, 2, 0):
          trainer.restore(saved[index])
          trainer.step()
          weights.append(np.array(trainer.w))
      weights
    output: [[0.2824855893], [0.1975103344], [0.3695580383], [0.1975103344]]
  - label: 'a checkpoint within an epoch'
    input:
      X: [[-1.5, 1.0, -0.1], [-0.5, -1.2, -0.0], [1.6, -0.4, 0.4]]
      y: [1.6, 1.2, -1.4]
      batch_size: 1
      shuffle_seed: 29
      before: 5
      after: 5
    output: {'unbroken': [-0.8382571484, 0.1791446093, -0.6693822973], 'resumed': [-0.8382571484, 0.1791446093, -0.6693822973], 'rolled back': [-0.8382571484, 0.1791446093, -0.6693822973]}
    generated: true
  - label: 'a checkpoint between epochs'
    input: {X: [[1.3], [0.9]], y: [1.0, -1.2], batch_size: 1, shuffle_seed: 77, before: 6, after: 2}
    output: {'unbroken': [0.1478347429], 'resumed': [0.1478347429], 'rolled back': [0.1478347429]}
    generated: true
  - label: 'a checkpoint between epochs'
    input:
      X: [[-0.5, 0.4, 0.5], [-1.7, -1.9, 1.3], [-1.0, -1.1, 2.0]]
      y: [-0.2, 2.0, -0.1]
      batch_size: 3
      shuffle_seed: 81
      before: 3
      after: 2
    output: {'unbroken': [-0.3916673928, -0.4148140002, 0.2122544595], 'resumed': [-0.3916673928, -0.4148140002, 0.2122544595], 'rolled back': [-0.3916673928, -0.4148140002, 0.2122544595]}
    generated: true
  - label: 'a checkpoint within an epoch'
    input:
      X: [[-0.1, -1.6], [-1.9, 0.2], [-0.8, 2.0]]
      y: [-2.6, 0.1, -0.8]
      batch_size: 1
      shuffle_seed: 99
      before: 7
      after: 2
    output: {'unbroken': [0.2435166927, 0.260741462], 'resumed': [0.2435166927, 0.260741462], 'rolled back': [0.2435166927, 0.260741462]}
    generated: true
  - label: 'a checkpoint between epochs'
    input:
      X: [[1.2, 1.8], [1.0, 1.7], [-1.9, -0.1], [1.8, 0.6], [1.6, -1.5], [-0.1, -1.0]]
      y: [0.3, 0.4, -2.9, -1.7, -1.3, 2.5]
      batch_size: 3
      shuffle_seed: 98
      before: 6
      after: 4
    output: {'unbroken': [0.037696804, 0.002367506], 'resumed': [0.037696804, 0.002367506], 'rolled back': [0.037696804, 0.002367506]}
    generated: true
  - label: 'a checkpoint within an epoch'
    input:
      X: [[-1.9], [-1.4], [0.3], [1.9], [0.9], [-0.7]]
      y: [-2.9, -0.1, -1.8, 2.2, 2.5, 0.2]
      batch_size: 2
      shuffle_seed: 12
      before: 5
      after: 2
    output: {'unbroken': [0.5103259506], 'resumed': [0.5103259506], 'rolled back': [0.5103259506]}
    generated: true
  - label: 'a checkpoint within an epoch'
    input:
      X: [[-1.7], [0.1], [-0.5], [-1.8]]
      y: [0.0, -2.8, -0.4, -2.6]
      batch_size: 2
      shuffle_seed: 11
      before: 1
      after: 5
    output: {'unbroken': [0.3771795993], 'resumed': [0.3771795993], 'rolled back': [0.3771795993]}
    generated: true
  - label: 'a checkpoint within an epoch'
    input:
      X: [[-1.2, -1.8], [-1.5, 1.2], [0.0, -0.4]]
      y: [-2.8, -0.1, -0.7]
      batch_size: 2
      shuffle_seed: 73
      before: 3
      after: 2
    output: {'unbroken': [0.3702951355, 0.3982330106], 'resumed': [0.3702951355, 0.3982330106], 'rolled back': [0.3702951355, 0.3982330106]}
    generated: true
  - label: 'a checkpoint within an epoch'
    input:
      X: [[-1.4, 1.5, -2.0], [0.0, 1.6, -1.7], [0.2, 0.5, -1.8], [-0.5, 0.8, -0.2], [0.9, -1.4, -1.0]]
      y: [-2.3, 0.0, 2.5, 0.5, 1.6]
      batch_size: 2
      shuffle_seed: 49
      before: 5
      after: 6
    output: {'unbroken': [0.8434369697, -0.4278173453, -0.2770398449], 'resumed': [0.8434369697, -0.4278173453, -0.2770398449], 'rolled back': [0.8434369697, -0.4278173453, -0.2770398449]}
    generated: true
  - label: 'a checkpoint within an epoch'
    input:
      X: [[0.3], [-1.2], [1.3], [1.3], [0.6], [-1.4]]
      y: [0.1, -1.0, -1.5, 2.7, 3.0, -2.7]
      batch_size: 2
      shuffle_seed: 17
      before: 8
      after: 5
    output: {'unbroken': [0.9951504881], 'resumed': [0.9951504881], 'rolled back': [0.9951504881]}
    generated: true
  - label: 'a checkpoint within an epoch'
    input:
      X: [[0.0, 0.3, -1.3], [0.0, 0.5, 1.2], [-1.6, -0.8, -1.6], [1.2, 0.8, -1.8], [1.9, 1.9, 0.6]]
      y: [0.7, -2.1, -2.9, 0.2, -2.6]
      batch_size: 2
      shuffle_seed: 24
      before: 8
      after: 2
    output: {'unbroken': [-0.0014377154, -0.2481278576, -0.0263220283], 'resumed': [-0.0014377154, -0.2481278576, -0.0263220283], 'rolled back': [-0.0014377154, -0.2481278576, -0.0263220283]}
    generated: true
  - label: 'a checkpoint within an epoch'
    input:
      X: [[0.7, -1.4], [-2.0, -0.5], [-0.9, 1.2], [0.8, 0.4], [0.2, 0.6]]
      y: [-2.1, -0.4, -2.0, 2.4, -2.6]
      batch_size: 3
      shuffle_seed: 25
      before: 9
      after: 1
    output: {'unbroken': [0.4384144268, 0.0503357825], 'resumed': [0.4384144268, 0.0503357825], 'rolled back': [0.4384144268, 0.0503357825]}
    generated: true
  - label: 'a checkpoint within an epoch'
    input:
      X: [[0.6, 0.7], [1.5, 0.6], [-1.3, -1.7], [1.4, 1.0]]
      y: [-2.8, -2.2, 1.1, 3.0]
      batch_size: 3
      shuffle_seed: 35
      before: 3
      after: 2
    output: {'unbroken': [-0.1393239265, -0.4221493101], 'resumed': [-0.1393239265, -0.4221493101], 'rolled back': [-0.1393239265, -0.4221493101]}
    generated: true
  - label: 'a checkpoint between epochs'
    input:
      X: [[1.8, -0.9, -1.0], [0.9, 0.6, -0.8]]
      y: [1.1, -0.6]
      batch_size: 3
      shuffle_seed: 99
      before: 9
      after: 1
    output: {'unbroken': [0.1641704925, -0.8719777234, 0.1537738912], 'resumed': [0.1641704925, -0.8719777234, 0.1537738912], 'rolled back': [0.1641704925, -0.8719777234, 0.1537738912]}
    generated: true
  - label: 'a checkpoint between epochs'
    input:
      X: [[-1.4], [1.9], [-1.9]]
      y: [2.3, 1.1, 2.1]
      batch_size: 3
      shuffle_seed: 47
      before: 1
      after: 2
    output: {'unbroken': [-0.2961511926], 'resumed': [-0.2961511926], 'rolled back': [-0.2961511926]}
    generated: true
  - label: 'a checkpoint within an epoch'
    input:
      X: [[-0.3, -0.2], [-0.4, 0.6], [-1.0, 0.5], [-2.0, -0.8]]
      y: [-1.0, -2.1, 1.5, -1.1]
      batch_size: 2
      shuffle_seed: 28
      before: 5
      after: 5
    output: {'unbroken': [0.2852130969, 0.3131284579], 'resumed': [0.2852130969, 0.3131284579], 'rolled back': [0.2852130969, 0.3131284579]}
    generated: true
  - label: 'a checkpoint between epochs'
    input:
      X: [[-0.8, 1.1], [0.8, 0.6], [-1.6, -1.9], [-0.5, 1.0], [-1.0, 0.0], [-0.7, 1.4]]
      y: [2.7, -0.6, 3.0, -2.6, 1.9, 2.3]
      batch_size: 2
      shuffle_seed: 19
      before: 6
      after: 6
    output: {'unbroken': [-1.0167156278, -0.2529957149], 'resumed': [-1.0167156278, -0.2529957149], 'rolled back': [-1.0167156278, -0.2529957149]}
    generated: true
  - label: 'a checkpoint between epochs'
    input:
      X: [[-0.7], [-1.2], [-0.0]]
      y: [-0.0, -0.1, -0.3]
      batch_size: 3
      shuffle_seed: 33
      before: 8
      after: 2
    output: {'unbroken': [0.0938276266], 'resumed': [0.0938276266], 'rolled back': [0.0938276266]}
    generated: true
