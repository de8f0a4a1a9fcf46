"""Your weights are right, but your intercept is the mean of y. That suits centred features: how
does it change for the features as they were given?
"""

import numpy as np


def ridge_regression(X, y, alpha):
    design = np.column_stack([np.ones(len(X)), X - X.mean(axis=0)])
    penalty = alpha * np.eye(design.shape[1])
    penalty[0, 0] = 0
    return np.linalg.solve(design.T @ design + penalty, design.T @ y)
