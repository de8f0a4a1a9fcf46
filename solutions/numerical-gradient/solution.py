import numpy as np


def numerical_gradient(f, x, h):
    shifts = h * np.eye(len(x))
    return np.array([(f(x + shift) - f(x - shift)) / (2 * h) for shift in shifts])
