def generate(rng):
    count, digits = rng.randint(2, 8), rng.choice([None, 1, 2])
    scales = rng.choice([[4], [4, 60], [4, 60, 3000], [4, 3000, 1e6]])
    return {
        "logits": [round(rng.uniform(-1, 1) * rng.choice(scales), digits) for _ in range(count)],
        "y": [rng.randint(0, 1) for _ in range(count)],
    }
