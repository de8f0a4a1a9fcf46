"""Your theta is a column while y is a flat vector, so their difference broadcasts to a square
matrix. Print the shape of the errors.
"""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    m, n = X.shape
    theta = np.zeros((n, 1))
    for _ in range(iterations):
        theta = theta - alpha * X.T @ (X @ theta - y) / m
    return np.round(theta.flatten(), 4)
