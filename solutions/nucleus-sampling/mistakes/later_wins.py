"""When probabilities tie, you keep the higher id. Reversing an ascending order reverses its
ties too.
"""

import numpy as np


def sample_top_p(probs, p, uniforms):
    order = np.argsort(probs, axis=1, kind="stable")[:, ::-1]
    totals = np.take_along_axis(probs, order, axis=1).cumsum(axis=1)
    count = (totals < p).sum(axis=1, keepdims=True) + 1
    kept = np.where(order.argsort(axis=1) < count, probs, 0)
    probabilities = kept / kept.sum(axis=1, keepdims=True)
    tokens = (probabilities.cumsum(axis=1) > uniforms[:, None]).argmax(axis=1)
    return tokens, probabilities
