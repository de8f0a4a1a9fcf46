"""A point exactly on the boundary gets -1 from you. Read which side it belongs to."""

import numpy as np


def classify(X, w, b):
    scores = X @ w + b
    labels = np.where(scores > 0, 1, -1)
    return labels, scores / np.linalg.norm(w)
