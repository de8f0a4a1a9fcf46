"""Your class axis comes first. It should come last."""

import numpy as np


def one_hot(labels, num_classes):
    return np.equal.outer(np.arange(num_classes), labels).astype(int)
