def generate(rng):
    size = rng.randint(2, 9)
    label = rng.choice(["known cities", "missing cities", "a shuffled index"])
    cities = ["a", "b", None if label == "missing cities" else "c"]
    train = {
        "city": [rng.choice(cities) for _ in range(size)],
        "fold": [1, 0] + [rng.randint(0, 2) for _ in range(size - 2)],
        "target": [rng.randint(0, 1) for _ in range(size)],
    }
    if label == "a shuffled index":
        train = {"$dataframe": train, "$index": rng.sample(range(12), size)}
    return {"label": label, "input": {"train": train, "smoothing": rng.choice([1, 0, 2.5, 10])}}
