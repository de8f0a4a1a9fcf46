def matrix_vector_product(A, v):
    if any(len(row) != len(v) for row in A):
        raise ValueError("each row of A must be as long as v")
    return [sum(a * x for a, x in zip(row, v)) for row in A]
