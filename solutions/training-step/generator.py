def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    steps, rows = rng.randint(1, 3), rng.randint(2, 4)
    features, classes = rng.randint(1, 3), rng.randint(2, 4)
    kind, max_norm = rng.choice(
        [("no clipping", None), ("a tight limit", 0.2), ("a loose limit", 1)]
    )
    return {
        "label": f"{'one batch' if steps == 1 else 'several batches'} with {kind}",
        "input": {
            "weight": numbers(rng, [classes, features]),
            "batches": numbers(rng, [steps, rows, features], 3, 1),
            "targets": [[rng.randint(0, classes - 1) for _ in range(rows)] for _ in range(steps)],
            "max_norm": max_norm,
        },
    }
