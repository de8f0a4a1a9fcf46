"""Your loss is infinite when the true class's probability underflows to zero. Can you reach its
logarithm without forming the probability?
"""

import numpy as np


def softmax_cross_entropy(logits, labels):
    n = len(labels)
    rows = np.arange(n)
    shifted = logits - logits.max(axis=1, keepdims=True)
    probabilities = np.exp(shifted) / np.exp(shifted).sum(axis=1, keepdims=True)
    loss = -np.log(probabilities[rows, labels]).mean()
    gradient = probabilities.copy()
    gradient[rows, labels] -= 1
    return loss, gradient / n
