"""You do not call `pick` for a node whose rows are all equal. Only `max_depth` or a single row
spares the call.
"""


def grow_tree(X, y, max_depth, pick):
    split = None if max_depth == 0 or (X[0] == X).all() else find_split(X, y, pick())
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
