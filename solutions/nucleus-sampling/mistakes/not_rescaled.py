"""Your kept probabilities no longer add up to 1."""

import numpy as np


def sample_top_p(probs, p, uniforms):
    order = np.argsort(-probs, axis=1, kind="stable")
    totals = np.take_along_axis(probs, order, axis=1).cumsum(axis=1)
    count = (totals < p).sum(axis=1, keepdims=True) + 1
    kept = np.where(order.argsort(axis=1) < count, probs, 0)
    probabilities = kept
    tokens = (probabilities.cumsum(axis=1) > uniforms[:, None]).argmax(axis=1)
    return tokens, probabilities
