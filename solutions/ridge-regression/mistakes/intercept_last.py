"""Your coefficients are right, but the intercept comes last. Check the order that is asked for."""

import numpy as np


def ridge_regression(X, y, alpha):
    design = np.column_stack([X, np.ones(len(X))])
    penalty = alpha * np.eye(design.shape[1])
    penalty[-1, -1] = 0
    return np.linalg.solve(design.T @ design + penalty, design.T @ y)
