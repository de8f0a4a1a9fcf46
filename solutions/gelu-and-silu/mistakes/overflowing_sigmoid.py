"""Your sigmoid becomes infinity over infinity for a large input. Use a form that stays finite."""

import math

import numpy as np


def activations(x):
    normal = (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2
    inner = math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)
    sigmoid = np.exp(x) / (1 + np.exp(x))
    return x * normal, x * (1 + np.tanh(inner)) / 2, x * sigmoid
