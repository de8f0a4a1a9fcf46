def numbers(rng, shape, size=2, digits=1):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    epochs, rows = rng.randint(1, 3), rng.randint(2, 6)
    features, classes, batch_size = rng.randint(1, 3), rng.randint(2, 3), rng.randint(1, 4)
    return {
        "label": "a smaller last batch" if rows % batch_size else "equal batches",
        "input": {
            "weight": numbers(rng, [classes, features], 1),
            "x": numbers(rng, [rows, features]),
            "y": [rng.randrange(classes) for _ in range(rows)],
            "orders": [rng.sample(range(rows), rows) for _ in range(epochs)],
            "batch_size": batch_size,
            "lr": rng.choice([0.1, 0.3]),
        },
    }
