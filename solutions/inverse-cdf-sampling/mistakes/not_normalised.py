"""You compare the draws with raw running totals. The weights need not add up to 1."""

import numpy as np


def sample_categorical(weights, uniforms):
    cdf = np.cumsum(weights)
    return np.searchsorted(cdf, uniforms, side="right")
