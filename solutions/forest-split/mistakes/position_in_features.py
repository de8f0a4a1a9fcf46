"""You return the column's place in `features`. Return its index in `X`."""

from itertools import pairwise

import numpy as np


def squared_error(y):
    return ((y - y.mean()) ** 2).sum()


def find_split(X, y, features):
    whole, splits = squared_error(y), []
    for feature in features:
        for low, high in pairwise(np.unique(X[:, feature])):
            left = X[:, feature] <= low
            gain = whole - squared_error(y[left]) - squared_error(y[~left])
            splits.append((features.index(feature), (low + high) / 2, gain))
    gains = [gain for _, _, gain in splits]
    if all(gain <= 1e-6 for gain in gains):
        return None
    return splits[np.argmax(np.isclose(gains, max(gains), rtol=0, atol=1e-6))]
