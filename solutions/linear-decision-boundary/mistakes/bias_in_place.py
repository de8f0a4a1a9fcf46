"""It fails just where the points and the weights are both integers. An update in place cannot
turn them into floats.
"""

import numpy as np


def classify(X, w, b):
    scores = X @ w
    scores += b
    labels = np.where(scores >= 0, 1, -1)
    return labels, scores / np.linalg.norm(w)
