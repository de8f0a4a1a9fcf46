import numpy as np


def generate(rng):
    features = rng.randint(1, 4)
    count = features + rng.randint(2, 5)
    digits = rng.choice([None, 1, 2])
    while True:
        X = [[round(rng.uniform(-4, 6), digits) for _ in range(features)] for _ in range(count)]
        if np.linalg.cond([[1, *row] for row in X]) < 100:
            break
    weights, intercept = [rng.uniform(-3, 3) for _ in range(features)], rng.uniform(-5, 5)
    y = [intercept + sum(w * x for w, x in zip(weights, row)) + rng.gauss(0, 1) for row in X]
    return {"X": X, "y": [round(target, digits) for target in y]}
