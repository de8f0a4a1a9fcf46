import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    steps, count, chance = rng.randint(1, 6), rng.randint(1, 3), rng.choice([0, 0.3, 0.3])
    dones = [[rng.random() < chance for _ in range(count)] for _ in range(steps)]
    label = "episodes end" if any(map(any, dones)) else "no episode ends"
    case = {
        "rewards": draw(rng, steps, count),
        "values": draw(rng, steps + 1, count),
        "dones": dones,
        "gamma": rng.choice([0.5, 0.9, 0.99, 1]),
        "lam": rng.choice([0, 0.5, 0.8, 0.95, 1]),
    }
    return {"label": label + (", several environments" if count > 1 else ""), "input": case}
