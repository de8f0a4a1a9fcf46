import numpy as np


def rbf_kernel_matrix(X, Y, sigma):
    distances = 0.0
    for left, right in zip(X.T, (X if Y is None else Y).T):
        distances = np.hypot(distances, np.subtract.outer(left, right))
    return np.exp(-0.5 * (distances / sigma) ** 2)
