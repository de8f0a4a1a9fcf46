"""You measure spread around the origin. Variance is spread around the mean."""

import numpy as np


def explained_variance_ratio(X):
    if not np.ptp(X, axis=0).any():
        raise ValueError("All the rows are equal.")
    variances = np.linalg.eigvalsh(X.T @ X)[::-1]
    return variances / variances.sum()
