def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    sizes = [rng.randint(1, 4) for _ in range(rng.randint(1, 4))]
    features, classes = rng.randint(1, 3), rng.randint(2, 4)
    targets = [rng.randint(0, classes - 1) for _ in range(sum(sizes))]
    if rng.random() < 0.6:
        for row in rng.sample(range(len(targets)), len(targets) // 2):
            targets[row] = -100
    kind = "even" if len(set(sizes)) == 1 else "uneven"
    return {
        "label": f"{kind} micro-batches {'with' if -100 in targets else 'without'} padding",
        "input": {
            "weight": numbers(rng, [classes, features]),
            "x": numbers(rng, [len(targets), features], 2, 1),
            "targets": targets,
            "sizes": sizes,
        },
    }
