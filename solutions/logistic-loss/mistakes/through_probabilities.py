"""Your loss breaks down where a probability rounds to 0 or 1. Simplify the logarithm of the
sigmoid on paper, so that the probability is never formed.
"""

import numpy as np


def logistic_loss(logits, y):
    p = 1 / (1 + np.exp(-logits))
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
