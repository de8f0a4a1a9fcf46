"""You round each quota alone, so the test set can have the wrong size."""

import numpy as np


def stratified_split(labels, order, test_size):
    classes, counts = np.unique(labels, return_counts=True)
    places = np.round(counts * test_size / len(labels)).astype(int)
    is_test = np.zeros(len(labels), dtype=bool)
    for label, count in zip(classes, places):
        members = order[labels[order] == label]
        is_test[members[:count]] = True
    return np.flatnonzero(~is_test), np.flatnonzero(is_test)
