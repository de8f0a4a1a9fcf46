import numpy as np


def ridge_regression(X, y, alpha):
    means = X.mean(axis=0)
    left, values, right = np.linalg.svd(X - means, full_matrices=False)
    weights = right.T @ (values / (values**2 + alpha) * (left.T @ (y - y.mean())))
    return [y.mean() - means @ weights, *weights]
