"""Your window reaches one position too far. It counts the position itself."""

import numpy as np


def sliding_window_attention(Q, K, V, window, causal):
    count, size = Q.shape
    near = np.arange(count)[:, None] + np.arange(-window, 1 if causal else window + 1)
    scores = np.einsum("id,ijd->ij", Q, K[near % count]) / np.sqrt(size)
    masked = np.where((near >= 0) & (near < count), scores, -np.inf)
    weights = np.exp(masked - masked.max(axis=1, keepdims=True))
    mixed = np.einsum("ij,ijd->id", weights, V[near % count])
    return mixed / weights.sum(axis=1, keepdims=True)
