"""Your steps are twice the size they should be. This loss carries a half, which cancels the 2
from the square.
"""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    m, n = X.shape
    theta = np.zeros(n)
    for _ in range(iterations):
        theta -= alpha * 2 * X.T @ (X @ theta - y) / m
    return np.round(theta, 4)
