"""You use one mean and one variance for the whole array. Each feature vector needs its own."""

import numpy as np


def layer_norm(x, gamma, beta, epsilon):
    mean = x.mean()
    variance = x.var()
    normalised = (x - mean) / np.sqrt(variance + epsilon)
    return gamma * normalised + beta
