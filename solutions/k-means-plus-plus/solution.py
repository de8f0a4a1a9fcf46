import numpy as np


def kmeans_plus_plus(X, uniforms):
    weights, nearest = np.ones(len(X)), np.inf
    chosen = []
    for u in uniforms:
        index = np.searchsorted(np.cumsum(weights), u * weights.sum(), side="right")
        chosen.append(index)
        weights = nearest = np.minimum(nearest, np.square(X - X[index]).sum(axis=1))
    return chosen
