"""You leave a constant column as it was. Read what it should become."""

import numpy as np


def standardize(X):
    varies = X.min(axis=0) != X.max(axis=0)
    centred = X - X.mean(axis=0)
    return np.divide(centred, X.std(axis=0), out=X.astype(float), where=varies)
