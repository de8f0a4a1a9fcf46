from fractions import Fraction
from itertools import pairwise

import numpy as np


def squared_error(values):
    # In floats, two equal errors in the millions can differ by more than the tie rule allows.
    exact = np.array([Fraction(value) for value in values.tolist()])
    return np.sum((exact - exact.mean()) ** 2)


def boosting_step(X, y, predictions, learning_rate):
    residuals = y - predictions
    splits = []
    for feature, column in enumerate(X.T):
        for low, high in pairwise(np.unique(column)):
            left = column <= low
            error = squared_error(residuals[left]) + squared_error(residuals[~left])
            splits.append((error, feature, (low + high) / 2, left))
    least = min(error for error, *_ in splits)
    _, feature, threshold, left = next(split for split in splits if split[0] - least <= 1e-9)
    stump = np.where(left, residuals[left].mean(), residuals[~left].mean())
    return feature, threshold, predictions + learning_rate * stump
