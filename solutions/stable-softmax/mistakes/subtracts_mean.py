"""Your shift copes with rows whose scores are close, but a widely spread row still overflows.
Which shift leaves no exponent above zero?
"""

import numpy as np


def stable_softmax(logits):
    shifted = logits - logits.mean(axis=1, keepdims=True)
    weights = np.exp(shifted)
    return weights / weights.sum(axis=1, keepdims=True)
