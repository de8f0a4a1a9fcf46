"""Of thresholds with equal errors, you return the largest. The smallest should win."""

import numpy as np


def best_threshold(x, y, min_leaf):
    order, n = np.argsort(x), len(x)
    x, y = np.array(x)[order], np.array(y)[order]
    sizes = np.flatnonzero(np.diff(x)) + 1
    sizes = sizes[np.minimum(sizes, n - sizes) >= min_leaf]
    if not sizes.size:
        return None
    left = np.cumsum(y)[sizes - 1]
    errors = (y @ y - left**2 / sizes - (y.sum() - left) ** 2 / (n - sizes)) / n
    best = np.flatnonzero(errors < errors.min() + 1e-9)[-1]
    return (x[sizes[best] - 1] + x[sizes[best]]) / 2, errors[best]
