def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def nearby(rng, log_probs):
    # Steps of a tenth keep every ratio clear of the ends of the clipping range.
    return [
        [[round(value + rng.uniform(-0.6, 0.6), 1) for value in row] for row in group]
        for group in log_probs
    ]


def generate(rng):
    prompts, size, steps = rng.randint(1, 2), rng.randint(2, 4), rng.randint(1, 3)
    log_probs = numbers(rng, (prompts, size, steps), 1, -4, -1)
    unit = rng.choice([1, 0.25])
    mask = [
        [rng.sample([1, *rng.choices([0, 1], k=steps - 1)], steps) for _ in range(size)]
        for _ in range(prompts)
    ]
    inputs = {
        "log_probs": log_probs,
        "old_log_probs": nearby(rng, log_probs),
        "ref_log_probs": nearby(rng, log_probs),
        "rewards": [[unit * rng.randint(-2, 4) for _ in range(size)] for _ in range(prompts)],
        "mask": mask,
        "epsilon": rng.choice([0.1, 0.2, 0.3, 0.4]),
        "beta": rng.choice([0, 0.04, 0.1, 0.5, 1]),
    }
    label = "one group" if prompts == 1 else "two groups"
    return {
        "label": label + (" of integer rewards" if unit == 1 else " of float rewards"),
        "input": inputs,
    }
