"""All your entries are the same, because every coordinate moves at once. Each slope needs one
coordinate to move alone.
"""

import numpy as np


def numerical_gradient(f, x, h):
    shifts = h * np.ones((len(x), len(x)))
    return np.array([(f(x + shift) - f(x - shift)) / (2 * h) for shift in shifts])
