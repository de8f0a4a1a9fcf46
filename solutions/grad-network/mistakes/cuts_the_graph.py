"""The logits are right, but only the last layer gets a gradient. The graph is cut between the
layers.
"""

from itertools import pairwise

import numpy as np


class Network:
    def __init__(self, sizes, rng):
        self.layers = [
            (Tensor(rng.standard_normal((m, n)) * np.sqrt(2 / m)), Tensor(np.zeros(n)))
            for m, n in pairwise(sizes)
        ]

    def parameters(self):
        return [tensor for layer in self.layers for tensor in layer]

    def __call__(self, X):
        h = Tensor(X)
        for W, b in self.layers:
            logits = add(matmul(h, W), b)
            h = Tensor(relu(logits).data)
        return logits
