def draw_data(rng, rows, width):
    """Whole numbers in X keep every midpoint exact."""
    X = [[rng.randint(-3, 5) for _ in range(width)] for _ in range(rows)]
    digits = rng.choice([1, None])
    return {"X": X, "y": [round(row[0] + rng.uniform(-4, 4), digits) for row in X]}


def generate(rng):
    rows, width = rng.randint(2, 8), rng.randint(1, 4)
    features = rng.sample(range(width), rng.randint(1, width))
    label = "every column offered" if len(features) == width else "some columns offered"
    return {"label": label, "input": {**draw_data(rng, rows, width), "features": features}}
