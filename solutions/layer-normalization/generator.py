KINDS = {
    "integers": (None, None, None),
    "only x has fractions": (1, None, None),
    "only gamma has fractions": (None, 1, None),
    "only beta has fractions": (None, None, 1),
    "fractions": (1, 1, 1),
    "a small spread around a large mean": (3, 1, 1),
    "a tiny spread around a large mean": (4, None, None),
}


def generate(rng):
    def draw(shape, digits, reach, offset=0):
        if not shape:
            return round(offset + rng.uniform(-reach, reach), digits)
        return [draw(shape[1:], digits, reach, offset) for _ in range(shape[0])]

    label, features = rng.choice(list(KINDS)), rng.randint(1, 5)
    leading = [rng.randint(1, 3) for _ in range(rng.randint(0, 2))]
    x_digits, gamma_digits, beta_digits = KINDS[label]
    inputs = {
        "x": draw([*leading, features], x_digits, *((0.05, 990) if "mean" in label else (9,))),
        "gamma": draw([features], gamma_digits, 3),
        "beta": draw([features], beta_digits, 3),
        "epsilon": rng.choice([0.5, 0.1, 0.001, 1e-5]),
    }
    if "tiny" in label:
        inputs["x"] = draw([features], x_digits, 0.001, 999)
        inputs |= {"gamma": draw([features], gamma_digits, 900), "epsilon": 1e-6}
    return {"label": label, "input": inputs}
