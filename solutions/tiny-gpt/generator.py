def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    vocab, length = rng.randint(2, 5), rng.randint(1, 4)
    width = (2, 2, 2, 3, 4)[rng.randint(0, 4)]
    context, layers = rng.randint(length, 4), (0, 1, 1, 1, 2, 2, 2)[rng.randint(0, 6)]
    heads = rng.choice([count for count in (1, 2, 3) if width % count == 0])
    batch = rng.randint(1, 2 if length < 4 else 1)
    inputs = {"vocab": vocab, "context": context, "width": width, "heads": heads, "layers": layers}
    inputs |= {"E": draw(rng, 1, 1.5, vocab, width), "P": draw(rng, 1, 2, context, width)}
    for layer in range(2):
        for name, rows, columns in (("qkv", 3, 1), ("proj", 1, 1), ("up", 2, 1), ("down", 1, 2)):
            shape = rows * width, columns * width
            inputs[f"{name}{layer}"] = draw(rng, 1, 0.7, *shape) if layer < layers else None
    inputs["tokens"] = [[rng.randrange(vocab) for _ in range(length)] for _ in range(batch)]
    label = ("no blocks", "one block", "two blocks")[layers]
    label += ", several heads" if heads > 1 else ", one head"
    return {"label": label + (", a short sequence" if length < context else ""), "input": inputs}
