"""You leave the last weight unpenalised, and penalise the intercept. Check which position the
intercept has in your system.
"""

import numpy as np


def ridge_regression(X, y, alpha):
    design = np.column_stack([np.ones(len(X)), X])
    penalty = alpha * np.eye(design.shape[1])
    penalty[-1, -1] = 0
    return np.linalg.solve(design.T @ design + penalty, design.T @ y)
