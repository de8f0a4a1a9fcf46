KINDS = {
    "integers": (None, 0, 9),
    "fractions": (1, 0, 9),
    "a constant column of fractions": (1, 0, 9),
    "a tiny spread": (5, 0, 0.001),
    "a tiny spread around a large mean": (4, 9000, 0.004),
}


def generate(rng):
    label, width = rng.choice(list(KINDS)), rng.randint(1, 4)
    digits, offset, reach = KINDS[label]
    X = [
        [round(offset + rng.uniform(-reach, reach), digits) for _ in range(width)]
        for _ in range(rng.randint(1, 7))
    ]
    if "constant" in label:
        X = [[X[0][0], *row[1:]] for row in X]
    return {"label": label, "input": {"X": X}}
