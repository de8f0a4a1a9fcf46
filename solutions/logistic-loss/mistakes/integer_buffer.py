"""Your fractions are lost just where `logits` holds integers. What type does an array have that
is made like it?
"""

import numpy as np


def logistic_loss(logits, y):
    softplus = np.maximum(logits, 0) + np.log1p(np.exp(-np.abs(logits)))
    losses = np.zeros_like(logits)
    losses[:] = softplus - y * logits
    return float(losses.mean())
