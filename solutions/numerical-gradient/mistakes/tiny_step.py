"""You return the true gradient, as a tiny step would. The task is the estimate with the step
that is passed in.
"""

import numpy as np


def numerical_gradient(f, x, h):
    h = 1e-5
    shifts = h * np.eye(len(x))
    return np.array([(f(x + shift) - f(x - shift)) / (2 * h) for shift in shifts])
