def generate(rng):
    count = rng.randint(4, 14)
    positives = rng.choice([0, count]) if rng.random() < 0.12 else rng.randint(1, count - 1)
    y_true = [1] * positives + [0] * (count - positives)
    rng.shuffle(y_true)
    scale, digits = rng.choice([(1.5, None), (0.2, 1), (0.2, 3), (3, None), (5, 2)])
    shift = rng.uniform(-0.8, 1.5)
    return {
        "y_true": y_true,
        "scores": [round(0.4 + scale * rng.gauss(shift * label, 1), digits) for label in y_true],
    }
