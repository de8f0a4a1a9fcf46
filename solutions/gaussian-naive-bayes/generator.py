def generate(rng):
    features, digits = rng.randint(1, 3), rng.choice([None, 1, 2])
    samples = []
    for label in rng.sample(range(-2, 9), rng.randint(2, 3)):
        centre = [rng.uniform(-2, 2) for _ in range(features)]
        for _ in range(rng.randint(2, 4)):
            samples.append(([round(rng.gauss(mean, 1.5), digits) for mean in centre], label))
    rng.shuffle(samples)
    reaches = [3] * rng.randint(1, 3) + rng.choice([[], [], [300]])
    return {
        "X": [row for row, _ in samples],
        "y": [label for _, label in samples],
        "epsilon": rng.choice([1e-3, 0.01, 0.1, 0.5]),
        "X_new": [[round(rng.uniform(-r, r), 2) for _ in range(features)] for r in reaches],
    }
