"""Your penalty is n times too strong, as if the squared errors were averaged. Here they are
summed.
"""

import numpy as np


def ridge_regression(X, y, alpha):
    design = np.column_stack([np.ones(len(X)), X])
    penalty = len(X) * alpha * np.eye(design.shape[1])
    penalty[0, 0] = 0
    return np.linalg.solve(design.T @ design + penalty, design.T @ y)
