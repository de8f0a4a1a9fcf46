"""You round theta on every step, and the errors add up. Keep full precision until you return."""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    m, n = X.shape
    theta = np.zeros(n)
    for _ in range(iterations):
        theta = np.round(theta - alpha * X.T @ (X @ theta - y) / m, 4)
    return theta
