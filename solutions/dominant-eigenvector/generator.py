import numpy as np


def generate(rng):
    size, digits = rng.randint(2, 6), rng.choice([None, 1, 2])
    while True:
        entries = [[round(rng.uniform(-6, 6), digits) for _ in range(size)] for _ in range(size)]
        A = [[entries[min(i, j)][max(i, j)] for j in range(size)] for i in range(size)]
        *_, second, first = np.sort(np.abs(np.linalg.eigvalsh(A)))
        if first > 0.1 and second < 0.89 * first:
            return {"A": A}
