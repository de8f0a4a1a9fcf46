"""Each of your indices is one too high. Categories are counted from 0."""

import numpy as np


def sample_categorical(weights, uniforms):
    cdf = np.cumsum(weights) / weights.sum()
    return np.searchsorted(cdf, uniforms, side="right") + 1
