"""You divide by the squared length of w. One step of the length is missing."""

import numpy as np


def classify(X, w, b):
    scores = X @ w + b
    labels = np.where(scores >= 0, 1, -1)
    return labels, scores / (w @ w)
