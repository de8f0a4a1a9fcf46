import numpy as np


def generate(rng):
    size, digits = rng.randint(2, 5), rng.choice([None, None, 1, 2])
    kind = rng.choice(["plain", "plain", "zero", "tiny", "singular"])
    if kind == "singular":
        return {"A": singular(rng, size), "b": [rng.randint(-9, 9) for _ in range(size)]}
    while True:
        A = [[round(rng.uniform(-6, 6), digits) for _ in range(size)] for _ in range(size)]
        if kind != "plain":
            A[0][0] = 0 if kind == "zero" else rng.choice([1e-20, -1e-17])
        if np.linalg.cond(A) < 100:
            return {"A": A, "b": [round(rng.uniform(-9, 9), digits) for _ in range(size)]}


def singular(rng, size):
    """One row is twice another and leads the first column, so that the two cancel exactly."""
    rows = [[rng.randint(-3, 3) for _ in range(size)] for _ in range(size - 1)]
    rows[0][0] = rng.choice([-2, 2, 4])
    rows.append([2 * entry for entry in rows[0]])
    rng.shuffle(rows)
    return rows
