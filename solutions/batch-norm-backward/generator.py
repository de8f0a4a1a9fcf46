def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    n, d = rng.randint(1, 6), rng.randint(1, 4)
    digits = [rng.choice([2, 2, None]) for _ in range(3)]
    offset = rng.choice([0, 0, 0, 10**6])
    x = [[round(offset + v, digits[0]) for v in row] for row in numbers(rng, [n, d], 5)]
    kind = "floats" if all(digits) else "mixed types" if any(digits) else "integers"
    return {
        "label": kind + (" far from zero" if offset else " near zero"),
        "input": {
            "x": x,
            "gamma": numbers(rng, [d], 3, digits[1]),
            "upstream": numbers(rng, [n, d], 3, digits[2]),
            "eps": rng.choice([1e-5, 0.01, 0.5, 1]),
        },
    }
