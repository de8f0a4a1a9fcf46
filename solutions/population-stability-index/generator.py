import math


def generate(rng):
    sizes = rng.randint(1, 20), rng.randint(1, 20)
    label = rng.choice(["repeated integers", "fractions", "missing values"])
    shift = rng.randint(-2, 2)
    if label == "repeated integers":
        reference = [rng.randint(-4, 4) for _ in range(sizes[0])]
        current = [rng.randint(-4, 4) + shift for _ in range(sizes[1])]
    else:
        values = [x / 100 for x in rng.sample(range(-500, 500), sum(sizes))]
        reference = values[: sizes[0]]
        current = [round(x + shift + 0.005, 3) for x in values[sizes[0] :]]
    if label == "missing values":
        reference[1:] = [math.nan if rng.random() < 0.2 else x for x in reference[1:]]
        current = [math.nan if rng.random() < 0.3 else x for x in current]
    settings = {"bins": rng.randint(1, 8), "floor": rng.choice([1e-4, 0.01, 0.1])}
    return {"label": label, "input": {"reference": reference, "current": current, **settings}}
