"""Your matrix is transposed. Each of its rows should belong to a row of X."""

import numpy as np


def rbf_kernel_matrix(X, Y, sigma):
    if Y is None:
        Y = X
    differences = X[None, :, :] - Y[:, None, :]
    squared = np.sum(differences**2, axis=2)
    return np.exp(-squared / (2 * sigma**2))
