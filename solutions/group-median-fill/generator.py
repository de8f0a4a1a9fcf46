def generate(rng):
    sizes = rng.randint(1, 8), rng.randint(1, 4)
    label = rng.choice(["known regions", "missing regions", "a shuffled index"])
    regions = ["a", "b", "c"] + [None] * (label == "missing regions")
    train = [[rng.choice(regions), rng.randint(0, 99)] for _ in range(sizes[0])]
    train += [[rng.choice(regions), None]] * rng.randint(0, 1)
    test = {
        "region": [rng.choice(regions) for _ in range(sizes[1])],
        "income": [rng.choice([None, None, rng.randint(0, 99)]) for _ in range(sizes[1])],
    }
    if label == "a shuffled index":
        test = {"$dataframe": test, "$index": rng.sample(range(6), sizes[1])}
    return {"label": label, "input": {"train": train, "test": test}}
