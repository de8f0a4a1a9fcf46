def generate(rng):
    label, most, levels, offset = rng.choice(
        [
            ("a few detections", 8, 100, 0),
            ("many tied scores", 24, 2, 0),
            ("far from the origin", 8, 100, 900000),
        ]
    )
    names, unit = rng.choice([[0], [8, 1]]), rng.choice([1, 0.25])
    truths, detections = [], []
    for _ in range(rng.randint(1, 6)):
        x, y = rng.randint(0, 6), rng.randint(0, 6)
        box = [x, y, x + rng.randint(3, 8), y + rng.randint(3, 8)]
        truths.append([rng.randint(0, 1), rng.choice(names), *(offset + unit * v for v in box)])
    for _ in range(rng.randint(0, most)):
        image, name, *box = rng.choice(truths)
        image, name = rng.choice([(image, name)] * 4 + [(1 - image, name), (image, 5)])
        box = [v + unit * rng.randint(-1, 1) for v in box]
        detections.append([image, name, *box, rng.randint(0, levels) / levels])
    if label == "a few detections" and rng.random() < 0.4:
        label = "a confident miss before the hits"
        detections = [[9, *truths[0][1:], 1.0], *([*truth, 0.5] for truth in truths)]
    threshold = rng.choice([0.25, 0.5, 0.5, 0.75])
    return {
        "label": label,
        "input": {"detections": detections, "truths": truths, "threshold": threshold},
    }
