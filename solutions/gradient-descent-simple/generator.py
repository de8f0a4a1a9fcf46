def generate(rng):
    count = rng.randint(2, 9)
    digits = rng.choice([None, 1, 2])
    slope, intercept = rng.uniform(-3, 3), rng.uniform(-4, 4)
    X = [round(rng.uniform(-4, 5), digits) for _ in range(count)]
    return {
        "X": X,
        "y": [round(slope * x + intercept + rng.gauss(0, 1), digits) for x in X],
        "w": round(rng.uniform(-2, 2), 1),
        "b": round(rng.uniform(-2, 2), 1),
        "learning_rate": rng.choice([0.001, 0.003, 0.01, 0.02, 0.03]),
        "iterations": rng.randint(2, 40),
    }
