"""You shift by each tile's own maximum, which fails when a tile is wholly masked or far below
the earlier ones.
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
        highest = scores.max(axis=1, keepdims=True)
        weights, shrink = np.exp(scores - highest), np.exp(maximum - highest)
        total = total * shrink + weights.sum(axis=1, keepdims=True)
        output = output * shrink + weights @ V[start : start + tile]
        maximum = highest
    return output / total, (maximum + np.log(total)).ravel()
