"""You swap rows of A, but leave b in its old order. An equation moves as a whole."""

import numpy as np


def solve(A, b):
    n = len(b)
    M = np.column_stack([A, b]).astype(float)
    for k in range(n):
        pivot = k + np.argmax(np.abs(M[k:, k]))
        M[[k, pivot], :n] = M[[pivot, k], :n]
        if abs(M[k, k]) < 1e-10:
            raise ValueError("A is singular")
        for row in M[k + 1 :]:
            row -= row[k] / M[k, k] * M[k]
    x = np.zeros(n)
    for k in reversed(range(n)):
        x[k] = (M[k, n] - M[k, :n] @ x) / M[k, k]
    return x
