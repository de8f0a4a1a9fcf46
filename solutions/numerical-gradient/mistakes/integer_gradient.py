"""Your slopes lose their fractions just where `x` holds integers. What type is the array that
you fill?
"""

import numpy as np


def numerical_gradient(f, x, h):
    shifts = h * np.eye(len(x))
    gradient = np.zeros_like(x)
    gradient[:] = [(f(x + shift) - f(x - shift)) / (2 * h) for shift in shifts]
    return gradient
