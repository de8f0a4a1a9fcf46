"""Your covariances lose their fractions where `X` holds integers. What type is the array that
you fill?
"""

import numpy as np


def covariance_matrix(X):
    centred = X - X.mean(axis=0)
    covariance = np.zeros((X.shape[1], X.shape[1]), dtype=X.dtype)
    covariance[:] = centred.T @ centred / (len(X) - 1)
    return covariance
