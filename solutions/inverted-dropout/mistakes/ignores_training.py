"""You drop entries even when training is false. What should the layer do at test time?"""

import numpy as np


def inverted_dropout(x, p, training):
    keep = np.random.random(x.shape) >= p
    return x * keep / (1 - p)
