import numpy as np


def inverted_dropout(x, p, training):
    if not training:
        return x
    keep = np.random.random(x.shape) >= p
    return x * keep / (1 - p)
