"""Some singular matrices get past you, since rounding leaves a pivot that is tiny and not
exactly 0. Use the statement's bound.
"""

import numpy as np


def solve(A, b):
    n = len(b)
    M = np.column_stack([A, b]).astype(float)
    for k in range(n):
        pivot = k + np.argmax(np.abs(M[k:, k]))
        M[[k, pivot]] = M[[pivot, k]]
        if M[k, k] == 0:
            raise ValueError("A is singular")
        for row in M[k + 1 :]:
            row -= row[k] / M[k, k] * M[k]
    x = np.zeros(n)
    for k in reversed(range(n)):
        x[k] = (M[k, n] - M[k, :n] @ x) / M[k, k]
    return x
