"""Your loss stops growing once the true class is very unlikely, as it does with an epsilon or a
clip. Work with log-probabilities throughout.
"""

import numpy as np


def softmax_cross_entropy(logits, labels):
    n = len(labels)
    rows = np.arange(n)
    shifted = logits - logits.max(axis=1, keepdims=True)
    log_probabilities = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    loss = -np.log(np.exp(log_probabilities[rows, labels]) + 1e-12).mean()
    gradient = np.exp(log_probabilities)
    gradient[rows, labels] -= 1
    return loss, gradient / n
