"""Only core points get a cluster from you. What about a point that is not core, but has a core
neighbour?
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
        cluster, stack = labels.max() + 1, [start]
        while stack:
            reached = near[stack.pop()] & (labels == NOISE) & core
            labels[reached] = cluster
            stack.extend(np.flatnonzero(reached))
    return labels
