KINDS = {
    "few distinct integer scores": (None, -1, 2),
    "coarse probabilities": (1, 0, 1),
    "scores of either sign": (2, -5, 5),
    "close scores far from zero": (2, 10**8, 10**8 + 1),
    "scores that are very close": (12, 0.5, 0.5 + 5e-12),
}


def generate(rng):
    label = rng.choice(list(KINDS))
    digits, low, high = KINDS[label]
    y_true = [rng.randint(0, 1) for _ in range(rng.randint(1, 14))]
    scores = [round(rng.uniform(low, high), digits) for _ in y_true]
    label = label if len(set(y_true)) == 2 else "one class only"
    return {"label": label, "input": {"y_true": y_true, "scores": scores}}
