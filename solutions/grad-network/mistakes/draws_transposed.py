"""Your weights are the right numbers in the wrong places. Draw them in the shape `(m, n)`."""

from itertools import pairwise

import numpy as np


class Network:
    def __init__(self, sizes, rng):
        self.layers = [
            (Tensor(rng.standard_normal((n, m)).T * np.sqrt(2 / m)), Tensor(np.zeros(n)))
            for m, n in pairwise(sizes)
        ]

    def parameters(self):
        return [tensor for layer in self.layers for tensor in layer]

    def __call__(self, X):
        h = Tensor(X)
        for W, b in self.layers:
            logits = add(matmul(h, W), b)
            h = relu(logits)
        return logits
