"""You add a small number to the spread, which distorts features with tiny values. Only
constant columns need special care.
"""


def standardize(X):
    return (X - X.mean(axis=0)) / (X.std(axis=0) + 1e-8)
