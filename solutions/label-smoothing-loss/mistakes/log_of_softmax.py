"""A probability underflows to zero before you take its logarithm. Work with logarithms
throughout.
"""

import numpy as np


def smoothed_loss(logits, targets, smoothing, ignore_index):
    kept = targets != ignore_index
    if not kept.any():
        return 0.0
    rows, classes = logits[kept], targets[kept]
    log_p = rows - np.logaddexp.reduce(rows.astype(float), axis=1, keepdims=True)
    log_p = np.log(np.exp(log_p))
    true = log_p[np.arange(len(rows)), classes]
    losses = -(1 - smoothing) * true - smoothing * log_p.mean(axis=1)
    return float(losses.mean())
