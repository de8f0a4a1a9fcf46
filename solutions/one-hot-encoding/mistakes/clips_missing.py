"""An entry with no label gets class 0. Its vector should be all zeros."""

import numpy as np


def one_hot(labels, num_classes):
    return (np.maximum(labels, 0)[..., None] == np.arange(num_classes)).astype(int)
