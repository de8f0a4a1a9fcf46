import numpy as np


def explained_variance_ratio(X):
    if not np.ptp(X, axis=0).any():
        raise ValueError("All the rows are equal.")
    centred = X - X.mean(axis=0)
    # The divisor n - 1 would cancel in the shares.
    variances = np.linalg.eigvalsh(centred.T @ centred)[::-1]
    return variances / variances.sum()
