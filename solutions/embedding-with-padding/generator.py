def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    count, width = rng.randint(1, 6), rng.randint(1, 4)
    kind, padding = rng.choice(
        [
            ("no padding", None),
            ("padding in the first row", 0),
            ("a padding row", rng.randint(0, count - 1)),
            ("a negative padding index", -rng.randint(1, count)),
        ]
    )
    rows = [*range(count), (padding or 0) % count]

    def ids(shape):
        return [ids(shape[1:]) for _ in range(shape[0])] if shape else rng.choice(rows)

    shape = [rng.randint(1, 2) for _ in range(rng.randint(0, 2))] + [rng.randint(1, 4)]
    return {
        "label": f"{len(shape)}-D ids, with {kind}",
        "input": {
            "count": count,
            "width": width,
            "padding_index": padding,
            "weight": numbers(rng, [count, width], 3),
            "ids": ids(shape),
        },
    }
