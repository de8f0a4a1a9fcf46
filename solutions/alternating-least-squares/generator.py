import math


def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    n, m, d = rng.randint(1, 5), rng.randint(1, 5), rng.randint(1, 3)
    kind, missing = rng.choice([("full", 0), ("partly missing", 0.25), ("sparse", 0.5)])
    digits = rng.choice([1, None])
    ratings = [
        [math.nan if rng.random() < missing else value for value in row]
        for row in numbers(rng, [n, m], 5, digits)
    ]
    start, places = rng.choice([("fractional", 2), ("integer", None)])
    return {
        "label": f"{kind} ratings, with {start} starting vectors",
        "input": {
            "ratings": ratings,
            "items": numbers(rng, [m, d], 2, places),
            "penalty": rng.choice([0.1, 0.5, 1, 2.5]),
            "iterations": rng.randint(1, 4),
        },
    }
