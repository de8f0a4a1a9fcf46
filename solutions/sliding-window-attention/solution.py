import numpy as np


def sliding_window_attention(Q, K, V, window, causal):
    count, size = Q.shape
    near = np.arange(count)[:, None] + np.arange(1 - window, 1 if causal else window)
    scores = np.einsum("id,ijd->ij", Q, K[near % count]) / np.sqrt(size)
    masked = np.where((near >= 0) & (near < count), scores, -np.inf)
    weights = np.exp(masked - masked.max(axis=1, keepdims=True))
    mixed = np.einsum("ij,ijd->id", weights, V[near % count])
    return mixed / weights.sum(axis=1, keepdims=True)
