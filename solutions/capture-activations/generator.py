def numbers(rng, shape, size=2, digits=1):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    width, rows, repeats = rng.randint(1, 3), rng.randint(1, 2), rng.randint(1, 3)
    return {
        "label": "layers that run once" if repeats == 1 else "layers that run several times",
        "input": {
            "weight": numbers(rng, [width, width], 1),
            "x": numbers(rng, [rows, width]),
            "names": rng.sample(["0.0", "0.1", "0", "0.0.spare"], rng.randint(1, 3)),
            "repeats": repeats,
        },
    }
