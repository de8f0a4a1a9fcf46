import numpy as np


def normal_equation(X, y):
    means = X.mean(axis=0)
    weights = np.linalg.pinv(X - means) @ (y - y.mean())
    return [y.mean() - means @ weights, *weights]
