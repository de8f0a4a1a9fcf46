import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    batch, width, hidden = (rng.randint(1, 3) for _ in range(3))
    case = {
        "x": draw(rng, batch, width, size=2),
        "h": draw(rng, batch, hidden, size=1),
        "W_x": draw(rng, 3 * hidden, width, size=1),
        "W_h": draw(rng, 3 * hidden, hidden, size=1),
        "b_x": draw(rng, 3 * hidden, size=1),
        "b_h": draw(rng, 3 * hidden, size=1),
    }
    label = "several units" if hidden > 1 else "one unit"
    return {"label": label + (", a batch" if batch > 1 else ", one row"), "input": case}
