"""You return one row for each label, and lose the axes of a batch. Keep the shape of `labels`."""

import numpy as np


def one_hot(labels, num_classes):
    return (labels.reshape(-1, 1) == np.arange(num_classes)).astype(int)
