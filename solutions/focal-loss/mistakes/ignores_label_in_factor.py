"""Your focusing factor is right only where the label is 1. It needs the probability of the true
label.
"""

import numpy as np


def focal_loss(logits, labels, alpha, gamma):
    margins = np.where(labels, logits, -logits)
    entropy = np.logaddexp(0, -margins)
    missed = np.exp(-np.logaddexp(0, logits))
    weights = np.where(labels, alpha, 1 - alpha)
    return float(np.mean(weights * missed**gamma * entropy))
