"""You measure only the distance to the latest centre. Each row needs its nearest one."""

import numpy as np


def kmeans_plus_plus(X, uniforms):
    weights = np.ones(len(X))
    chosen = []
    for u in uniforms:
        index = np.searchsorted(np.cumsum(weights), u * weights.sum(), side="right")
        chosen.append(index)
        weights = np.square(X - X[index]).sum(axis=1)
    return chosen
