KINDS = {
    "integer points": (None, None),
    "integer x with fractional y": (None, 1),
    "fractional x with integer y": (1, None),
    "fractional points": (2, 2),
    "many tiny steps": (None, None),
}


def generate(rng):
    label = rng.choice(list(KINDS))
    x_digits, y_digits = KINDS[label]
    points = [
        (round(rng.uniform(-4, 5), x_digits), round(rng.uniform(-9, 9), y_digits))
        for _ in range(rng.randint(1, 8))
    ]
    inputs = {
        "X": [x for x, _ in points],
        "y": [y for _, y in points],
        "w": round(rng.uniform(-2, 2), 1),
        "b": round(rng.uniform(-2, 2), 1),
        "learning_rate": rng.choice([0.01, 0.02, 0.03, 0.003, 0.001]),
        "iterations": rng.randint(1, 30),
    }
    if label == "many tiny steps":
        inputs |= {"learning_rate": 1e-7, "iterations": 1000}
    return {"label": label, "input": inputs}
