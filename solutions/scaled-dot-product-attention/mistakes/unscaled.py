"""Your scores are plain dot products, so the weights are too sharp. Scale them before the
softmax.
"""

import numpy as np


def attention(Q, K, V, causal=False):
    scores = Q @ K.T
    if causal:
        seen = np.tri(len(Q), len(K), dtype=bool)
        scores = np.where(seen, scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
