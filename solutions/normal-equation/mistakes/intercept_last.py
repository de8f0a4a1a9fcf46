"""Your coefficients are right, but the intercept comes last. Check the order that is asked for."""

import numpy as np


def normal_equation(X, y):
    design = np.column_stack([X, np.ones(len(X))])
    return np.linalg.solve(design.T @ design, design.T @ y)
