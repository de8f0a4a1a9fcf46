"""With three dimensions, you pool all the positions of an example. Each vector of features has
its own mean and variance.
"""

import numpy as np


def layer_norm(x, gamma, beta, epsilon):
    axes = tuple(range(1, x.ndim)) or 0
    mean = x.mean(axis=axes, keepdims=True)
    variance = x.var(axis=axes, keepdims=True)
    normalised = (x - mean) / np.sqrt(variance + epsilon)
    return gamma * normalised + beta
