def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    shape = batch, steps = rng.randint(1, 3), rng.randint(1, 4)
    old = numbers(rng, shape, 1, -5, -1)
    # Steps of a tenth keep every ratio clear of the ends of these ranges.
    new = [[round(value + rng.uniform(-0.7, 0.7), 1) for value in row] for row in old]
    epsilon = rng.choice([0.1, 0.2, 0.3, 0.4])
    mask = [[rng.choice([1, 1, 1, 0]) for _ in range(steps)] for _ in range(batch)]
    mask[rng.randrange(batch)][rng.randrange(steps)] = 1
    inputs = {
        "log_probs": new,
        "old_log_probs": old,
        "advantages": numbers(rng, shape, 1),
        "mask": mask,
        "epsilon": epsilon,
    }
    label = "one row" if batch == 1 else "several rows"
    return {
        "label": label + (" of real tokens" if all(map(all, mask)) else " with ignored positions"),
        "input": inputs,
    }
