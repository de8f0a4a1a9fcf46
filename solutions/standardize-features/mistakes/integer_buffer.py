"""Your fractions are lost just where `X` holds integers. What type does an array have that is
made like it?
"""

import numpy as np


def standardize(X):
    varies = X.min(axis=0) != X.max(axis=0)
    centred = X - X.mean(axis=0)
    result = np.zeros_like(X)
    result[:, varies] = centred[:, varies] / X.std(axis=0)[varies]
    return result
