"""Your numbers are right, but each sits in a row of its own. The answer should be flat."""

import numpy as np


def normal_equation(X, y):
    design = np.column_stack([np.ones(len(X)), X])
    return np.linalg.solve(design.T @ design, design.T @ y.reshape(-1, 1))
