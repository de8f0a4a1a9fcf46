"""The gradient of your mean is that of a sum. Each of n entries should get 1 / n of it."""

import numpy as np


def matmul(a, b):
    def to_a(g):
        return unbroadcast(g @ b.data.swapaxes(-1, -2), a.data.shape)

    def to_b(g):
        return unbroadcast(a.data.swapaxes(-1, -2) @ g, b.data.shape)

    return Tensor(a.data @ b.data, [(a, to_a), (b, to_b)])


def average(a, axis=None):
    kept = a.data.mean(axis=axis, keepdims=True)

    def pull(g):
        return np.broadcast_to(g.reshape(kept.shape), a.data.shape)

    return Tensor(np.squeeze(kept, axis), [(a, pull)])
