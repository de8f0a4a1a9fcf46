"""Your loop stops when its steps get small. Take every step, however little it moves."""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    m, n = X.shape
    theta = np.zeros(n)
    for _ in range(iterations):
        theta -= alpha * X.T @ (X @ theta - y) / m
        if np.linalg.norm(alpha * X.T @ (X @ theta - y) / m) < 1e-6:
            break
    return np.round(theta, 4)
