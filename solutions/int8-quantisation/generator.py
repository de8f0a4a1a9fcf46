import numpy as np


def generate(rng):
    axes = rng.randint(2, 3)
    shape = [rng.randint(1, 7 - axes - (axes == 3)) for _ in range(axes)]
    axis, whole = rng.randrange(axes) - rng.choice([0, 0, axes]), rng.random() < 0.35
    weights = np.zeros(shape, int)
    for channel in np.moveaxis(weights, axis, 0):
        # With an odd largest value, no quotient lies on a half.
        top = 2 * rng.randint(0, rng.choice([20, 400])) + 1
        channel.flat = [rng.randint(-top, top) for _ in range(channel.size)]
        channel.flat[rng.randrange(channel.size)] = rng.choice([top, -top])
    label = f"{'integers' if whole else 'floats'} with {'two' if axes == 2 else 'three'} axes"
    return {
        "label": label + (" and a negative axis" if axis < 0 else ""),
        "input": {"weights": (weights if whole else weights / 100).tolist(), "axis": axis},
    }
