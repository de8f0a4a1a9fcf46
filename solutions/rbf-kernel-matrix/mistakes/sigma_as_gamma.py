"""You multiply the squared distance by sigma, as if it were the gamma of some libraries. Here
sigma is a width.
"""

import numpy as np


def rbf_kernel_matrix(X, Y, sigma):
    if Y is None:
        Y = X
    # Subtracting first keeps small distances between large coordinates.
    differences = X[:, None, :] - Y[None, :, :]
    squared = np.sum(differences**2, axis=2)
    return np.exp(-sigma * squared)
