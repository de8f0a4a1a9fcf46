"""Your large means are slightly too small. An epsilon added to the count shrinks them."""

import numpy as np


def masked_mean(states, mask):
    totals = np.where(mask[..., None], states, 0).sum(axis=1)
    counts = mask.sum(axis=1, keepdims=True)
    return totals / (counts + 1e-8)
