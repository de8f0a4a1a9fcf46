"""Your split has the least error, but on some exact ties a later one wins. Can two equal errors
come out as different floats?
"""

from itertools import pairwise

import numpy as np


def squared_error(values):
    return np.sum((values - values.mean()) ** 2)


def boosting_step(X, y, predictions, learning_rate):
    residuals = y - predictions
    splits = []
    for feature, column in enumerate(X.T):
        for low, high in pairwise(np.unique(column)):
            left = column <= low
            error = squared_error(residuals[left]) + squared_error(residuals[~left])
            splits.append((error, feature, (low + high) / 2, left))
    _, feature, threshold, left = min(splits, key=lambda split: split[0])
    stump = np.where(left, residuals[left].mean(), residuals[~left].mean())
    return feature, threshold, predictions + learning_rate * stump
