KINDS = {
    "integers": (None, None),
    "integers in X with fractions in Y": (None, 1),
    "fractions in X with integers in Y": (1, None),
    "fractions": (2, 2),
}


def generate(rng):
    label, width = rng.choice(list(KINDS)), rng.randint(1, 4)

    def points(digits):
        count = rng.randint(1, 4)
        return [[round(rng.uniform(-2, 2), digits) for _ in range(width)] for _ in range(count)]

    inputs = {
        "X": points(KINDS[label][0]),
        "Y": points(KINDS[label][1]),
        "degree": rng.randint(1, 4),
        "gamma": rng.choice([1.0, None, None, None, 0.0, 0.1, 0.3, 1.5]),
        "coef0": rng.choice([1.0, 0.0, 2.0, 0.6, -0.3, -1.5]),
    }
    return {"label": label, "input": inputs}
