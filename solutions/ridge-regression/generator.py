KINDS = {
    "integers": (None, None),
    "integer features with fractional targets": (None, 1),
    "fractional features with integer targets": (1, None),
    "fractions": (2, 2),
}


def generate(rng):
    label, features = rng.choice(list(KINDS)), rng.randint(1, 4)
    x_digits, y_digits = KINDS[label]
    y = [round(rng.uniform(-9, 20), y_digits) for _ in range(rng.randint(1, 8))]
    X = [[round(rng.uniform(-3, 6), x_digits) for _ in range(features)] for _ in y]
    alpha = rng.choice([2.0, 1.5, 0.3, 0.05, 7.5, 40.0])
    return {"label": label, "input": {"X": X, "y": y, "alpha": alpha}}
