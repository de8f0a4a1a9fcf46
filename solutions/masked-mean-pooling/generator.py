import math


def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    batch, steps, width = rng.randint(1, 3), rng.randint(1, 6), rng.randint(1, 3)
    digits = rng.choice([None, 2])
    states = numbers(rng, (batch, steps, width), digits, -9, 9)
    mask = [[rng.choice([1, 1, 0]) for _ in range(steps)] for _ in range(batch)]
    label = "float states" if digits else "integer states"
    if rng.random() > 0.6:
        row, step = rng.randrange(batch), rng.randrange(steps)
        mask[row][step] = 0
        states[row][step] = [rng.choice([1e30, math.inf, math.nan])] * width
        label = "extreme values in the padding"
    return {"label": label, "input": {"states": states, "mask": mask}}
