"""You return the network's own softmax, which is as overconfident as ever."""

import numpy as np


def softmax(logits):
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def calibrate(logits, labels, test_logits):
    return softmax(test_logits)
