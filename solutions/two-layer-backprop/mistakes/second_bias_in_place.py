"""It fails just where all but `b2` hold integers. An update in place cannot turn integers into
floats.
"""

import numpy as np


def two_layer_gradients(X, labels, W1, b1, W2, b2):
    n = len(X)
    Z = X @ W1 + b1
    H = np.maximum(Z, 0)
    scores = H @ W2
    scores += b2
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    probabilities = weights / weights.sum(axis=1, keepdims=True)

    d_scores = (probabilities - np.eye(len(b2))[labels]) / n
    dH = d_scores @ W2.T
    dZ = dH * (Z > 0)
    return {"W1": X.T @ dZ, "b1": dZ.sum(axis=0), "W2": H.T @ d_scores, "b2": d_scores.sum(axis=0)}
