"""You keep one layer too many. What does your code return when k is 0?"""

import numpy as np


def low_rank_approximation(A, k):
    U, singular, Vt = np.linalg.svd(A, full_matrices=False)
    B = U[:, : k + 1] @ np.diag(singular[: k + 1]) @ Vt[: k + 1]
    return B, np.linalg.norm(A - B)
