"""Your shares are right, but the smallest comes first."""

import numpy as np


def explained_variance_ratio(X):
    if not np.ptp(X, axis=0).any():
        raise ValueError("All the rows are equal.")
    centred = X - X.mean(axis=0)
    variances = np.linalg.eigvalsh(centred.T @ centred)
    return variances / variances.sum()
