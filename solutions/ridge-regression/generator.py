def generate(rng):
    features, count = rng.randint(1, 4), rng.randint(2, 8)
    digits = rng.choice([None, 1, 2])
    X = [[round(rng.uniform(-3, 6), digits) for _ in range(features)] for _ in range(count)]
    weights, intercept = [rng.uniform(-3, 3) for _ in range(features)], rng.uniform(-10, 10)
    y = [intercept + sum(w * x for w, x in zip(weights, row)) + rng.gauss(0, 1) for row in X]
    return {
        "X": X,
        "y": [round(target, digits) for target in y],
        "alpha": rng.choice([0.05, 0.3, 1.5, 2.0, 7.5, 40.0]),
    }
