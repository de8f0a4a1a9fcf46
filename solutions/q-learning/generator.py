import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def generate(rng):
    states, actions = rng.randint(1, 4), rng.randint(1, 3)
    label, centre = rng.choice([("values of both signs", 0), ("negative values", -6)])
    experience = [
        [
            rng.randint(0, states - 1),
            rng.randint(0, actions - 1),
            draw(rng, 1)[0],
            rng.randint(0, states - 1),
            rng.random() < 0.25,
        ]
        for _ in range(rng.randint(0, 8))
    ]
    case = {
        "q": draw(rng, states, actions, centre=centre),
        "experience": experience,
        "alpha": rng.choice([0.1, 0.3, 0.5, 1]),
        "gamma": rng.choice([0, 0.5, 0.9, 0.9, 1]),
    }
    return {
        "label": label + (", an episode ends" if any(s[4] for s in experience) else ""),
        "input": case,
    }
