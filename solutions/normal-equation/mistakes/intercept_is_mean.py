"""Your weights are right, but your intercept is the mean of y. That holds only where the
features have mean zero: which point must the fit pass through?
"""

import numpy as np


def normal_equation(X, y):
    design = np.column_stack([np.ones(len(X)), X - X.mean(axis=0)])
    return np.linalg.solve(design.T @ design, design.T @ y)
