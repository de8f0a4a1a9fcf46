KINDS = {
    "few distinct integer scores": (None, -1, 2),
    "coarse probabilities": (1, 0, 1),
    "scores of either sign": (2, -5, 5),
    "scores that are very close": (13, 0.5, 0.5 + 5e-13),
}


def generate(rng):
    labels = [rng.randint(0, 1) for _ in range(rng.randint(1, 14))]
    label = rng.choice(list(KINDS))
    digits, low, high = KINDS[label]
    scores = [round(rng.uniform(low, high), digits) for _ in labels]
    label = label if len(set(labels)) == 2 else "one class only"
    return {"label": label, "input": {"labels": labels, "scores": scores}}
