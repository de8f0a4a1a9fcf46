import numpy as np

KINDS = {
    "integers": (None, None),
    "integer training rows with fractional new rows": (None, 1),
    "fractional training rows with integer new rows": (1, None),
    "fractions": (2, 2),
}


def generate(rng):
    label, features = rng.choice(list(KINDS)), rng.randint(1, 3)

    def rows(count, digits):
        return [[round(rng.uniform(-3, 3), digits) for _ in range(features)] for _ in range(count)]

    while True:
        X = rows(rng.randint(1, 7), KINDS[label][0])
        inputs = {
            "X": X,
            "y": [rng.randint(0, 1) for _ in X],
            "learning_rate": rng.choice([0.5, 0.3, 0.1, 0.05, 0.02]),
            "iterations": rng.randint(1, 40),
            "X_new": rows(rng.randint(1, 4), KINDS[label][1]),
        }
        # Where a score cancels to zero, rounding would pick the label.
        if np.abs(scores(**inputs)).min() > 1e-6:
            return {"label": label, "input": inputs}


def scores(X, y, learning_rate, iterations, X_new):
    design = np.column_stack([X, np.ones(len(X))])
    theta = np.zeros(design.shape[1])
    for _ in range(iterations):
        theta -= learning_rate * (1 / (1 + np.exp(-design @ theta)) - y) @ design / len(X)
    return X_new @ theta[:-1] + theta[-1]
