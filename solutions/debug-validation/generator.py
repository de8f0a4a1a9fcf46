def numbers(rng, shape, size=2, digits=1):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    rows, features = rng.randint(2, 8), rng.randint(1, 3)
    batch_size = rng.choice([size for size in range(2, rows + 1) if rows % size != 1])
    return {
        "label": "a smaller last batch" if rows % batch_size else "equal batches",
        "input": {
            "x": numbers(rng, [rows, features]),
            "y": [rng.randrange(3) for _ in range(rows)],
            "batch_size": batch_size,
            "training": rng.choice([True, True, False]),
            "checkpoint": rng.randrange(100),
        },
    }
