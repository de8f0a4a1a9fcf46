"""Your shares are those of the original features. The components lie along other axes, so the
covariances matter too.
"""

import numpy as np


def explained_variance_ratio(X):
    if not np.ptp(X, axis=0).any():
        raise ValueError("All the rows are equal.")
    centred = X - X.mean(axis=0)
    variances = np.sort(centred.var(axis=0))[::-1]
    return variances / variances.sum()
