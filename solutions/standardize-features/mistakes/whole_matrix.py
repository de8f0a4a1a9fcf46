"""You use one mean and one spread for the whole matrix. Each feature needs its own."""

import numpy as np


def standardize(X):
    varies = X.min() != X.max()
    centred = X - X.mean()
    return np.divide(centred, X.std(), out=np.zeros(X.shape), where=varies)
