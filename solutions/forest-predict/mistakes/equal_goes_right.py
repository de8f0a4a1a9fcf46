"""A value that equals the threshold should go left, and you send it right."""

import numpy as np


def leaf_value(node, row):
    while "value" not in node:
        node = node["left"] if row[node["feature"]] < node["threshold"] else node["right"]
    return node["value"]


def predict_tree(tree, X):
    return np.array([leaf_value(tree, row) for row in X], dtype=float)
