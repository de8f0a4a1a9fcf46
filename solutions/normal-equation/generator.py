import numpy as np

KINDS = {
    "integers": (None, None),
    "integer features with fractional targets": (None, 1),
    "fractional features with integer targets": (1, None),
    "fractions": (2, 2),
}


def generate(rng):
    label, features = rng.choice(list(KINDS)), rng.randint(1, 4)
    x_digits, y_digits = KINDS[label]
    count = features + rng.randint(1, 5)
    while True:
        X = [[round(rng.uniform(-4, 6), x_digits) for _ in range(features)] for _ in range(count)]
        if np.linalg.cond([[1, *row] for row in X]) < 100:
            y = [round(rng.uniform(-9, 9), y_digits) for _ in X]
            return {"label": label, "input": {"X": X, "y": y}}
