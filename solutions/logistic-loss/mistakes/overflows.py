"""Your loss is infinite for large positive logits, where the exponential overflows. Can you
arrange for its exponent never to be positive?
"""

import numpy as np


def logistic_loss(logits, y):
    softplus = np.log1p(np.exp(logits))
    return float(np.mean(softplus - y * logits))
