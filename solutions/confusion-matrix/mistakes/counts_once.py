"""None of your cells gets past 1. A pair of labels must count each time it occurs, which plain
assignment and NumPy's indexing by lists do not do.
"""

import numpy as np


def confusion_matrix(y_true, y_pred, num_classes):
    counts = np.zeros((num_classes, num_classes), dtype=int)
    counts[y_true, y_pred] += 1
    return counts
