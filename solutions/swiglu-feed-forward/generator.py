def numbers(rng, shape, size=2, digits=2):
    if not shape:
        return round(rng.uniform(-size, size), digits)
    return [numbers(rng, shape[1:], size, digits) for _ in range(shape[0])]


def generate(rng):
    width, hidden = rng.randint(1, 3), rng.randint(1, 4)
    shape = [rng.randint(1, 2) for _ in range(rng.randint(0, 2))] + [width]
    return {
        "label": f"a {len(shape)}-D input and a {'wide' if hidden > width else 'narrow'} block",
        "input": {
            "width": width,
            "hidden": hidden,
            "W_gate": numbers(rng, [hidden, width], 1),
            "W_up": numbers(rng, [hidden, width], 1),
            "W_down": numbers(rng, [width, hidden], 1),
            "x": numbers(rng, shape, 1.5),
        },
    }
