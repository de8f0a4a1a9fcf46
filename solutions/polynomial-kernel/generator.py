def generate(rng):
    width, digits = rng.randint(1, 4), rng.choice([None, 1, 2])

    def points():
        count = rng.randint(1, 4)
        return [[round(rng.uniform(-2, 2), digits) for _ in range(width)] for _ in range(count)]

    return {
        "X": points(),
        "Y": points(),
        "degree": rng.randint(1, 4),
        "gamma": rng.choice([None, None, None, 0.0, 0.1, 0.3, 0.8, 1.0, 1.5]),
        "coef0": rng.choice([-1.5, -0.3, 0.0, 0.6, 1.0, 2.0]),
    }
