"""A hidden key gets weight when its score is far above the rest. No modest penalty outweighs
every score.
"""

import numpy as np


def attention(Q, K, V, causal=False):
    _, d = K.shape
    scores = Q @ K.T / np.sqrt(d)
    if causal:
        seen = np.tri(len(Q), len(K), dtype=bool)
        scores = scores - 1e4 * ~seen
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
