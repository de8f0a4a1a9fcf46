"""You add a column of ones, but X already holds any bias column."""

import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    X = np.column_stack([np.ones(len(X)), X])
    m, n = X.shape
    theta = np.zeros(n)
    for _ in range(iterations):
        theta -= alpha * X.T @ (X @ theta - y) / m
    return np.round(theta, 4)
