"""Your causal window lets later positions in. Their distance is negative, and so passes a test
for being small.
"""

import numpy as np


def sliding_window_attention(Q, K, V, window, causal):
    index = np.arange(len(Q))
    behind = index[:, None] - index
    seen = np.abs(behind) < window
    if causal:
        seen = behind < window
    scores = Q @ K.T / np.sqrt(Q.shape[1])
    masked = np.where(seen, scores, -np.inf)
    weights = np.exp(masked - masked.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True) @ V
