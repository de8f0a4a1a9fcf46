"""Later coefficients see the new values of earlier ones. Take the whole gradient at one theta,
and then update.
"""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    m, n = X.shape
    theta = np.zeros(n)
    for _ in range(iterations):
        for j in range(n):
            theta[j] -= alpha * X[:, j] @ (X @ theta - y) / m
    return np.round(theta, 4)
