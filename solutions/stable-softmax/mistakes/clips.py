"""You cut extreme scores off, so different scores become equal. Keep the differences within a
row as they are.
"""

import numpy as np


def stable_softmax(logits):
    shifted = np.clip(logits, -500, 500)
    weights = np.exp(shifted)
    return weights / weights.sum(axis=1, keepdims=True)
