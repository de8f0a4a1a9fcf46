"""NaN or infinity in the padding reaches your result. What is zero times infinity?"""

import numpy as np


def masked_mean(states, mask):
    totals = (mask[..., None] * states).sum(axis=1)
    counts = mask.sum(axis=1, keepdims=True)
    return totals / np.maximum(counts, 1)
