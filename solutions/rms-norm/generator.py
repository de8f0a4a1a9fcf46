def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    width = rng.randint(1, 6)
    shape = [rng.randint(1, 2) for _ in range(rng.randint(0, 2))] + [width]
    kind, size, eps = rng.choice(
        [
            ("ordinary entries", 3, 0.01),
            ("entries small beside eps", 0.4, 0.25),
            ("small entries and the smallest eps", 0.2, 1e-6),
            ("large entries", 1000, 1e-6),
        ]
    )
    x = numbers(rng, shape, size)
    if eps < 0.01:
        x = away_from_zero(x, 1.0 if size > 1 else 0.11)
    return {
        "label": f"a {len(shape)}-D input with {kind}",
        "input": {"width": width, "eps": eps, "weight": numbers(rng, [width]), "x": x},
    }


def away_from_zero(x, least):
    if isinstance(x, list):
        return [away_from_zero(part, least) for part in x]
    return x if abs(x) >= least else least
