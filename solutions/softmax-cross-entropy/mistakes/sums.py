"""Your loss and gradient add up over the examples. The statement asks for their mean."""

import numpy as np


def softmax_cross_entropy(logits, labels):
    n = len(labels)
    rows = np.arange(n)
    shifted = logits - logits.max(axis=1, keepdims=True)
    log_probabilities = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    loss = -log_probabilities[rows, labels].sum()
    gradient = np.exp(log_probabilities)
    gradient[rows, labels] -= 1
    return loss, gradient
