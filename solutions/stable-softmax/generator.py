KINDS = {
    "ordinary scores": [0],
    "scores that overflow or underflow": [900, -900],
    "rows at any scale": [0, 900, -900, 50000, -990000],
    "a row with one very low score": [0],
}


def generate(rng):
    label, digits = rng.choice(list(KINDS)), rng.choice([None, 1])
    classes, logits = rng.randint(1, 5), []
    for _ in range(rng.randint(1, 4)):
        centre = rng.choice(KINDS[label])
        logits.append([round(centre + rng.uniform(-3, 3), digits) for _ in range(classes)])
    if "very low" in label:
        logits[0][rng.randrange(classes)] = -8000
    return {"label": label, "input": {"logits": logits}}
