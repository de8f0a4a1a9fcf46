"""Your negative class is labelled 0. Check which two labels this problem uses."""

import numpy as np


def classify(X, w, b):
    scores = X @ w + b
    labels = (scores >= 0).astype(int)
    return labels, scores / np.linalg.norm(w)
