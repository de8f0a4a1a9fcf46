def generate(rng):
    size = rng.randint(2, 7)
    label = rng.choice(["one user", "several users", "a shuffled index"])
    days = [rng.choice([1, 2, 3, 8, 9, 10, 11]) for _ in range(size)]
    payments = {
        "user": [1 if label == "one user" else rng.randint(1, 2) for _ in days],
        "time": [f"2024-03-{day:02} {rng.choice(['00', '09', '21'])}:00" for day in days],
        "cents": [rng.randint(1, 99) for _ in days],
    }
    if label == "a shuffled index":
        payments = {"$dataframe": payments, "$index": rng.sample(range(9), size)}
    return {"label": label, "input": {"payments": payments}}
