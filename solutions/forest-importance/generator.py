def draw_data(rng, rows, width):
    """Whole numbers in X keep every midpoint exact."""
    X = [[rng.randint(-3, 5) for _ in range(width)] for _ in range(rows)]
    digits = rng.choice([1, None])
    return {"X": X, "y": [round(row[0] + rng.uniform(-4, 4), digits) for row in X]}


def generate(rng):
    rows, width = rng.randint(4, 12), rng.randint(1, 3)
    settings = {
        "n_trees": rng.randint(1, 4),
        "max_depth": rng.randint(1, 3),
        "seed": rng.randint(0, 99),
    }
    label = "one column" if width == 1 else "several columns"
    return {"label": label, "input": {**draw_data(rng, rows, width), **settings}}
