"""You are right for one and two dimensions, and wrong for three. Which axis holds the features,
however many there are?
"""

import numpy as np


def layer_norm(x, gamma, beta, epsilon):
    axis = min(1, x.ndim - 1)
    mean = x.mean(axis=axis, keepdims=True)
    variance = x.var(axis=axis, keepdims=True)
    normalised = (x - mean) / np.sqrt(variance + epsilon)
    return gamma * normalised + beta
