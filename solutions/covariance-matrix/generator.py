KINDS = {"integers": (None, 0), "fractions": (1, 0), "a small spread around a large mean": (2, 950)}


def generate(rng):
    label = rng.choice(list(KINDS))
    digits, offset = KINDS[label]
    width = rng.randint(1, 4)
    X = [
        [round(offset + rng.uniform(-9, 9), digits) for _ in range(width)]
        for _ in range(rng.randint(2, 7))
    ]
    return {"label": label, "input": {"X": X}}
