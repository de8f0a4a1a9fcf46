"""You call a system singular when its entries are merely small. A determinant shrinks with
every row's scale, so test each pivot instead.
"""

import numpy as np


def solve(A, b):
    if abs(np.linalg.det(A)) < 1e-10:
        raise ValueError("A is singular")
    n = len(b)
    M = np.column_stack([A, b]).astype(float)
    for k in range(n):
        pivot = k + np.argmax(np.abs(M[k:, k]))
        M[[k, pivot]] = M[[pivot, k]]
        for row in M[k + 1 :]:
            row -= row[k] / M[k, k] * M[k]
    x = np.zeros(n)
    for k in reversed(range(n)):
        x[k] = (M[k, n] - M[k, :n] @ x) / M[k, k]
    return x
