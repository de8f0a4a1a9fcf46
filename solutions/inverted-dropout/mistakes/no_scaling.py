"""You drop the right entries, but the survivors keep their size, so the expected output
shrinks. Make up for the share that is dropped.
"""

import numpy as np


def inverted_dropout(x, p, training):
    if not training:
        return x
    keep = np.random.random(x.shape) >= p
    return x * keep
