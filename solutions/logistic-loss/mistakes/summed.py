"""You return the total over the samples. The loss is their mean."""

import numpy as np


def logistic_loss(logits, y):
    softplus = np.maximum(logits, 0) + np.log1p(np.exp(-np.abs(logits)))
    return float(np.sum(softplus - y * logits))
