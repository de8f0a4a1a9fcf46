import numpy as np


def stable_softmax(logits):
    return np.exp(logits.T - np.logaddexp.reduce(logits.T.astype(float))).T
