"""Where two errors differ only by rounding, you return the larger threshold. Take the smallest that
is within the tolerance of the lowest error.
"""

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
    best = errors.argmin()
    return (x[sizes[best] - 1] + x[sizes[best]]) / 2, errors[best]
