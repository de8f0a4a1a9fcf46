def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    half, length = rng.randint(1, 4), rng.randint(1, 4)
    heads = rng.randint(1, 3 if half * length < 7 else 1)
    digits, interleaved = rng.choice([None, 2, 2]), rng.random() < 0.5
    top, places = rng.choice([8, 300, 10**6]), rng.choice([None, None, 1])
    inputs = {
        "x": draw(rng, digits, 4, heads, length, 2 * half),
        "positions": [round(rng.uniform(0, top), places) for _ in range(length)],
        "base": rng.choice([10000, 10000.0, 100, 2.5, 500000]),
        "interleaved": interleaved,
    }
    layout = "interleaved pairs" if interleaved else "split halves"
    label = f"{layout} of {'floats' if digits else 'integers'}"
    return {"label": label + (" at large positions" if top > 300 else ""), "input": inputs}
