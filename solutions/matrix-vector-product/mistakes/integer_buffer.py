"""Your fractions are lost just where `v` holds integers and `A` does not. What type is the
array that you fill?
"""

import numpy as np


def matrix_vector_product(A, v):
    if any(len(row) != len(v) for row in A):
        raise ValueError("each row of A must be as long as v")
    product = np.zeros(len(A), dtype=np.array(v).dtype)
    product[:] = np.dot(A, v)
    return product
