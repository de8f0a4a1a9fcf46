"""Your statistics run along the second axis, which holds the features only in a matrix. Which
axis holds them in every shape?
"""

import numpy as np


def layer_norm(x, gamma, beta, epsilon):
    mean = x.mean(axis=1, keepdims=True)
    variance = x.var(axis=1, keepdims=True)
    normalised = (x - mean) / np.sqrt(variance + epsilon)
    return gamma * normalised + beta
