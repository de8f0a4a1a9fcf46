"""You lose digits where a tiny spread lies around a large mean. Subtract the mean before you
square.
"""

import numpy as np


def layer_norm(x, gamma, beta, epsilon):
    mean = x.mean(axis=-1, keepdims=True)
    variance = (x**2).mean(axis=-1, keepdims=True) - mean**2
    normalised = (x - mean) / np.sqrt(variance + epsilon)
    return gamma * normalised + beta
