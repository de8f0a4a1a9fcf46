def numbers(rng, shape, size=2, digits=1):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    length, window, width = rng.randint(1, 8), rng.randint(2, 5), rng.choice([2, 2, 4])
    label, longest = rng.choice([("a token at a time", 1), ("pieces of several tokens", 4)])
    pieces = []
    while sum(pieces) < length:
        pieces.append(rng.randint(1, min(longest, length - sum(pieces))))
    return {
        "label": label,
        "input": {
            "weights": numbers(rng, [3, width, width], 1),
            "window": window,
            "x": numbers(rng, [length, width]),
            "pieces": pieces,
        },
    }
