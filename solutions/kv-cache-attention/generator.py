def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    heads = rng.randint(1, 3)
    size = rng.randint(1, 4 - heads if rng.random() < 0.8 else 2)
    width, length, past = heads * size, rng.randint(1, 3), rng.randint(0, 3)
    batch = rng.randint(1, 2 if width * (length + past) < 13 else 1)
    inputs = {"width": width, "heads": heads, "Wqkv": draw(rng, 1, 1, 3 * width, width)}
    inputs |= {"Wo": draw(rng, 1, 1, width, width), "x": draw(rng, 1, 1.5, batch, length, width)}
    for name in ("past_keys", "past_values"):
        inputs[name] = draw(rng, 1, 1.5, batch, heads, past, size) if past else None
    label = "several new tokens" if length > 1 else "one new token"
    return {"label": label + (" after a cache" if past else " and no cache"), "input": inputs}
