"""Your softmax runs over the queries. It is each query's weights over the keys that must add up
to 1.
"""

import numpy as np


def attention(Q, K, V, causal=False):
    _, d = K.shape
    scores = Q @ K.T / np.sqrt(d)
    if causal:
        seen = np.tri(len(Q), len(K), dtype=bool)
        scores = np.where(seen, scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=0, keepdims=True))
    weights /= weights.sum(axis=0, keepdims=True)
    return weights @ V, weights
