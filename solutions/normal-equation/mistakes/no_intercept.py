"""Your fit is forced through the origin, and is one coefficient short. Which column does X lack?"""

import numpy as np


def normal_equation(X, y):
    design = X
    return np.linalg.solve(design.T @ design, design.T @ y)
