import numpy as np


def linear_regression_gradient_descent(X, y, alpha, iterations):
    y = y.reshape(-1, 1)
    theta = np.zeros((X.shape[1], 1))
    for _ in range(iterations):
        errors = X.dot(theta) - y
        theta = theta - alpha * (X.T.dot(errors) / len(y))
    return np.round(theta.flatten(), 4)
