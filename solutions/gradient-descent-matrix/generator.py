def generate(rng):
    samples, features = rng.randint(2, 8), rng.choice([1, 2, 3, 4, 6, 12])
    digits = rng.choice([None, 1, 2])
    X = [[round(rng.uniform(-3, 3), digits) for _ in range(features)] for _ in range(samples)]
    if features > 1 and rng.random() < 0.5:
        X = [[1, *row[1:]] for row in X]
    return {
        "X": X,
        "y": [round(rng.uniform(-8, 8), digits) for _ in range(samples)],
        "alpha": rng.choice([0.002, 0.005, 0.01, 0.03]),
        "iterations": rng.randint(2, 40),
    }
