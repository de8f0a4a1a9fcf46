"""You miss a constant column when rounding leaves its computed spread just above zero. How
else can you tell that it is constant?
"""

import numpy as np


def standardize(X):
    varies = X.std(axis=0) != 0
    centred = X - X.mean(axis=0)
    return np.divide(centred, X.std(axis=0), out=np.zeros(X.shape), where=varies)
