def numbers(rng, shape, size=2, digits=1):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    length, channels, size = rng.randint(1, 5), rng.randint(1, 3), rng.randint(1, 3)
    has_state = rng.choice([False, True])
    return {
        "label": "a given state" if has_state else "no state",
        "input": {
            "x": numbers(rng, [length, channels]),
            "delta": numbers(rng, [length, channels]),
            "A": [[-rng.randint(1, 20) / 10 for _ in range(size)] for _ in range(channels)],
            "B": numbers(rng, [length, size]),
            "C": numbers(rng, [length, size]),
            "state": numbers(rng, [channels, size]) if has_state else None,
        },
    }
