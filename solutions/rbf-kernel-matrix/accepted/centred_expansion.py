import numpy as np


def rbf_kernel_matrix(X, Y, sigma):
    centre = X.mean(axis=0)
    left = X - centre
    right = left if Y is None else Y - centre
    squared = np.add.outer((left**2).sum(axis=1), (right**2).sum(axis=1)) - 2 * left @ right.T
    return np.exp(-0.5 * squared.clip(min=0) / sigma**2)
