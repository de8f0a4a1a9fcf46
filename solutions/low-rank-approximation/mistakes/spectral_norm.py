"""Your B is right, but your error is only the largest singular value that was dropped. The
Frobenius norm counts them all.
"""

import numpy as np


def low_rank_approximation(A, k):
    U, singular, Vt = np.linalg.svd(A, full_matrices=False)
    B = U[:, :k] @ np.diag(singular[:k]) @ Vt[:k]
    return B, np.linalg.norm(A - B, 2)
