def boxes(rng, offset):
    digits, rows = rng.choice([None, 2]), []
    for _ in range(rng.randint(1, 5)):
        x, y = offset + rng.uniform(-2, 2), offset + rng.uniform(-2, 2)
        corners = [x, y, x + rng.uniform(0, 6), y + rng.uniform(0, 6)]
        rows.append([round(value, digits) for value in corners])
    return rows


def generate(rng):
    label, offset = rng.choice(
        [
            ("boxes around the origin", 0),
            ("negative coordinates", -20),
            ("far from the origin", 900000),
        ]
    )
    case = {"a": boxes(rng, offset), "b": boxes(rng, offset)}
    if not offset and rng.random() < 0.3:
        label = "tiny boxes around the origin"
        for name, rows in case.items():
            case[name] = [[round(value * 1e-7, 9) for value in row] for row in rows]
    return {"label": label, "input": case}
