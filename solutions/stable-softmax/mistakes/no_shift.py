"""Your exponentials overflow on very high scores and vanish on very low ones. What can you do
to a whole row without changing its softmax?
"""

import numpy as np


def stable_softmax(logits):
    weights = np.exp(logits)
    return weights / weights.sum(axis=1, keepdims=True)
