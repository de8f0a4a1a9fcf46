def draw_array(rng, shape, digits):
    if not shape:
        return round(rng.uniform(-3, 3), digits)
    return [draw_array(rng, shape[1:], digits) for _ in range(shape[0])]


def generate(rng):
    rows, inner, columns = (rng.randint(1, 3) for _ in range(3))
    left, right = rng.choice([([], []), ([2], []), ([], [2]), ([2], [2]), ([1], [2])])
    axes = 2 + max(len(left), len(right))
    inputs = {
        "a": draw_array(rng, [*left, rows, inner], 1),
        "b": draw_array(rng, [*right, inner, columns], 1),
        "axis": rng.choice([None, *range(-axes, axes)]),
    }
    return {"label": "batches" if axes > 2 else "plain matrices", "input": inputs}
