"""You stretch a length of 1 to fit, as NumPy's broadcasting does. Here that is a mismatch too."""

import numpy as np


def matrix_vector_product(A, v):
    return (np.array(A) * np.array(v)).sum(axis=1)
