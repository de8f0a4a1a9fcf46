"""Your vectors end at the largest label that occurs. Their length is given to you."""

import numpy as np


def one_hot(labels, num_classes):
    return (labels[..., None] == np.arange(labels.max() + 1)).astype(int)
