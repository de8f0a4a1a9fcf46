import numpy as np


def load_balancing_loss(logits, k, mask):
    rows = [row for block, flags in zip(logits, mask) for row, flag in zip(block, flags) if flag]
    total = 0.0
    for row in rows:
        for e, logit in enumerate(row):
            if (row > logit).sum() + (row[:e] == logit).sum() < k:
                total += sum(np.exp(other[e] - np.logaddexp.reduce(other * 1.0)) for other in rows)
    return total * logits.shape[2] / (k * len(rows) ** 2) if rows else 0.0
