"""Your penalty shrinks the intercept along with the weights. Which coefficients appear in the
penalty term?
"""

import numpy as np


def ridge_regression(X, y, alpha):
    design = np.column_stack([np.ones(len(X)), X])
    penalty = alpha * np.eye(design.shape[1])
    return np.linalg.solve(design.T @ design + penalty, design.T @ y)
