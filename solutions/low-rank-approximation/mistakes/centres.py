"""You centre the columns and add the means back, as PCA does. That can raise the rank above k:
approximate A as it is.
"""

import numpy as np


def low_rank_approximation(A, k):
    mean = A.mean(axis=0)
    U, singular, Vt = np.linalg.svd(A - mean, full_matrices=False)
    B = U[:, :k] @ np.diag(singular[:k]) @ Vt[:k] + mean
    return B, np.linalg.norm(A - B)
