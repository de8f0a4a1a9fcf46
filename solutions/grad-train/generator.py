def draw_array(rng, shape, digits):
    if not shape:
        return round(rng.uniform(-3, 3), digits)
    return [draw_array(rng, shape[1:], digits) for _ in range(shape[0])]


def generate(rng):
    rows, width, decay = rng.randint(2, 6), rng.randint(1, 2), rng.choice([0, 0.1, 0.5])
    inputs = {
        "sizes": [width, rng.randint(2, 3), 2],
        "seed": rng.randint(0, 99),
        "X": draw_array(rng, [rows, width], 1),
        "y": [rng.randrange(2) for _ in range(rows)],
        "epochs": rng.randint(1, 3),
        "batch_size": rng.randint(2, 4),
        "rate": rng.choice([0.05, 0.2]),
        "momentum": rng.choice([0, 0.5, 0.9]),
        "decay": decay,
    }
    return {"label": "with decay" if decay else "without decay", "input": inputs}
