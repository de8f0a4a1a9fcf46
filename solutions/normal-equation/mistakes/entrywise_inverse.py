"""You take the reciprocal of each entry of the matrix. That is not its inverse: treat the
equation as a linear system.
"""

import numpy as np


def normal_equation(X, y):
    design = np.column_stack([np.ones(len(X)), X])
    return (design.T @ design) ** -1 @ design.T @ y
