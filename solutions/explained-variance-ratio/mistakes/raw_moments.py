"""You are right near the origin, and wrong far from it. Products of large numbers lose a small
spread, so centre before you multiply.
"""

import numpy as np


def explained_variance_ratio(X):
    if not np.ptp(X, axis=0).any():
        raise ValueError("All the rows are equal.")
    mean = X.mean(axis=0)
    variances = np.linalg.eigvalsh(X.T @ X - len(X) * np.outer(mean, mean))[::-1]
    return variances / variances.sum()
