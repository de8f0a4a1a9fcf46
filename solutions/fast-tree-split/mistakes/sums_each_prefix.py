"""Your answers are right, but too slow on every large case, even with few distinct values. There is
time for one sort and a few steps for each row. A sum over a slice is a whole pass, so keep running
sums.
"""

import numpy as np

TOO_SLOW_ON = ["250,000 rows with hardly any equal values", "250,000 rows with few distinct values"]


def best_threshold(x, y, min_leaf):
    order, n = np.argsort(x), len(x)
    x, y = np.array(x)[order], np.array(y)[order]
    sizes = np.flatnonzero(np.diff(x)) + 1
    sizes = sizes[np.minimum(sizes, n - sizes) >= min_leaf]
    if not sizes.size:
        return None
    left = np.array([y[:size].sum() for size in range(n)])[sizes]
    errors = (y @ y - left**2 / sizes - (y.sum() - left) ** 2 / (n - sizes)) / n
    best = np.argmax(np.isclose(errors, errors.min(), rtol=0, atol=1e-9))
    return (x[sizes[best] - 1] + x[sizes[best]]) / 2, errors[best]
