"""Your distances lose their digits far from the origin. Subtract before you square."""

import numpy as np


def kmeans_plus_plus(X, uniforms):
    weights, nearest = np.ones(len(X)), np.inf
    chosen = []
    for u in uniforms:
        index = np.searchsorted(np.cumsum(weights), u * weights.sum(), side="right")
        chosen.append(index)
        weights = nearest = np.minimum(
            nearest, abs((X * X).sum(axis=1) - 2.0 * X @ X[index] + X[index] @ X[index])
        )
    return chosen
