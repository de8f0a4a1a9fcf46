def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    rows, width, segments = rng.randint(1, 12), rng.randint(1, 4), rng.randint(1, 6)
    digits, lowest = rng.choice([None, 2]), -rng.randint(0, 1)
    ids = [rng.randint(lowest, segments - 1) for _ in range(rows)]
    label = ("float" if digits else "integer") + " rows"
    return {
        "label": label + (" with some left out" if -1 in ids else " that all count"),
        "input": {
            "values": numbers(rng, (rows, width), digits, -9, 9),
            "segment_ids": ids,
            "num_segments": segments,
        },
    }
