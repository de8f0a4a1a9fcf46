"""Your B is right, but your error is the square of the one asked for."""

import numpy as np


def low_rank_approximation(A, k):
    U, singular, Vt = np.linalg.svd(A, full_matrices=False)
    B = U[:, :k] @ np.diag(singular[:k]) @ Vt[:k]
    return B, np.sum((A - B) ** 2)
