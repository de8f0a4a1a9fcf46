"""It fails just where `X` holds integers. An update in place cannot turn them into floats."""

import numpy as np


def explained_variance_ratio(X):
    if not np.ptp(X, axis=0).any():
        raise ValueError("All the rows are equal.")
    centred = X.copy()
    centred -= X.mean(axis=0)
    variances = np.linalg.eigvalsh(centred.T @ centred)[::-1]
    return variances / variances.sum()
