def draw_array(rng, shape, digits):
    if not shape:
        return round(rng.uniform(-3, 3), digits)
    return [draw_array(rng, shape[1:], digits) for _ in range(shape[0])]


def generate(rng):
    rows, hidden = rng.randint(1, 3), rng.randint(1, 2)
    sizes = [rng.randint(1, 3), *(rng.randint(2, 3) for _ in range(hidden)), 2]
    inputs = {
        "sizes": sizes,
        "seed": rng.randint(0, 99),
        "X": draw_array(rng, [rows, sizes[0]], 1),
        "labels": [rng.randrange(2) for _ in range(rows)],
        "shift": rng.choice([0, 0.25]),
    }
    return {"label": f"{hidden + 1} layers", "input": inputs}
