import numpy as np

BLOCK = 16


def nearest(points, queries, k):
    lengths, weights = (points**2).sum(axis=1), -2.0 * points.T
    found = np.empty((len(queries), k), dtype=int)
    for start in range(0, len(queries), BLOCK):
        distances = queries[start : start + BLOCK] @ weights + lengths
        for place in range(k):
            best = distances.argmin(axis=1)
            found[start : start + BLOCK, place] = best
            distances[np.arange(len(best)), best] = np.inf
    return found
