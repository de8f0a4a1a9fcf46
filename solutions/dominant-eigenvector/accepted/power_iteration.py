import math
import random


def dominant_eigenvector(A):
    rows, rng = A.tolist(), random.Random(0)

    def times(vector):
        return [sum(a * b for a, b in zip(row, vector)) for row in rows]

    vector = [rng.gauss(0, 1) for _ in rows]
    for _ in range(500):
        product = times(vector)
        length = math.hypot(*product)
        vector = [entry / length for entry in product]
    return sum(a * b for a, b in zip(vector, times(vector))), vector
