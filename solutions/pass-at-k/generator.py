def generate(rng):
    largest = rng.choice([10, 10, 200, 5000])
    k = rng.randint(1, largest // 2)
    samples = [rng.randint(k, largest) for _ in range(rng.randint(1, 8))]
    correct = [rng.randint(0, min(n, 2 * n // k)) for n in samples]
    label = {10: "a few", 200: "up to hundreds of", 5000: "up to thousands of"}[largest]
    return {
        "label": f"{label} programs for each task",
        "input": {"samples": samples, "correct": correct, "k": k},
    }
