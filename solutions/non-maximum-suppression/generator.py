def generate(rng):
    label, most, levels, offset = rng.choice(
        [
            ("a few crowded boxes", 7, 50, 0),
            ("many boxes with tied scores", 24, 2, 0),
            ("negative coordinates", 7, 50, -10),
            ("far from the origin", 7, 50, 900000),
        ]
    )
    count, unit, scale = rng.randint(1, most), rng.choice([1, 0.25]), rng.choice([1, 0.02])
    boxes = []
    for _ in range(count):
        x, y = rng.randint(0, 4), rng.randint(0, 4)
        boxes.append(
            [offset + unit * v for v in (x, y, x + rng.randint(1, 8), y + rng.randint(1, 8))]
        )
    names = rng.choice([[0], [8, 1], [3, 9, 0]])
    case = {
        "boxes": boxes,
        "scores": [round(scale * rng.randint(-1, levels), 2) for _ in boxes],
        "classes": [rng.choice(names) for _ in boxes],
        "threshold": rng.choice([0.125, 0.25, 0.375, 0.5]),
    }
    return {"label": label, "input": case}
