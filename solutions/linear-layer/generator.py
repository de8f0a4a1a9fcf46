def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    inputs, outputs = rng.randint(1, 5), rng.randint(1, 5)
    leading = [rng.randint(1, 2) for _ in range(rng.randint(0, 2))]
    bias = rng.random() < 0.7
    return {
        "label": f"a {len(leading) + 1}-D input, {'with' if bias else 'without'} a bias",
        "input": {
            "noise": numbers(rng, [outputs, inputs]),
            "new_bias": numbers(rng, [outputs]) if bias else None,
            "x": numbers(rng, [*leading, inputs], 3),
            "upstream": numbers(rng, [*leading, outputs]),
        },
    }
