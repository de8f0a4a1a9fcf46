def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    rows, columns = rng.randint(2, 10), rng.randint(1, 3)
    X = numbers(rng, (rows, columns), rng.choice([None, 1]))
    if all(row == X[0] for row in X):
        X[0][0] = 4
    label, weights = rng.choice(
        [
            ("equal weights", [0.1] * rows),
            ("integer weights", numbers(rng, (rows,), None, 1, 4)),
            ("float weights", numbers(rng, (rows,), 1, 0.1, 0.9)),
        ]
    )
    return {
        "label": label,
        "input": {"X": X, "y": rng.choices([-1, 1], k=rows), "weights": weights},
    }
