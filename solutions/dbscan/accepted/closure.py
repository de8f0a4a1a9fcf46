"""Gives a shared border point to its nearest core point."""

import numpy as np


def dbscan(X, eps, min_samples):
    squares = ((X[:, None] - X) ** 2).sum(axis=2)
    near = squares <= eps**2
    core = near.sum(axis=1) >= min_samples
    linked = near & core & core[:, None]
    for _ in range(len(X).bit_length()):
        linked = linked @ linked
    names = len(X) - linked.argmax(axis=1)
    nearest_core = np.where(core, squares, np.inf).argmin(axis=1)
    return np.where((near & core).any(axis=1), names[nearest_core], -1)
