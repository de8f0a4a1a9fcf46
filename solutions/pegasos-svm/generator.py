import math

import numpy as np


def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    rows, columns, steps = rng.randint(1, 6), rng.randint(1, 4), rng.randint(1, 20)
    digits = rng.choice([None, 1])
    X, y = np.array(numbers(rng, (rows, columns), digits)), rng.choices([-1, 1], k=rows)
    lam = rng.choice([0.05, 0.3, 0.7, 1, 2, 7])
    w, indices = np.zeros(columns), []
    # Stop before any step whose margin is too close to 1 for floats to settle.
    for t in range(1, steps + 1):
        i = rng.randrange(rows)
        margin = y[i] * w @ X[i]
        if abs(margin - 1) < 1e-5:
            break
        indices.append(i)
        w += ((margin < 1) * y[i] * X[i] / lam - w) / t
        w /= max(1, math.sqrt(lam * w @ w))
    label = (
        f"{'float' if digits else 'integer'} rows and a {'weak' if lam < 1 else 'strong'} penalty"
    )
    return {"label": label, "input": {"X": X.tolist(), "y": y, "lam": lam, "indices": indices}}
