def generate(rng):
    digits = rng.choice([None, 1, 2])
    columns = [
        (rng.uniform(-9, 9), rng.uniform(-3, 3), rng.uniform(0.5, 3))
        for _ in range(rng.randint(2, 5))
    ]
    factors = [rng.gauss(0, 1) for _ in range(rng.randint(3, 9))]
    X = [
        [round(rng.gauss(mean + slope * factor, spread), digits) for mean, slope, spread in columns]
        for factor in factors
    ]
    return {"X": X}
