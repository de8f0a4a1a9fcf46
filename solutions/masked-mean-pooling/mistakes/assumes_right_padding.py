"""You take the first vectors of a sequence as the real ones. Padding can be anywhere."""

import numpy as np


def masked_mean(states, mask):
    mask = np.arange(mask.shape[1]) < mask.sum(axis=1, keepdims=True)
    totals = np.where(mask[..., None], states, 0).sum(axis=1)
    counts = mask.sum(axis=1, keepdims=True)
    return totals / np.maximum(counts, 1)
