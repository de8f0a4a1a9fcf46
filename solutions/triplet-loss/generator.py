import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    count, width = rng.randint(1, 8), rng.randint(1, 3)
    label, centre = rng.choice([("rows near the origin", 0)] * 3 + [("far from the origin", 10**7)])
    names = rng.choice([[0, 1], [8, 1, -3]])
    case = {
        "embeddings": draw(rng, count, width, centre=centre),
        "labels": [rng.choice(names) for _ in range(count)],
        "margin": rng.choice([0, 0.2, 1, 5]),
    }
    return {"label": label, "input": case}
