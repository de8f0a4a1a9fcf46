import itertools

import numpy as np


def initialise(sizes, X, rng):
    weights, h = [], X[:200]
    for n, m in itertools.pairwise(sizes):
        W = np.linalg.qr(rng.normal(size=(max(n, m), max(n, m))))[0][:n, :m]
        weights.append(W / np.sqrt(np.mean((h @ W) ** 2)))
        h = np.maximum(h @ weights[-1], 0)
    return weights
