"""Your gradient adds up over the samples. The loss is a mean, so what should it be divided by?"""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    m, n = X.shape
    theta = np.zeros(n)
    for _ in range(iterations):
        theta -= alpha * X.T @ (X @ theta - y)
    return np.round(theta, 4)
