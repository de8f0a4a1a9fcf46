"""You give every prediction the same confidence. A wide lead deserves more than a narrow one."""

import numpy as np


def calibrate(logits, labels, test_logits):
    accuracy = np.mean(logits.argmax(axis=1) == labels)
    is_top = test_logits == test_logits.max(axis=1, keepdims=True)
    return np.where(is_top, accuracy, (1 - accuracy) / 4)
