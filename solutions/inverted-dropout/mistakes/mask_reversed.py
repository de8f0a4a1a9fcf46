"""You keep exactly the entries that should be dropped. Check which side of p a draw must be on."""

import numpy as np


def inverted_dropout(x, p, training):
    if not training:
        return x
    keep = np.random.random(x.shape) < p
    return x * keep / (1 - p)
