"""Your B is right, but your error is the plain sum of the dropped singular values. Perpendicular
parts do not add up that way.
"""

import numpy as np


def low_rank_approximation(A, k):
    U, singular, Vt = np.linalg.svd(A, full_matrices=False)
    B = U[:, :k] @ np.diag(singular[:k]) @ Vt[:k]
    return B, singular[k:].sum()
