def numbers(rng, shape, size=2, digits=1):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    rows, features = rng.randint(2, 7), rng.randint(1, 3)
    batch_size, before = rng.randint(1, 3), rng.randint(1, 9)
    is_midway = before % -(-rows // batch_size)
    return {
        "label": "a checkpoint within an epoch" if is_midway else "a checkpoint between epochs",
        "input": {
            "X": numbers(rng, [rows, features]),
            "y": numbers(rng, [rows], 3),
            "batch_size": batch_size,
            "shuffle_seed": rng.randrange(100),
            "before": before,
            "after": rng.randint(1, 6),
        },
    }
