"""You draw all the samples before you grow a tree. Finish each tree before you draw the next
sample.
"""

import numpy as np


class Forest:
    def __init__(self, X, y, n_trees, max_depth, n_features, rng):
        n, d = X.shape

        def pick():
            return rng.permutation(d)[:n_features].tolist()

        self.trees, self.samples = [], []
        for rows in [rng.randint(n, size=n) for _ in range(n_trees)]:
            self.samples.append(rows)
            self.trees.append(grow_tree(X[rows], y[rows], max_depth, pick))

    def predict(self, X):
        return np.mean([predict_tree(tree, X) for tree in self.trees], axis=0)
