"""You divide a constant column by its spread, which is zero or nearly so. Such a column needs
its own rule.
"""


def standardize(X):
    return (X - X.mean(axis=0)) / X.std(axis=0)
