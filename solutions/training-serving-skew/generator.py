import math

VALUES = [None, math.nan, 0, 2, -40, 41.5, 43, 0.01, 0.03, "web", "Web"]


def generate(rng):
    size = rng.randint(1, 4)
    names = rng.sample(["age", "city", "plan", "spend"], rng.randint(1, 3))
    truth = [{name: rng.choice(VALUES) for name in names} for _ in range(size)]

    def record(key):
        kept = [name for name in names if rng.random() < 0.85]
        values = {name: rng.choice([truth[key][name]] * 20 + VALUES) for name in kept}
        return {"id": key, **values}

    label = rng.choice(["the same ids in another order", "repeated and unpaired ids"])
    pick = rng.sample if label.startswith("the same") else rng.choices
    training, serving = ([record(key) for key in pick(range(size), k=size)] for _ in range(2))
    tolerance = rng.choice([0.001, 0.05])
    return {
        "label": label,
        "input": {"training": training, "serving": serving, "tolerance": tolerance},
    }
