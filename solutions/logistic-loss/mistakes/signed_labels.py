"""Every sample with label 0 costs you ln 2, whatever its logit. Your formula suits labels -1
and 1: how are they coded here?
"""

import numpy as np


def logistic_loss(logits, y):
    return np.mean(np.logaddexp(0, -y * logits))
