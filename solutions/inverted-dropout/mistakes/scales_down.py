"""You drop the right entries, but the survivors get smaller. They should grow, to make up for
the others.
"""

import numpy as np


def inverted_dropout(x, p, training):
    if not training:
        return x
    keep = np.random.random(x.shape) >= p
    return x * keep * (1 - p)
