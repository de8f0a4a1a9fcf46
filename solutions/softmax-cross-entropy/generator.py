KINDS = {
    "ordinary scores": [0],
    "scores that overflow or underflow": [900, -900],
    "rows at any scale": [0, 900, -900, 50000, -90000],
    "sure and wrong": [0],
}


def generate(rng):
    label, digits = rng.choice(list(KINDS)), rng.choice([None, 1])
    classes = rng.randint(2 if "wrong" in label else 1, 5)
    labels, logits = [rng.randrange(classes) for _ in range(rng.randint(1, 4))], []
    for _ in labels:
        centre = rng.choice(KINDS[label])
        logits.append([round(centre + rng.uniform(-3, 3), digits) for _ in range(classes)])
    if "wrong" in label:
        logits[0][labels[0]] = rng.choice([-60, -1500])
    return {"label": label, "input": {"logits": logits, "labels": labels}}
