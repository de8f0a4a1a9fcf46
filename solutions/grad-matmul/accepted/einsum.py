import numpy as np


def matmul(a, b):
    A, B = a.data, b.data
    parents = [
        (a, lambda g: unbroadcast(np.einsum("...ik,...jk->...ij", g, B), A.shape)),
        (b, lambda g: unbroadcast(np.einsum("...ik,...ij->...jk", g, A), B.shape)),
    ]
    return Tensor(np.einsum("...ij,...jk->...ik", A, B), parents)


def average(a, axis=None):
    if axis is None:
        n = a.data.size
        return Tensor(a.data.sum() / n, [(a, lambda g: np.full(a.data.shape, g / n))])
    n = a.data.shape[axis]
    return Tensor(a.data.sum(axis) / n, [(a, lambda g: np.stack([g / n] * n, axis))])
