import numpy as np


class Trainer:
    """The run is deterministic, so the number of steps is a whole checkpoint."""

    def __init__(self, X, y, batch_size, seed):
        self.X, self.y, self.size, self.seed = X, y, batch_size, seed
        self.restore(0)

    def step(self):
        epoch, batch = divmod(self.t, -(-len(self.y) // self.size))
        order = np.random.RandomState(self.seed + epoch).permutation(len(self.y))
        rows = order[batch * self.size :][: self.size]
        g = 2 * np.mean((self.X @ self.w - self.y)[rows, None] * self.X[rows], axis=0)
        self.t += 1
        self.m, self.v = 0.9 * self.m + 0.1 * g, 0.99 * self.v + 0.01 * g * g
        size = (self.v / (1 - 0.99**self.t)) ** 0.5 + 1e-8
        self.w = self.w - 0.1 * self.m / (1 - 0.9**self.t) / size

    def checkpoint(self):
        return self.t

    def restore(self, checkpoint):
        self.w, self.m, self.v, self.t = np.zeros(self.X.shape[1]), 0, 0, 0
        for _ in range(checkpoint):
            self.step()
