def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    blocks, width = rng.randint(1, 3), rng.randint(1, 3)
    order = [rng.randint(0, blocks - 1) for _ in range(rng.randint(1, 4))]
    track_x, freeze = rng.random() < 0.6, rng.random() < 0.3
    kind = "shared" if len(set(order)) < len(order) else "distinct"
    return {
        "label": f"{kind} blocks on {'a tracked' if track_x else 'an untracked'} input"
        + (", with frozen biases" if freeze else ""),
        "input": {
            "weights": numbers(rng, [blocks, width, width], 1, 1),
            "x": numbers(rng, [rng.randint(1, 3), width]),
            "order": order,
            "track_x": track_x,
            "freeze_biases": freeze,
        },
    }
