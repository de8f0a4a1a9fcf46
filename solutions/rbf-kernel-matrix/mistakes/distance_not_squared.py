"""Your exponent holds the distance between the points. Check which power of it is needed."""

import numpy as np


def rbf_kernel_matrix(X, Y, sigma):
    if Y is None:
        Y = X
    # Subtracting first keeps small distances between large coordinates.
    differences = X[:, None, :] - Y[None, :, :]
    distances = np.linalg.norm(differences, axis=2)
    return np.exp(-distances / (2 * sigma**2))
