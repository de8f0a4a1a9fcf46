import numpy as np


def solve(A, b):
    return np.linalg.solve(A, b)  # Its LinAlgError is a ValueError.
