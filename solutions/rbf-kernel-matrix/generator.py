import math


def generate(rng):
    width, digits = rng.randint(1, 4), rng.choice([None, 1, 2])
    offset = rng.choice([0, 0, 0, 1e8, -1.5e8])

    def points():
        return [
            [round(offset + rng.uniform(-2, 2), 2 if offset else digits) for _ in range(width)]
            for _ in range(rng.randint(1, 4))
        ]

    while True:
        X, Y = points(), points() if rng.random() < 0.7 else None
        sigma = rng.choice([0.6, 0.9, 1.3, 2.0, 3.5])
        kernel = [math.exp(-0.5 * (math.dist(x, y) / sigma) ** 2) for x in X for y in Y or X]
        # Large coordinates blur the seventh decimal, which must not decide how the fourth rounds.
        if all(abs(entry * 1e4 % 1 - 0.5) > 0.02 for entry in kernel):
            return {"X": X, "Y": Y, "sigma": sigma}
