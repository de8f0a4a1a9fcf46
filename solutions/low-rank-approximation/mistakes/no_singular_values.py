"""Every layer of your B has strength 1. What should scale each one?"""

import numpy as np


def low_rank_approximation(A, k):
    U, singular, Vt = np.linalg.svd(A, full_matrices=False)
    B = U[:, :k] @ Vt[:k]
    return B, np.linalg.norm(A - B)
