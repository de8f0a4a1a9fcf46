import numpy as np

KINDS = {"integers": None, "fractions": 1}


def generate(rng):
    kind, size = rng.choice(list(KINDS)), rng.randint(1, 6)
    while True:
        rows = [[round(rng.uniform(-6, 6), KINDS[kind]) for _ in range(size)] for _ in range(size)]
        A = [[rows[min(i, j)][max(i, j)] for j in range(size)] for i in range(size)]
        *_, second, first = 0, *sorted(np.linalg.eigvalsh(A), key=abs)
        if abs(first) > 0.1 and abs(second) < 0.89 * abs(first):
            label = f"{kind}, with a {'negative' if first < 0 else 'positive'} dominant eigenvalue"
            return {"label": label, "input": {"A": A}}
