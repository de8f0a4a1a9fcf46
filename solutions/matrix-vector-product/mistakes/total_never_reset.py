"""Each of your entries includes the ones before it. Where does the sum start again from zero?"""


def matrix_vector_product(A, v):
    if any(len(row) != len(v) for row in A):
        raise ValueError("each row of A must be as long as v")
    product, total = [], 0
    for row in A:
        for a, x in zip(row, v):
            total += a * x
        product.append(total)
    return product
