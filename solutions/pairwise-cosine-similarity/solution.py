import numpy as np


def unit_rows(X):
    lengths = np.linalg.norm(X, axis=1, keepdims=True)
    return np.divide(X, lengths, out=np.zeros(X.shape), where=lengths != 0)


def cosine_similarity(A, B):
    return unit_rows(A) @ unit_rows(B).T
