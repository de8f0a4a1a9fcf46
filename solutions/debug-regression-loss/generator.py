def numbers(rng, shape, size=2, digits=1):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    rows, features = rng.randint(1, 6), rng.randint(1, 4)
    label, digits = rng.choice([("fractions", 1), ("integers", None)])
    return {
        "label": label,
        "input": {
            "X": numbers(rng, [rows, features], 3, digits),
            "y": numbers(rng, [rows], 5, digits),
            "weights": [round(rng.uniform(1, 4), digits) for _ in range(rows)],
            "w": numbers(rng, [features, 1], 2, digits),
            "b": numbers(rng, []),
            "l2": rng.choice([0, 0.1, 1]),
        },
    }
