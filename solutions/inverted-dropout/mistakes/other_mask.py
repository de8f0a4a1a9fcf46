"""You keep the right share of entries, but those with low draws. The statement keeps those with
high draws.
"""

import numpy as np


def inverted_dropout(x, p, training):
    if not training:
        return x
    keep = np.random.random(x.shape) < 1 - p
    return x * keep / (1 - p)
