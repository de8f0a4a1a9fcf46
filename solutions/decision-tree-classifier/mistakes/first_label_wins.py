"""A tied vote in your leaves goes to the label seen first. The smallest label should win."""

import itertools
from collections import Counter
from fractions import Fraction

import numpy as np


def cost(labels):
    counts = Counter(labels.tolist()).values()
    return len(labels) - sum(count * Fraction(count, len(labels)) for count in counts)


def splits(X, y):
    for feature, column in enumerate(X.T):
        for low, high in itertools.pairwise(np.unique(column)):
            yield cost(y[column <= low]) + cost(y[column >= high]), feature, (low + high) / 2


def grow(X, y, depth):
    """Return a function that predicts the label of one row."""
    labels, counts = np.unique(y, return_counts=True)
    best = min(splits(X, y), default=None)
    if depth == 0 or len(labels) == 1 or best is None:
        return lambda row: Counter(y.tolist()).most_common(1)[0][0]
    _, feature, threshold = best
    left = X[:, feature] <= threshold
    below, above = grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)
    return lambda row: below(row) if row[feature] <= threshold else above(row)


def tree_predict(X_train, y_train, X_test, max_depth):
    predict = grow(X_train, y_train, max_depth)
    return [predict(row) for row in X_test]
