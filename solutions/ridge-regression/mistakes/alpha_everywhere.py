"""Your alpha lands on every entry of the features' matrix. Each weight is penalised by itself,
so which entries should change?
"""

import numpy as np


def ridge_regression(X, y, alpha):
    centred = X - X.mean(axis=0)
    weights = np.linalg.solve(centred.T @ centred + alpha, centred.T @ y)
    return [y.mean() - X.mean(axis=0) @ weights, *weights]
