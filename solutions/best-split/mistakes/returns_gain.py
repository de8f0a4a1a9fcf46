"""Your split is right, but the third value is how far the impurity fell. Return the impurity of
the split itself.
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
            threshold = (low + high) / 2
            goes_left = column <= threshold
            left, right = y[goes_left], y[~goes_left]
            if min(len(left), len(right)) < min_leaf:
                continue
            impurity = (len(left) * gini(left) + len(right) * gini(right)) / len(y)
            if impurity < lowest - TOLERANCE:
                best, lowest = (feature, threshold, gini(y) - impurity), impurity
    return best
