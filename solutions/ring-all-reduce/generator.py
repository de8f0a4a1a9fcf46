def draw(rng, digits, size, *shape):
    """Nested lists of numbers from -size to size: integers if `digits` is None."""
    if not shape:
        return round(rng.uniform(-size, size), digits) + 0
    return [draw(rng, digits, size, *shape[1:]) for _ in range(shape[0])]


def generate(rng):
    workers, length, digits = rng.randint(2, 5), rng.randint(1, 9), rng.choice([None, 2])
    steps = rng.randint(1, 2 * (workers - 1))
    label = "uneven chunks of " if length % workers else "even chunks of "
    label += "floats" if digits else "integers"
    return {
        "label": f"{label}, ending in the {'first' if steps < workers else 'second'} phase",
        "input": {"buffers": draw(rng, digits, 20, workers, length), "steps": steps},
    }
