"""Your weights can grow past the allowed length. Scale them back after each step."""

import numpy as np


def pegasos(X, y, lam, indices):
    w = np.zeros(X.shape[1])
    for t, i in enumerate(indices, start=1):
        rate = 1 / (lam * t)
        signed = y[i] * X[i]
        margin = w @ signed
        w = w * (1 - rate * lam)
        if margin < 1:
            w = w + rate * signed

    return w
