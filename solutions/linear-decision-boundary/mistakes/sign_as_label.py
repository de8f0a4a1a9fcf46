"""A point exactly on the boundary gets 0 from you, which is not one of the two labels."""

import numpy as np


def classify(X, w, b):
    scores = X @ w + b
    labels = np.sign(scores).astype(int)
    return labels, scores / np.linalg.norm(w)
