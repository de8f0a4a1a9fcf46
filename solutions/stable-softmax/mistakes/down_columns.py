"""Your columns add up to 1. Each row should: check the axis."""

import numpy as np


def stable_softmax(logits):
    shifted = logits - logits.max(axis=0, keepdims=True)
    weights = np.exp(shifted)
    return weights / weights.sum(axis=0, keepdims=True)
