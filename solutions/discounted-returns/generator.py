import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    steps, chance = rng.randint(1, 10), rng.choice([0, 0.3, 0.6])
    dones = [rng.random() < chance for _ in range(steps)]
    label = "several episodes" if any(dones[:-1]) else "one episode"
    case = {
        "rewards": draw(rng, steps, size=5),
        "dones": dones,
        "gamma": rng.choice([0.5, 0.9, 0.99, 1]),
        "last_value": round(rng.uniform(-9, 9), 1),
    }
    return {"label": label + (", finished" if dones[-1] else ", cut short"), "input": case}
