def draw_data(rng, rows, width):
    """Whole numbers in X keep every midpoint exact."""
    X = [[rng.randint(-3, 5) for _ in range(width)] for _ in range(rows)]
    digits = rng.choice([1, None])
    return {"X": X, "y": [round(row[0] + rng.uniform(-4, 4), digits) for row in X]}


def generate(rng):
    rows, width, depth = rng.randint(2, 8), rng.randint(1, 3), rng.randint(1, 3)
    offers = [rng.sample(range(width), rng.randint(1, width)) for _ in range(rng.randint(1, 3))]
    inputs = {**draw_data(rng, rows, width), "max_depth": depth, "offers": offers}
    return {"label": f"a depth of at most {depth}", "input": inputs}
