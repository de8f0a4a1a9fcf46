"""You call a system singular when a zero or tiny number reaches the diagonal. A row further
down may hold a good pivot.
"""

import numpy as np


def solve(A, b):
    n = len(b)
    M = np.column_stack([A, b]).astype(float)
    for k in range(n):
        if abs(M[k, k]) < 1e-10:
            raise ValueError("A is singular")
        for row in M[k + 1 :]:
            row -= row[k] / M[k, k] * M[k]
    x = np.zeros(n)
    for k in reversed(range(n)):
        x[k] = (M[k, n] - M[k, :n] @ x) / M[k, k]
    return x
