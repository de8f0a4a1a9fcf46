def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    k, n = rng.randint(1, 5), rng.randint(1, 4)
    ignore = rng.choice([-100, -1, 255, rng.randint(0, k - 1)])
    kind, digits = rng.choice([("float", 2), ("float", 1), ("integer", None)])
    scale, size = rng.choice([("ordinary", 4), ("ordinary", 4), ("large", 2000)])
    batch = rng.randint(1, 2)
    logits = numbers(rng, [batch, n, k], size, digits)
    targets = [
        [ignore if rng.random() < 0.25 else rng.randint(0, k - 1) for _ in range(n)]
        for _ in range(batch)
    ]
    axes = rng.randint(2, 3)
    if axes == 2:
        logits, targets = logits[0], targets[0]
    return {
        "label": f"{scale} {kind} logits in {axes}-D",
        "input": {
            "logits": logits,
            "targets": targets,
            "smoothing": rng.choice([0.05, 0.1, 0.4]),
            "ignore_index": ignore,
        },
    }
