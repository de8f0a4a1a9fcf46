"""The predictions are right, but your error averages the squared errors of single trees. Square
the error of their mean.
"""

import numpy as np


def out_of_bag(forest, X, y):
    votes = [[] for _ in y]
    for tree, sample in zip(forest.trees, forest.samples):
        rows = np.setdiff1d(np.arange(len(y)), sample)
        for row, value in zip(rows, predict_tree(tree, X[rows])):
            votes[row].append(value)
    predictions = [np.mean(values) if values else None for values in votes]
    errors = [(p - target) ** 2 for values, target in zip(votes, y) for p in values]
    return predictions, np.mean(errors) if errors else None
