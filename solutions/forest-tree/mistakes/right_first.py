"""The right subtree gets its columns before the left one. Grow the left one first."""


def grow_tree(X, y, max_depth, pick):
    split = None if max_depth == 0 or len(y) == 1 else find_split(X, y, pick())
    if split is None:
        return {"value": y.mean()}
    feature, threshold, _ = split
    right = X[:, feature] > threshold
    return {
        "feature": feature,
        "threshold": threshold,
        "right": grow_tree(X[right], y[right], max_depth - 1, pick),
        "left": grow_tree(X[~right], y[~right], max_depth - 1, pick),
    }
