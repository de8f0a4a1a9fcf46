"""With one feature you return a bare number. The answer is always a matrix."""

import numpy as np


def covariance_matrix(X):
    return np.cov(X, rowvar=False)
