def generate(rng):
    digits = rng.choice([None, 1, 2])
    shared = [rng.gauss(0, 2) for _ in range(rng.randint(2, 8))]
    features = [(rng.uniform(-9, 9), rng.uniform(-2, 2)) for _ in range(rng.randint(1, 4))]
    return {
        "X": [
            [round(rng.gauss(centre + slope * value, 1.5), digits) for centre, slope in features]
            for value in shared
        ]
    }
