"""When A holds integers, your B loses its fractions. What type is the array that holds it?"""

import numpy as np


def low_rank_approximation(A, k):
    U, singular, Vt = np.linalg.svd(A, full_matrices=False)
    B = np.zeros_like(A)
    B[:] = U[:, :k] @ np.diag(singular[:k]) @ Vt[:k]
    return B, np.linalg.norm(A - B)
