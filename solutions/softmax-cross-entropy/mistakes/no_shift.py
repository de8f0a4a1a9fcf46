"""Your exponentials overflow or vanish when the scores are far from zero. What can you subtract
from a row without changing its probabilities?
"""

import numpy as np


def softmax_cross_entropy(logits, labels):
    n = len(labels)
    rows = np.arange(n)
    log_probabilities = logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))
    loss = -log_probabilities[rows, labels].mean()
    gradient = np.exp(log_probabilities)
    gradient[rows, labels] -= 1
    return loss, gradient / n
