import math


def rbf_kernel_matrix(X, Y, sigma):
    rows = X.tolist()
    columns = rows if Y is None else Y.tolist()
    return [
        [math.prod(math.exp(-0.5 * ((a - b) / sigma) ** 2) for a, b in zip(x, y)) for y in columns]
        for x in rows
    ]
