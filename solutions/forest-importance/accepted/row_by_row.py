import numpy as np


def importances(forest, X, y, rng):
    totals, used = [0.0] * X.shape[1], 0
    for tree, sample in zip(forest.trees, forest.samples):
        rows = [i for i in range(len(y)) if i not in sample]
        used += bool(rows)
        for column in range(X.shape[1] if rows else 0):
            for i, donor in zip(rows, rng.permutation(rows)):
                pair = np.array([X[i], X[i]])
                pair[1, column] = X[donor, column]
                before, after = predict_tree(tree, pair) - y[i]
                totals[column] += (after**2 - before**2) / len(rows)
    return [total / max(used, 1) for total in totals]
