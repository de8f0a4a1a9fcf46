"""Your fractions are lost just where `x` holds integers. What type does an array have that is
made like it?
"""

import numpy as np


def inverted_dropout(x, p, training):
    if not training:
        return x
    keep = np.random.random(x.shape) >= p
    result = np.zeros_like(x)
    result[keep] = x[keep] / (1 - p)
    return result
