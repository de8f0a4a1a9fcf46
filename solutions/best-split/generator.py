def generate(rng):
    count, width = rng.randint(5, 16), rng.randint(1, 4)
    digits = rng.choice([None, None, 1, 2])
    classes = rng.choice([[0, 1], [-1, 1], [0, 1, 2], rng.sample(range(-5, 12), 4)])
    X = [[round(rng.uniform(-4, 5), digits) for _ in range(width)] for _ in range(count)]
    if rng.random() < 0.3:
        # A mirrored feature ties with the first at every split.
        X = [[*row, 1 - round(row[0] * 100)] for row in X]
    return {"X": X, "y": rng.choices(classes, k=count), "min_leaf": rng.choice([1, 1, 2, 3])}
