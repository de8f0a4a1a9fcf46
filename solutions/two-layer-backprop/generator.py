import numpy as np

NAMES = ["X", "W1", "b1", "W2", "b2"]
KINDS = {"integers": [], "fractions": NAMES, "scores that overflow": NAMES}
KINDS |= {f"only {name} has fractions": [name] for name in NAMES}


def generate(rng):
    label = rng.choice(list(KINDS))
    n, d, h, k = rng.randint(1, 4), rng.randint(1, 3), rng.randint(1, 4), rng.randint(2, 3)

    def vector(name, length, offset=0):
        digits = 1 if name in KINDS[label] else None
        return [round(offset + rng.uniform(-1.7, 1.7), digits) for _ in range(length)]

    while True:
        X, W1 = [vector("X", d) for _ in range(n)], [vector("W1", h) for _ in range(d)]
        b1 = vector("b1", h)
        Z = np.dot(X, W1) + b1
        # Only integers may sit on the ReLU's kink. With floats, rounding would pick the side.
        if Z.dtype.kind == "i" or np.abs(Z).min() > 0.005:
            break
    inputs = {
        "X": X,
        "labels": [rng.randrange(k) for _ in range(n)],
        "W1": W1,
        "b1": b1,
        "W2": [vector("W2", k) for _ in range(h)],
        "b2": vector("b2", k, 900 if "overflow" in label else 0),
    }
    return {"label": label, "input": inputs}
