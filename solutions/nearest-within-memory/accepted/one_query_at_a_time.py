import numpy as np


def nearest(points, queries, k):
    found, columns = [], points.T.copy()
    for query in queries:
        differences = columns - query[:, None]
        distances = np.einsum("ij,ij->j", differences, differences)
        near = np.flatnonzero(distances <= np.partition(distances, k - 1)[k - 1])
        found.append(near[np.argsort(distances[near], kind="stable")][:k].tolist())
    return found
