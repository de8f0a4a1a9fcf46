def generate(rng):
    batch, length, heads = rng.randint(1, 2), rng.randint(2, 4), rng.randint(1, 3)
    return {
        "label": "one head" if heads == 1 else "several heads",
        "input": {
            "tokens": [[rng.randrange(3) for _ in range(length)] for _ in range(batch)],
            "width": heads * rng.randint(3 if heads == 1 else 2, 4),
            "heads": heads,
            "depth": rng.randint(1, 2),
            "checkpoint": rng.randrange(100),
        },
    }
