"""You are right near the origin, but lose small distances far from it. Squares of large
coordinates have no digits left for them: what could you do before squaring?
"""

import numpy as np


def rbf_kernel_matrix(X, Y, sigma):
    if Y is None:
        Y = X
    squared = np.sum(X**2, axis=1)[:, None] + np.sum(Y**2, axis=1) - 2 * X @ Y.T
    return np.exp(-np.maximum(squared, 0) / (2 * sigma**2))
