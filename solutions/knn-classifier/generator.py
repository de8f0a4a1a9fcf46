from math import dist

KINDS = {
    "integers": (None, None, 4),
    "a small grid, with ties in distance": (None, None, 1),
    "integer training rows with fractional test rows": (None, 1, 4),
    "fractional training rows with integer test rows": (1, None, 4),
    "fractions": (2, 2, 4),
}


def generate(rng):
    label, width = rng.choice(list(KINDS)), rng.randint(1, 3)
    train_digits, test_digits, reach = KINDS[label]
    classes = rng.choice([[0, 1], [-1, 1], [0, 1, 2], [-3, 1, 8, 11]])

    def points(count, digits):
        return [
            [round(rng.uniform(-reach, reach), digits) for _ in range(width)] for _ in range(count)
        ]

    while True:
        X_train = points(rng.randint(1, 18), train_digits)
        X_test, k = points(rng.randint(1, 4), test_digits), rng.randint(1, min(len(X_train), 6))
        ranked = [[*sorted(dist(point, row) for row in X_train), 99] for point in X_test]
        # Only integers may tie for the last vote.
        if not (train_digits or test_digits) or all(d[k] - d[k - 1] > 1e-6 for d in ranked):
            y_train = [rng.choice(classes) for _ in X_train]
            inputs = {"X_train": X_train, "y_train": y_train, "X_test": X_test, "k": k}
            return {"label": label, "input": inputs}
