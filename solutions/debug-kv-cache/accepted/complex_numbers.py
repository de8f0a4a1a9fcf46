import numpy as np


class Attention:
    """Keeps unrotated keys, and turns each by its distance from the query."""

    def __init__(self, weights, window):
        self.weights, self.window, self.keys, self.values = weights, window, [], []

    def full(self, x):
        return Attention(self.weights, self.window).step(x)

    def step(self, x):
        rows, half = [], x.shape[1] // 2
        for token in x:
            q, k, v = (token @ matrix for matrix in self.weights)
            self.keys = [k[:half] + 1j * k[half:], *self.keys][: self.window]
            self.values = [v, *self.values][: self.window]
            angles = np.outer(range(len(self.keys)), 0.01 ** (np.arange(half) / half))
            products = (self.keys * np.exp(-1j * angles)) @ (q[:half] - 1j * q[half:])
            weights = np.exp(products.real / (2 * half) ** 0.5)
            rows.append(np.average(self.values, axis=0, weights=weights))
        return rows
