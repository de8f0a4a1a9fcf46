"""When all the rows are equal, you return NaN. See what the statement asks for there."""

import numpy as np


def explained_variance_ratio(X):
    centred = X - X.mean(axis=0)
    variances = np.linalg.eigvalsh(centred.T @ centred)[::-1]
    return variances / variances.sum()
