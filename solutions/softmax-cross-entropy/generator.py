def generate(rng):
    classes = rng.randint(2, 5)
    digits = rng.choice([None, 1, 2])
    centres = rng.choice([[0], [0], [0, 900, -900, 40000]])
    logits, labels = [], []
    for _ in range(rng.randint(2, 4)):
        centre, label = rng.choice(centres), rng.randrange(classes)
        row = [round(centre + rng.uniform(-3, 3), digits) for _ in range(classes)]
        if rng.random() < 0.2:
            row[label] = centre - rng.choice([60, 1500])
        logits.append(row)
        labels.append(label)
    return {"logits": logits, "labels": labels}
