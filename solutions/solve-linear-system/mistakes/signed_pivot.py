"""You pick the pivot by its signed value, so a zero or tiny entry beats a large negative one.
Only its size matters.
"""

import numpy as np


def solve(A, b):
    n = len(b)
    M = np.column_stack([A, b]).astype(float)
    for k in range(n):
        pivot = k + np.argmax(M[k:, k])
        M[[k, pivot]] = M[[pivot, k]]
        if abs(M[k, k]) < 1e-10:
            raise ValueError("A is singular")
        for row in M[k + 1 :]:
            row -= row[k] / M[k, k] * M[k]
    x = np.zeros(n)
    for k in reversed(range(n)):
        x[k] = (M[k, n] - M[k, :n] @ x) / M[k, k]
    return x
