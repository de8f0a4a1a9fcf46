"""Your theta starts at ones. Check the starting point in the statement."""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    m, n = X.shape
    theta = np.ones(n)
    for _ in range(iterations):
        theta -= alpha * X.T @ (X @ theta - y) / m
    return np.round(theta, 4)
