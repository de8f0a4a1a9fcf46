def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    rows, columns = rng.randint(1, 8), rng.randint(1, 4)
    x_digits, y_digits = rng.choice([None, 1]), rng.choice([None, 1])
    inputs = {
        "X": numbers(rng, (rows, columns), x_digits),
        "y": numbers(rng, (rows,), y_digits, -9, 9),
        "alpha": rng.choice([0, 0.05, 0.3, 0.7, 1, 2]),
        "sweeps": rng.randint(0, 8),
    }
    if rng.random() < 0.1:
        size, rest = rng.randint(5, 20), rng.randint(1, 9) / 100
        inputs = {"X": [[size, size], [0, 0.1]], "y": [size, rest], "alpha": 0}
        return {"label": "tiny steps", "input": inputs | {"sweeps": rng.randint(0, 30)}}
    label = "float features" if x_digits else "integer features"
    label += " and float targets" if y_digits else " and integer targets"
    return {"label": label, "input": inputs}
