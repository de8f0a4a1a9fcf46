def generate(rng):
    size = rng.randint(1, 8)
    label = rng.choice(["all sensors", "a silent sensor", "missing values"])
    times = ["2023-12-31 23:50", "2024-01-01", "2024-01-01 00:10"]
    sensors = rng.sample(["heat", "rain", "wind"], 2 if label == "a silent sensor" else 3)
    values = [-3.5, 0, 2, 7.25, 12] + [None] * 3 * (label == "missing values")
    rows = [[rng.choice(times), rng.choice(sensors), rng.choice(values)] for _ in range(size)]
    return {"label": label, "input": {"readings": rows}}
