"""You try only stumps that predict 1 above the threshold. The opposite ones count too."""

import itertools

import numpy as np


def stumps(X):
    for feature, column in enumerate(X.T):
        for low, high in itertools.pairwise(np.unique(column)):
            threshold = (low + high) / 2
            for polarity in (1,):
                yield (feature, threshold, polarity), np.where(column > low, polarity, -polarity)


def adaboost_round(X, y, weights):
    weights = weights / weights.sum()
    candidates = list(stumps(X))
    errors = np.array([weights[predicted != y].sum() for _, predicted in candidates])
    best = np.argmax(errors - errors.min() < 1e-12)
    stump, predicted = candidates[best]
    error = max(errors[best], 1e-10)
    alpha = np.log((1 - error) / error) / 2
    weights = weights * np.exp(np.where(predicted == y, -alpha, alpha))
    return *stump, alpha, weights / weights.sum()
