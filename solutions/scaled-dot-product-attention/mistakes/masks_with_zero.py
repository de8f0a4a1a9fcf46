"""Hidden keys still get weight, as if their score were zero. What score has an exponential of
zero?
"""

import numpy as np


def attention(Q, K, V, causal=False):
    _, d = K.shape
    scores = Q @ K.T / np.sqrt(d)
    if causal:
        seen = np.tri(len(Q), len(K), dtype=bool)
        scores = np.where(seen, scores, 0)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
