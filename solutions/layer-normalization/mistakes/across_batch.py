"""Your statistics run along the first axis, as in batch normalisation. Each feature vector
needs its own.
"""

import numpy as np


def layer_norm(x, gamma, beta, epsilon):
    mean = x.mean(axis=0, keepdims=True)
    variance = x.var(axis=0, keepdims=True)
    normalised = (x - mean) / np.sqrt(variance + epsilon)
    return gamma * normalised + beta
