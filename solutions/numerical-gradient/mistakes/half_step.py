"""Your two points are only half a step from x. Each should be a whole step away."""

import numpy as np


def numerical_gradient(f, x, h):
    shifts = h / 2 * np.eye(len(x))
    return np.array([(f(x + shift) - f(x - shift)) / h for shift in shifts])
