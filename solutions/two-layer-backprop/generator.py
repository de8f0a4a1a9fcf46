import numpy as np


def generate(rng):
    n, d, h, k = rng.randint(2, 4), rng.randint(1, 3), rng.randint(2, 4), rng.randint(2, 3)
    digits = rng.choice([None, 1, 1])

    def vector(length):
        return [round(rng.uniform(-1.7, 1.7), digits) for _ in range(length)]

    while True:
        X, W1, b1 = [vector(d) for _ in range(n)], [vector(h) for _ in range(d)], vector(h)
        # Only integers may sit on the ReLU's kink. With floats, rounding would pick the side.
        if digits is None or np.abs(np.dot(X, W1) + b1).min() > 0.005:
            break
    offset = rng.choice([0, 0, 0, 900])
    return {
        "X": X,
        "labels": [rng.randrange(k) for _ in range(n)],
        "W1": W1,
        "b1": b1,
        "W2": [vector(k) for _ in range(h)],
        "b2": [round(offset + bias, digits) for bias in vector(k)],
    }
