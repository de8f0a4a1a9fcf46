"""Your whole matrix adds up to 1. Each row needs a sum of its own."""

import numpy as np


def stable_softmax(logits):
    shifted = logits - logits.max(axis=1, keepdims=True)
    weights = np.exp(shifted)
    return weights / weights.sum()
