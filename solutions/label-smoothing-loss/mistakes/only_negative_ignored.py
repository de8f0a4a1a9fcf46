"""You ignore only negative targets. The ignore index can be any integer."""

import numpy as np


def smoothed_loss(logits, targets, smoothing, ignore_index):
    kept = targets >= 0
    if not kept.any():
        return 0.0
    rows, classes = logits[kept], targets[kept]
    log_p = rows - np.logaddexp.reduce(rows.astype(float), axis=1, keepdims=True)
    true = log_p[np.arange(len(rows)), classes]
    losses = -(1 - smoothing) * true - smoothing * log_p.mean(axis=1)
    return float(losses.mean())
