"""You go wrong just where `X` holds integers. Can your array of coefficients hold fractions?"""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    theta = np.zeros_like(X[0])
    for _ in range(iterations):
        theta[:] = theta - alpha * X.T @ (X @ theta - y) / len(X)
    return np.round(theta, 4)
