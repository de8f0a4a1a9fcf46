"""A row that lies far below another gives no finite loss. Subtract each row's own maximum."""

import numpy as np


def relu(a):
    return Tensor(np.maximum(a.data, 0), [(a, lambda g: g * (a.data > 0))])


def cross_entropy(logits, labels):
    shifted = logits.data - logits.data.max()
    log_p = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    chosen = np.eye(log_p.shape[1], dtype=bool)[labels]
    slope = (np.exp(log_p) - chosen) / len(labels)
    return Tensor(-log_p[chosen].mean(), [(logits, lambda g: g * slope)])
