"""You treat `axis=0` as `None`. Both are false in an `if`, so test with `is None`."""

import numpy as np


def matmul(a, b):
    def to_a(g):
        return unbroadcast(g @ b.data.swapaxes(-1, -2), a.data.shape)

    def to_b(g):
        return unbroadcast(a.data.swapaxes(-1, -2) @ g, b.data.shape)

    return Tensor(a.data @ b.data, [(a, to_a), (b, to_b)])


def average(a, axis=None):
    axis = axis or None
    kept = a.data.mean(axis=axis, keepdims=True)

    def pull(g):
        return np.broadcast_to(g.reshape(kept.shape), a.data.shape) * kept.size / a.data.size

    return Tensor(np.squeeze(kept, axis), [(a, pull)])
