def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    heads = rng.randint(1, 3)
    size = rng.randint(1, 3 if heads < 3 else 2)
    width, length = heads * size, rng.randint(1, 4)
    batch, causal = rng.randint(1, 2 if width < 5 else 1), rng.random() < 0.5
    weights = {name: draw(rng, 1, 1, width, width) for name in ("Wq", "Wk", "Wv", "Wo")}
    x = draw(rng, 1, 1.5, batch, length, width)
    label = f"{'several heads' if heads > 1 else 'one head'}, {'causal' if causal else 'no mask'}"
    return {
        "label": label
        + (", a batch" if batch > 1 else "")
        + (", one position" if length == 1 else ""),
        "input": {"width": width, "heads": heads, **weights, "x": x, "causal": causal},
    }
