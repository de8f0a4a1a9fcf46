import numpy as np


def floats(rng, *shape, size=2, digits=2):
    values = [round(rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    batch, width, hidden = (rng.randint(1, 3) for _ in range(3))
    case = {
        "input_size": width,
        "hidden_size": hidden,
        "weight_ih": floats(rng, 4 * hidden, width, size=1, digits=1),
        "weight_hh": floats(rng, 4 * hidden, hidden, size=1, digits=1),
        "bias": floats(rng, 4 * hidden, size=1),
        "x": floats(rng, batch, width),
        "h": floats(rng, batch, hidden, size=1),
        "c": floats(rng, batch, hidden),
    }
    label = "several units" if hidden > 1 else "one unit"
    return {"label": label + (", a batch" if batch > 1 else ", one row"), "input": case}
