"""When every position is ignored, you average nothing and get NaN."""

import numpy as np


def smoothed_loss(logits, targets, smoothing, ignore_index):
    kept = targets != ignore_index
    rows, classes = logits[kept], targets[kept]
    log_p = rows - np.logaddexp.reduce(rows.astype(float), axis=1, keepdims=True)
    true = log_p[np.arange(len(rows)), classes]
    losses = -(1 - smoothing) * true - smoothing * log_p.mean(axis=1)
    return float(losses.mean())
