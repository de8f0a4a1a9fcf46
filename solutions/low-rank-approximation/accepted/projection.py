import numpy as np


def low_rank_approximation(A, k):
    B = np.zeros(A.shape)
    for direction in np.linalg.eigh(A.T @ A)[1].T[::-1][:k]:
        B += np.outer(A @ direction, direction)
    return B.tolist(), sum((a - b) ** 2 for a, b in zip(A.flat, B.flat)) ** 0.5
