KINDS = {
    "integer samples and targets": (None, None),
    "integer samples with fractional targets": (None, 1),
    "fractional samples with integer targets": (1, None),
    "fractional samples and targets": (2, 2),
    "many tiny steps": (None, None),
    "a tiny gradient at a high rate": (None, None),
}


def generate(rng):
    label = rng.choice(list(KINDS))
    x_digits, y_digits = KINDS[label]
    features = rng.randint(1, 6)
    X, y = [], []
    for _ in range(rng.randint(1, 7)):
        X.append([round(rng.uniform(-3, 3), x_digits) for _ in range(features)])
        y.append(round(rng.uniform(-8, 8), y_digits))
    alpha, iterations = rng.choice([0.01, 0.03, 0.005, 0.002]), rng.randint(1, 30)
    if label == "many tiny steps":
        alpha, iterations = 1e-7, 1000
    if "high rate" in label:
        X, y = [[x / 10**4 for x in row] for row in X], [target / 10**3 for target in y]
        alpha = 1000.0
    return {"label": label, "input": {"X": X, "y": y, "alpha": alpha, "iterations": iterations}}
