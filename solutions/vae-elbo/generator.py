import numpy as np


def floats(rng, *shape, size=2, digits=2):
    values = [round(rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    batch, code, pixels = rng.randint(1, 3), rng.randint(1, 3), rng.randint(1, 4)
    label, digits = rng.choice([("black and white pixels", 0), ("grey pixels", 2)])
    case = {"x": [[round(rng.random(), digits) for _ in range(pixels)] for _ in range(batch)]}
    case |= {name: floats(rng, batch, code) for name in ("mu", "log_var", "noise")}
    case |= {"decoder": floats(rng, code, pixels, size=1), "beta": rng.choice([0, 0.5, 1, 1, 4])}
    return {"label": label + (", a batch" if batch > 1 else ", one row"), "input": case}
