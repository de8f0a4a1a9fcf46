"""You draw one permutation for each tree. Each column needs its own."""

import numpy as np


def importances(forest, X, y, rng):
    n, d = X.shape
    rises = []
    for tree, sample in zip(forest.trees, forest.samples):
        rows = np.setdiff1d(np.arange(n), sample)
        if not len(rows):
            continue
        true_error = np.mean((predict_tree(tree, X[rows]) - y[rows]) ** 2)
        errors, order = [], rng.permutation(len(rows))
        for column in range(d):
            shuffled = X[rows]
            shuffled[:, column] = shuffled[order, column]
            errors.append(np.mean((predict_tree(tree, shuffled) - y[rows]) ** 2))
        rises.append(np.array(errors) - true_error)
    return np.mean(rises, axis=0) if rises else np.zeros(d)
