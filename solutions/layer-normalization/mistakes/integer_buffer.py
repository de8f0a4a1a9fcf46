"""Your fractions are lost just where `x` holds integers. What type does an array have that is
made like it?
"""

import numpy as np


def layer_norm(x, gamma, beta, epsilon):
    mean = x.mean(axis=-1, keepdims=True)
    variance = x.var(axis=-1, keepdims=True)
    normalised = (x - mean) / np.sqrt(variance + epsilon)
    result = np.zeros_like(x)
    result[:] = gamma * normalised + beta
    return result
