"""Your distances are never negative. They should also tell which side a point is on."""

import numpy as np


def classify(X, w, b):
    scores = X @ w + b
    labels = np.where(scores >= 0, 1, -1)
    return labels, np.abs(scores) / np.linalg.norm(w)
