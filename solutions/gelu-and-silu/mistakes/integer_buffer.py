"""Your exact GELU loses its fractions when the input holds integers. Check the dtype of the
array that you fill.
"""

import math

import numpy as np


def activations(x):
    normal = (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2
    inner = math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)
    sigmoid = (1 + np.tanh(x / 2)) / 2
    gelu = np.zeros_like(x)
    gelu[...] = x * normal
    return gelu, x * (1 + np.tanh(inner)) / 2, x * sigmoid
