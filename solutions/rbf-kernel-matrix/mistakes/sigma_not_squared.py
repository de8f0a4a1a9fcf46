"""You treat sigma as a variance. It is a distance, like a standard deviation."""

import numpy as np


def rbf_kernel_matrix(X, Y, sigma):
    if Y is None:
        Y = X
    # Subtracting first keeps small distances between large coordinates.
    differences = X[:, None, :] - Y[None, :, :]
    squared = np.sum(differences**2, axis=2)
    return np.exp(-squared / (2 * sigma))
