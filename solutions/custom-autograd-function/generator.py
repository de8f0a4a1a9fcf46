def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    shape = [rng.randint(1, 3) for _ in range(rng.randint(0, 2))] + [rng.randint(1, 4)]
    limit = rng.choice([0.25, 0.5, 1, 1.5, 2])
    kind, digits = rng.choice([("fractions", 2), ("whole numbers", None)])
    return {
        "label": f"a {len(shape)}-D input of {kind}",
        "input": {
            "x": numbers(rng, shape, 2.5, digits),
            "scale": numbers(rng, shape[-1:]),
            "limit": limit,
            "upstream": numbers(rng, shape),
        },
    }
