"""An entry with no label gets the last class. What does a negative index select?"""

import numpy as np


def one_hot(labels, num_classes):
    return np.eye(num_classes)[labels]
