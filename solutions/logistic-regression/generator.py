def generate(rng):
    features, digits = rng.randint(1, 3), rng.choice([None, 1, 2])
    weights = [rng.uniform(-1, 1) for _ in range(features)]

    def rows(count):
        return [[round(rng.uniform(-3, 3), digits) for _ in weights] for _ in range(count)]

    def score(row):
        return sum(w * x for w, x in zip(weights, row))

    # An odd count cannot be balanced, which keeps scores from cancelling to zero.
    X = rows(rng.choice([3, 5, 7]))
    return {
        "X": X,
        "y": [int(score(row) + rng.gauss(0, 1) > 0) for row in X],
        "learning_rate": rng.choice([0.02, 0.05, 0.1, 0.3, 0.5]),
        "iterations": rng.randint(3, 60),
        "X_new": rows(rng.randint(1, 4)),
    }
