"""A high score outside the window makes all the weights inside it vanish. Which scores should
the maximum cover?
"""

import numpy as np


def sliding_window_attention(Q, K, V, window, causal):
    index = np.arange(len(Q))
    behind = index[:, None] - index
    seen = np.abs(behind) < window
    if causal:
        seen &= behind >= 0
    scores = Q @ K.T / np.sqrt(Q.shape[1])
    masked = np.where(seen, scores, -np.inf)
    weights = np.exp(masked - scores.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True) @ V
