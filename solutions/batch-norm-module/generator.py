def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    channels = rng.randint(1, 3)
    training = [rng.random() < 0.65 for _ in range(rng.randint(1, 3))]
    shape = (
        [rng.randint(1, 2), channels, rng.randint(1, 2)]
        if rng.random() < 0.5
        else [rng.randint(1, 4), channels]
    )
    if any(training) and shape[0] == 1 and shape[2:] in ([], [1]):
        shape[0] = 2
    modes = "training" if all(training) else "both modes" if any(training) else "evaluation"
    return {
        "label": f"{len(shape)}-D batches in {modes}",
        "input": {
            "momentum": rng.choice([0.1, 0.25, 0.9]),
            "eps": rng.choice([1e-5, 0.01, 0.5]),
            "weight": numbers(rng, [channels]),
            "bias": numbers(rng, [channels]),
            "batches": numbers(rng, [len(training), *shape], 4, 1),
            "training": training,
        },
    }
