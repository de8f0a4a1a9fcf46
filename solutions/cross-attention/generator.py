def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    heads, size = rng.randint(1, 3), rng.randint(1, 2)
    width, memory_width = heads * size, rng.randint(1, 4)
    batch = rng.randint(1, 3 if width < 3 else 2)
    length, keys = rng.randint(1, 3 if width < 5 else 2), rng.randint(1, 4)
    share = rng.choice([0, 0.3, 0.3, 0.5])
    padding = [[rng.random() < share for _ in range(keys)] for _ in range(batch)]
    if all(map(all, padding)):
        padding[rng.randrange(batch)][rng.randrange(keys)] = False
    inputs = {"width": width, "memory_width": memory_width, "heads": heads}
    for name, columns in zip(("Wq", "Wk", "Wv", "Wo"), (width, memory_width, memory_width, width)):
        inputs[name] = draw(rng, 1, 1, width, columns)
    inputs["x"] = draw(rng, 1, 1.5, batch, length, width)
    inputs["memory"] = draw(rng, 1, 1.5, batch, keys, memory_width)
    kind = "some padding" if any(map(any, padding)) else "no padding"
    kind = "a memory that is all padding" if any(map(all, padding)) else kind
    return {
        "label": f"{'several heads' if heads > 1 else 'one head'} and {kind}",
        "input": inputs | {"padding": padding},
    }
