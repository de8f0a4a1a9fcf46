"""Your answers are forward differences: they compare a step ahead with the point itself. Step
to both sides.
"""

import numpy as np


def numerical_gradient(f, x, h):
    shifts = h * np.eye(len(x))
    return np.array([(f(x + shift) - f(x)) / h for shift in shifts])
