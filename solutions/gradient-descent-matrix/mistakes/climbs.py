"""Your steps go uphill, so the loss grows. Check the order of the subtraction in the errors
against the sign of the update.
"""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    m, n = X.shape
    theta = np.zeros(n)
    for _ in range(iterations):
        theta -= alpha * X.T @ (y - X @ theta) / m
    return np.round(theta, 4)
