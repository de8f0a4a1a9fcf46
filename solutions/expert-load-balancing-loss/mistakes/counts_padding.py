"""Your loss counts the padding as if it were real tokens."""

import numpy as np


def load_balancing_loss(logits, k, mask):
    rows = logits.reshape(-1, logits.shape[2])
    tokens, experts = rows.shape
    if tokens == 0:
        return 0.0
    chosen = np.argsort(-rows, axis=1, kind="stable")[:, :k]
    shares = np.bincount(chosen.ravel(), minlength=experts) / (tokens * k)
    weights = np.exp(rows - rows.max(axis=1, keepdims=True))
    probabilities = weights / weights.sum(axis=1, keepdims=True)
    return experts * (shares @ probabilities.mean(axis=0))
