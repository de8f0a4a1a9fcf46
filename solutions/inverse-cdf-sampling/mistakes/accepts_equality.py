"""A draw exactly on a boundary goes to the earlier category. The comparison is strict."""

import numpy as np


def sample_categorical(weights, uniforms):
    cdf = np.cumsum(weights) / weights.sum()
    return np.searchsorted(cdf, uniforms, side="left")
