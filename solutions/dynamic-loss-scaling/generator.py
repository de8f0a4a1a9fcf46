def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    n, d = rng.randint(1, 8), rng.randint(1, 3)
    digits = [rng.choice([2, 2, None]) for _ in range(2)]
    kind = "floats" if all(digits) else "mixed types" if any(digits) else "integers"
    start, scale = rng.choice(
        [
            ("a safe scale", 8),
            ("a tiny scale", 2**-20),
            ("a high scale", 16384),
            ("too high a scale", 65536.0),
        ]
    )
    return {
        "label": f"{kind}, starting from {start}",
        "input": {
            "weights": numbers(rng, [d], 2, digits[0]),
            "gradients": numbers(rng, [n, d], 4, digits[1]),
            "lr": rng.choice([0.1, 0.3, 1]),
            "scale": scale,
            "interval": rng.randint(1, 4),
        },
    }
