import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    batch, width, steps = rng.randint(1, 4), rng.randint(1, 4), rng.randint(1, 8)
    case = {name: draw(rng, batch, width, size=2) for name in ("x", "predicted_noise", "noise")}
    case["t"] = [rng.randint(0, steps - 1) for _ in range(batch)]
    case["betas"] = sorted(rng.randint(1, 50) / 100 for _ in range(steps))
    case["clip"] = rng.random() < 0.5
    label = "clamped" if case["clip"] else "not clamped"
    return {
        "label": label + (", with a row at the first step" if 0 in case["t"] else ""),
        "input": case,
    }
