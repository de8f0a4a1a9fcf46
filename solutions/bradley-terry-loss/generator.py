def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    size, count = rng.randint(2, 8), rng.randint(1, 10)
    digits, spread = rng.choice([None, 2]), rng.choice([3, 3, 3, 2000])
    inputs = {
        "rewards": numbers(rng, (size,), digits, -spread, spread),
        "pairs": [rng.sample(range(size), 2) for _ in range(count)],
        "margin": rng.choice([0, 0.5, 1, 1.25]),
    }
    label = "float rewards" if digits else "integer rewards"
    return {"label": label + (" far apart" if spread > 3 else " close together"), "input": inputs}
