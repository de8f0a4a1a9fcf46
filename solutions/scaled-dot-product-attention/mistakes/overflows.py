"""Your exponentials overflow or vanish when the scores are far from zero. What can you subtract
from a row without changing its softmax?
"""

import numpy as np


def attention(Q, K, V, causal=False):
    _, d = K.shape
    scores = Q @ K.T / np.sqrt(d)
    if causal:
        seen = np.tri(len(Q), len(K), dtype=bool)
        scores = np.where(seen, scores, -np.inf)
    weights = np.exp(scores)
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
