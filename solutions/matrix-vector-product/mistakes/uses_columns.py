"""You pair v with the columns of A. Each entry of the answer comes from a row."""


def matrix_vector_product(A, v):
    if any(len(row) != len(v) for row in A):
        raise ValueError("each row of A must be as long as v")
    return [sum(a * x for a, x in zip(column, v)) for column in zip(*A)]
