import numpy as np


def logistic_loss(logits, y):
    return (y @ np.logaddexp(0, -logits) + (1 - y) @ np.logaddexp(0, logits)) / len(y)
