def numbers(rng, shape, size=2, digits=1):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    depth, width = rng.randint(1, 3), rng.randint(1, 3)
    rows, outputs = rng.randint(1, 3), rng.randint(1, 2)
    decay = rng.choice([0, 0.1, 0.5])
    return {
        "label": "with weight decay" if decay else "no weight decay",
        "input": {
            "matrices": numbers(rng, [depth, width, width], 1),
            "head": numbers(rng, [outputs, width], 1),
            "x": numbers(rng, [rows, width]),
            "y": numbers(rng, [rows, outputs]),
            "lr": 0.1,
            "decay": decay,
        },
    }
