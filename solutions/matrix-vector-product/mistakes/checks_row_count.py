"""You compare the length of v with the number of rows. Which size of A does a dot product run
along?
"""


def matrix_vector_product(A, v):
    if len(A) != len(v):
        raise ValueError("A must be as long as v")
    return [sum(a * x for a, x in zip(row, v)) for row in A]
