import numpy as np


def focal_loss(logits, labels, alpha, gamma):
    margins = np.where(labels, logits, -logits)
    entropy = np.logaddexp(0, -margins)
    missed = 1 - np.exp(-entropy)
    weights = np.where(labels, alpha, 1 - alpha)
    return float(np.mean(weights * missed**gamma * entropy))
