import heapq
import itertools

import numpy as np


class Tensor:
    clock = itertools.count()

    def __init__(self, data, parents=()):
        self.data = np.asarray(data).astype(np.float64)
        self.grad = np.zeros(self.data.shape)
        self.links, self.age = list(parents), -next(self.clock)

    def backward(self, upstream=None):
        shares = {self.age: [np.ones(self.data.shape) if upstream is None else upstream]}
        heap = [(self.age, self)]
        while heap:
            age, tensor = heapq.heappop(heap)
            g = np.sum(shares.pop(age), axis=0)
            tensor.grad += g
            for parent, pull in tensor.links:
                if parent.age not in shares:
                    heapq.heappush(heap, (parent.age, parent))
                shares.setdefault(parent.age, []).append(pull(g))
