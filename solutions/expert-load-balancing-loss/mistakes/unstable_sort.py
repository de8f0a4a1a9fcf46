"""When logits tie, you do not always choose the lower index. Is your sort stable?"""

import numpy as np


def load_balancing_loss(logits, k, mask):
    rows = logits[mask.astype(bool)]
    tokens, experts = rows.shape
    if tokens == 0:
        return 0.0
    chosen = np.argsort(-rows, axis=1)[:, :k]
    shares = np.bincount(chosen.ravel(), minlength=experts) / (tokens * k)
    weights = np.exp(rows - rows.max(axis=1, keepdims=True))
    probabilities = weights / weights.sum(axis=1, keepdims=True)
    return experts * (shares @ probabilities.mean(axis=0))
