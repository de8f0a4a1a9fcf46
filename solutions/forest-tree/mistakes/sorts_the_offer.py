"""You lose the order of the columns that `pick` gives. It settles ties, so pass it on as it is."""


def grow_tree(X, y, max_depth, pick):
    split = None if max_depth == 0 or len(y) == 1 else find_split(X, y, sorted(pick()))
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
