import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    steps, width, hidden = rng.randint(1, 6), rng.randint(1, 3), rng.randint(1, 3)
    case = {
        "x": draw(rng, steps, width, size=2),
        "targets": draw(rng, steps, hidden, size=1),
        "h0": draw(rng, hidden, size=1),
        "W_x": draw(rng, width, hidden, size=1),
        "W_h": draw(rng, hidden, hidden, size=1),
        "b": draw(rng, hidden, size=1),
    }
    label = "several units" if hidden > 1 else "one unit"
    return {"label": label + (", many steps" if steps > 3 else ", few steps"), "input": case}
