def draw_array(rng, shape, digits):
    if not shape:
        return round(rng.uniform(-3, 3), digits)
    return [draw_array(rng, shape[1:], digits) for _ in range(shape[0])]


def generate(rng):
    rows, classes = rng.randint(1, 4), rng.randint(2, 4)
    inputs = {
        "x": draw_array(rng, [rows, classes], 2),
        "labels": [rng.randrange(classes) for _ in range(rows)],
        "scale": rng.choice([1, 0.5, -2]),
    }
    return {"label": "one row" if rows == 1 else "several rows", "input": inputs}
