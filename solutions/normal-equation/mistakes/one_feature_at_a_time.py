"""Each of your weights is the slope for that feature alone. Features can be correlated, so
their weights must be found together.
"""


def normal_equation(X, y):
    centred = X - X.mean(axis=0)
    weights = centred.T @ y / (centred**2).sum(axis=0)
    return [y.mean() - X.mean(axis=0) @ weights, *weights]
