import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    batch, steps, width, hidden = (
        rng.randint(1, 3),
        rng.randint(1, 4),
        rng.randint(1, 3),
        rng.randint(1, 3),
    )
    lengths = [rng.randint(1, steps) for _ in range(batch)]
    case = {
        "x": draw(rng, batch, steps, width, size=2),
        "lengths": lengths,
        "h0": draw(rng, batch, hidden, size=1),
        "W_x": draw(rng, width, hidden, size=1),
        "W_h": draw(rng, hidden, hidden, size=1),
        "b": draw(rng, hidden, size=1),
    }
    return {"label": "padded sequences" if min(lengths) < steps else "no padding", "input": case}
