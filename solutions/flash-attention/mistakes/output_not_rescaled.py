"""Your `lse` is right, but your output is too large once a later tile raises the maximum. Both
running sums need correcting.
"""

import numpy as np


def flash_attention(Q, K, V, tile, causal):
    count, size = Q.shape
    maximum = np.full((count, 1), -np.inf)
    total = output = 0
    for start in range(0, len(K), tile):
        scores = Q @ K[start : start + tile].T / np.sqrt(size)
        if causal:
            scores[~np.tri(*scores.shape, k=-start, dtype=bool)] = -np.inf
        highest = np.maximum(maximum, scores.max(axis=1, keepdims=True))
        weights, shrink = np.exp(scores - highest), np.exp(maximum - highest)
        total = total * shrink + weights.sum(axis=1, keepdims=True)
        output = output + weights @ V[start : start + tile]
        maximum = highest
    return output / total, (maximum + np.log(total)).ravel()
