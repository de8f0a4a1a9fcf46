def generate(rng):
    size = rng.randint(1, 7)
    label = rng.choice(["tied times", "missing times", "missing values"])
    times = ["2024-02-28 23:00", "2024-02-29 06:30", "2024-03-01"]
    times += [None] * 2 * (label == "missing times")
    gaps = [None] * 2 * (label == "missing values")
    plans, seats = ["free", "plus", "pro", *gaps], [1, 2, 3, 5, 8, *gaps]
    rows = [[rng.choice(each) for each in ("abc", times, plans, seats)] for _ in range(size)]
    return {"label": label, "input": {"records": rows}}
