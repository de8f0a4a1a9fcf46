"""You miss a mismatch when the first row fits. A later row may have another length."""


def matrix_vector_product(A, v):
    if len(A[0]) != len(v):
        raise ValueError("each row of A must be as long as v")
    return [sum(a * x for a, x in zip(row, v)) for row in A]
