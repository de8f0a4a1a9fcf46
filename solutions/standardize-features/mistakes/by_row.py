"""You standardize each sample across its features. Check which axis the statistics run along."""

import numpy as np


def standardize(X):
    varies = X.min(axis=1, keepdims=True) != X.max(axis=1, keepdims=True)
    centred = X - X.mean(axis=1, keepdims=True)
    return np.divide(centred, X.std(axis=1, keepdims=True), out=np.zeros(X.shape), where=varies)
