"""Your window reaches one position too far. It counts the position itself."""

import numpy as np


def sliding_window_attention(Q, K, V, window, causal):
    index = np.arange(len(Q))
    behind = index[:, None] - index
    seen = np.abs(behind) <= window
    if causal:
        seen &= behind >= 0
    scores = Q @ K.T / np.sqrt(Q.shape[1])
    masked = np.where(seen, scores, -np.inf)
    weights = np.exp(masked - masked.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True) @ V
