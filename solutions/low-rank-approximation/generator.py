import numpy as np


def generate(rng):
    rows, columns = rng.randint(2, 5), rng.randint(2, 5)
    digits, k = rng.choice([None, 1, 2]), rng.randint(1, min(rows, columns) - 1)
    while True:
        A = [[round(rng.uniform(-6, 9), digits) for _ in range(columns)] for _ in range(rows)]
        singular = np.linalg.svd(A, compute_uv=False)
        if singular[k] < 0.9 * singular[k - 1]:
            return {"A": A, "k": k}
