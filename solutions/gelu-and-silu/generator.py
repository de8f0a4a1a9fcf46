def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    shape = [rng.randint(1, 3) for _ in range(rng.randint(1, 3))]
    kind, digits = rng.choice([("floats", 2), ("integers", None)])
    where, size = rng.choice(
        [("near zero", 3), ("near zero", 4), ("in the tails", 12), ("far from zero", 1000)]
    )
    return {
        "label": f"{len(shape)}-D {kind} {where}",
        "input": {"x": numbers(rng, shape, size, digits)},
    }
