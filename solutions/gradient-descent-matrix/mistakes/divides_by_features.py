"""Your gradient is divided by the number of features. Which axis of X counts the samples?"""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    m, n = X.shape
    theta = np.zeros(n)
    for _ in range(iterations):
        theta -= alpha * X.T @ (X @ theta - y) / n
    return np.round(theta, 4)
