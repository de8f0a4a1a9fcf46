"""The pull of your mean ignores the gradient that it is given, which is right only when that is
all ones.
"""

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
        return np.broadcast_to(1, a.data.shape) * kept.size / a.data.size

    return Tensor(np.squeeze(kept, axis), [(a, pull)])
