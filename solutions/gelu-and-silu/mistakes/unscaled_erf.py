"""Your exact GELU's gate rises too steeply. Check the argument of the error function."""

import math

import numpy as np


def activations(x):
    normal = (1 + np.vectorize(math.erf)(x)) / 2
    inner = math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)
    sigmoid = (1 + np.tanh(x / 2)) / 2
    return x * normal, x * (1 + np.tanh(inner)) / 2, x * sigmoid
