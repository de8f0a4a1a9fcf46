import numpy as np


def matrix_vector_product(A, v):
    return np.array(A) @ np.array(v)
