"""Under the mask your weights add up to less than 1, because hidden keys took their share
first. Leave those keys out of the softmax.
"""

import numpy as np


def attention(Q, K, V, causal=False):
    _, d = K.shape
    scores = Q @ K.T / np.sqrt(d)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    if causal:
        weights = np.tril(weights)
    return weights @ V, weights
