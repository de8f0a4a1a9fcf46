import math

KINDS = {
    "integers": (None, None, [0]),
    "integers in X, and fractions in any Y": (None, 1, [0]),
    "fractions in X, and integers in any Y": (1, None, [0]),
    "fractions": (2, 2, [0]),
    "the narrowest kernel": (None, None, [0]),
    "points far from the origin": (1, 1, [10**8]),
    "points that may lie far out on either side": (1, 1, [10**8, -(10**8)]),
}


def generate(rng):
    label, width = rng.choice(list(KINDS)), rng.randint(1, 4)
    x_digits, y_digits, offsets = KINDS[label]

    def points(digits):
        centres = [rng.choice(offsets) for _ in range(rng.randint(1, 4))]
        return [[round(at + rng.uniform(-2, 2), digits) for _ in range(width)] for at in centres]

    while True:
        X, Y = points(x_digits), points(y_digits) if rng.randint(0, 3) else None
        sigma = rng.choice([2.0, 0.6, 0.9, 1.3, 3.5])
        if "narrowest" in label:
            X, Y = ([[x / 1000 for x in row] for row in rows] for rows in (X, Y or X))
            sigma = 0.001
        kernel = [math.exp(-0.5 * (math.dist(x, y) / sigma) ** 2) for x in X for y in Y or X]
        # Large coordinates blur the seventh decimal, which must not decide how the fourth rounds.
        if all(abs(entry * 1e4 % 1 - 0.5) > 0.02 for entry in kernel):
            return {"label": label, "input": {"X": X, "Y": Y, "sigma": sigma}}
