import numpy as np


def draw(rng, *shape, size=3, centre=0):
    digits = rng.choice([2, 2, None])
    values = [round(centre + rng.uniform(-size, size), digits) for _ in range(np.prod(shape))]
    return np.reshape(values, shape).tolist()


def chances(rng, states, is_certain):
    if is_certain:
        target = rng.randrange(states)
        return [int(state == target) for state in range(states)]
    cuts = [0, *sorted(rng.randint(0, 10) for _ in range(states - 1)), 10]
    return [(cuts[i + 1] - cuts[i]) / 10 for i in range(states)]


def generate(rng):
    states, actions, is_certain = rng.randint(1, 4), rng.randint(1, 3), rng.random() < 0.3
    centre = rng.choice([0, 0, -5])
    transitions = [
        [chances(rng, states, is_certain) for _ in range(actions)] for _ in range(states)
    ]
    case = {
        "transitions": transitions,
        "rewards": draw(rng, states, actions, centre=centre),
        "gamma": rng.choice([0, 0.5, 0.9, 0.95, 1]),
        "sweeps": rng.randint(0, 8),
    }
    label = "certain moves" if is_certain else "random moves"
    if rng.random() < 0.1:
        rewards = np.round(np.multiply(case["rewards"], 1e-5), 7).tolist()
        case |= {"rewards": rewards, "gamma": 1, "sweeps": rng.randint(0, 200)}
        label += ", tiny rewards"
    return {"label": label + (", only penalties" if centre else ""), "input": case}
