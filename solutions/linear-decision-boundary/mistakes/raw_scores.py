"""You return the scores as distances. Scaling w and b together must not change a distance."""

import numpy as np


def classify(X, w, b):
    scores = X @ w + b
    labels = np.where(scores >= 0, 1, -1)
    return labels, scores
