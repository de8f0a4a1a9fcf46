import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    words, width = rng.randint(1, 4), rng.randint(1, 3)
    label, size = rng.choice([("small scores", 2), ("small scores", 2), ("large scores", 50)])
    negatives = [rng.randint(0, words - 1) for _ in range(rng.randint(0, 5))]
    label += ", a repeated negative" if len(set(negatives)) < len(negatives) else ""
    case = {
        "in_vectors": draw(rng, words, width, size=size),
        "out_vectors": draw(rng, words, width, size=size),
        "centre": rng.randint(0, words - 1),
        "context": rng.randint(0, words - 1),
        "negatives": negatives,
        "lr": rng.choice([0.05, 0.1, 0.5]),
    }
    return {"label": label, "input": case}
