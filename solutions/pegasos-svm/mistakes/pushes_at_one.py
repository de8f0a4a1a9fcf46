"""You push when the margin is exactly 1. It must be strictly below 1."""

import numpy as np


def pegasos(X, y, lam, indices):
    w = np.zeros(X.shape[1])
    radius = 1 / np.sqrt(lam)
    for t, i in enumerate(indices, start=1):
        rate = 1 / (lam * t)
        signed = y[i] * X[i]
        margin = w @ signed
        w = w * (1 - rate * lam)
        if margin <= 1:
            w = w + rate * signed
        w = w * (radius / max(np.linalg.norm(w), radius))
    return w
