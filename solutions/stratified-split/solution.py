import numpy as np


def stratified_split(labels, order, test_size):
    classes, counts = np.unique(labels, return_counts=True)
    places, remainders = np.divmod(counts * test_size, len(labels))
    ranking = np.argsort(-remainders, kind="stable")
    places[ranking[: test_size - places.sum()]] += 1
    is_test = np.zeros(len(labels), dtype=bool)
    for label, count in zip(classes, places):
        members = order[labels[order] == label]
        is_test[members[:count]] = True
    return np.flatnonzero(~is_test), np.flatnonzero(is_test)
