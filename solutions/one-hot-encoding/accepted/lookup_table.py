import numpy as np


def one_hot(labels, num_classes):
    # The table's extra last row is all zeros, and -1 selects it.
    return np.eye(num_classes + 1, num_classes)[labels]
