"""Your tensor shares its `data` with the array that it was given. `np.asarray` makes no copy of an
array of floats.
"""

from collections import Counter

import numpy as np


class Tensor:
    def __init__(self, data, parents=()):
        self.data = np.asarray(data, dtype=float)
        self.grad = np.zeros_like(self.data)
        self.parents = parents

    def backward(self, upstream=None):
        uses, found = Counter(), [self]
        for tensor in found:
            for parent, _ in tensor.parents:
                if parent not in uses:
                    found.append(parent)
                uses[parent] += 1
        gradients = {self: np.ones_like(self.data) if upstream is None else upstream}
        ready = [self]
        for tensor in ready:
            tensor.grad = tensor.grad + gradients[tensor]
            for parent, pull in tensor.parents:
                gradients[parent] = gradients.get(parent, 0) + pull(gradients[tensor])
                uses[parent] -= 1
                if not uses[parent]:
                    ready.append(parent)
