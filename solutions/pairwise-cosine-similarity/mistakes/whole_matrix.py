"""You divide by one norm for the whole matrix. Each row has its own length."""

import numpy as np


def unit_rows(X):
    lengths = np.linalg.norm(X)
    return np.divide(X, lengths, out=np.zeros(X.shape), where=lengths != 0)


def cosine_similarity(A, B):
    return unit_rows(A) @ unit_rows(B).T
