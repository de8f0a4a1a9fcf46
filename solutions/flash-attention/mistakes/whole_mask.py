"""Your values are right, but you need too much memory when `causal` is true. Make only the current
tile's part of the mask, from the positions of its keys."""

import numpy as np


def flash_attention(Q, K, V, tile, causal):
    count, size = Q.shape
    maximum = np.full((count, 1), -np.inf)
    total = output = 0
    hidden = causal and ~np.tri(count, len(K), dtype=bool)
    for start in range(0, len(K), tile):
        scores = Q @ K[start : start + tile].T / np.sqrt(size)
        if causal:
            scores[hidden[:, start : start + tile]] = -np.inf
        highest = np.maximum(maximum, scores.max(axis=1, keepdims=True))
        weights, shrink = np.exp(scores - highest), np.exp(maximum - highest)
        total = total * shrink + weights.sum(axis=1, keepdims=True)
        output = output * shrink + weights @ V[start : start + tile]
        maximum = highest
    return output / total, (maximum + np.log(total)).ravel()
