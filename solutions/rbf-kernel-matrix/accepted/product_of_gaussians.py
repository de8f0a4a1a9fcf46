import math


def rbf_kernel_matrix(X, Y, sigma):
    rows = (X / sigma).tolist()
    columns = rows if Y is None else (Y / sigma).tolist()
    return [
        [math.prod(math.exp(-0.5 * (a - b) ** 2) for a, b in zip(x, y)) for y in columns]
        for x in rows
    ]
