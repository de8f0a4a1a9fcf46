def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    shapes = {"weight": [rng.randint(1, 2), rng.randint(1, 3)], "bias": [rng.randint(1, 2)]}
    kind, missing = rng.choice(
        [("every gradient given", 0), ("gradients that may be missing", 0.3)]
    )
    steps = [
        {"lr": rng.choice([0.05, 0.1, 0.3])}
        | {
            name: None if rng.random() < missing else numbers(rng, shape, 3, 1)
            for name, shape in shapes.items()
        }
        for _ in range(rng.randint(1, 5))
    ]
    groups, overrides = rng.choice(
        [
            ("one group", None),
            ("a group with no decay", {"weight_decay": 0}),
            ("a group with its own betas and eps", {"betas": [0.7, 0.9], "eps": 0.1}),
        ]
    )
    settings = {
        "steps": steps,
        "betas": rng.choice([[0.9, 0.999], [0.9, 0.95], [0.5, 0.8]]),
        "eps": rng.choice([1e-8, 0.01]),
        "weight_decay": rng.choice([0, 0.1, 0.5]),
        "overrides": overrides,
    }
    return {
        "label": f"a {'resumed' if len(steps) > 2 else 'short'} run, with {groups} and {kind}",
        "input": {name: numbers(rng, shape) for name, shape in shapes.items()} | settings,
    }
