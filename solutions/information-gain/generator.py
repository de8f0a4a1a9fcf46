KINDS = {
    "two classes": [0, 1],
    "a negative class": [-1, 1],
    "three classes": [0, 1, 2],
    "scattered classes": [-4, 3, 8, 17],
}


def generate(rng):
    label = rng.choice(list(KINDS))
    categories = rng.sample(range(-3, 10), rng.randint(1, 5))
    feature = [rng.choice(categories) for _ in range(rng.randint(1, 18))]
    labels = [rng.choice(KINDS[label]) for _ in feature]
    return {"label": label, "input": {"feature": feature, "labels": labels}}
