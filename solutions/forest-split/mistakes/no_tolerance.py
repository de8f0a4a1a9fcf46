"""You choose a later split whose gain is higher by less than the tolerance. Find the highest gain,
and then the first split that is tied with it.
"""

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
            splits.append((feature, (low + high) / 2, gain))
    gains = [gain for _, _, gain in splits]
    if all(gain <= 1e-6 for gain in gains):
        return None
    return splits[np.argmax(np.isclose(gains, max(gains), rtol=0, atol=0))]
