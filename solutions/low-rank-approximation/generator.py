import numpy as np

KINDS = {"integers": None, "fractions": 1}


def generate(rng):
    kind, rows, columns = rng.choice(list(KINDS)), rng.randint(1, 5), rng.randint(1, 5)
    k = rng.randint(0, min(rows, columns) + 1)
    kept = "no layers" if k == 0 else "all layers" if k >= min(rows, columns) else "some layers"
    while True:
        A = [[round(rng.uniform(-6, 9), KINDS[kind]) for _ in range(columns)] for _ in range(rows)]
        singular = np.linalg.svd(A, compute_uv=False)
        if kept != "some layers" or singular[k] < 0.9 * singular[k - 1]:
            return {"label": f"{kind}, with {kept} kept", "input": {"A": A, "k": k}}
