import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    size, stride, channels = rng.randint(1, 3), rng.randint(1, 3), rng.randint(1, 2)
    height, width = rng.randint(size, 4), rng.randint(size, 5)
    label, spread, centre = rng.choice(
        [
            ("ordinary entries", 5, 0),
            ("entries close together", 1, 0),
            ("entries far below zero", 3, -900000),
        ]
    )
    x = draw(rng, channels, height, width, size=spread, centre=centre)
    grad = draw(rng, channels, (height - size) // stride + 1, (width - size) // stride + 1)
    label += ", overlapping windows" if stride < size else ", separate windows"
    return {"label": label, "input": {"x": x, "grad_output": grad, "size": size, "stride": stride}}
