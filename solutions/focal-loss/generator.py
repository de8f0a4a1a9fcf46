def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    shape = [rng.randint(1, 5) for _ in range(rng.randint(1, 2))]
    kind, digits = rng.choice([("float", 2), ("integer", None)])
    scale, size = rng.choice([("ordinary", 3), ("ordinary", 6), ("large", 1000)])

    def labels(shape):
        return [labels(shape[1:]) for _ in range(shape[0])] if shape else rng.randint(0, 1)

    return {
        "label": f"{scale} {kind} logits in {len(shape)}-D",
        "input": {
            "logits": numbers(rng, shape, size, digits),
            "labels": labels(shape),
            "alpha": rng.choice([0.1, 0.25, 0.75]),
            "gamma": rng.choice([0, 0.5, 1, 2, 3.5]),
        },
    }
