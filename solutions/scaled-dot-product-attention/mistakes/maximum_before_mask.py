"""When a hidden key scores far above those that are seen, your weights become 0 / 0. Which
scores should a row's shift come from?
"""

import numpy as np


def attention(Q, K, V, causal=False):
    _, d = K.shape
    scores = Q @ K.T / np.sqrt(d)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    if causal:
        weights = np.tril(weights)
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
