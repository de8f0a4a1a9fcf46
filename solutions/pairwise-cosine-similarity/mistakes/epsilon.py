"""Your cosines shrink for very short rows. Only a row of exact zeros needs special care."""

import numpy as np


def unit_rows(X):
    lengths = np.linalg.norm(X, axis=1, keepdims=True)
    return X / (lengths + 1e-8)


def cosine_similarity(A, B):
    return unit_rows(A) @ unit_rows(B).T
