def generate(rng):
    spread, capacity = rng.choice([0, 3, 8, 25]), rng.randint(1, 40)
    requests = [
        [rng.randint(0, spread), rng.randint(1, 8), rng.randint(1, 7)]
        for _ in range(rng.randint(1, 12))
    ]
    label = "arrivals over time" if spread else "all arrive together"
    refused = any(prompt + new > capacity for _, prompt, new in requests)
    return {
        "label": label + (", some too large" if refused else ""),
        "input": {"requests": requests, "max_batch": rng.randint(1, 5), "capacity": capacity},
    }
