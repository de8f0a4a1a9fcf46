"""You keep more than k tokens when several tie for the last place."""

import numpy as np


def sample_top_k(logits, temperature, k, uniforms):
    if temperature == 0:
        temperature, k = 1, 1
    order = np.argsort(-logits, axis=1, kind="stable")
    kept = logits >= np.take_along_axis(logits, order[:, :k][:, -1:], axis=1)
    scaled = np.where(kept, logits / temperature, -np.inf)
    weights = np.exp(scaled - scaled.max(axis=1, keepdims=True))
    probabilities = weights / weights.sum(axis=1, keepdims=True)
    tokens = (probabilities.cumsum(axis=1) > uniforms[:, None]).argmax(axis=1)
    return tokens, probabilities
