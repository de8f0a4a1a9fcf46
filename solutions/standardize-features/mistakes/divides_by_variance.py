"""You divide by the variance. The scale should have the same unit as the feature."""

import numpy as np


def standardize(X):
    varies = X.min(axis=0) != X.max(axis=0)
    centred = X - X.mean(axis=0)
    return np.divide(centred, X.var(axis=0), out=np.zeros(X.shape), where=varies)
