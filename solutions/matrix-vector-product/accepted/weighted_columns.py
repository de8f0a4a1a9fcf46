import numpy as np


def matrix_vector_product(A, v):
    total = np.zeros(len(A))
    for column, weight in zip(zip(*A, strict=True), v, strict=True):
        total += weight * np.array(column)
    return total
