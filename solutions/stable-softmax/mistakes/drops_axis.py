"""Your row maxima and row sums are lined up with the columns. Check their shape before they are
broadcast.
"""

import numpy as np


def stable_softmax(logits):
    shifted = logits - logits.max(axis=1)
    weights = np.exp(shifted)
    return weights / weights.sum(axis=1)
