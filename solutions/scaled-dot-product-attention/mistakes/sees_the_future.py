"""Your mask hides the earlier keys and shows the later ones. Check which side of the diagonal a
query may see.
"""

import numpy as np


def attention(Q, K, V, causal=False):
    _, d = K.shape
    scores = Q @ K.T / np.sqrt(d)
    if causal:
        seen = np.triu(np.ones(scores.shape, dtype=bool))
        scores = np.where(seen, scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
