"""Your clusters stop at the neighbours of their first core point. A neighbour that is core
should extend the cluster in turn.
"""

import numpy as np

NOISE = -1


def dbscan(X, eps, min_samples):
    near = np.linalg.norm(X[:, None] - X, axis=2) <= eps
    core = near.sum(axis=1) >= min_samples
    labels = np.full(len(X), NOISE)
    for start in np.flatnonzero(core):
        if labels[start] != NOISE:
            continue
        labels[near[start] & (labels == NOISE)] = labels.max() + 1
    return labels
