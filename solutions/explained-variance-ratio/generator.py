KINDS = {
    "integers": (None, 0),
    "fractions": (1, 0),
    "a small spread far from the origin": (None, 10**8),
    "equal rows of fractions": (1, 0),
}


def generate(rng):
    label = rng.choice(list(KINDS))
    digits, offset = KINDS[label]
    width = rng.randint(1, 5)
    X = [
        [round(offset + rng.uniform(-9, 9), digits) for _ in range(width)]
        for _ in range(rng.randint(2, 8))
    ]
    return {"label": label, "input": {"X": [X[0]] * len(X) if "equal" in label else X}}
