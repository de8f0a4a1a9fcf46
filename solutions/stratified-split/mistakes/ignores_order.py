"""You take each class's lowest indices. The shuffle in `order` should choose them."""

import numpy as np


def stratified_split(labels, order, test_size):
    classes, counts = np.unique(labels, return_counts=True)
    places, remainders = np.divmod(counts * test_size, len(labels))
    ranking = np.argsort(-remainders, kind="stable")
    places[ranking[: test_size - places.sum()]] += 1
    is_test = np.zeros(len(labels), dtype=bool)
    for label, count in zip(classes, places):
        members = np.flatnonzero(labels == label)
        is_test[members[:count]] = True
    return np.flatnonzero(~is_test), np.flatnonzero(is_test)
