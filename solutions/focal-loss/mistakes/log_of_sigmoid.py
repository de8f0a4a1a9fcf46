"""For a confident mistake, a probability rounds to zero, or an exponential overflows, before you
take the logarithm.
"""

import numpy as np


def focal_loss(logits, labels, alpha, gamma):
    margins = np.where(labels, logits, -logits)
    entropy = -np.log(1 / (1 + np.exp(-margins)))
    missed = 1 - np.exp(-entropy)
    weights = np.where(labels, alpha, 1 - alpha)
    return float(np.mean(weights * missed**gamma * entropy))
