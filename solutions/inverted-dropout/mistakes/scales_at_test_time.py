"""You scale down at test time, as the original dropout does. The inverted form does all its
scaling during training.
"""

import numpy as np


def inverted_dropout(x, p, training):
    if not training:
        return x * (1 - p)
    keep = np.random.random(x.shape) >= p
    return x * keep
