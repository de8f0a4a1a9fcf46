import numpy as np


def predict_tree(tree, X):
    if "left" not in tree:
        return np.full(len(X), float(tree["value"]))
    right = X[:, tree["feature"]] > tree["threshold"]
    return np.where(right, predict_tree(tree["right"], X), predict_tree(tree["left"], X))
