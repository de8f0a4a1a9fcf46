"""You call `pick` for a node that holds only one row. Such a node is a leaf without a call."""


def grow_tree(X, y, max_depth, pick):
    split = None if max_depth == 0 else find_split(X, y, pick())
    if split is None:
        return {"value": y.mean()}
    feature, threshold, _ = split
    right = X[:, feature] > threshold
    return {
        "feature": feature,
        "threshold": threshold,
        "left": grow_tree(X[~right], y[~right], max_depth - 1, pick),
        "right": grow_tree(X[right], y[right], max_depth - 1, pick),
    }
