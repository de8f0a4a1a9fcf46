KINDS = {
    "integer features": None,
    "fractional features": 1,
    "a mirrored feature, which ties at every split": None,
    "features far from zero": 1,
}


def generate(rng):
    label = rng.choice(list(KINDS))
    count, width = rng.randint(1, 14), rng.randint(1, 4)
    offset = 10**8 if "far" in label else 0
    classes = rng.choice([[0, 1], [-1, 1], [0, 1, 2], [-3, 4, 8, 11]])
    X = [
        [round(offset + rng.uniform(-4, 5), KINDS[label]) for _ in range(width)]
        for _ in range(count)
    ]
    if "mirrored" in label:
        X = [[*row, 1 - row[0]] for row in X]
    y = [rng.choice(classes) for _ in X]
    return {"label": label, "input": {"X": X, "y": y, "min_leaf": rng.choice([1, 1, 2, 3])}}
