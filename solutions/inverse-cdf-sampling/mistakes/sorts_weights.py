"""You reorder the categories by weight. Accumulate them in the order given."""

import numpy as np


def sample_categorical(weights, uniforms):
    order = np.argsort(-weights, kind="stable")
    cdf = np.cumsum(weights[order]) / weights.sum()
    return order[np.searchsorted(cdf, uniforms, side="right")]
