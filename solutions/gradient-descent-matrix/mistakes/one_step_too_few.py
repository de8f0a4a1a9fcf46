"""Your loop takes one step too few. Count how often it runs when iterations is 1."""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    m, n = X.shape
    theta = np.zeros(n)
    for _ in range(1, iterations):
        theta -= alpha * X.T @ (X @ theta - y) / m
    return np.round(theta, 4)
