class Forest:
    def __init__(self, X, y, n_trees, max_depth, n_features, rng):
        def member():
            sample = rng.choice(len(y), len(y))
            return sample, grow_tree(X.take(sample, 0), y.take(sample), max_depth, columns)

        def columns():
            return list(rng.choice(X.shape[1], n_features, replace=False))

        self.samples, self.trees = map(list, zip(*[member() for _ in range(n_trees)]))

    def predict(self, X):
        return sum(predict_tree(tree, X) for tree in self.trees) / len(self.trees)
