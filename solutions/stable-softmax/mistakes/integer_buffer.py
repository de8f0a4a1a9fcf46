"""Your fractions are lost just where `logits` holds integers. What type does an array have that
is made like it?
"""

import numpy as np


def stable_softmax(logits):
    shifted = logits - logits.max(axis=1, keepdims=True)
    weights = np.exp(shifted)
    result = np.zeros_like(logits)
    result[:] = weights / weights.sum(axis=1, keepdims=True)
    return result
