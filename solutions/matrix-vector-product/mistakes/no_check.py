"""When the lengths differ, you drop the extra numbers and still answer. That should be an
error.
"""


def matrix_vector_product(A, v):
    return [sum(a * x for a, x in zip(row, v)) for row in A]
