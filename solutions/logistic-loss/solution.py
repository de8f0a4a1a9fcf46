import numpy as np


def logistic_loss(logits, y):
    softplus = np.maximum(logits, 0) + np.log1p(np.exp(-np.abs(logits)))
    return float(np.mean(softplus - y * logits))
