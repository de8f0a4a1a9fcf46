"""Your shares are of standard deviations, not of variances. How does a singular value relate to
an eigenvalue of the covariance?
"""

import numpy as np


def explained_variance_ratio(X):
    if not np.ptp(X, axis=0).any():
        raise ValueError("All the rows are equal.")
    centred = X - X.mean(axis=0)
    variances = np.linalg.svd(centred, compute_uv=False)
    variances = np.pad(variances, (0, X.shape[1] - len(variances)))
    return variances / variances.sum()
