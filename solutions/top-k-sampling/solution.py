import numpy as np


def sample_top_k(logits, temperature, k, uniforms):
    if temperature == 0:
        temperature, k = 1, 1
    order = np.argsort(-logits, axis=1, kind="stable")
    kept = order.argsort(axis=1) < k
    scaled = np.where(kept, logits / temperature, -np.inf)
    weights = np.exp(scaled - scaled.max(axis=1, keepdims=True))
    probabilities = weights / weights.sum(axis=1, keepdims=True)
    tokens = (probabilities.cumsum(axis=1) > uniforms[:, None]).argmax(axis=1)
    return tokens, probabilities
