def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def response_mask(rng, steps):
    mask = [rng.choice([1, 1, 0]) for _ in range(steps)]
    mask[rng.randrange(steps)] = 1
    return mask


def generate(rng):
    pairs, steps = rng.randint(1, 3), rng.randint(1, 4)
    mask = [[response_mask(rng, steps) for _ in range(2)] for _ in range(pairs)]
    inputs = {
        "policy": numbers(rng, (pairs, 2, steps), 1, -5, -0.1),
        "reference": numbers(rng, (pairs, 2, steps), 1, -5, -0.1),
        "mask": mask,
        "beta": rng.choice([0.05, 0.1, 0.5, 1, 2]),
    }
    is_full = all(all(row) for pair in mask for row in pair)
    label = "one pair" if pairs == 1 else "several pairs"
    return {
        "label": label + (" with no mask" if is_full else " with ignored positions"),
        "input": inputs,
    }
