import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    axes = rng.randint(1, 4)
    shape = [rng.randint(1, 3 if axes < 4 else 2) for _ in range(axes)]
    label, most, start, end = rng.choice(
        [("a short schedule", 8, 0.05, 0.4), ("a long schedule", 1000, 0.0001, 0.02)]
    )
    steps = rng.randint(2, most)
    case = {
        "x0": draw(rng, *shape),
        "t": [rng.randint(0, steps - 1) for _ in range(shape[0])],
        "noise": draw(rng, *shape),
        "steps": steps,
        "beta_start": start,
        "beta_end": end,
    }
    return {"label": label + (", more than two axes" if axes > 2 else ""), "input": case}
