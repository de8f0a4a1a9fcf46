"""You draw no permutation when `n_features` is the number of columns. Draw it then too, or every
later draw differs.
"""

import numpy as np


class Forest:
    def __init__(self, X, y, n_trees, max_depth, n_features, rng):
        n, d = X.shape

        def pick():
            return rng.permutation(d)[:n_features].tolist() if n_features < d else list(range(d))

        self.trees, self.samples = [], []
        for _ in range(n_trees):
            rows = rng.randint(n, size=n)
            self.samples.append(rows)
            self.trees.append(grow_tree(X[rows], y[rows], max_depth, pick))

    def predict(self, X):
        return np.mean([predict_tree(tree, X) for tree in self.trees], axis=0)
