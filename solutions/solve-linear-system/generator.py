import numpy as np

KINDS = {
    "integers": (None, None),
    "an integer matrix with a fractional right-hand side": (None, 1),
    "a fractional matrix with an integer right-hand side": (1, None),
    "a first entry of zero": (None, None),
    "a tiny first entry": (2, 2),
    "a row that is a multiple of another": (None, None),
}


def generate(rng):
    label = rng.choice(list(KINDS))
    size = rng.randint(2 if "first" in label or "multiple" in label else 1, 5)
    b = [round(rng.uniform(-9, 9), KINDS[label][1]) for _ in range(size)]
    while True:
        A = [[round(rng.uniform(-12, 12), KINDS[label][0]) for _ in b] for _ in b]
        if "first" in label:
            A[0][0] = 0 if "zero" in label else rng.choice([1e-20, -1e-17])
        if np.linalg.cond(A) < 100:
            break
    if "multiple" in label:
        factor = rng.choice([3, 7, -5])
        A[-1] = [factor * entry for entry in A[0]]
    return {"label": label, "input": {"A": A, "b": b}}
