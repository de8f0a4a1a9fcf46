def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    size, resamples = rng.randint(1, 8), rng.randint(2, 10)
    digits, offset = rng.choice([None, 1]), rng.choice([0, 0, 0, 10**7])
    data = numbers(rng, (size,), digits, offset - 9, offset + 9)
    indices = [[rng.randrange(size) for _ in range(size)] for _ in range(resamples)]
    statistic = rng.choice(["mean", "median"])
    # Far from zero, round levels keep the bounds off ties in the fifth decimal.
    confidence = rng.choice([0.6, 0.8] if offset else [0.5, 0.68, 0.8, 0.9, 0.95, 0.99])
    label = f"the {statistic} of {'floats' if digits else 'integers'}"
    return {
        "label": label + (" far from zero" if offset else ""),
        "input": {
            "data": data,
            "indices": indices,
            "statistic": statistic,
            "confidence": confidence,
        },
    }
