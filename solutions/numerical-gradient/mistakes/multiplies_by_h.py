"""Your differences are multiplied by the step, where they should be divided by it. Check the
brackets around the denominator.
"""

import numpy as np


def numerical_gradient(f, x, h):
    shifts = h * np.eye(len(x))
    return np.array([(f(x + shift) - f(x - shift)) / 2 * h for shift in shifts])
