KINDS = {
    "up to two classes": [1, 0],
    "up to four classes": [0, 1, 2, 3],
    "labels that may be negative or have gaps": [8, -2, 3, 11],
}


def generate(rng):
    label = rng.choice(list(KINDS))
    classes = KINDS[label][: rng.randint(1, 4)]
    y_true = [rng.choice(classes) for _ in range(rng.randint(1, 14))]
    y_pred = [rng.choice([true, *classes]) for true in y_true]
    return {"label": label, "input": {"y_true": y_true, "y_pred": y_pred}}
