"""Your sides are right, but the threshold is the largest value on the left. Where between the
sides should it lie?
"""

from itertools import pairwise

import numpy as np

TOLERANCE = 1e-9


def gini(labels):
    shares = np.unique(labels, return_counts=True)[1] / len(labels)
    return 1 - np.sum(shares**2)


def best_split(X, y, min_leaf):
    best, lowest = None, np.inf
    for feature, column in enumerate(X.T):
        for low, high in pairwise(np.unique(column)):
            threshold = low
            goes_left = column <= threshold
            left, right = y[goes_left], y[~goes_left]
            if min(len(left), len(right)) < min_leaf:
                continue
            impurity = (len(left) * gini(left) + len(right) * gini(right)) / len(y)
            if impurity < lowest - TOLERANCE:
                best, lowest = (feature, threshold, impurity), impurity
    return best
