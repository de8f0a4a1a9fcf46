"""Your exact GELU is the tanh approximation. The two differ in the fourth decimal."""

import math

import numpy as np


def activations(x):
    normal = (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2
    inner = math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)
    sigmoid = (1 + np.tanh(x / 2)) / 2
    return x * (1 + np.tanh(inner)) / 2, x * (1 + np.tanh(inner)) / 2, x * sigmoid
