"""On a mismatch you return -1. The caller should get an exception."""


def matrix_vector_product(A, v):
    if any(len(row) != len(v) for row in A):
        return -1
    return [sum(a * x for a, x in zip(row, v)) for row in A]
