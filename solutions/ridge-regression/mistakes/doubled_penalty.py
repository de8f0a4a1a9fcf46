"""Your penalty is twice as strong as it should be. Both terms of J are squares: what does
differentiating bring down from each?
"""

import numpy as np


def ridge_regression(X, y, alpha):
    design = np.column_stack([np.ones(len(X)), X])
    penalty = 2 * alpha * np.eye(design.shape[1])
    penalty[0, 0] = 0
    return np.linalg.solve(design.T @ design + penalty, design.T @ y)
