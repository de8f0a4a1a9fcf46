def numbers(rng, shape, size=2, digits=1):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    sentences, length, width = rng.randint(1, 3), rng.randint(2, 5), rng.randint(1, 3)
    side, mask = rng.choice(["right", "left"]), []
    for _ in range(sentences):
        real = rng.randint(1, length)
        row = [place < real for place in range(length)]
        mask.append(row if side == "right" else row[::-1])
    return {
        "label": f"padding on the {side}",
        "input": {
            "tokens": [[rng.randrange(4) for _ in range(length)] for _ in range(sentences)],
            "mask": mask,
            "table": numbers(rng, [4, width], 1),
            "positions": numbers(rng, [length, width], 1),
        },
    }
