"""You build B from the columns of the SVD's third factor. NumPy returns that factor already
transposed.
"""

import numpy as np


def low_rank_approximation(A, k):
    U, singular, V = np.linalg.svd(A)
    k = min(k, len(singular))
    B = U[:, :k] @ np.diag(singular[:k]) @ V[:, :k].T
    return B, np.linalg.norm(A - B)
