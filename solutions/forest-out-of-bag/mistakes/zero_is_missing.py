"""You leave a prediction of 0 out of the error. Only `None` means that a row has none."""

import numpy as np


def out_of_bag(forest, X, y):
    votes = [[] for _ in y]
    for tree, sample in zip(forest.trees, forest.samples):
        rows = np.setdiff1d(np.arange(len(y)), sample)
        for row, value in zip(rows, predict_tree(tree, X[rows])):
            votes[row].append(value)
    predictions = [np.mean(values) if values else None for values in votes]
    errors = [(p - target) ** 2 for p, target in zip(predictions, y) if p]
    return predictions, np.mean(errors) if errors else None
