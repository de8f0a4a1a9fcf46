def generate(rng):
    if rng.random() < 0.2:
        y_true = [rng.randint(-9, 9)] * rng.choice([1, 2, 4])
        miss = rng.choice([0, 1])
        return {"y_true": y_true, "y_pred": [y + miss * rng.randint(-2, 2) for y in y_true]}
    digits = rng.choice([None, 1, 2])
    y_true = [
        round(y + rng.uniform(-0.4, 0.4), digits)
        for y in rng.sample(range(-6, 10), rng.randint(2, 9))
    ]
    offset, spread = rng.uniform(-2, 2), rng.choice([0.5, 2, 8])
    return {
        "y_true": y_true,
        "y_pred": [round(y + rng.gauss(offset, spread), digits) for y in y_true],
    }
