import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    # A step is an affine map, so all the steps are one power of a matrix.
    m, n = X.shape
    step = np.eye(n + 1)
    step[:n, :n] -= alpha / m * (X.T @ X)
    step[:n, n] = alpha / m * (X.T @ y)
    return np.linalg.matrix_power(step, iterations)[:n, n]
