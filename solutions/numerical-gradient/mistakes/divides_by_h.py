"""Your slopes are twice too large. How far apart are the two points that you compare?"""

import numpy as np


def numerical_gradient(f, x, h):
    shifts = h * np.eye(len(x))
    return np.array([(f(x + shift) - f(x - shift)) / h for shift in shifts])
