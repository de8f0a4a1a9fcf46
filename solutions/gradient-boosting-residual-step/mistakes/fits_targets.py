"""Your stump is fitted to the targets. It should learn only what the model still gets wrong."""

from itertools import pairwise

import numpy as np


def squared_error(values):
    return np.sum((values - values.mean()) ** 2)


def boosting_step(X, y, predictions, learning_rate):
    splits = []
    for feature, column in enumerate(X.T):
        for low, high in pairwise(np.unique(column)):
            left = column <= low
            error = squared_error(y[left]) + squared_error(y[~left])
            splits.append((error, feature, (low + high) / 2, left))
    least = min(error for error, *_ in splits)
    _, feature, threshold, left = next(split for split in splits if split[0] - least <= 1e-9)
    stump = np.where(left, y[left].mean(), y[~left].mean())
    return feature, threshold, predictions + learning_rate * stump
