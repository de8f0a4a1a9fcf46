import numpy as np


def floats(rng, *shape, size=2, digits=2):
    values = [round(rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    steps, choices = rng.randint(1, 5), rng.randint(1, 4)
    label, digits = rng.choice([("fractional rewards", 2), ("integer rewards", None)])
    case = {
        "logits": floats(rng, steps, choices, size=3),
        "actions": [rng.randint(0, choices - 1) for _ in range(steps)],
        "rewards": floats(rng, steps, digits=digits),
        "values": floats(rng, steps),
        "gamma": rng.choice([0, 0.5, 0.9, 0.99, 1]),
    }
    return {"label": label + (", one step" if steps == 1 else ""), "input": case}
