import numpy as np

KINDS = {
    "integers": (None, None),
    "integer training rows with fractional new rows": (None, 1),
    "fractional training rows with integer new rows": (1, None),
    "fractions": (2, 2),
    "a small spread far from the origin": (None, None),
}


def generate(rng):
    label, count, width = rng.choice(list(KINDS)), rng.randint(2, 8), rng.randint(1, 4)
    k, offset = rng.randint(1, min(count - 1, width)), 10**7 if "far" in label else 0

    def rows(number, digits):
        return [
            [round(offset + rng.uniform(-9, 9), digits) for _ in range(width)]
            for _ in range(number)
        ]

    while True:
        X_train = rows(count, KINDS[label][0])
        covariance = np.atleast_2d(np.cov(X_train, rowvar=False))
        values = np.append(np.linalg.eigvalsh(covariance)[::-1], 0)
        if values[k - 1] > 0.05 and np.all(values[1 : k + 1] < 0.85 * values[:k]):
            X_new, whiten = rows(rng.randint(1, 4), KINDS[label][1]), rng.choice([False, True])
            inputs = {"X_train": X_train, "X_new": X_new, "k": k, "whiten": whiten}
            return {"label": label, "input": inputs}
