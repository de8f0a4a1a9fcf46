def numbers(rng, shape, digits, low=-3, high=3):
    if not shape:
        return round(rng.uniform(low, high), digits)
    return [numbers(rng, shape[1:], digits, low, high) for _ in range(shape[0])]


def generate(rng):
    rows, classes = rng.randint(1, 4), rng.randint(2, 5)
    temperature = rng.choice([0.5, 1, 1.5, 2, 3, 4])
    inputs = {
        "student": numbers(rng, (rows, classes), 1),
        "teacher": numbers(rng, (rows, classes), 1),
        "labels": [rng.randrange(classes) for _ in range(rows)],
        "temperature": temperature,
        "alpha": rng.choice([0.1, 0.3, 0.5, 0.9, 1]),
    }
    label = "one example" if rows == 1 else "a batch"
    return {
        "label": label
        + (" at a raised temperature" if temperature > 1 else " at a low temperature"),
        "input": inputs,
    }
