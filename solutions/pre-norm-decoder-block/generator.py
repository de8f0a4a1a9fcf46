def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    width = (3, 3, 3, 3, 4, 4, 4, 4, 4, 6)[rng.randint(0, 9)]
    heads = rng.choice([count for count in (1, 2, 3) if width % count == 0])
    hidden, length = rng.randint(1, 4), rng.randint(1, 4)
    batch = rng.randint(1, 2 if width * length < 10 else 1)
    inputs = {"width": width, "heads": heads, "hidden": hidden}
    for norm in "12":
        inputs[f"gain{norm}"] = [round(rng.uniform(0.5, 1.5), 1) for _ in range(width)]
        inputs[f"shift{norm}"] = draw(rng, 1, 0.5, width)
    shapes = {
        "Wqkv": (3 * width, width),
        "Wo": (width, width),
        "Wup": (hidden, width),
        "Wdown": (width, hidden),
    }
    inputs |= {name: draw(rng, 1, 0.8, *shape) for name, shape in shapes.items()}
    label = "several heads" if heads > 1 else "one head"
    label += " and several positions" if length > 1 else " and one position"
    return {
        "label": label + (" in a batch" if batch > 1 else ""),
        "input": inputs | {"x": draw(rng, 1, 3, batch, length, width)},
    }
