"""Your scale comes from the number of keys. Which dimension does a dot product add up over?"""

import numpy as np


def attention(Q, K, V, causal=False):
    d = len(K)
    scores = Q @ K.T / np.sqrt(d)
    if causal:
        seen = np.tri(len(Q), len(K), dtype=bool)
        scores = np.where(seen, scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
