"""You cope with one group far from the origin, but not with groups far from each other. No
single shift suits them all, so subtract each pair before you square.
"""

import numpy as np


def rbf_kernel_matrix(X, Y, sigma):
    if Y is None:
        Y = X
    left, right = X - X.mean(axis=0), Y - X.mean(axis=0)
    squared = np.add.outer((left**2).sum(axis=1), (right**2).sum(axis=1)) - 2 * left @ right.T
    squared = squared.clip(min=0)
    return np.exp(-squared / (2 * sigma**2))
