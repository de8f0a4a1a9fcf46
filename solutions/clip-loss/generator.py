import numpy as np


def floats(rng, *shape, size=2, digits=2):
    values = [round(rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def rows(rng, count, width):
    result = floats(rng, count, width)
    for row in result:  # One large entry keeps the row's length away from zero.
        row[rng.randrange(width)] = round(rng.choice([-1, 1]) * rng.uniform(0.5, 3), 2)
    return result


def generate(rng):
    count, width, scale = rng.randint(1, 4), rng.randint(2, 4), round(rng.uniform(-1, 2.5), 2)
    label = "a sharp softmax" if scale > 1 else "a soft softmax"
    return {
        "label": label + (", one pair" if count == 1 else ""),
        "input": {
            "images": rows(rng, count, width),
            "texts": rows(rng, count, width),
            "log_scale": scale,
        },
    }
