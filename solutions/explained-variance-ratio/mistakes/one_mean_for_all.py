"""You subtract one mean, that of the whole table. Each feature has its own."""

import numpy as np


def explained_variance_ratio(X):
    if not np.ptp(X, axis=0).any():
        raise ValueError("All the rows are equal.")
    centred = X - X.mean()
    variances = np.linalg.eigvalsh(centred.T @ centred)[::-1]
    return variances / variances.sum()
