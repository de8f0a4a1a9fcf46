"""Your boundary always passes through the origin. One argument is meant to shift it."""

import numpy as np


def classify(X, w, b):
    scores = X @ w
    labels = np.where(scores >= 0, 1, -1)
    return labels, scores / np.linalg.norm(w)
