def generate(rng):
    classes = rng.randint(2, 5)
    digits = rng.choice([None, 1, 2])
    centres = rng.choice([[0], [0, 900, -900], [0, 900, -900, 50000, -990000]])
    logits = []
    for _ in range(rng.randint(1, 4)):
        centre = rng.choice(centres)
        row = [round(centre + rng.uniform(-3, 3), digits) for _ in range(classes)]
        if rng.random() < 0.25:
            row[rng.randrange(classes)] = centre - 8000
        logits.append(row)
    return {"logits": logits}
