"""The values are right, but they are not in a NumPy array. The later steps do arithmetic on the
result.
"""


def leaf_value(node, row):
    while "value" not in node:
        node = node["left"] if row[node["feature"]] <= node["threshold"] else node["right"]
    return node["value"]


def predict_tree(tree, X):
    return [leaf_value(tree, row) for row in X]
