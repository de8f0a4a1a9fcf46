"""Your beta is scaled by gamma too. Check the order of the scale and the shift."""

import numpy as np


def layer_norm(x, gamma, beta, epsilon):
    mean = x.mean(axis=-1, keepdims=True)
    variance = x.var(axis=-1, keepdims=True)
    normalised = (x - mean) / np.sqrt(variance + epsilon)
    return gamma * (normalised + beta)
